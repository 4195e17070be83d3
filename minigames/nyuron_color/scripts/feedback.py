"""What a score has earned: the hub's trophies, and a kind word or a tip for its length."""

from dataclasses import dataclass

from scripts_py.language.text import Text

RECORD = Text("Récord: {n}")


@dataclass
class Trophy:
    name: str
    score: int
    reached: Text
    ahead: Text


TROPHIES = [
    Trophy("Bronze", 8, Text("Trofeo de bronce"), Text("Siguiente: bronce, con {n}")),
    Trophy("Silver", 12, Text("Trofeo de plata"), Text("Siguiente: plata, con {n}")),
    Trophy("Gold", 16, Text("Trofeo de oro"), Text("Siguiente: oro, con {n}")),
    Trophy("Diamond", 20, Text("Trofeo de diamante"), Text("Siguiente: diamante, con {n}")),
]

BAND_WIDTH = 3
TIPS = [
    Text("¡Buen comienzo! Mira con calma y espera tu turno."),
    Text("¡Muy bien! Prueba a decir los colores en voz alta."),
    Text("¡Genial! Junta los colores en grupos de dos o tres."),
    Text("¡Qué memoria! Canta las notas como una canción."),
    Text("¡Increíble! Repasa cada grupo con su propio ritmo."),
    Text("¡Extraordinario! Enséñale tu truco a alguien."),
]


def trophy_reached(record: int) -> Trophy | None:
    return next((trophy for trophy in reversed(TROPHIES) if trophy.score <= record), None)


def trophy_ahead(record: int) -> Trophy | None:
    return next((trophy for trophy in TROPHIES if trophy.score > record), None)


def tip_for(length: int) -> Text:
    return TIPS[min((length - 1) // BAND_WIDTH, len(TIPS) - 1)]

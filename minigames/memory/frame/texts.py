"""What the frame says in every game."""

from minigames.memory.frame import outcome
from scripts_py.language.text import Text

START = Text("Jugar")
RESUME = Text("Seguir")
GIVE_UP = Text("Salir")
PAUSE = Text("Pausa")
CONFIRM = Text("Listo")
LESS = Text("Menos")
MORE = Text("Más")
CELL = Text("Casilla {n}")

ROUND = Text("Ronda {n}/{total}")
FOUND = Text("Aciertos {n}/{total}")
STAGE = Text("Etapa {n}/{total}")
MISTAKES = Text("Fallos {n}/{total}")
RELAXED = Text("Sin prisa")

READY = Text("Prepárate...")
RIGHT = Text("¡Bien hecho!")
WRONG = Text("¡Uy! No era así")
LATE = Text("Se acabó el tiempo")
NO_ATTEMPTS = Text("No quedan intentos")

WON = Text("¡Ganaste!")
LOST = Text("¡Vaya!")
ENDINGS = {
    outcome.WON: Text("¡Qué buena memoria!"),
    outcome.MISTAKES: Text("Esta vez no salió. ¡Prueba otra vez!"),
    outcome.TIMEOUT: Text("Se acabó el tiempo. ¡Prueba otra vez!"),
    outcome.ATTEMPTS: Text("No quedan intentos. ¡Prueba otra vez!"),
}

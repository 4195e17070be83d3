"""What the frame says in every game."""

from minigames.memory.frame import outcome
from minigames.memory.frame.text import Text

START = Text("Jugar", "Play")
RESUME = Text("Seguir", "Resume")
GIVE_UP = Text("Salir", "Give up")
PAUSE = Text("Pausa", "Pause")
HOW_TO = Text("Cómo se juega", "How to play")
CONFIRM = Text("Listo", "Done")
LESS = Text("Menos", "Less")
MORE = Text("Más", "More")
CELL = Text("Casilla {n}", "Tile {n}")

ROUND = Text("Ronda {n}/{total}", "Round {n}/{total}")
FOUND = Text("Aciertos {n}/{total}", "Right {n}/{total}")
STAGE = Text("Etapa {n}/{total}", "Stage {n}/{total}")
MISTAKES = Text("Fallos {n}/{total}", "Misses {n}/{total}")

READY = Text("Prepárate...", "Get ready...")
RIGHT = Text("¡Bien hecho!", "Well done!")
WRONG = Text("¡Uy! No era así", "Oops! Not that one")
LATE = Text("Se acabó el tiempo", "Time is up")
NO_ATTEMPTS = Text("No quedan intentos", "No attempts left")

WON = Text("¡Ganaste!", "You won!")
LOST = Text("¡Vaya!", "Oh no!")
ENDINGS = {
    outcome.WON: Text("¡Qué buena memoria!", "What a good memory!"),
    outcome.MISTAKES: Text("Esta vez no salió. ¡Prueba otra vez!", "Not this time. Try again!"),
    outcome.TIMEOUT: Text("Se acabó el tiempo. ¡Prueba otra vez!", "Time ran out. Try again!"),
    outcome.ATTEMPTS: Text("No quedan intentos. ¡Prueba otra vez!", "No attempts left. Try again!"),
}

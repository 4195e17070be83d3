"""What the picker says."""

from scripts_py.language.text import Text

BEST = Text("Mejor {n} s")
ONE_MISTAKE = Text("1 fallo")
MISTAKES = Text("{n} fallos")
LEVEL = Text("Nivel {n} de {total}")
WON = Text("¡Ganaste!")
NEW_RECORD = Text("¡Nuevo récord!")
COINS = Text("+{n} monedas")
LOST = Text("¡Prueba otra vez!")

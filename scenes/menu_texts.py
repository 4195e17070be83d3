"""What the menu says."""

from minigames.memory.frame.text import Text

BACK = Text("Volver", "Back")
BEST = Text("Mejor {n} s", "Best {n} s")
ONE_MISTAKE = Text("1 fallo", "1 miss")
MISTAKES = Text("{n} fallos", "{n} misses")
CHOOSE = Text("Elige un nivel", "Choose a level")
WON = Text("¡Ganaste!", "You won!")
NEW_RECORD = Text("¡Nuevo récord!", "New record!")
COINS = Text("+{n} monedas", "+{n} coins")
LOST = Text("¡Prueba otra vez!", "Try again!")

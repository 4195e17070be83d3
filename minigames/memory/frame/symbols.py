"""The shapes and colours that games deal, by number. Shapes are in the order of `art/shapes.png`."""

from minigames.memory.frame.text import Text

NONE = -1

# Colour N always carries shape N as its mark, so that no game depends on seeing hue.
COLORS = [
    Text("rojo", "red"),
    Text("azul", "blue"),
    Text("amarillo", "yellow"),
    Text("verde", "green"),
    Text("morado", "purple"),
]

SHAPES = [
    Text("corazón", "heart"),
    Text("aro", "ring"),
    Text("estrella", "star"),
    Text("triángulo", "triangle"),
    Text("rombo", "diamond"),
    Text("cuadrado", "square"),
    Text("cruz", "cross"),
    Text("luna", "moon"),
    Text("gota", "drop"),
    Text("pez", "fish"),
    Text("concha", "shell"),
    Text("cangrejo", "crab"),
    Text("ancla", "anchor"),
    Text("barco", "boat"),
    Text("sol", "sun"),
    Text("nube", "cloud"),
    Text("rayo", "lightning"),
    Text("flor", "flower"),
    Text("casa", "house"),
    Text("llave", "key"),
    Text("campana", "bell"),
    Text("corona", "crown"),
    Text("flecha", "arrow"),
    Text("reloj de arena", "hourglass"),
    Text("sombrilla", "parasol"),
    Text("manzana", "apple"),
    Text("nota", "note"),
    Text("bandera", "flag"),
    Text("pino", "pine"),
    Text("medusa", "jellyfish"),
    Text("mariposa", "butterfly"),
    Text("helado", "ice cream"),
]


def shape_named(english: str) -> int:
    return [shape.en for shape in SHAPES].index(english)

"""The shapes and colours that games deal, by number. Shapes are in the order of `art/shapes.png`."""

from scripts_py.language.text import Text

NONE = -1

# Colour N always carries shape N as its mark, so that no game depends on seeing hue.
COLORS = [
    Text("rojo"),
    Text("azul"),
    Text("amarillo"),
    Text("verde"),
    Text("morado"),
]

SHAPES_BY_NAME = {
    "heart": Text("corazón"),
    "ring": Text("aro"),
    "star": Text("estrella"),
    "triangle": Text("triángulo"),
    "diamond": Text("rombo"),
    "square": Text("cuadrado"),
    "cross": Text("cruz"),
    "moon": Text("luna"),
    "drop": Text("gota"),
    "fish": Text("pez"),
    "shell": Text("concha"),
    "crab": Text("cangrejo"),
    "anchor": Text("ancla"),
    "boat": Text("barco"),
    "sun": Text("sol"),
    "cloud": Text("nube"),
    "lightning": Text("rayo"),
    "flower": Text("flor"),
    "house": Text("casa"),
    "key": Text("llave"),
    "bell": Text("campana"),
    "crown": Text("corona"),
    "arrow": Text("flecha"),
    "hourglass": Text("reloj de arena"),
    "parasol": Text("sombrilla"),
    "apple": Text("manzana"),
    "note": Text("nota"),
    "flag": Text("bandera"),
    "pine": Text("pino"),
    "jellyfish": Text("medusa"),
    "butterfly": Text("mariposa"),
    "ice cream": Text("helado"),
}
SHAPES = list(SHAPES_BY_NAME.values())


def shape_named(name: str) -> int:
    return list(SHAPES_BY_NAME).index(name)

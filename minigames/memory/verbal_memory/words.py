"""The built-in words: 160 in each language, all known to a young child."""

from scripts_py.language.text import ENGLISH, SPANISH

WORDS = {
    SPANISH: """
    perro gato caballo vaca oveja cerdo gallina pato conejo ratón
    león tigre oso mono jirafa elefante lobo zorro rana tortuga
    pez ballena delfín pulpo cangrejo tiburón pingüino abeja araña mariposa
    manzana pera uva limón naranja sandía piña cereza tomate zanahoria
    pan queso leche huevo sopa arroz miel galleta helado chocolate
    sol luna estrella nube lluvia nieve viento fuego río mar
    playa arena ola isla montaña bosque árbol flor hoja piedra
    casa puerta ventana mesa silla cama espejo lámpara reloj llave
    plato vaso cuchara tenedor jabón toalla peine escoba caja almohada
    mano pie ojo nariz boca oreja diente dedo rodilla corazón
    zapato gorro camisa falda abrigo guante bufanda botón bolsillo mochila
    tren barco avión camión bicicleta cohete rueda puente calle parque
    pelota muñeca globo dado robot tambor guitarra piano campana regalo
    libro lápiz papel tijeras pincel escuela mapa carta cuento canción
    mamá papá abuela hermano bebé amigo niña doctor pirata payaso
    rey corona castillo dragón tesoro circo fiesta sueño abrazo sonrisa
    """,
    ENGLISH: """
    dog cat horse cow sheep pig hen duck rabbit mouse
    lion tiger bear monkey giraffe elephant wolf fox frog turtle
    fish whale dolphin octopus crab shark penguin bee spider butterfly
    apple pear grape lemon orange melon banana cherry tomato carrot
    bread cheese milk egg soup rice honey cookie cake chocolate
    sun moon star cloud rain snow wind fire river sea
    beach sand wave island mountain forest tree flower leaf stone
    house door window table chair bed mirror lamp clock key
    plate cup spoon fork soap towel comb broom box pillow
    hand foot eye nose mouth ear tooth finger knee heart
    shoe hat shirt skirt coat glove scarf button pocket sock
    train boat plane truck bike rocket wheel bridge street park
    ball doll balloon kite robot drum guitar piano bell present
    book pencil paper scissors brush school map letter story song
    mother father granny brother baby friend girl doctor pirate clown
    king crown castle dragon treasure circus party dream hug smile
    """,
}


def built_in_words(language: str) -> list[str]:
    return WORDS.get(language, WORDS[SPANISH]).upper().split()

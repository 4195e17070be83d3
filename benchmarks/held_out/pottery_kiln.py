"""Fire `size` pots, some of which are too damp, crack or find the kiln full."""


class KilnError(Exception):
    pass


class KilnFull(KilnError):
    pass


class TooDamp(KilnError):
    pass


class Cracked(KilnError):
    def __init__(self, pieces: int) -> None:
        super().__init__(f"cracked into {pieces} pieces")
        self.pieces = pieces


class Kiln:
    def __init__(self, shelves: int) -> None:
        self.shelves = shelves
        self.pots: list[int] = []

    def load(self, thickness: int, water: int) -> None:
        if water > 16:
            raise TooDamp("let it dry first")
        if thickness < 3 and water > 6:
            raise Cracked(water // thickness)
        if len(self.pots) == self.shelves:
            raise KilnFull("no shelf left")
        self.pots.append(thickness)

    def fire(self) -> int:
        clay = sum(self.pots)
        self.pots.clear()
        return clay


def run(size: int) -> list[int]:
    kiln = Kiln(12)
    loaded = fired = mosaic = drying = 0
    for pot in range(size):
        thickness, water = pot * 7 % 11 + 1, pot * 5 % 19
        try:
            kiln.load(thickness, water)
        except KilnFull:
            fired += kiln.fire()
            kiln.load(thickness, water)
        except Cracked as error:
            mosaic += error.pieces
        except KilnError:
            drying += 1
        else:
            loaded += 1
    return [loaded, fired, mosaic, drying]

"""Animals board a river ferry, which refuses heavy loads and natural enemies."""

WEIGHTS = {"goat": 40, "wolf": 55, "cabbage": 5, "hen": 3, "fox": 12, "ox": 120}
ENEMIES = {"goat": "wolf", "wolf": "goat", "cabbage": "goat", "hen": "fox", "fox": "hen"}
PASSENGERS = list(WEIGHTS)


class BoardingError(Exception):
    """A passenger cannot come aboard."""


class OverloadedError(BoardingError):
    """The ferry would sink."""


class QuarrelError(BoardingError):
    """Somebody would be eaten."""


class Ferry:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.load = 0
        self.aboard: list[str] = []

    def board(self, passenger: str) -> None:
        weight = WEIGHTS[passenger]
        if self.load + weight > self.capacity:
            raise OverloadedError(f"no room for the {passenger}")
        if passenger in ENEMIES and ENEMIES[passenger] in self.aboard:
            raise QuarrelError(f"the {passenger} will not travel")
        self.aboard.append(passenger)
        self.load += weight

    def cross(self) -> int:
        fare = self.load + 2 * len(self.aboard)
        self.aboard.clear()
        self.load = 0
        return fare


def run(size: int) -> int:
    ferry = Ferry(300)
    takings = 0
    quarrels = 0
    for ticket in range(size):
        passenger = PASSENGERS[(ticket * 5 + ticket // 7) % len(PASSENGERS)]
        try:
            ferry.board(passenger)
        except OverloadedError:
            takings += ferry.cross()
            ferry.board(passenger)
        except QuarrelError:
            quarrels += 1
        else:
            takings += 1
    return takings + ferry.cross() + quarrels * 1000

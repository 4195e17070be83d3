"""Toddlers move blocks between towers, and a referee rejects impossible moves."""

TOWERS = 4


class MoveError(Exception):
    """A move that the rules do not allow."""


class ToppleError(MoveError):
    def __init__(self, overhang: int) -> None:
        super().__init__("the tower would topple")
        self.overhang = overhang


def top_block(towers: list[list[int]], index: int) -> int:
    if not towers[index]:
        raise MoveError("nothing to pick up")
    return towers[index][-1]


def move(towers: list[list[int]], source: int, target: int) -> int:
    if source == target:
        raise MoveError("that is the same tower")
    block = top_block(towers, source)
    if towers[target] and block > towers[target][-1] + 2:
        raise ToppleError(block - towers[target][-1])
    towers[target].append(towers[source].pop())
    return len(towers[target])


def run(size: int) -> list[int]:
    towers = [[9, 7, 4, 1], [8, 5, 2], [6, 3], []]
    whim = 5
    score = wobble = fouls = 0
    for _ in range(size):
        whim = (whim * 75 + 74) % 65537
        source, target = divmod(whim % TOWERS**2, TOWERS)
        try:
            height = move(towers, source, target)
        except ToppleError as error:
            wobble += error.overhang
        except MoveError:
            fouls += 1
        else:
            score += height
    return [score, wobble, fouls] + [len(tower) for tower in towers]

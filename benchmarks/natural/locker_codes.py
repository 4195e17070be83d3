"""Check `size` typed-in codes at a wall of skating rink lockers."""


class WrongCode(Exception):
    """The number typed does not open this locker."""


class Locker:
    def __init__(self, code: int) -> None:
        self.code = code
        self.visits = 0

    def open(self, guess: int) -> None:
        if guess != self.code:
            raise WrongCode
        self.visits += 1


def parse(entry: str) -> tuple[str, int]:
    door, _, digits = entry.partition("-")
    return door, int(digits)


def run(size: int) -> list[int]:
    lockers = {f"{row}{n}": Locker(100 + n * 37) for row in "ABC" for n in range(6)}
    entries = [f"{row}{n}-{100 + n * 37}" for row in "ABC" for n in range(6)]
    entries += ["A1-999", "D2-174", "B3-oops", "C4", "B0-101"]
    typos = missing = wrong = opened = beeps = 0
    for turn in range(size):
        try:
            door, guess = parse(entries[turn * 7 % len(entries)])
            lockers[door].open(guess)
        except ValueError:
            typos += 1
        except KeyError:
            missing += 1
        except WrongCode:
            wrong += 1
        else:
            opened += 1
        finally:
            beeps += 1
    return [typos, missing, wrong, opened, beeps, lockers["B2"].visits]

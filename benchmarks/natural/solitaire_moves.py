"""Plays typed solitaire moves, rejecting typos, empty piles and cards that do not fit."""

TYPED = ["0", "3", "1", "2", "4", "1", "oops", "2", "0", "4", "3"]


def move(source: list[int], target: list[int]) -> None:
    card = source[-1]
    if target and target[-1] < card:
        raise ValueError("the card is too high")
    target.append(source.pop())


def run(size: int) -> list[int]:
    piles = [[13, 9, 5, 1], [12, 8, 4], [11, 7, 3], [10, 6, 2], []]
    played = rejected = empty = clock = 0
    for turn in range(size):
        try:
            source = int(TYPED[turn % len(TYPED)])
            move(piles[source], piles[(source + 1 + turn // 3 % 4) % 5])
        except ValueError:
            rejected += 1
        except IndexError:
            empty += 1
        else:
            played += 1
        finally:
            clock += 2
    return [played, rejected, empty, clock, len(piles[0])]

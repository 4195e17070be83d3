"""Let a toddler move hoops between pegs, refusing typos and moves that break the rules."""

KEYS = ["0", "1", "2", "1", "0", "2", "2", "0", "1", "oops", "0", "1", "2"]


class IllegalMove(Exception):
    pass


def move(pegs: list[list[int]], source: int, target: int) -> int:
    if not pegs[source]:
        raise IllegalMove("that peg is empty")
    hoop = pegs[source][-1]
    if pegs[target] and pegs[target][-1] < hoop:
        raise IllegalMove(f"hoop {hoop} is too big")
    pegs[target].append(pegs[source].pop())
    return hoop


def run(size: int) -> list[int]:
    pegs = [[5, 4, 3, 2, 1], [], []]
    state = 7
    lifted = typos = refused = 0
    for _ in range(size):
        state = (state * 75 + 74) % 65537
        try:
            source = int(KEYS[state % len(KEYS)])
            hoop = move(pegs, source, (source + 1 + state // 16 % 2) % 3)
        except ValueError:
            typos += 1
        except IllegalMove:
            refused += 1
        else:
            lifted += hoop
    return [lifted, typos, refused] + [sum(peg) for peg in pegs]

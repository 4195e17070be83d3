"""A hoopla stall calls out fouls and misses as children throw their rings."""


class ThrowError(Exception):
    pass


class FootFault(ThrowError):
    pass


class Missed(ThrowError):
    def __init__(self, gap: int) -> None:
        super().__init__(f"missed by {gap}")
        self.gap = gap


class Stall:
    def __init__(self, pegs: int) -> None:
        self.rings = [0] * pegs

    def peg_at(self, distance: int) -> int:
        peg, gap = divmod(distance, 10)
        if peg >= len(self.rings):
            raise Missed(distance - 10 * (len(self.rings) - 1))
        if gap > 7:
            raise Missed(gap)
        return peg

    def throw(self, toes: int, distance: int) -> int:
        if toes > 17:
            raise FootFault("over the line")
        peg = self.peg_at(distance)
        self.rings[peg] += 1
        return (peg + 1) * 5


def run(size: int) -> list[int]:
    stall = Stall(8)
    score = faults = total_gap = 0
    for turn in range(size):
        try:
            points = stall.throw(turn * 7 % 20, turn * 31 % 89)
        except FootFault:
            faults += 1
        except Missed as miss:
            total_gap += miss.gap
        else:
            score += points
    return [score, faults, total_gap, *stall.rings]

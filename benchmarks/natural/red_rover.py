"""Two lines of children take turns to charge at each other's linked hands."""

from collections import deque


def charge(attackers: deque[int], defenders: deque[int], effort: int) -> bool:
    runner = attackers.popleft()
    defenders.rotate(1)
    grip = (defenders[0] + defenders[-1]) // 2
    if runner + effort > grip:
        attackers.append(runner)
        attackers.appendleft(defenders.pop())
        return True
    defenders.append(runner)
    return False


def run(size: int) -> list[int]:
    reds = deque(3 + i * 7 % 11 for i in range(10))
    blues = deque(2 + i * 5 % 13 for i in range(10))
    breaks = evened = 0
    for turn in range(size):
        attackers, defenders = (reds, blues) if turn % 2 == 0 else (blues, reds)
        if charge(attackers, defenders, turn % 7 - 3):
            breaks += 1
        if min(len(reds), len(blues)) < 3:
            evened += 1
            while len(reds) < len(blues):
                reds.append(blues.popleft())
            while len(blues) < len(reds):
                blues.append(reds.popleft())
    return [breaks, evened, sum(reds), sum(blues)]

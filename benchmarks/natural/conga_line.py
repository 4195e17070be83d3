"""A party conga line gains and loses dancers at both ends."""

from collections import deque

DANCERS = 40


def run(size: int) -> list[int]:
    line = deque(range(DANCERS // 2))
    bench = deque(range(DANCERS // 2, DANCERS))
    recent_leaders: deque[int] = deque(maxlen=6)
    repeats = checksum = 0
    for beat in range(size):
        call = (beat * beat + beat // 3) % 7
        if call == 0 and bench:
            line.appendleft(bench.popleft())
        elif call in (1, 2) and bench:
            line.append(bench.popleft())
        elif call == 3 and len(line) > 4:
            bench.append(line.pop())
        elif call == 4 and len(line) > 4:
            bench.append(line.popleft())
        else:
            line.rotate(-1)

        leader = line[0]
        if leader in recent_leaders:
            repeats += 1
        else:
            recent_leaders.append(leader)
        checksum = (checksum * 17 + leader + line[-1]) % 99991
    return [repeats, checksum, *line]

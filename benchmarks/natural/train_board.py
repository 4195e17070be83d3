"""Writes station announcements, then counts their words and route codes."""

from collections import Counter, defaultdict

TOWNS = "ashford brighton carlisle dover exeter falmouth glasgow".split()


def announce(n: int) -> str:
    hour, minute = divmod(n * 7 % 1440, 60)
    status = "delayed" if n % 6 == 0 else "on time"
    return f"{hour:02d}:{minute:02d} {TOWNS[n % 7]} to {TOWNS[n // 3 % 7]} is {status}"


def run(size: int) -> list[int]:
    spoken: Counter[str] = Counter()
    routes: defaultdict[str, int] = defaultdict(int)
    for n in range(size):
        words = announce(n).upper().split()
        spoken.update(words[1:])
        routes[f"{words[1][:3]}-{words[3][:3]}"] += 1
    board = "\n".join(f"{code:<9}{count:>6}" for code, count in routes.items())
    return [len(spoken), spoken["DELAYED"], spoken["DOVER"], len(routes), len(board)]

"""Finds the quickest way through a playground course whose obstacles keep changing."""

import heapq

STATIONS = 40

Course = list[list[tuple[int, int]]]


def build_course() -> Course:
    return [
        [((station * hop + hop + 1) % STATIONS, 2 + (station + hop * 3) % 9) for hop in (1, 3, 7)]
        + [((station + 1) % STATIONS, 12)]
        for station in range(STATIONS)
    ]


def quickest(course: Course, start: int, goal: int, muddy: int) -> int:
    best = {start: 0}
    queue = [(0, start)]
    while queue:
        seconds, station = heapq.heappop(queue)
        if station == goal:
            return seconds
        if seconds > best[station]:
            continue
        for target, effort in course[station]:
            arrival = seconds + (effort * 3 if target % 5 == muddy else effort)
            if target not in best or arrival < best[target]:
                best[target] = arrival
                heapq.heappush(queue, (arrival, target))
    return -1


def run(size: int) -> int:
    course = build_course()
    return sum(
        quickest(course, race % STATIONS, (race * 11 + 17) % STATIONS, race % 5) for race in range(size)
    )

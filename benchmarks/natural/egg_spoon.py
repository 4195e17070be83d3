"""An egg-and-spoon race, simulated one stride at a time in order of the clock."""

import heapq

RUNNERS = 24
TRACK = 30


def stride_time(runner: int, metre: int, heat: int) -> int:
    time = 40 + (runner * 13 + heat * 7) % 17
    if (runner * 5 + metre * metre + heat) % 19 == 0:
        time += 150  # dropped the egg
    return time


def race(heat: int) -> list[int]:
    events = [(stride_time(runner, 0, heat), runner, 1) for runner in range(RUNNERS)]
    heapq.heapify(events)
    finishers = []
    while events:
        clock, runner, metre = heapq.heappop(events)
        if metre == TRACK:
            finishers.append(runner)
        else:
            arrival = clock + stride_time(runner, metre, heat)
            heapq.heappush(events, (arrival, runner, metre + 1))
    return finishers


def run(size: int) -> list[int]:
    points = [0] * RUNNERS
    for heat in range(size):
        for place, runner in enumerate(race(heat)):
            points[runner] += RUNNERS - place
    return points

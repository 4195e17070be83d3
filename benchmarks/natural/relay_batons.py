"""Relay teams hand over their batons in whatever order the runners arrive."""

import heapq

TEAMS = 24
RUNNERS = 4


def leg_time(team: int, leg: int) -> int:
    runner = leg % RUNNERS
    fumble = 15 if (team * 3 + leg) % 13 == 0 else 0
    return 80 + (team * 17 + runner * 29 + leg * leg) % 41 + fumble


def run(size: int) -> list[int]:
    arrivals = [(leg_time(team, 0), team, 0) for team in range(TEAMS)]
    heapq.heapify(arrivals)
    finishers: list[int] = []
    leader = -1
    furthest = -1
    lead_changes = clock = 0
    while arrivals:
        clock, team, leg = heapq.heappop(arrivals)
        if leg > furthest:
            furthest = leg
            if team != leader:
                leader = team
                lead_changes += 1
        if leg + 1 < size:
            heapq.heappush(arrivals, (clock + leg_time(team, leg + 1), team, leg + 1))
        else:
            finishers.append(team)
    return [clock, lead_changes] + finishers

"""Write `size` lines of a submarine's logbook, then read them back into a report for each zone."""

from collections import defaultdict

CREATURES = ["giant squid", "lantern fish", "sea turtle", "moon jelly", "crab", "manta ray", "blue whale"]
ZONES = ["sunlight", "twilight", "midnight"]


def write_log(entries: int) -> str:
    lines = []
    for minute in range(entries):
        creature = CREATURES[(minute * minute + minute // 3) % len(CREATURES)]
        depth = minute * 37 % 900
        lines.append(f"{minute // 60 % 24:02d}:{minute % 60:02d} | {depth}m | {creature}")
    return "\n".join(lines)


def call_sign(creature: str) -> str:
    return "".join(word[0] for word in creature.split()).upper()


def run(size: int) -> list[str]:
    sightings: dict[str, dict[str, int]] = defaultdict(dict)
    at_night = 0
    for line in write_log(size).splitlines():
        clock, depth, creature = line.split(" | ")
        if int(clock[:2]) < 6:
            at_night += 1
        seen = sightings[ZONES[int(depth.removesuffix("m")) // 300]]
        sign = call_sign(creature)
        seen[sign] = seen.get(sign, 0) + 1
    report = [f"{at_night} seen at night"]
    for zone, seen in sightings.items():
        counts = ", ".join(f"{sign}={count}" for sign, count in seen.items())
        report.append(f"{zone.upper():<10}{counts}")
    return report

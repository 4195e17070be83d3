"""Tavern patrons spread rumours, and the most mentioned topics become headlines."""

SPEAKERS = ["the miller", "a tired guard", "the old ferryman", "a bard", "the cook"]
SIGHTS = ["a dragon", "three wolves", "the lost crown", "a ghost ship"]
PLACES = ["the marsh", "the north tower", "the old mill", "a cave", "the harbour", "town"]
FILLER = {"the", "a", "saw", "near", "on", "day"}


def rumour(number: int) -> str:
    speaker = SPEAKERS[number % len(SPEAKERS)]
    sight = SIGHTS[number // 3 % len(SIGHTS)]
    place = PLACES[number * 5 % len(PLACES)]
    return f"{speaker} saw {sight} near {place} on day {number % 9 + 1}"


def count_topics(rumours: list[str]) -> dict[str, int]:
    counts: dict[str, int] = {}
    for line in rumours:
        for word in line.split():
            if word in FILLER or word.isdigit():
                continue
            topic = word.upper()
            counts[topic] = counts.get(topic, 0) + 1
    return counts


def headline(counts: dict[str, int]) -> str:
    parts = [f"{topic} x{count}" for topic, count in counts.items() if count >= 3]
    return "HEARD TONIGHT: " + ", ".join(parts)


def run(size: int) -> int:
    total = 0
    for evening in range(size):
        rumours = [rumour(evening * 7 + i) for i in range(10)]
        counts = count_topics(rumours)
        total += len(headline(counts)) + 3 * counts.get("DRAGON", 0) + len(counts)
    return total

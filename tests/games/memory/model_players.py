"""A model of a player with a given span: the chance of winning each game with given options.

It is a plausible shape, not measured on children: a list is held if it is not much longer than the span, an
item is known if it is among the `span` held, and a sense's error shrinks as the span grows.
"""

import math

import numpy as np

LAPSE = 0.03
SECONDS_PER_ATTEMPT = 3.0
GUESS = 1 / 4


def holds(span, length):
    return (1 - LAPSE) / (1 + math.exp((length - span - 0.5) / 0.5))


def survives(chances, mistakes):
    """Of passing every round, each tried until it is passed, with at most so many failures in all."""
    failures = np.zeros(mistakes + 1)
    failures[0] = 1
    for chance in chances:
        failures = np.convolve(failures, chance * (1 - chance) ** np.arange(mistakes + 1))[: mistakes + 1]
    return failures.sum()


def answers(known, options):
    """Rounds that end in a question with four answers."""
    chance = (1 - LAPSE) * (known + (1 - known) * GUESS)
    return survives([chance] * options["rounds"], options["mistakesAllowed"])


def counts(span, options, study_ms):
    """Cells are taken in at a rate that grows with the span."""
    seconds = study_ms / 1000 * (1.5 if options["relaxed"] else 1)
    load = options["gridSize"] ** 2 * math.sqrt(options.get("colors", 4) / 4) / seconds
    return answers(holds(span, load), options)


def matches(spread, options):
    chance = (1 - LAPSE) * math.erf(options["tolerance"] / spread / math.sqrt(2))
    return survives([chance] * options["rounds"], options["mistakesAllowed"])


def finds_pairs(span, options, games=150):
    """Plays it, remembering as many of the last cards turned as the span."""
    rng = np.random.default_rng(0)
    limits = [
        options["maxAttempts"],
        0 if options["relaxed"] else options["timeLimit"] / 1000 / SECONDS_PER_ATTEMPT,
    ]
    limit = min([limit for limit in limits if limit] or [math.inf])
    return np.mean([_attempts(options["gridSize"] ** 2 // 2, span, rng) <= limit for _ in range(games)])


def _attempts(pairs, memory, rng):
    """Cards 2n and 2n + 1 are a pair."""
    left, recent, attempts = list(range(2 * pairs)), [], 0

    def unseen(*apart):
        cards = [card for card in left if card not in recent and card not in apart]
        return cards[int(rng.random() * len(cards))]

    while left:
        attempts += 1
        known = [card for card in recent if card ^ 1 in recent]
        first = known[0] if known else unseen()
        second = first ^ 1 if first ^ 1 in recent else unseen(first)
        recent = [card for card in recent if card not in (first, second)]
        if second == first ^ 1:
            left = [card for card in left if card not in (first, second)]
        else:
            recent = [*recent, first, second][-memory:]
    return attempts


def win_chance(game, span, options):
    mistakes = options.get("mistakesAllowed")
    match game:
        case "SimonSays":
            return survives([holds(span, length + 1) for length in range(options["rounds"])], mistakes)
        case "Recall":  # Neighbouring cells chunk.
            lengths = options["startLength"] + np.arange(options["rounds"])
            return survives([holds(span, 0.75 * length) for length in lengths], mistakes)
        case "Memory":
            return survives([holds(span, options["patternSize"])], mistakes)
        case "VarHack":
            return survives([holds(span, options["blocks"])], mistakes)
        case "NumberedSequence":
            return survives([holds(span, options["sequenceLength"])], mistakes) ** options["rounds"]
        case "Observe":
            return answers(min(1, span / options["items"]), options)
        case "Tally":
            return counts(span, options, options["studyMs"])
        case "MemoryColors":
            return counts(span, options, options["memorizeTime"])
        case "VerbalMemory":  # Recognition outlasts recall; what is not recognised is a toss-up.
            known = 1 / (1 + (np.arange(options["wordsToShow"]) / (7 * span)) ** 2)
            return survives((1 - LAPSE) * (1 + known) / 2, options["maxStrikes"] - 1)
        case "ChromaLock":
            return matches(45 / span, options)
        case "PitchLock":
            return matches(400 / span**1.4, options)
        case "Pairs":
            return finds_pairs(span, options)

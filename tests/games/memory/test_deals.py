"""Seeded properties over the whole range of each option: every deal can be solved, and in one way."""

import copy
import itertools
import math
from collections import Counter
from random import Random

import pytest

from games.memory.sessions import NAMES, answer_right, begin, skip_to
from minigames.memory.catalog import find_game
from minigames.memory.frame.options.option import Kind
from minigames.memory.frame.rules import Verdict
from minigames.memory.frame.session import Phase
from minigames.memory.frame.symbols import COLORS, NONE, SHAPES
from minigames.memory.observe.rules import Question
from minigames.memory.var_hack.rules import BLOCK, FIELD
from minigames.memory.verbal_memory.rules import NEW

DRAWS = 60


def draw_options(name, rng):
    """Each number is at its lowest, at its highest, or anywhere between."""
    options = {}
    for option in find_game(name).options:
        if option.kind in (Kind.WHOLE, Kind.NUMBER):
            between = (rng.randint if option.kind == Kind.WHOLE else rng.uniform)(option.low, option.high)
            options[option.name] = rng.choice([option.low, option.high, between, between])
    if name == "Pairs" and options["maxAttempts"] > 0:
        options["maxAttempts"] = max(options["maxAttempts"], options["gridSize"] ** 2 // 2)
    if name == "VerbalMemory":
        options["words"] = [f"w{n}" for n in range(rng.choice([1, 2, 3, 40]))]
    return options


def accepted(rules, choices):
    """The choices that are judged right, each tried on its own copy."""
    right = []
    for choice in choices:
        trial = copy.copy(rules)
        vars(trial).update({key: list(value) for key, value in vars(rules).items() if type(value) is list})
        if trial.choose(choice) in (Verdict.RIGHT, Verdict.ROUND_WON):
            right.append(choice)
    return right


def check_simon(rules, options):
    assert len(rules.sequence) == options.whole("rounds")
    assert accepted(rules, range(options.cells())) == [rules.sequence[0]]


def check_recall(rules, options):
    path, side = rules.sequence, rules.side
    assert len(set(path)) == len(path) == options.whole("startLength") + options.whole("rounds") - 1
    assert all(math.dist(divmod(a, side), divmod(b, side)) == 1 for a, b in itertools.pairwise(path))
    assert accepted(rules, range(options.cells())) == [path[0]]


def check_memory(rules, options):
    assert len(set(rules.hidden)) == options.whole("patternSize")
    assert accepted(rules, range(options.cells())) == sorted(rules.hidden)


def check_numbers(rules, options):
    assert sorted(filter(None, rules.numbers)) == list(range(1, rules.length + 1))
    assert accepted(rules, range(rules.places)) == [rules.numbers.index(1)]


def check_drift(rules, options):
    check_numbers(rules, options)
    start = [(block.x, block.y) for block in rules.blocks]
    for _ in range(40):
        rules.advance(100.0)
        assert all(min(b.x, b.y) >= 0 and max(b.x, b.y) <= FIELD - BLOCK for b in rules.blocks)
        for a, b in itertools.combinations(rules.blocks, 2):
            assert max(abs(a.x - b.x), abs(a.y - b.y)) >= BLOCK
    assert all((block.x, block.y) != was for block, was in zip(rules.blocks, start, strict=True))


def check_pairs(rules, options):
    counts = Counter(rules.faces)
    if rules.side % 2:
        assert counts.pop(NONE) == 1
        assert rules.choose(options.cells() // 2) == Verdict.IGNORED
    assert set(counts.values()) == {2}
    assert len(counts) == options.cells() // 2
    assert set(counts) <= set(range(len(SHAPES)))


def check_tally(rules, options):
    assert len(rules.grid) == options.cells()
    assert set(rules.grid) == set(range(rules.colors))
    assert rules.answers == list(range(rules.answers[0], rules.answers[0] + 4))
    assert rules.answers[0] >= 1
    assert accepted(rules, range(4)) == [rules.answers.index(rules.grid.count(rules.asked))]


def check_observe(rules, options):
    assert len(set(rules.shapes)) == options.whole("items")
    assert min(rules.shapes) >= len(COLORS)
    is_true = {
        Question.COLOR_OF_SHAPE: lambda answer: answer == rules.colors[rules.subject],
        Question.SHAPE_AT_PLACE: lambda answer: answer == rules.shapes[rules.subject],
        Question.ABSENT_SHAPE: lambda answer: answer not in rules.shapes,
    }[rules.question]
    truths = [index for index, answer in enumerate(rules.answers) if is_true(answer)]
    assert (len(set(rules.answers)), len(truths)) == (4, 1)
    assert accepted(rules, range(4)) == truths


def check_verbal(rules, options):
    assert rules.word in options.words("words")
    assert len(accepted(rules, range(2))) == 1


def check_chroma(rules, options):
    assert rules.error() >= rules.tolerance + 10
    assert accepted(rules, [0]) == []


def check_pitch(rules, options):
    low, high = options.number("minFrequency"), options.number("maxFrequency")
    assert low - 1e-6 <= rules.target_hz() <= high + 1e-4
    assert rules.low_hz >= 55 - 1e-6
    assert rules.low_hz * 2 ** (rules.pitch.top / 1200) <= 4003
    assert rules.error_cents() == pytest.approx(1200 * math.log2(rules.attempt_hz() / rules.target_hz()))
    assert abs(rules.error_cents()) >= 2 * rules.tolerance


CHECKS = {
    "SimonSays": check_simon,
    "Memory": check_memory,
    "MemoryColors": check_tally,
    "VerbalMemory": check_verbal,
    "NumberedSequence": check_numbers,
    "VarHack": check_drift,
    "Pairs": check_pairs,
    "Recall": check_recall,
    "Observe": check_observe,
    "Tally": check_tally,
    "ChromaLock": check_chroma,
    "PitchLock": check_pitch,
}


@pytest.mark.parametrize("name", NAMES)
def test_every_deal_can_be_solved_and_has_one_right_answer(name):
    for seed in range(DRAWS):
        session = begin(name, seed, **draw_options(name, Random(seed)))
        while skip_to(session, Phase.ANSWER):
            assert all(0 <= dial.value <= dial.top >= dial.target >= 0 for dial in session.rules.dials)
            CHECKS[name](session.rules, session.options)
            while session.phase == Phase.ANSWER:
                assert answer_right(session) != Verdict.IGNORED
        assert (session.reason, session.total_mistakes) == ("won", 0), seed


def test_words_are_new_first_then_half_and_half_and_never_run_out():
    rights = []
    for seed in range(40):
        rules = begin("VerbalMemory", seed).rules
        shown = []
        for _ in range(500):
            assert (rules.right == NEW) == (rules.word not in shown)
            shown.append(rules.word)
            rights += [rules.right] if 1 < len(shown) < 100 else []
            rules.deal(0)
    assert rights.count(NEW) / len(rights) == pytest.approx(0.5, abs=0.03)


@pytest.mark.parametrize("options", [{}, {"gridSize": 3, "colors": 5}, {"gridSize": 8, "colors": 2}])
def test_the_true_count_is_uniform_among_the_answers(options):
    rules = begin("Tally", **options).rules
    places = Counter()
    for _ in range(2000):
        rules.deal(0)
        places[rules.answers.index(rules.grid.count(rules.asked))] += 1
    assert [places[place] / 2000 for place in range(4)] == pytest.approx([0.25] * 4, abs=0.035)


def test_pitch_targets_are_uniform_in_log_frequency():
    rules = begin("PitchLock").rules
    below_the_middle_octave = 0
    for _ in range(2000):
        rules.deal(0)
        below_the_middle_octave += rules.target_hz() < 440
    assert below_the_middle_octave / 2000 == pytest.approx(0.5, abs=0.035)


@pytest.mark.parametrize(("error", "passes"), [(-51, False), (-50, True), (50, True), (51, False)])
def test_pitch_passes_exactly_within_the_tolerance(error, passes):
    rules = begin("PitchLock").rules
    rules.pitch.value = rules.pitch.target + error
    assert (rules.choose(0) == Verdict.ROUND_WON) == passes


def test_blocks_drift_the_same_at_any_frame_rate():
    def places(step_ms):
        rules = begin("VarHack", blocks=12).rules
        for _ in range(int(10000 / step_ms)):
            rules.advance(step_ms)
        return [(block.x, block.y) for block in rules.blocks]

    assert places(12.5) == places(100.0)

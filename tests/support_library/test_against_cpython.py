"""The support library gives CPython's results and errors. NYURON_TEST_SEED picks other inputs."""

import os
import random

import pytest

from support_library import number_cases, text_cases
from support_library.calls import Call, mismatch, run

ROUNDS = 300
GROUPS = [
    number_cases.numbers,
    number_cases.formats,
    number_cases.draws,
    text_cases.texts,
    text_cases.byte_strings,
]
# Where the library cannot give CPython's result, it says so.
LIMITS = [
    Call("text", "chr", (0,), error="ValueError"),
    Call("text", "chr", (0xD800,), error="ValueError"),
    Call("numbers", "power", (2, -1), error="ValueError"),
    Call("random", "getrandbits", (64,), error="ValueError"),
    Call("random", "seed_", (0.5,), error="TypeError"),
]
UNSEEDED = [Call("random", "seed_", ()), Call("random", "getrandbits", (63,))] * 2


@pytest.fixture(scope="module")
def calls():
    rng = random.Random(int(os.environ.get("NYURON_TEST_SEED", "1")))
    groups = {group.__name__: [made for _ in range(ROUNDS) for made in group(rng)] for group in GROUPS}
    return {**groups, "limits": LIMITS, "unseeded": UNSEEDED}


@pytest.fixture(scope="module", params=["editor", "release"])
def outcome(request, calls, tmp_path_factory):
    everything = [made for group in calls.values() for made in group]
    log, answers = run(everything, request.param, tmp_path_factory.mktemp(request.param))
    assert len(answers) == len(everything)
    remaining = iter(answers)
    return log, {name: [(made, *next(remaining)) for made in group] for name, group in calls.items()}


def test_the_engine_logs_no_warning_or_error(outcome):
    assert outcome[0][:3000] == ""


@pytest.mark.parametrize("group", [*(group.__name__ for group in GROUPS), "limits"])
def test_results_and_errors_match(outcome, group):
    answers = outcome[1][group]
    wrong = {}
    for answer in answers:
        if fault := mismatch(*answer):
            wrong.setdefault(answer[0].name, []).append(fault)
    assert answers
    assert not wrong, "\n".join(fault for faults in wrong.values() for fault in faults[:4])


def test_unseeded_generators_differ(outcome):
    _, first, _, second = (result for _, result, _ in outcome[1]["unseeded"])
    assert first != second

"""An exception unwinds to the engine and no further, and is logged with its Python lines."""

import re

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import Batch

CASES = read_cases("uncaught.test")
ENGINES_STACK = re.compile(r" +(at: |GDScript backtrace|\[\d+\] )")
# A release build cannot look at its stack, so it has lines only where a test follows the operation.
NO_LINES_IN_RELEASE = "a_failure_that_no_handler_can_see"


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    return Batch(tmp_path_factory.mktemp("uncaught"), all_files(CASES))


@pytest.fixture(scope="module", params=["editor", "release"])
def run(request, batch):
    return request.param, batch.in_engine([case.module for case in CASES], request.param)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_log(run, case):
    build, outcomes = run
    has_lines = (build, case.name) != ("release", NO_LINES_IN_RELEASE)
    expected = [line for line in case.out if has_lines or "File" not in line]
    assert [line for line in outcomes[case.module].log if not ENGINES_STACK.match(line)] == expected


def test_nothing_is_left_at_exit(run):
    assert run[1][""].log == []

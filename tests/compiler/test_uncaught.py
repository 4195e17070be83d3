"""An exception unwinds to the engine and no further, and is logged with its Python lines."""

import re

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import BUILDS, Batch

CASES = read_cases("uncaught.test")
ENGINES_STACK = re.compile(r" +(at: |GDScript backtrace|\[\d+\] )")
# A release build cannot look at its stack. It has no line where no test follows, nor for an inlined call.
NOT_IN_RELEASE = {
    '  File "res://a_failure_that_no_handler_can_see/main.py", line 7',
    '  File "res://callers_do_not_carry_on/main.py", line 10',
}


@pytest.fixture(scope="module", params=BUILDS)
def run(request, tmp_path_factory):
    build = BUILDS[request.param]
    batch = Batch(tmp_path_factory.mktemp("uncaught"), all_files(CASES), build.options)
    return request.param, batch.in_engine([case.module for case in CASES], build.binary)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_log(run, case):
    build, outcomes = run
    expected = [line for line in case.out if build == "debug" or line not in NOT_IN_RELEASE]
    assert [line for line in outcomes[case.module].log if not ENGINES_STACK.match(line)] == expected


def test_nothing_is_left_at_exit(run):
    assert run[1][""].log == []

"""What is refused, where, and that one run finds it all."""

import re

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import write_project
from pythonscript.compiler import check_project
from support.files import ROOT

CASES = read_cases("refused*.test") + read_cases("refused.test", ROOT / "tests/standard_library/cases")


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    return check_project(write_project(tmp_path_factory.mktemp("refused"), all_files(CASES)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_marked_lines_are_refused(refusals, case):
    expected = {
        (path, number): found[1]
        for path, text in case.files.items()
        for number, line in enumerate(text.splitlines(), 1)
        if (found := re.search(r"# refused: (.*)", line))
    }
    actual = {(r.path, r.line): r.reason for r in refusals if r.path in case.files}
    assert sorted(actual) == sorted(expected), actual
    for place, words in expected.items():
        assert words in actual[place]


def test_each_refusal_says_what_to_write_instead(refusals):
    for refusal in refusals:
        assert re.fullmatch(r"\S+\.py:\d+: .{10,}\. [A-Z].{4,}\.", str(refusal))
    assert not [refusal for refusal in refusals if "internal compiler error" in refusal.reason]

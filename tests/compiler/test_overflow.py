"""An int that passes 64 bits is reported by a debug build, at its line. A release has no code for that."""

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import BUILDS, Batch
from pythonscript.compiler import compile_scripts

CASES = read_cases("overflow.test")


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    return Batch(tmp_path_factory.mktemp("overflow"), all_files(CASES), BUILDS["debug"].options)


@pytest.fixture(scope="module")
def outcomes(batch):
    return batch.in_engine([case.module for case in CASES])


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_marked_lines_are_reported(outcomes, case):
    lines = case.files[f"{case.name}/main.py"].splitlines()
    marked = [number for number, line in enumerate(lines, 1) if line.endswith("# overflows")]
    log = outcomes[case.module].log
    assert sum("OverflowError" in line for line in log) == len(marked), log
    assert [line for line in log if line.startswith("  File")] == [
        f'  File "res://{case.name}/main.py", line {number}' for number in marked
    ]


def test_a_release_has_no_checks(batch):
    release = compile_scripts(batch.source, BUILDS["release"].options)
    assert [path for path in batch.compiled.rglob("*.gd") if path.parent.name == "overflow"]
    assert not [path for path, text in release.items() if "PyOverflow" in text]

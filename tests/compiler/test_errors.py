"""Where CPython raises, compiled code survives, and a debug build names the Python line."""

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import BUILDS, Batch

RAISING = read_cases("raising.test")
CASES = RAISING + read_cases("surviving.test")


def marked_line(case):
    lines = case.files[f"{case.name}/main.py"].splitlines()
    [number] = [at for at, line in enumerate(lines, 1) if line.endswith("# raises")]
    return number


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    return Batch(tmp_path_factory.mktemp("errors"), all_files(CASES))


@pytest.fixture(scope="module")
def in_editor(tmp_path_factory):
    debug = Batch(tmp_path_factory.mktemp("debug"), all_files(CASES), BUILDS["debug"].options)
    return debug.in_engine([case.module for case in CASES])


@pytest.fixture(scope="module")
def in_release(batch):
    return batch.in_engine([case.module for case in CASES], "release")


@pytest.mark.parametrize("case", RAISING, ids=lambda case: case.name)
def test_cpython_raises_on_the_marked_line(batch, case):
    with pytest.raises(Exception) as raised:
        batch.in_python(case.module)
    assert marked_line(case) in [
        entry.lineno + 1 for entry in raised.traceback if case.name in str(entry.path)
    ]


# With its stack full, the engine can run no script to add the Python line.
@pytest.mark.parametrize(
    "case", [c for c in CASES if c.name != "endless_recursion"], ids=lambda case: case.name
)
def test_debug_build_names_the_python_line(in_editor, case):
    log = in_editor[case.module].log
    assert not any("Parse Error" in line or line.startswith("WARNING") for line in log)
    assert f'  File "res://{case.name}/main.py", line {marked_line(case)}' in log


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_release_build_survives(in_release, case):
    assert in_release[case.module].finished, in_release[case.module].log

"""Hand-written cases and programs print the same compiled as under CPython, in every build.

Each suite is compiled as one project, with only those of its cases that this run has selected.
"""

import sys
from functools import cache
from itertools import zip_longest
from pathlib import Path

import pytest

from compiler.case_files import Case, all_files, read_cases, selected
from compiler.running import BUILDS, Batch, on_cpython, printed_lines

HERE = Path(__file__).parent
PROGRAMS = [
    Case(f"program_{path.stem}", {f"program_{path.stem}/main.py": path.read_text(encoding="utf-8")}, None)
    for path in sorted(HERE.glob("programs/*.py"))
]
SCRIPT_API = read_cases("script_api*.test")
"""These use `godot`, so each says what it prints, and CPython runs it in the engine."""
NEWER_SYNTAX = read_cases("python_3_12.test") if sys.version_info >= (3, 12) else []
SUITES = {
    "language": read_cases("same_*.test") + NEWER_SYNTAX + SCRIPT_API,
    "programs": read_cases("*.test", HERE / "cases") + PROGRAMS,
    "library": read_cases("same_*.test", HERE.with_name("standard_library") / "cases"),
}


def first_difference(expected, log):
    """With the lines before it. pytest's own comparison of thousands of lines takes minutes."""
    for at, (wanted, got) in enumerate(zip_longest(expected, log)):
        if wanted != got:
            inputs = [line for line in log[:at] if line.startswith("#")][-1:]
            return "\n".join([*inputs, *log[max(at - 2, 0) : at], f"Expected: {wanted}", *log[at : at + 12]])
    return ""


@pytest.fixture(scope="module")
def run(request, tmp_path_factory):
    @cache
    def once(suite, build):
        cases = selected(request, "case", SUITES[suite])
        try:
            batch = Batch(tmp_path_factory.mktemp(suite), all_files(cases), BUILDS[build].options)
            return batch, batch.in_engine([case.module for case in cases], BUILDS[build].binary)
        except Exception as error:  # Kept too, or each case would compile its suite again.
            return None, error

    return once


@pytest.fixture(scope="module")
def in_engine_on_cpython(request, tmp_path_factory):
    cases = selected(request, "case", SCRIPT_API)
    return on_cpython(tmp_path_factory.mktemp("cpython"), all_files(cases), [case.module for case in cases])


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(
    ("suite", "case"),
    [pytest.param(suite, case, id=f"{suite}-{case.name}") for suite in SUITES for case in SUITES[suite]],
)
def test_compiled(run, suite, case, build, capsys, monkeypatch):
    """A log would also hold any error, any warning from the engine's parser, and any leak at exit."""
    batch, outcomes = run(suite, build)
    assert batch, str(outcomes)
    printed, result = case.out, None
    if printed is None:
        monkeypatch.chdir(batch.source)
        capsys.readouterr()
        result = batch.in_python(case.module)
        printed = printed_lines(capsys.readouterr().out)
    assert printed or result
    if difference := first_difference(printed, outcomes[case.module].log):
        pytest.fail(difference, pytrace=False)
    assert outcomes[case.module].result == result
    assert outcomes[""].log == []


@pytest.mark.parametrize("case", SCRIPT_API, ids=lambda case: case.name)
def test_script_api_on_cpython(in_engine_on_cpython, case):
    assert in_engine_on_cpython[case.module].log == case.out

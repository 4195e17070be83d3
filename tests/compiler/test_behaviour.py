"""Compiled code against CPython, on the editor binary and on the release template."""

from pathlib import Path

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import Batch

PROGRAMS = sorted(Path(__file__).with_name("programs").glob("*.py"))
SAME = read_cases("same_*.test")
SCRIPT_API = read_cases("script_api*.test")
BUILDS = ["editor", "release"]


def by_name(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name)


@pytest.fixture(scope="module", params=BUILDS)
def build(request):
    return request.param


@pytest.fixture(scope="module")
def batch(tmp_path_factory, build):
    programs = {f"sample/{path.name}": path.read_text(encoding="utf-8") for path in PROGRAMS}
    files = programs | all_files(SAME + SCRIPT_API)
    return Batch(tmp_path_factory.mktemp("behaviour"), files, debug=build == "editor")


@pytest.fixture(scope="module")
def outcomes(batch, build):
    modules = [f"sample.{path.stem}" for path in PROGRAMS] + [case.module for case in SAME + SCRIPT_API]
    return batch.in_engine(modules, build)


@pytest.mark.parametrize("program", [path.stem for path in PROGRAMS])
def test_program_gives_cpythons_result(batch, outcomes, program):
    outcome = outcomes[f"sample.{program}"]
    assert outcome.log == []
    assert outcome.result == batch.in_python(f"sample.{program}")


@by_name(SAME)
def test_case_prints_what_cpython_prints(batch, outcomes, case, capsys):
    """The log would also hold any error, and any warning from the engine's parser."""
    batch.in_python(case.module)
    expected = capsys.readouterr().out.splitlines()
    assert expected
    assert outcomes[case.module].log == expected


@by_name(SCRIPT_API)
def test_script_api_compiled(outcomes, case):
    assert outcomes[case.module].log == case.out


def test_nothing_is_left_at_exit(outcomes):
    assert outcomes[""].log == []

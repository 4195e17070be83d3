"""Hand-written programs and cases do the same compiled as under CPython."""

from pathlib import Path

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import Batch

HERE = Path(__file__).parent
PROGRAMS = sorted((HERE / "programs").glob("*.py"))
CASES = read_cases("*.test", HERE / "cases")


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    programs = {f"sample/{path.name}": path.read_text(encoding="utf-8") for path in PROGRAMS}
    return Batch(tmp_path_factory.mktemp("programs"), programs | all_files(CASES))


@pytest.fixture(scope="module", params=["editor", "release"])
def outcomes(request, batch):
    modules = [f"sample.{path.stem}" for path in PROGRAMS] + [case.module for case in CASES]
    return batch.in_engine(modules, request.param)


@pytest.mark.parametrize("program", [path.stem for path in PROGRAMS])
def test_program_gives_cpythons_result(batch, outcomes, program):
    outcome = outcomes[f"sample.{program}"]
    assert outcome.log == []
    assert outcome.result == batch.in_python(f"sample.{program}")


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case_prints_what_cpython_prints(batch, outcomes, case, capsys):
    batch.in_python(case.module)
    expected = capsys.readouterr().out.splitlines()
    assert expected
    assert outcomes[case.module].log == expected


def test_nothing_is_left_at_exit(outcomes):
    assert outcomes[""].log == []

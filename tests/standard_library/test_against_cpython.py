"""Programs that use the standard library print the same compiled as with CPython's own modules.

Most draw their inputs from `random.Random(SEED)`, which gives the same numbers on both runtimes.
NYURON_TEST_SEED picks other inputs.
"""

import os
from pathlib import Path

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import Batch

SEED = os.environ.get("NYURON_TEST_SEED", "1")
CASES = read_cases("same_*.test", Path(__file__).with_name("cases"))


@pytest.fixture(scope="module")
def chosen(request):
    """Only the cases that this run has selected are compiled."""
    selected = [getattr(item, "callspec", None) for item in request.session.items]
    return [case for case in CASES if any(spec and spec.params.get("case") is case for spec in selected)]


@pytest.fixture(scope="module")
def batch(tmp_path_factory, chosen):
    files = {path: text.replace("SEED", SEED) for path, text in all_files(chosen).items()}
    return Batch(tmp_path_factory.mktemp("standard_library"), files)


@pytest.fixture(scope="module", params=["editor", "release"])
def outcomes(request, batch, chosen):
    return batch.in_engine([case.module for case in chosen], request.param)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case_prints_what_cpython_prints(batch, outcomes, case, capsys, monkeypatch):
    monkeypatch.chdir(batch.source)
    batch.in_python(case.module)
    expected = [line for line in capsys.readouterr().out.split("\n") if line.strip()]
    assert expected
    assert outcomes[case.module].log == expected
    assert outcomes[""].log == []

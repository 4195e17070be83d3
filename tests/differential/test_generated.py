"""Generated code does the same compiled as under CPython.

NYURON_TEST_SEED picks other cases, and NYURON_TEST_CASES says how many of each family to draw.
"""

import os

import pytest

from compiler.case_files import SEED
from differential.comparing import compare
from differential.generator import draw_cases

# By family: the share of its cases that must be run, rather than refused.
LEAST_RUN = {
    "statements": 0.95,
    "untyped": 0.9,
    "special_methods": 0.85,
    "calls": 0.8,
    "classes": 0.85,
    "exceptions": 0.9,
    "generators": 0.9,
    "decorators": 0.8,
}
LONG_CASES = ("generators", "decorators")


@pytest.mark.parametrize("family", LEAST_RUN)
def test_compiled_code_does_what_cpython_does(family, tmp_path):
    count = int(os.environ.get("NYURON_TEST_CASES", 50 if family in LONG_CASES else 200))
    cases = draw_cases(family, SEED, count)
    verdicts = compare(cases, tmp_path)
    faults = [
        f"{case.definitions}{case.functions}\n{verdict.kind}: {verdict.detail}"
        for case, verdict in zip(cases, verdicts, strict=True)
        if verdict.is_fault
    ]
    assert not faults, f"{len(faults)} fail. The shortest:\n\n" + "\n\n".join(sorted(faults, key=len)[:3])
    assert sum(verdict.kind == "same" for verdict in verdicts) >= count * LEAST_RUN[family]
    if family == "statements":
        # mypy infers the wrong type for a rare statement. Nothing else may be refused.
        assert [verdict.detail for verdict in verdicts if verdict.kind == "refused"] == []

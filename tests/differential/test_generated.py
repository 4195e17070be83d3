"""Generated code does the same compiled as under CPython.

NYURON_TEST_SEED picks other cases, and NYURON_TEST_CASES says how many of each family to draw.
"""

import os
from itertools import chain, islice

import pytest

from compiler.case_files import SEED, selected
from differential.comparing import compare
from differential.generator import draw_cases

# By family: how many cases are drawn, and the share that must be run, rather than refused.
# A family whose cases are long has fewer.
FAMILIES = {
    "statements": (150, 0.95),
    "untyped": (150, 0.9),
    "special_methods": (200, 0.85),
    "calls": (100, 0.8),
    "classes": (200, 0.85),
    "exceptions": (50, 0.85),
    "generators": (50, 0.85),
    "decorators": (50, 0.8),
}


@pytest.fixture(scope="module")
def judged(request, tmp_path_factory):
    """The cases and verdicts of each family that this run has selected. They are compiled together."""
    drawn = {
        family: draw_cases(family, SEED, int(os.environ.get("NYURON_TEST_CASES", FAMILIES[family][0])))
        for family in selected(request, "family", FAMILIES)
    }
    verdicts = iter(compare(list(chain(*drawn.values())), tmp_path_factory.mktemp("generated")))
    return {family: (cases, list(islice(verdicts, len(cases)))) for family, cases in drawn.items()}


@pytest.mark.parametrize("family", FAMILIES)
def test_compiled_code_does_what_cpython_does(judged, family):
    cases, verdicts = judged[family]
    faults = [
        f"{case.definitions}{case.functions}\n{verdict.kind}: {verdict.detail}"
        for case, verdict in zip(cases, verdicts, strict=True)
        if verdict.is_fault
    ]
    assert not faults, f"{len(faults)} fail. The shortest:\n\n" + "\n\n".join(sorted(faults, key=len)[:3])
    assert sum(verdict.kind == "same" for verdict in verdicts) >= len(cases) * FAMILIES[family][1]
    if family == "statements":
        # mypy infers the wrong type for a rare statement. Nothing else may be refused.
        assert [verdict.detail for verdict in verdicts if verdict.kind == "refused"] == []

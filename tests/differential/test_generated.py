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
    "pairs": (150, 0.95),
    "vectors": (100, 0.9),
    "grids": (100, 0.9),
    "bounds": (60, 0.9),
    "recursion": (60, 0.9),
}


@pytest.fixture(scope="module")
def judged(request, tmp_path_factory):
    """The cases and verdicts of each family that this run has selected. Most are compiled together."""
    drawn = {
        family: draw_cases(family, SEED, int(os.environ.get("NYURON_TEST_CASES", FAMILIES[family][0])))
        for family in selected(request, "family", FAMILIES)
    }
    # Another family's untyped `is` would keep pairs boxed.
    batches = [[family for family in drawn if (family == "pairs") == apart] for apart in (False, True)]
    results = {}
    for families in filter(None, batches):
        cases = list(chain(*map(drawn.get, families)))
        verdicts = iter(compare(cases, tmp_path_factory.mktemp("generated")))
        results |= {name: (drawn[name], list(islice(verdicts, len(drawn[name])))) for name in families}
    return results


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

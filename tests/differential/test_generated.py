"""Generated statements do the same compiled as under CPython.

NYURON_TEST_SEED picks other statements, and NYURON_TEST_CASES says how many to draw.
"""

import os

import pytest

from compiler.running import Batch
from differential import generator, grammar


@pytest.fixture(scope="module")
def cases():
    number, count = os.environ.get("NYURON_TEST_SEED", "1"), os.environ.get("NYURON_TEST_CASES", "150")
    found = generator.cases(int(number), int(count))
    assert len(found) > int(count) * 0.8, "too many of the statements raise"
    return {f"case_{at}": case for at, case in enumerate(found.items())}


@pytest.fixture(scope="module")
def batch(cases, tmp_path_factory):
    files = {f"{name}.py": generator.module(body) for name, (body, _) in cases.items()}
    return Batch(tmp_path_factory.mktemp("generated"), {"prelude.py": grammar.PRELUDE, **files})


@pytest.mark.parametrize("kind", ["editor", "release"])
def test_compiled_statements_do_what_cpython_does(cases, batch, kind):
    outcomes = batch.in_engine(list(cases), kind)
    faults = [
        f"{name}:\n{body}\nCPython:  {expected}\ncompiled: {outcome.result}\n" + "\n".join(outcome.log[:6])
        for name, (body, expected) in sorted(cases.items(), key=lambda case: len(case[1][0]))
        if (outcome := outcomes[name]).result != expected or outcome.log
    ]
    assert not faults, f"{len(faults)} differ. The shortest:\n\n" + "\n\n".join(faults[:5])
    assert outcomes[""].log == []

"""Generated statements do the same compiled as under CPython.

NYURON_TEST_SEED picks other statements, and NYURON_TEST_CASES says how many to draw.
"""

import os

import pytest

from compiler.running import Batch
from differential import generator, grammar
from pythonscript.compiler import Refused


def compile_cases(cases, folder):
    files = {f"{name}.py": generator.module(body) for name, (body, _) in cases.items()}
    return Batch(folder, {"prelude.py": grammar.PRELUDE, **files})


@pytest.fixture(scope="module")
def compiled(tmp_path_factory):
    count = int(os.environ.get("NYURON_TEST_CASES", "150"))
    found = generator.cases(int(os.environ.get("NYURON_TEST_SEED", "1")), count)
    cases = {f"case_{at}": case for at, case in enumerate(found.items())}
    try:
        batch = compile_cases(cases, tmp_path_factory.mktemp("generated"))
    except Refused as refused:
        # mypy infers the wrong type for a rare statement. Nothing else may be refused.
        assert [each for each in refused.refusals if not each.reason.startswith("type error")] == []
        ill_typed = {each.path.removesuffix(".py") for each in refused.refusals}
        cases = {name: case for name, case in cases.items() if name not in ill_typed}
        batch = compile_cases(cases, tmp_path_factory.mktemp("generated"))
    assert len(cases) > count * 0.9, "too many of the statements raise or are ill-typed"
    return cases, batch


@pytest.mark.parametrize("kind", ["editor", "release"])
def test_compiled_statements_do_what_cpython_does(compiled, kind):
    cases, batch = compiled
    outcomes = batch.in_engine(list(cases), kind)
    faults = [
        f"{name}:\n{body}\nCPython:  {expected}\ncompiled: {outcome.result}\n" + "\n".join(outcome.log[:6])
        for name, (body, expected) in sorted(cases.items(), key=lambda case: len(case[1][0]))
        if (outcome := outcomes[name]).result != expected or outcome.log
    ]
    assert not faults, f"{len(faults)} differ. The shortest:\n\n" + "\n\n".join(faults[:5])
    assert outcomes[""].log == []

"""Typed arrays and dictionaries cross between Python and GDScript, whatever expression made them."""

import random

import pytest

from compiler.case_files import SEED
from compiler.running import Batch, on_cpython
from differential import typed_containers

FILES = typed_containers.files(random.Random(SEED))
MODULES = [name.removesuffix("_peer.gd") for name in FILES if name.endswith("_peer.gd")]


def by_step(printed):
    steps = ("\n" + "\n".join(printed)).split("\n# ")[1:]
    return dict(step.partition("\n")[::2] for step in steps)


@pytest.fixture(scope="module")
def expected(tmp_path_factory):
    return on_cpython(tmp_path_factory.mktemp("cpython"), FILES, MODULES)


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    return Batch(tmp_path_factory.mktemp("compiled"), FILES)


@pytest.fixture(scope="module", params=["release", "editor"])
def outcomes(request, batch):
    return batch.in_engine(MODULES, request.param)


@pytest.mark.parametrize("module", MODULES)
def test_every_step_delivers_on_cpython(expected, module):
    steps = by_step(expected[module].log)
    assert len(steps) == FILES[f"{module}.py"].count("    run(")
    for label, text in steps.items():
        assert "ERROR" not in text and "Raised" not in text, (label, text)
        assert text.startswith("[]") == label.endswith((": []", ": {}")), (label, text)


@pytest.mark.parametrize("module", MODULES)
def test_compiled_steps_do_the_same(expected, outcomes, module):
    assert by_step(outcomes[module].log) == by_step(expected[module].log)

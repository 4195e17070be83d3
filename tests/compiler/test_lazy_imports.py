"""A module that keeps to itself loads when a function first uses it. Any other loads with its importer."""

import re

import pytest

from compiler.running import Batch

PADDING = "\n" * 40
STATE = """
from dataclasses import dataclass

@dataclass
class Point:
    x: int

class Tally:
    total = 0

    def __init__(self) -> None:
        self.count = 0

NAMES = ["a", "b"]
GROWING = [1]
PASSED_ON = [1]
ORIGIN = Point(0)
TALLY = Tally()
level = 0

def remembered(seen: list[int] = []) -> int:
    seen.append(1)
    return len(seen)

def grow(items: list[int]) -> None:
    items.append(2)

def change() -> None:
    global level
    level += 1
    GROWING.append(2)
    grow(PASSED_ON)
    TALLY.count += 1
    Tally.total += 1
    remembered()
"""
BAG = """
class Bag:
    def __init__(self) -> None:
        self.items: list[int] = []
        self.add(7)

    def add(self, item: int) -> None:
        self.items.append(item)

VALUE = Bag().items[0]
"""
LAZY = {
    "constant": "VALUE = 3",
    "own_objects": BAG,
    "fixed_list": "VALUE = len(state.NAMES)",
    "fixed_object": "VALUE = state.ORIGIN.x",
}
EAGER = {
    "rebound": "VALUE = state.level",
    "appended": "VALUE = len(state.GROWING)",
    "passed_on": "VALUE = len(state.PASSED_ON)",
    "field": "VALUE = state.TALLY.count",
    "class_attribute": "VALUE = state.Tally.total",
    "default": "VALUE = state.remembered()",
    "special": "class Odd:\n    def __len__(self) -> int:\n        return state.level\nVALUE = len(Odd())",
    "printing": "def say() -> int:\n    print('loaded')\n    return 0\nVALUE = say()",
}
USE = "def main() -> list[str]:\n    state.change()\n    return [str(other.VALUE)]\n"
USES = {
    "in_a_loop": "def main() -> list[str]:\n    return [str(other.VALUE) for _ in range(2)]\n",
    "at_the_top": "COPY = other.VALUE\ndef main() -> list[str]:\n    return [str(COPY)]\n",
}
PROGRAMS = {name: (top, USE) for name, top in (LAZY | EAGER).items()}
PROGRAMS |= {name: (BAG, use) for name, use in USES.items()}


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    files = {}
    for name, (top, use) in PROGRAMS.items():
        files[f"{name}/state.py"] = STATE
        files[f"{name}/other.py"] = f"from {name} import state\n{top}{PADDING}"
        files[f"{name}/main.py"] = f"from {name} import other, state\n{use}"
    return Batch(tmp_path_factory.mktemp("lazy"), files)


@pytest.fixture(scope="module")
def outcomes(batch):
    return batch.in_engine([f"{name}.main" for name in PROGRAMS])


@pytest.mark.parametrize("name", PROGRAMS)
def test_module_waits_only_if_nothing_can_tell(batch, outcomes, name, capsys):
    text = (batch.compiled / name / "main.gd").read_text(encoding="utf-8")
    assert bool(re.search(r"preload.*/other\.gd", text)) == (name not in LAZY)
    assert outcomes[f"{name}.main"].result == batch.in_python(f"{name}.main")
    assert outcomes[f"{name}.main"].log == capsys.readouterr().out.splitlines()

"""Each piece of advice, followed, gives a program that compiles and does what was meant on both runtimes.

A case in advice/ is a diff. Lines that start with `- ` are the user's code, and those with `+ ` are what
the advice leads to. `# advice: words` marks each line that is refused or warned of. No other line is.
In those words, `...` stands for any text.
"""

import re
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import Batch, on_cpython, write_project
from pythonscript.compiler import translate

CASES = read_cases("*.test", Path(__file__).with_name("advice"))
PREAMBLE = """import math, random
from godot import Button, CanvasItem, DirAccess, FileAccess, InputEvent, InputEventKey, JSON, Label, Line2D
from godot import LineEdit, Node, Node2D, PackedScene, RegEx, Sprite2D, Time, Timer, Vector2
from godot import export, exposed, load, signal, spawn
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import InitVar, asdict, dataclass, field, replace
from enum import Enum, Flag, IntEnum
from typing import Any, ClassVar, NamedTuple, Protocol
"""


def side(case, sign):
    files = {}
    for path, text in case.files.items():
        _, is_body, body = text.partition("def main() -> None:\n    ")
        # A case with no `main` was indented as the body of one, signs and all.
        if is_body and text.startswith("def main") and re.search(r"(?m)^    [-+] ", text):
            text = "def main() -> None:\n" + re.sub(r"(?m)^    ([-+] )", r"\1    ", f"    {body}")
        kept = [
            line.removeprefix(f"{sign} ")
            for line in text.split("\n")
            if line[:2] not in {"- ", "+ "} - {f"{sign} "}
        ]
        files[path] = PREAMBLE * path.endswith("main.py") + "\n".join(kept)
    return replace(case, files=files)


def by_name(cases):
    return pytest.mark.parametrize("case", cases, ids=lambda case: case.name)


def findings(cases, folder):
    translation = translate(write_project(folder, all_files(cases)))
    return translation.refusals + translation.warnings


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return findings([side(case, "-") for case in CASES], tmp_path_factory.mktemp("before"))


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    return findings([side(case, "+") for case in CASES], tmp_path_factory.mktemp("after"))


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    files, modules = all_files([side(case, "+") for case in CASES]), [case.module for case in CASES]
    compiled = Batch(tmp_path_factory.mktemp("compiled"), files).in_engine(modules)
    return on_cpython(tmp_path_factory.mktemp("cpython"), files, modules), compiled


def shows(code, snippet):
    pattern = ".*".join(map(re.escape, snippet.replace("'", '"').split("...")))
    return re.search(pattern, code.replace("'", '"')) is not None


@by_name(CASES)
def test_the_advice_is_given_and_followed(before, after, case):
    expected = {
        (path, number): found[1]
        for path, text in side(case, "-").files.items()
        for number, line in enumerate(text.splitlines(), 1)
        if (found := re.search(r"# advice: (.*)", line))
    }
    given = {(each.path, each.line): each for each in reversed(before) if each.path in case.files}
    assert given.keys() == expected.keys(), textwrap.indent("\n".join(map(str, given.values())), "  ")
    followed = "\n".join(side(case, "+").files.values())
    for place, words in expected.items():
        assert shows(given[place].instead, words), given[place]
        # The code that a case's marker quotes from the advice must be what it goes on to write.
        assert all(shows(followed, snippet) for snippet in re.findall(r"`(.+?)`", words)), words
    assert [str(each) for each in after if each.path in case.files] == []


@by_name(CASES)
def test_the_result_runs(printed, case):
    in_python, compiled = printed
    assert in_python[case.module].log == compiled[case.module].log == case.out

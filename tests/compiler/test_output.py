"""What the generated GDScript looks like."""

import re

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import write_project
from pythonscript.compiler import compile_scripts
from pythonscript.compiler.link.support import support_files
from pythonscript.compiler.primitives import library

CASES = read_cases("output.test")


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    return compile_scripts(write_project(tmp_path_factory.mktemp("output"), all_files(CASES)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_output_has_these_lines(scripts, case):
    lines = scripts[f"{case.name}/main.gd"].splitlines()
    assert [line for line in lines if line in case.out] == case.out, "\n".join(lines)


def test_only_the_support_files_in_use_are_emitted(scripts):
    assert [path for path in scripts if path.startswith("pythonscript_support/")] == [
        "pythonscript_support/core.gd",
        "pythonscript_support/logger.gd",
    ]


def test_output_needs_no_global_name(scripts):
    assert not [path for path, text in scripts.items() if "class_name" in text]


def test_a_library_function_ships_alone_with_what_it_calls():
    files = support_files([library.part_of("PyText.center")])
    assert list(files) == ["pythonscript_support/text/center.gd"]
    text = files["pythonscript_support/text/center.gd"]
    assert re.findall(r"func (\w+)", text) == ["repeat", "ljust", "center"]


def test_the_table_of_keys_is_never_copied():
    files = support_files(library.paths())
    assert [path for path, text in files.items() if "var _objects" in text] == [
        "pythonscript_support/dicts/keyed.gd"
    ]


def test_a_module_that_only_a_function_imports_is_not_preloaded(scripts):
    assert re.findall(r"preload.*/(\w+)\.gd", scripts["late_import/main.gd"]) == ["core", "main"]


def test_a_long_part_of_the_library_is_not_preloaded(tmp_path):
    game = "def read(data: bytes) -> str:\n    return data.decode()\n"
    scripts = compile_scripts(write_project(tmp_path, {"game.py": game}))
    assert "pythonscript_support/codecs/decode.gd" in scripts
    assert re.findall(r"preload.*/(\w+)\.gd", scripts["game.gd"]) == ["core", "game"]


PLAIN = """
def total(rows: list[list[int]], weights: dict[str, int]) -> int:
    return sum(first(row) for row in rows) // weights["all"]

def first(row: list[int]) -> int:
    return row[0]
"""
CATCHING = """
def parsed(text: str) -> int:
    try:
        return [int(text), first([1])][len(text)]
    except ValueError:
        raise KeyError(text) from None
"""


def test_code_that_cannot_raise_pays_nothing_for_exceptions(tmp_path):
    """Not even a function that is called inside a `try`, if that catches another class."""

    def functions(name, text):
        script = compile_scripts(write_project(tmp_path / name, {"game.py": text}))["game.gd"]
        return re.findall(r"(?m)^static func .*\n(?:\t.*\n)+", script)

    total, first = functions("without", PLAIN)
    *same, parsed = functions("with", PLAIN + CATCHING)
    assert same == [total, first]
    assert "PyErrors.raised_at" in parsed

"""What the generated GDScript looks like."""

import re

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import write_project
from pythonscript.compiler import compile_scripts
from pythonscript.compiler.emit.library import library_files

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
        "pythonscript_support/errors.gd"
    ]


def test_output_needs_no_global_name(scripts):
    assert not [path for path, text in scripts.items() if "class_name" in text]


def test_the_library_keeps_only_the_functions_that_are_reached():
    files = library_files(["PyText.strip(s)"])
    text = files["pythonscript_support/text.gd"]
    assert re.findall(r"func (\w+)", text) == ["strip", "lstrip", "rstrip"]
    assert "const SPACE" in text
    assert len(files) == 1

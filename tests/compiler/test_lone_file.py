"""What the compiler rewrites before mypy reads it also holds in a project of one Python file."""

import pytest

from compiler.running import Batch

MAIN = "def main() -> list[str]:\n    return [repr([Tag()])]\n"
TAG = "class Tag:\n    def {}(self) -> str:\n        return 'tag'\n"
SOURCES = {
    "alias": TAG.format("__str__") + "    __repr__ = __str__\n" + MAIN,
    "ignored_file": "# type: ignore\n" + TAG.format("__repr__") + MAIN,
}


@pytest.mark.parametrize("name", SOURCES)
def test_it_runs_as_under_cpython(tmp_path, name):
    batch = Batch(tmp_path, {"lone.py": SOURCES[name]})
    assert batch.in_engine(["lone"])["lone"].result == batch.in_python("lone") == ["[tag]"]

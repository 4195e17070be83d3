"""Reads the data files in cases/.

`[case name]` starts a case, whose text is its main module. `[file other.py]` adds a file beside it, and
`[out]` gives what it must print where CPython alone cannot run it. `HERE` stands for the case's folder.
A main module with no `def main` is the body of one.
"""

import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).with_name("cases")


@dataclass
class Case:
    name: str
    files: dict[str, str]
    out: list[str] | None

    @property
    def module(self):
        return f"{self.name}.main"


def read_cases(pattern, folder=FOLDER):
    cases = []
    for path in sorted(folder.glob(pattern)):
        _, *parts = re.split(r"^\[case (\w+)\]\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)
        cases += [_case(name, text) for name, text in zip(parts[::2], parts[1::2], strict=True)]
    assert len({case.name for case in cases}) == len(cases), "two cases have one name"
    return cases


def _case(name, text):
    main, *parts = re.split(r"^\[(out|file \S+)\]\n", text.replace("HERE", name), flags=re.MULTILINE)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    if "def main" not in main:
        main = "def main() -> None:\n" + textwrap.indent(main, "    ")
    out = sections.pop("out").strip().splitlines() if "out" in sections else None
    files = {f"{name}/{heading.removeprefix('file ')}": body for heading, body in sections.items()}
    return Case(name, {f"{name}/main.py": main, **files}, out)


def all_files(cases):
    return {path: text for case in cases for path, text in case.files.items()}

"""Reads the data files in cases/.

`[case name]` starts a case, whose text is its main module. `[file other.py]` adds a file beside it, and
`[out]` gives what it must print where CPython alone cannot run it. A main module with no `def main` is the
body of one. `HERE` stands for the case's folder, and `SEED` for the number in NYURON_TEST_SEED.
"""

import os
import re
import textwrap
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).with_name("cases")
SEED = int(os.environ.get("NYURON_TEST_SEED", "1"))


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
    text = re.sub(r"\bSEED\b", str(SEED), text.replace("HERE", name))
    main, *parts = re.split(r"^\[(out|file \S+)\]\n", text, flags=re.MULTILINE)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    if "def main" not in main:
        main = "def main() -> None:\n" + textwrap.indent(main, "    ")
    out = sections.pop("out").strip().splitlines() if "out" in sections else None
    files = {f"{name}/{heading.removeprefix('file ')}": body for heading, body in sections.items()}
    return Case(name, {f"{name}/main.py": main, **files}, out)


def all_files(cases):
    return {path: text for case in cases for path, text in case.files.items()}


def selected(request, parameter, values):
    """Those of a test parameter's values that this run of pytest uses, so that no other is compiled."""
    specs = [item.callspec for item in request.session.items if hasattr(item, "callspec")]
    used = {id(spec.params.get(parameter)) for spec in specs}
    return [value for value in values if id(value) in used]

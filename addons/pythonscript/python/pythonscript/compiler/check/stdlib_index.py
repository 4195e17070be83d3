"""Which files of `stdlib/` stand in for which of Python's standard modules."""

import ast
import re
from functools import cache
from pathlib import Path

from pythonscript.compiler.output import FOLDER

SOURCE = Path(__file__).parents[1] / "stdlib"
PACKAGE = "pythonscript.compiler.stdlib"
SHIPPED = f"{FOLDER}/stdlib"
"""Where they are in a compiled project."""

FILES = {
    "bisect": ["bisect"],
    "builtins": ["text_files"],
    "collections": ["deques", "mappings"],
    "contextlib": ["contextlib"],
    "copy": ["copy"],
    "functools": ["caching", "functools"],
    "heapq": ["heapq"],
    "io": ["streams", "text_files"],
    "itertools": ["itertools"],
    "json": ["json_reading", "json_writing"],
    "logging": ["logging"],
    "operator": ["operator"],
    "os": ["os"],
    "os.path": ["os_path"],
    "pathlib": ["paths"],
    "queue": ["queue"],
    "re": ["re", "re_syntax"],
    "statistics": ["statistics"],
    "string": ["string"],
    "sys": ["sys"],
    "time": ["time"],
}
"""A name that both a standard module and one of its files define is compiled as the file's."""


@cache
def read(file: str) -> tuple[str, ast.Module]:
    text = (SOURCE / f"{file}.py").read_text(encoding="utf-8")
    return text, ast.parse(text)


@cache
def public_names(file: str) -> frozenset[str]:
    names: list[str] = []
    for statement in read(file)[1].body:
        match statement:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.Assign([ast.Name(name)]):
                names.append(name)
    return frozenset(name for name in names if not name.startswith("_"))


def needed(module: str, text: str) -> set[str]:
    """The full names of the files that code may use, given that it imports this standard module."""
    files = FILES["os"] + FILES["os.path"] if module in ("os", "os.path") else FILES[module]
    words = set(re.findall(r"\w+", text))
    return {f"{PACKAGE}.{file}" for file in files if public_names(file) & words}


def needed_without_import(text: str) -> set[str]:
    return needed("builtins", "open") if re.search(r"(?<![\w.])(?<!def )open\(", text) else set()


def is_library(module: str) -> bool:
    return module.startswith(f"{PACKAGE}.")


def standard_name(fullname: str) -> str:
    """As users write it. typeshed defines `heapq.heappush` in `_heapq`."""
    fullname = re.sub(r"^(posix|nt|generic)path(?=\.|$)", "os.path", fullname)
    return re.sub(r"^_|(?<=^json)\.(?:de|en)coder", "", fullname)

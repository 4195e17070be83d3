"""The files that a script, scene or resource names or imports."""

import posixpath
import re
from collections.abc import Iterator

TEXT_FILES = (".gd", ".py", ".tscn", ".tres", ".gdshader", ".import")
RELATIVE_PATH = re.compile(r"""(preload\(|extends )"(?!\w+://)([^"]+)\"""")

_RESOURCE_PATH = re.compile(r"""res://([^"'\s{%]+)""")
_IMPORT = re.compile(r"^\s*(?:from (\.*)([\w.]*) import (\([^)]*\)|.*)|import (.*))", re.MULTILINE)


def resource_paths(data: bytes) -> list[str]:
    """One that is no file's name is the start of a name that the script completes as it runs."""
    return _RESOURCE_PATH.findall(data.decode(errors="replace"))


def files_named_by(name: str, data: bytes) -> Iterator[str]:
    """Whatever may be a file. The caller knows which exist."""
    text, folder = data.decode("utf-8-sig", "replace"), posixpath.dirname(name)
    yield from resource_paths(data)
    yield from (posixpath.normpath(f"{folder or '.'}/{path}") for _, path in RELATIVE_PATH.findall(text))
    for dots, package, members, modules in _IMPORT.findall(text) if name.endswith(".py") else []:
        start = posixpath.join(folder, "../" * (len(dots) - 1)) if dots else ""
        for module in ["", *re.findall(r"[\w.]+", members or modules)]:
            path = posixpath.join(start, *package.split("."), *module.split("."))
            yield posixpath.normpath(path) + ".py"

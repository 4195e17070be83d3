"""The files that `init` gives a project, made from the templates in starter/. None replaces a file."""

import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from string import Template

from pythonscript.bootstrap import REQUIREMENTS
from pythonscript.toolchain.project_file import NAME, quote
from pythonscript.toolchain.version import Version

_TEMPLATES = Path(__file__).with_name("starter")
_LAUNCHER_MARK = b"pythonscript.bootstrap"


def _template(name: str) -> str:
    return (_TEMPLATES / f"{name}.in").read_text(encoding="utf-8")


def new_project_files(name: str, version: Version) -> dict[str, bytes]:
    """A scene, its script, a test and export presets. Last is project.godot, which makes it a project."""
    # Android takes letters, digits and _, Apple letters, digits and -, and both a letter first.
    letters = re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKD", name).lower())
    values = {
        "name": quote(name),
        "version": f"{version.major}.{version.minor}",
        "identifier": letters if letters[:1].isalpha() else f"game{letters}",
    }
    files = {
        ".gitattributes": _template("gitattributes"),
        ".gitignore": _template("gitignore"),
        "icon.svg": _template("icon.svg"),
        "main.py": _template("main.py"),
        "main.tscn": _template("main.tscn"),
        "tests/.gdignore": "",
        "tests/test_main.py": _template("test_main.py"),
        "export_presets.cfg": Template(_template("export_presets.cfg")).substitute(values),
        NAME: Template(_template(NAME)).substitute(values),
    }
    return {path: text.encode() for path, text in files.items()}


def launcher_name(project: Path) -> str:
    """`run`, unless the project has something else of that name."""
    path = project / "run"
    is_free = not path.exists() and not (project / "run.cmd").exists()
    return "run" if is_free or (path.is_file() and _LAUNCHER_MARK in path.read_bytes()) else "run-python"


def launcher_files(name: str) -> dict[str, bytes]:
    """The first must be made executable."""
    return {
        name: _template("run").encode(),
        f"{name}.cmd": _template("run.cmd").replace("\n", "\r\n").encode(),
    }


def requirements_file(packages: Iterable[str]) -> dict[str, bytes]:
    return {REQUIREMENTS: (_template(REQUIREMENTS) + "".join(f"{name}\n" for name in packages)).encode()}


def first_test_files() -> dict[str, bytes]:
    """For a project that has no tests. They are not node scripts and do not ship, so Godot ignores them."""
    return {"tests/.gdignore": b"", "tests/test_main_scene.py": _template("test_main_scene.py").encode()}

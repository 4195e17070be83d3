"""Which installed packages a project's Python imports, to start its dependency list."""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from pythonscript.toolchain.addon import ADDON
from pythonscript.toolchain.files import list_files
from pythonscript.toolchain.preparing import recorded_python
from pythonscript.toolchain.progress import run_tool

_COME_WITH_THE_ADDON = {"godot", "pythonscript", "pytest", "mypy"}
_LIST_PACKAGES = "import importlib.metadata as m, json; print(json.dumps(m.packages_distributions()))"


def imported_packages(project: Path) -> list[str]:
    """By pip's names for them, as the Python that the project has used until now knows them."""

    def is_foreign(folder: Path) -> bool:
        return folder == project / ADDON or (folder / "pyvenv.cfg").exists()

    sources = {name: path for name, path in list_files(project, is_foreign).items() if name.endswith(".py")}
    own = {name.partition("/")[0].removesuffix(".py") for name in sources}
    modules = {module for path in sources.values() for module in _imports(path)}
    modules -= {*own, *sys.stdlib_module_names, *_COME_WITH_THE_ADDON}
    if not modules:
        return []
    python = recorded_python(project)
    command: list[str | Path] = [python if python and python.exists() else sys.executable, "-I", "-c"]
    result = run_tool([*command, _LIST_PACKAGES], timeout=120)
    installed: dict[str, list[str]] = {} if result.returncode else json.loads(result.stdout.splitlines()[-1])
    return sorted({package.lower() for module in modules for package in installed.get(module, [])})


def _imports(source: Path) -> Iterator[str]:
    try:
        tree = ast.parse(source.read_bytes())
    except (SyntaxError, ValueError):
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]

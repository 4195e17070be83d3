"""Settings by which pytest, mypy and IDEs find the addon. A project's own settings are never hidden."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from pythonscript.stubs.project import IN_PROJECT as GDSCRIPT_STUBS
from pythonscript.toolchain.addon import ADDON
from pythonscript.toolchain.progress import say

SHARED_SETTINGS_FILES = ("pyproject.toml", "setup.cfg", "tox.ini")
IDE_FILE = "pyrightconfig.json"
IDE_SETTINGS = {
    "extraPaths": [f"{ADDON}/python", GDSCRIPT_STUBS],
    "exclude": [ADDON, "**/.*"],
    "typeCheckingMode": "standard",
}


class Tool(NamedTuple):
    name: str
    needed: tuple[str, ...]
    """What a project's own settings must mention."""
    settings: str


TOOLS = (
    Tool(
        "pytest",
        ("pythonscript.testing.plugin",),
        "addopts = -p pythonscript.testing.plugin --import-mode=importlib\n"
        "pythonpath = .\n"
        "norecursedirs = .* addons\n",
    ),
    Tool(
        "mypy",
        ("pythonscript.stubs.mypy_plugin", GDSCRIPT_STUBS),
        "plugins = pythonscript.stubs.mypy_plugin\n"
        f"mypy_path = $MYPY_CONFIG_FILE_DIR/{ADDON}/python, $MYPY_CONFIG_FILE_DIR/{GDSCRIPT_STUBS}\n"
        "explicit_package_bases = True\n"
        f"exclude = ^{ADDON}/\n",
    ),
)


def settings_files(project: Path, has: Callable[[str], bool]) -> dict[str, bytes]:
    """The files that the project lacks. Where it has its own, prints the lines to add."""
    files = {
        f"{tool.name}.ini": f"[{tool.name}]\n{tool.settings}".encode()
        for tool in TOOLS
        if not _is_configured(project, tool, has)
    }
    # Pyright, which most IDEs use, then finds the stubs whichever interpreter is selected.
    shared = project / "pyproject.toml"
    if not has(IDE_FILE) and not (shared.is_file() and b"pyright" in shared.read_bytes()):
        files[IDE_FILE] = json.dumps(IDE_SETTINGS, indent=2).encode() + b"\n"
    return files


def _is_configured(project: Path, tool: Tool, has: Callable[[str], bool]) -> bool:
    own = (f"{tool.name}.ini", f".{tool.name}.ini", f"{tool.name}.toml", f".{tool.name}.toml")
    headings = (f"[{tool.name}]", f"[tool.{tool.name}", f"[tool:{tool.name}]")
    for name in (*own, *SHARED_SETTINGS_FILES):
        if has(name):
            text = (project / name).read_text(encoding="utf-8", errors="replace")
            if name in own or any(heading in text for heading in headings):
                if not all(words in text for words in tool.needed):
                    say(f"{name} already sets up {tool.name}. Give it these settings:\n{tool.settings}")
                return True
    return False

"""Giving any Godot project Python: the addon, its editor plugin, and settings for pytest and mypy."""

import json
from pathlib import Path
from typing import NamedTuple

from pythonscript.toolchain.addon import ADDON, install_addon
from pythonscript.toolchain.files import write_file
from pythonscript.toolchain.preparing import prepare
from pythonscript.toolchain.progress import say
from pythonscript.toolchain.project_file import ProjectFile, open_project

PLUGIN = f"res://{ADDON}/plugin.cfg"
SHARED_SETTINGS_FILES = ("pyproject.toml", "setup.cfg", "tox.ini")
IDE_FILE = "pyrightconfig.json"
IDE_SETTINGS = {
    "extraPaths": [f"{ADDON}/python"],
    "exclude": [ADDON, "**/.*"],
    "typeCheckingMode": "standard",
}


class Tool(NamedTuple):
    name: str
    plugin: str
    settings: str


TOOLS = (
    Tool(
        "pytest",
        "pythonscript.testing.plugin",
        "addopts = -p pythonscript.testing.plugin --import-mode=importlib\n"
        "pythonpath = .\n"
        "norecursedirs = .* addons\n",
    ),
    Tool(
        "mypy",
        "pythonscript.stubs.mypy_plugin",
        "plugins = pythonscript.stubs.mypy_plugin\n"
        f"mypy_path = $MYPY_CONFIG_FILE_DIR/{ADDON}/python\n"
        "explicit_package_bases = True\n"
        f"exclude = ^{ADDON}/\n",
    ),
)


def init_project(path: Path) -> Path:
    """Safe to repeat, which also upgrades the addon. Returns the project's folder."""
    settings = open_project(path)
    project = settings.path.parent.resolve()
    enable_plugin(settings)
    install_addon(project)
    settings.save()
    configure_tools(project)
    if not (project / "tests").exists():
        write_file(project / "tests/.gdignore", b"")  # Tests are not node scripts, and are not shipped.
    prepare(project)
    return project


def enable_plugin(settings: ProjectFile) -> None:
    enabled = settings.get_strings("editor_plugins", "enabled")
    if PLUGIN not in enabled:
        settings.set_strings("editor_plugins", "enabled", [*enabled, PLUGIN])


def configure_tools(project: Path) -> None:
    for tool in TOOLS:
        _configure(project, tool)
    _configure_ide(project)


def _configure_ide(project: Path) -> None:
    """Pyright, which most IDEs use, then finds the stubs whichever interpreter is selected."""
    shared = project / "pyproject.toml"
    if not (project / IDE_FILE).exists() and not (shared.is_file() and b"pyright" in shared.read_bytes()):
        write_file(project / IDE_FILE, json.dumps(IDE_SETTINGS, indent=2).encode() + b"\n")


def _configure(project: Path, tool: Tool) -> None:
    """Write the tool's settings, unless the project has its own, which a new file would hide."""
    own = (f"{tool.name}.ini", f".{tool.name}.ini", f"{tool.name}.toml", f".{tool.name}.toml")
    headings = (f"[{tool.name}]", f"[tool.{tool.name}", f"[tool:{tool.name}]")
    for name in (*own, *SHARED_SETTINGS_FILES):
        if (project / name).is_file():
            text = (project / name).read_text(encoding="utf-8", errors="replace")
            if name in own or any(heading in text for heading in headings):
                if tool.plugin not in text:
                    say(f"{name} already sets up {tool.name}. Add these settings to it:\n{tool.settings}")
                return
    write_file(project / own[0], f"[{tool.name}]\n{tool.settings}".encode())

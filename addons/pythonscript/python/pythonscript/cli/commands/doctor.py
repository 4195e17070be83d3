"""`doctor`: what this computer has and lacks, for working on the project and for each platform."""

import argparse
import platform
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path

from pythonscript.cli.program import Subparsers
from pythonscript.cli.projects import chosen_project
from pythonscript.export import android
from pythonscript.export.needs import Need, needs, xcode
from pythonscript.export.platforms import PLATFORMS, Preset
from pythonscript.toolchain import SetupError, zig
from pythonscript.toolchain.addon import has_addon
from pythonscript.toolchain.build import check_python
from pythonscript.toolchain.c_compiler import ZIG, find_compiler
from pythonscript.toolchain.engine import installed_editor
from pythonscript.toolchain.launch import RUN
from pythonscript.toolchain.preparing import is_built
from pythonscript.toolchain.version import declared_version, engine_version


def register(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("doctor", help="list what is present and what is missing, with next steps")
    parser.add_argument(
        "platform",
        nargs="?",
        type=str.lower,
        choices=PLATFORMS,
        help="only this one; the exit status is then 1 if anything is missing",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    project = chosen_project(args)
    editor, engine = _engine(project)
    sections = {"Developing": [_python(), _compiler(), engine, _extension(project, editor)]}
    for name in [args.platform] if args.platform else PLATFORMS:
        sections[PLATFORMS[name].title] = list(_exporting(project, name, editor))
    print("\n\n".join("\n".join([title, *map(_line, rows)]) for title, rows in sections.items()))
    if args.platform is None:
        return 0
    return int(any(need.found is None for need in sections[PLATFORMS[args.platform].title]))


def _line(need: Need) -> str:
    if need.found is not None:
        return f"  ok       {need.title}: {need.found}"
    return f"  MISSING  {need.title}\n{textwrap.indent(need.next_step, ' ' * 11)}"


def _python() -> Need:
    try:
        check_python()
    except SetupError as error:
        return Need("Python", None, str(error))
    return Need("Python", f"{platform.python_version()}, {sys.executable}", "")


def _compiler() -> Need:
    try:
        compiler = find_compiler()
    except SetupError as error:
        return Need("C compiler", None, str(error))
    if compiler == ZIG:
        compiler = f"Zig {zig.VERSION}" + ("" if zig.is_fetched() else ", which the first build downloads")
    return Need("C compiler", compiler, "")


def _engine(project: Path) -> tuple[Path | None, Need]:
    try:
        editor = installed_editor()
    except SetupError as error:
        return None, Need("Godot", None, str(error))
    if editor is None:
        return None, Need("Godot", None, f"`{RUN} build` downloads it. If you have it: {RUN} --godot PATH")
    version, declared = engine_version(editor), declared_version(project)
    other = f" (the project is for {declared})" if declared and declared[:2] != version[:2] else ""
    return editor, Need("Godot", f"{version}{other}, {editor}", "")


def _extension(project: Path, editor: Path | None) -> Need:
    title = "Python extension"
    if not has_addon(project):
        return Need(title, None, f'Add it with the command: init "{project}"')
    return Need(title, "built" if editor and is_built(project) else None, f"{RUN} build")


def _exporting(project: Path, name: str, editor: Path | None) -> Iterator[Need]:
    try:
        preset = Preset(project, PLATFORMS[name])
    except SetupError as error:
        yield Need("Export preset", None, str(error))
        return
    yield Need("Export preset", preset.setting("name"), "")
    if editor is None:
        yield Need("Godot", None, "The rest depends on its version. Get it first, as above.")
        return
    yield from needs(preset, editor, debug=False)
    if name == "ios":
        yield xcode()
    if name == "android" and (warning := android.back_key_warning(preset, editor)):
        yield Need("A Godot in which Back works", None, warning)

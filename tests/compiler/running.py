"""The harness: compiles many modules at once, and runs each one's `main()` compiled and under CPython.

A `main()` prints, or returns a list of strings. It may be `async`.
"""

import importlib
import json
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pythonscript.compiler import compile_scripts
from pythonscript.compiler.output import Options
from pythonscript.compiler.project import write_compiled
from pythonscript.toolchain import find_engine
from support import packs, processes, projects
from support.files import write

HERE = Path(__file__).parent
SETTINGS = """config_version=5

[application]
run/main_scene="res://driver.tscn"
run/flush_stdout_on_print=true

[debug]
settings/gdscript/max_call_stack=2048
"""


class Build(NamedTuple):
    binary: str
    options: Options


# Running a script parses it, so the engine check would only repeat that.
BUILDS = {
    "debug": Build("editor", Options(verify=False, debug=True)),
    "release": Build("release", Options(verify=False, all_hot=True, is_whole=True)),
}
"""The ways in which each differential test is compiled and run: without the optimiser, and with it."""


@dataclass
class Outcome:
    result: list[str] | None = None
    """None if `main()` gave nothing."""
    finished: bool = False
    log: list[str] = field(default_factory=list)
    """What the engine printed while it loaded and ran the module: errors, warnings and print()."""


def write_project(folder: Path, files: dict[str, str], driver="driver.gd") -> Path:
    scene, script = projects.SCENE.format(script=driver), (HERE / driver).read_text()
    return write(folder, {"project.godot": SETTINGS, "driver.tscn": scene, driver: script, **files})


class Batch:
    """`files` maps paths to text. Raises the compiler's `Refused`."""

    def __init__(self, folder: Path, files: dict[str, str], options=BUILDS["release"].options):
        self.source = write_project(folder / "source", files)
        self.compiled = folder / "compiled"
        write_compiled(self.source, self.compiled, compile_scripts(self.source, options))

    def in_python(self, module: str) -> list[str]:
        """In this process, so only for a module that does not use `godot`."""
        before, path = set(sys.modules), list(sys.path)
        sys.path.insert(0, str(self.source))
        importlib.invalidate_caches()
        try:
            return importlib.import_module(module).main()
        finally:
            ours = {path.stem for path in self.source.iterdir()}
            for name in set(sys.modules) - before:
                if name.partition(".")[0] in ours:
                    del sys.modules[name]
            sys.path[:] = path

    def in_engine(self, modules: list[str], binary="editor", timeout=300) -> dict[str, Outcome]:
        """One run of the editor binary or the release template. Key "" has what came before and after."""
        write(self.compiled, {"modules.json": json.dumps(modules)})
        if binary == "editor":
            # The parser reports its warnings only to a debugger, and this one never stops to ask.
            command = projects.command(self.compiled, "--debug", "--ignore-error-breaks")
        else:
            command = [self._packed(), "--headless", "--no-header"]
        return _outcomes(command, modules, self.compiled.with_name("home"), timeout)

    def _packed(self) -> Path:
        pack = self.compiled.with_name("game.pck")
        write(self.compiled, {".godot/global_script_class_cache.cfg": "list=[]\n"})
        command = [find_engine(), "--headless", "--path", self.compiled, "--", pack]
        processes.succeeded(processes.run(command, home=self.compiled.with_name("home")))
        return packs.on_release_template(pack)


def on_cpython(folder: Path, files: dict[str, str], modules: list[str]) -> dict[str, Outcome]:
    """As `Batch.in_engine`, but not compiled: the engine runs the modules with CPython."""
    project = write_project(folder / "project", files | {"modules.json": json.dumps(modules)}, "driver.py")
    projects.add_built_addon(project)
    return _outcomes(projects.command(project), modules, folder / "home", 300)


def _outcomes(command, modules, home, timeout):
    run = processes.run([*command, "--fixed-fps", "60"], home=home, merged=True, timeout=timeout)
    outcomes = {module: Outcome() for module in ["", *modules]}
    current = outcomes[""]
    for line in printed_lines(run.stdout):
        if line.startswith("@@begin "):
            current = outcomes[line.removeprefix("@@begin ")]
        elif line.startswith("@@end "):
            current.result, current.finished = _decoded(line.removeprefix("@@end ")), True
            current = outcomes[""]
        else:
            current.log.append(line)
    if run.returncode:
        current.log.append(f"The engine ended with status {run.returncode}.")
    return outcomes


def printed_lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def _decoded(text: str) -> list[str] | None:
    lines = json.loads(text)
    return None if lines is None else [bytes.fromhex(line).decode() for line in lines]

"""Compiles many modules at once, and runs each one's `main()` under CPython and in the engine.

A `main()` returns a list of strings, and may be `async`.
"""

import importlib
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

from pythonscript.compiler import compile_project
from pythonscript.toolchain import find_engine

DRIVER = Path(__file__).with_name("driver.gd")
SETTINGS = """config_version=5

[application]
run/main_scene="res://driver.tscn"
run/flush_stdout_on_print=true

[debug]
settings/gdscript/max_call_stack=2048
"""
SCENE = """[gd_scene load_steps=2 format=3]
[ext_resource type="Script" path="res://driver.gd" id="1"]
[node name="Driver" type="Node"]
script = ExtResource("1")
"""


@dataclass
class Outcome:
    result: list[str] | None = None
    """None if `main()` gave nothing."""
    finished: bool = False
    log: list[str] = field(default_factory=list)
    """What the engine printed while it loaded and ran the module: errors, warnings and print()."""


def write_project(folder: Path, files: dict[str, str]) -> Path:
    for name, text in {"project.godot": SETTINGS, "driver.tscn": SCENE, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    shutil.copyfile(DRIVER, folder / "driver.gd")
    return folder


class Batch:
    """`files` maps paths to text. Raises the compiler's `Refused`."""

    def __init__(self, folder: Path, files: dict[str, str], *, debug=False):
        self.source = write_project(folder / "source", files)
        self.compiled = folder / "compiled"
        compile_project(self.source, self.compiled, debug=debug)

    def in_python(self, module: str) -> list[str]:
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

    def in_engine(self, modules: list[str], kind="editor", timeout=120) -> dict[str, Outcome]:
        """One run of the editor binary or the release template. Key "" has what came before and after."""
        scripts = [f"res://{module.replace('.', '/')}.gd" for module in modules]
        (self.compiled / "modules.json").write_text(json.dumps(dict(zip(modules, scripts, strict=True))))
        if kind == "editor":
            # The parser reports its warnings only to a debugger, and this one never stops to ask.
            command = [find_engine(), "--path", self.compiled, "--debug", "--ignore-error-breaks"]
        else:
            command = [self._packed(kind)]
        run = self._run([*command, "--headless", "--fixed-fps", "60"], timeout)
        outcomes = {module: Outcome() for module in ["", *modules]}
        current = outcomes[""]
        for line in run.stdout.split("\n")[:-1]:
            if line.startswith("@@begin "):
                current = outcomes[line.removeprefix("@@begin ")]
            elif line.startswith("@@end "):
                current.result, current.finished = _decoded(line.removeprefix("@@end ")), True
                current = outcomes[""]
            elif line.strip() and not re.match(r"Godot Engine v", line):
                current.log.append(line)
        if run.returncode:
            current.log.append(f"The engine ended with status {run.returncode}.")
        return outcomes

    def _packed(self, kind: str) -> Path:
        """A template runs only the pack of its own name, beside it."""
        folder = self.compiled.with_name(kind)
        folder.mkdir(exist_ok=True)
        (self.compiled / ".godot").mkdir(exist_ok=True)
        (self.compiled / ".godot/global_script_class_cache.cfg").write_text("list=[]\n")
        pack = ["--headless", "--path", self.compiled, "--", str(folder / "game.pck")]
        assert self._run([find_engine(), *pack], 60).returncode == 0
        if not (folder / "game").exists():
            try:
                os.link(find_engine(kind).resolve(), folder / "game")
            except OSError:
                shutil.copy(find_engine(kind), folder / "game")
        return folder / "game"

    def _run(self, command, timeout):
        return subprocess.run(
            command,
            env=os.environ | {"XDG_DATA_HOME": str(self.compiled.with_name("user"))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
            check=False,
        )


def _decoded(text: str) -> list[str] | None:
    lines = json.loads(text)
    return None if lines is None else [bytes.fromhex(line).decode() for line in lines]

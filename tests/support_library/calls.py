"""Calls of the support library, each with CPython's answer, and a way to make them in the engine."""

import json
import math
import os
import shutil
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pythonscript
from pythonscript.toolchain import find_engine

LIBRARY = Path(pythonscript.__file__).parent / "compiler" / "support"
MODULES = ["numbers", "text", "format", "random", "draws"]
PROJECT = '[application]\nrun/main_scene="res://main.tscn"\n'
SCENE = """[gd_scene format=3]
[ext_resource type="Script" path="res://runner.gd" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
"""


@dataclass
class Function:
    """A function given as an argument: one of text.gd, or `str`."""

    name: str


@dataclass
class Call:
    module: str
    name: str
    arguments: tuple
    expected: object = None
    error: str | None = None
    ulps: int = 0


def call(module, name, reference, *arguments, ulps=0):
    try:
        expected = reference(*arguments)
    except (ArithmeticError, ValueError, LookupError, TypeError) as error:
        return Call(module, name, arguments, error=type(error).__name__)
    if isinstance(expected, int) and not -(2**63) <= expected < 2**63:
        return Call(module, name, arguments, error="OverflowError")
    return Call(module, name, arguments, expected, ulps=ulps)


def encode(value):
    match value:
        case None | bool():
            return value
        case int():
            return "i" + struct.pack("<q", value).hex()
        case float():
            return "f" + struct.pack("<d", value).hex()
        case bytes():
            return "b" + value.hex()
        case str():
            return "s" + value
        case dict():
            return {key: encode(item) for key, item in value.items()}
        case Function(name):
            return "S" if name == "str" else "c" + name
    return [encode(item) for item in value]


def decode(value):
    if isinstance(value, list):
        return [decode(item) for item in value]
    if not isinstance(value, str):
        return value
    if value == "nan":
        return math.nan
    data = bytes.fromhex(value[1:])
    if value[0] in "if":
        return struct.unpack("<q" if value[0] == "i" else "<d", data)[0]
    return data.decode() if value[0] == "s" else data


def as_lists(value):
    return [as_lists(item) for item in value] if isinstance(value, list | tuple) else value


def mismatch(made, result, errors):
    """Says how the engine's answer differs from CPython's, if it does."""
    if errors or made.error:
        agrees = errors == [made.error]
    else:
        agrees = repr(result) == repr(as_lists(made.expected)) or (
            made.ulps and abs(result - made.expected) <= made.ulps * math.ulp(made.expected)
        )
    if agrees:
        return None
    return f"{made.name}{made.arguments!r} gave {errors or result!r}, not {made.error or made.expected!r}"


def run(calls, kind, folder):
    """Gives the engine's log, and for each call its result and the errors it reported."""
    project = folder / "project"
    project.mkdir()
    for source in [*Path(__file__).parent.glob("*.gd"), *(LIBRARY / f"{name}.gd" for name in MODULES)]:
        shutil.copy(source, project)
    (project / "project.godot").write_text(PROJECT)
    (project / "main.tscn").write_text(SCENE)
    (project / "no_classes.cfg").write_text("list=[]\n")
    asked, answered = folder / "calls.json", folder / "results.json"
    entries = [[made.module, made.name, encode(made.arguments)] for made in calls]
    asked.write_text(json.dumps(entries, ensure_ascii=False), encoding="utf-8")

    def engine(*command):
        done = subprocess.run(
            [command[0], "--headless", "--no-header", *command[1:]],
            env={**os.environ, "XDG_DATA_HOME": str(folder)},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=300,
        )
        log = done.stdout.decode(errors="replace").strip()
        assert done.returncode == 0, log
        return log

    # With the debugger on, the editor binary also prints the parser's warnings.
    command = [find_engine("editor"), "--path", project, "--debug", "--ignore-error-breaks"]
    if kind == "release":
        engine(*command, "--script", "res://pack.gd", "--", folder / "game.pck")
        template = find_engine("release")
        command = [shutil.copy(template, folder / f"game{template.suffix}")]
    log = engine(*command, "--quit-after", "2", "--", asked, answered)
    assert answered.exists(), log
    return log, [(decode(result), errors) for result, errors in json.loads(answered.read_text())]

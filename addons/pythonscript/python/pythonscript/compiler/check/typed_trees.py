"""Runs mypy over the sources, keeping its trees and the type of every expression."""

import os
import re
import tempfile
import uuid
from dataclasses import dataclass
from pathlib import Path

from mypy import build
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.nodes import Expression, MypyFile
from mypy.options import Options
from mypy.plugin import Plugin, ReportConfigContext
from mypy.types import Type

from pythonscript.compiler.check.advice import TypeProblem, advise
from pythonscript.compiler.check.operands import RetypeOperands
from pythonscript.compiler.check.silenced import without_file_ignores
from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.check.typed_syntax import TypedSyntax
from pythonscript.compiler.refusals import Refusal
from pythonscript.stubs.mypy_plugin import plugin
from pythonscript.stubs.project import FOLDER, ProjectScripts
from pythonscript.toolchain import cache_dir, stubs_dir

_MESSAGE = re.compile(
    r"(?P<path>.+?)(?P<place>(?::\d+)*): error: (?P<text>.*?)\.?(?:  \[(?P<code>[\w-]+)\])?"
)
_HARMLESS = (
    # Where mypy checks unreachable code, it no longer narrows the last case away.
    'to "assert_never"',
    # Said of `lambda n=n: ...`, whose parameters are then Any. One that does not fit gets a second error.
    "Cannot infer type of lambda",
)


@dataclass
class TypedTrees:
    trees: dict[str, MypyFile]
    types: dict[Expression, Type]
    files: list[TypedSyntax]
    refusals: list[Refusal]


class _AlwaysRecheck(Plugin):
    """A module that mypy takes from its cache has no expression types."""

    def __init__(self, options: Options, modules: set[str]) -> None:
        super().__init__(options)
        self._rechecked = modules

    def report_config_data(self, ctx: ReportConfigContext) -> str | None:
        return uuid.uuid4().hex if ctx.id in self._rechecked else None


def type_sources(project: Path, sources: list[Source], broken: set[str]) -> TypedTrees:
    """`broken` holds the paths of files that do not parse. They stand in as modules that have any name."""
    with tempfile.TemporaryDirectory(prefix="pythonscript-") as scratch:
        return _type_sources(project, sources, broken, _options(project, Path(scratch)))


def _type_sources(project: Path, sources: list[Source], broken: set[str], options: Options) -> TypedTrees:
    inputs = [
        BuildSource(str(project / source.path), source.module, without_file_ignores(source.text))
        for source in sources
    ]
    for path in sorted(broken):
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        stand_in = "import typing\ndef __getattr__(name: str) -> typing.Any: ...\n"
        inputs.append(BuildSource(str(project / path), module, stand_in))
    rechecked = {source.module for source in inputs}
    # Writing them to the cache would be wasted. Without their hashes, what depends on them cannot be kept.
    uncached = [*rechecked, "godot.globals", *ProjectScripts(project).modules.values()]
    options.per_module_options = {name: {"cache_dir": os.devnull} for name in uncached}
    plugins = [
        plugin("")(options),
        RetypeOperands(options),
        _AlwaysRecheck(options, rechecked),
    ]
    try:
        result = build.build(inputs, options, extra_plugins=plugins)
    except CompileError as error:
        return _with_refusals(project, sources, {}, {}, error.messages)
    return _with_refusals(project, sources, result.files, result.types, result.errors)


def _with_refusals(
    project: Path,
    sources: list[Source],
    trees: dict[str, MypyFile],
    types: dict[Expression, Type],
    messages: list[str],
) -> TypedTrees:
    files = [TypedSyntax(source, trees, types) for source in sources]
    return TypedTrees(trees, types, files, _refusals(project, files, messages))


def _options(project: Path, scratch: Path) -> Options:
    stubs = stubs_dir()
    options = Options()
    options.mypy_path = [str(stubs), str(project), str(scratch / FOLDER)]
    options.python_executable = None  # Installed packages cannot be compiled, so do not read them.
    options.cache_dir = str(cache_dir() / "mypy" / stubs.name)
    options.sqlite_cache = False  # Plain files let several compilers share the cache without waiting.
    options.explicit_package_bases = True
    options.export_types = True
    options.preserve_asts = True
    # mypy does not see that a call can change a field, so what it takes for dead code may well run.
    options.check_unreachable = True
    options.check_untyped_defs = True
    options.disallow_untyped_defs = True
    options.disallow_incomplete_defs = True
    options.raise_exceptions = True  # Otherwise mypy prints its own crash, and exits.
    options.show_absolute_path = True
    options.show_column_numbers = options.show_error_end = True
    options.hide_error_codes = False
    return options


def _refusals(project: Path, files: list[TypedSyntax], messages: list[str]) -> list[Refusal]:
    by_path = {file.source.path: file for file in files}
    refused = {(path, line) for path, file in by_path.items() for line in file.source.foreign_lines}
    refusals = []
    messages = [message for message in messages if not any(words in message for words in _HARMLESS)]
    for found in filter(None, map(_MESSAGE.fullmatch, messages)):
        file = Path(found["path"].removeprefix("mypy: "))
        path = (file.relative_to(project) if file.is_relative_to(project) else file).as_posix()
        # Columns are shown counting from 1, and the last is included.
        line, column, end_line, end_column, *_ = [*map(int, found["place"].split(":")[1:]), 1, 1, 1, 1]
        if (path, line) not in refused:
            problem = TypeProblem(found["text"], found["code"], (line, column - 1, end_line, end_column))
            advice = advise(problem, by_path.get(path))
            refusals.append(Refusal(path, line, f"type error: {found['text']}", advice))
    if messages and not refusals and not refused and not any(": note: " in line for line in messages):
        refusals.append(Refusal("project.godot", 1, f"mypy stopped: {messages[0]}", "Fix what it names"))
    return refusals

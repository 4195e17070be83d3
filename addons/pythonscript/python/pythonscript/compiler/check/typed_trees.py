"""Runs mypy over the sources, keeping its trees and the type of every expression."""

import gc
import os
import re
import tempfile
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from mypy import build
from mypy.errorcodes import error_codes
from mypy.errors import CompileError
from mypy.modulefinder import BuildSource
from mypy.nodes import Expression, MypyFile, Var, WithStmt
from mypy.options import Options
from mypy.plugin import Plugin, ReportConfigContext
from mypy.types import Type

from pythonscript.compiler.check.advice import TypeProblem, advise
from pythonscript.compiler.check.operands import RetypeOperands
from pythonscript.compiler.check.silenced import without_file_ignores
from pythonscript.compiler.check.sources import Source, module_name
from pythonscript.compiler.check.typed_syntax import TypedSyntax
from pythonscript.compiler.check.unannotated import walking
from pythonscript.compiler.check.unannotated.attributes import LateAttributes
from pythonscript.compiler.check.unannotated.inference import InferUnannotated
from pythonscript.compiler.check.unannotated.misjudged import Key, misjudged
from pythonscript.compiler.check.unannotated.usage import Usage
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
_STYLE = ("func-returns-value", "overload-cannot-match", "overload-overlap")

Excuse = Callable[[str, int, TypeProblem], bool]
"""Whether an error, at this line of this module, is no fault."""


@dataclass
class TypedTrees:
    trees: dict[str, MypyFile]
    types: dict[Expression, Type]
    files: list[TypedSyntax]
    refusals: list[Refusal]
    dynamic_receivers: set[Expression] = field(default_factory=set)
    """Objects whose member is looked up as if their class were not known."""
    unannotated_modules: set[str] = field(default_factory=set)
    """Those that have an unannotated function."""
    misjudged: set[Key] = field(default_factory=set)


class _AlwaysRecheck(Plugin):
    """A module that mypy takes from its cache has no expression types."""

    def __init__(self, options: Options, modules: set[str]) -> None:
        super().__init__(options)
        self._rechecked = modules

    def report_config_data(self, ctx: ReportConfigContext) -> str | None:
        return uuid.uuid4().hex if ctx.id in self._rechecked else None


class _NoCollection(Plugin):
    """mypy turns the collector back on: see `pipeline.room_for_trees`. This is its first hook after that."""

    def get_additional_deps(self, file: MypyFile) -> list[tuple[int, str, int]]:
        gc.set_threshold(0)
        return []


def type_sources(project: Path, sources: list[Source], broken: set[str]) -> TypedTrees:
    """`broken` holds the paths of files that do not parse. They stand in as modules that have any name."""
    with tempfile.TemporaryDirectory(prefix="pythonscript-") as scratch:
        loose: set[Key] = set()
        while True:
            typed = _type_sources(project, sources, broken, _options(project, Path(scratch)), loose)
            if typed.misjudged <= loose:
                return typed
            loose |= typed.misjudged


def _type_sources(
    project: Path, sources: list[Source], broken: set[str], options: Options, loose: set[Key]
) -> TypedTrees:
    inputs = [
        BuildSource(str(project / source.path), source.module, without_file_ignores(source.text))
        for source in sources
    ]
    for path in sorted(broken):
        module = module_name(path)
        stand_in = "import typing\ndef __getattr__(name: str) -> typing.Any: ...\n"
        inputs.append(BuildSource(str(project / path), module, stand_in))
    # Given only one source, mypy reads its file in place of the text that we have rewritten.
    inputs.append(BuildSource(None, "_pythonscript_empty", ""))
    rechecked = {source.module for source in inputs}
    # Writing them to the cache would be wasted. Without their hashes, what depends on them cannot be kept.
    uncached = [*rechecked, "godot.globals", *ProjectScripts(project).modules.values()]
    options.per_module_options = {name: {"cache_dir": os.devnull} for name in uncached}
    usage = Usage(sources, loose)
    inference = InferUnannotated(options, usage, {source.module for source in sources})
    plugins = [
        inference,
        plugin("")(options),
        RetypeOperands(options),
        _AlwaysRecheck(options, rechecked),
        _NoCollection(options),
    ]
    try:
        result = build.build(inputs, options, extra_plugins=plugins)
    except CompileError as error:
        return _with_refusals(project, sources, {}, {}, error.messages)
    inference.restore()
    own = [result.files[source.module] for source in sources]
    _name_with_targets([result.files[source.module] for source in sources if "with" in source.text])
    late = LateAttributes(usage, own, result.types, result.files.get("godot"))
    suspects: set[Key] = set()

    def is_excused(module: str, line: int, problem: TypeProblem) -> bool:
        if late.excuses(module, line, problem):
            return True
        if module in rechecked:
            suspects.update(
                key for key in misjudged(result.files[module], result.types, problem) if key[0] in rechecked
            )
        return False

    typed = _with_refusals(project, sources, result.files, result.types, result.errors, is_excused)
    typed.misjudged = suspects
    typed.dynamic_receivers, typed.unannotated_modules = late.dynamic_receivers, set(usage.regions)
    return typed


def _name_with_targets(trees: list[MypyFile]) -> None:
    """mypy makes `file` of one `with` and of the next two variables, and calls the first `file'`."""
    for statement in walking.statements(trees):
        for target in walking.targets(statement) if isinstance(statement, WithStmt) else ():
            if isinstance(target.node, Var):
                target.node._name = target.node.name.replace("'", "_")


def _with_refusals(
    project: Path,
    sources: list[Source],
    trees: dict[str, MypyFile],
    types: dict[Expression, Type],
    messages: list[str],
    is_excused: Excuse = lambda module, line, problem: False,
) -> TypedTrees:
    files = [TypedSyntax(source, trees, types) for source in sources]
    return TypedTrees(trees, types, files, _refusals(project, files, messages, is_excused))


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
    options.implicit_optional = True
    # These are matters of style, and leave every type true.
    options.disabled_error_codes = {error_codes[name] for name in _STYLE}
    options.raise_exceptions = True  # Otherwise mypy prints its own crash, and exits.
    options.show_absolute_path = True
    options.show_column_numbers = options.show_error_end = True
    options.hide_error_codes = False
    return options


def _refusals(
    project: Path, files: list[TypedSyntax], messages: list[str], is_excused: Excuse
) -> list[Refusal]:
    by_path = {file.source.path: file for file in files}
    refused = {(path, line) for path, file in by_path.items() for line in file.source.foreign_lines}
    refusals, has_excuses = [], False
    messages = [message for message in messages if not any(words in message for words in _HARMLESS)]
    for found in filter(None, map(_MESSAGE.fullmatch, messages)):
        file = Path(found["path"].removeprefix("mypy: "))
        path = (file.relative_to(project) if file.is_relative_to(project) else file).as_posix()
        # Columns are shown counting from 1, and the last is included.
        line, column, end_line, end_column, *_ = [*map(int, found["place"].split(":")[1:]), 1, 1, 1, 1]
        problem = TypeProblem(found["text"], found["code"], (line, column - 1, end_line, end_column))
        if is_excused(module_name(path), line, problem):
            has_excuses = True
        elif (path, line) not in refused:
            advice = advise(problem, by_path.get(path))
            refusals.append(Refusal(path, line, f"type error: {found['text']}", advice))
    if (
        messages
        and not (refusals or refused or has_excuses)
        and not any(": note: " in line for line in messages)
    ):
        refusals.append(Refusal("project.godot", 1, f"mypy stopped: {messages[0]}", "Fix what it names"))
    return refusals

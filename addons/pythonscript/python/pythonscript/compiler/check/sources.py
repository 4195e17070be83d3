"""The Python files that Godot would see, and those that they import."""

import ast
import os
import re
import sys
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from importlib.util import decode_source
from pathlib import Path

from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.constant_comprehensions import with_tables_written_out
from pythonscript.compiler.check.main_blocks import without_main_blocks
from pythonscript.compiler.check.method_aliases import with_aliases_defined
from pythonscript.compiler.refusals import Refusal
from pythonscript.toolchain.importing import visible_files
from pythonscript.toolchain.project_file import open_project

ADDON = "addons/pythonscript/"
_CLASS_NAME = re.compile(r"^[^#\"\n]*\bclass_name\s+(\w+)", re.MULTILINE)
MAX_BYTES = 2 << 20
LIBRARY = frozenset(
    {"__future__", "abc", "collections.abc", "dataclasses", "enum", "math", "random", "typing"}
    | {"types", "typing_extensions", "godot", "godot.globals"}
)
MARKERS = frozenset({"mypy_extensions.mypyc_attr", "mypy_extensions.trait"})
"""Class decorators that only mypyc reads."""
_INSTEAD = {
    "asyncio": "Await a signal, such as `create_timer(1.0).timeout`, and start tasks with `spawn`",
    "datetime": "Use the engine's `Time`",
}


@dataclass(frozen=True)
class Source:
    path: str
    module: str
    text: str
    tree: ast.Module
    imports: frozenset[str]
    """Every name that an import statement anywhere in the file could mean as a module."""
    early_imports: frozenset[str]
    """Those of the imports that run as the file loads: outside functions and `if TYPE_CHECKING`."""
    foreign_lines: frozenset[int]
    """Lines with an import that is already refused."""


class _Mentions:
    """The words of each script, read only if they are asked for."""

    def __init__(self, files: dict[str, Path]) -> None:
        self._files = {name: path for name, path in files.items() if name.endswith((".py", ".gd"))}

    @cached_property
    def _words(self) -> dict[str, set[str]]:
        readable = {name: path for name, path in self._files.items() if os.access(path, os.R_OK)}
        return {
            name: set(re.findall(r"\w+", path.read_text("utf-8", "replace")))
            for name, path in readable.items()
            if path.stat().st_size <= MAX_BYTES
        }

    def beside(self, path: str) -> set[str]:
        """The words of the other scripts that name this one."""
        stem = module_name(path).rpartition(".")[2]
        return set().union(*(words for name, words in self._words.items() if name != path and stem in words))


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_module(statement: ast.ImportFrom, path: str) -> str:
    package = path.split("/")[: -statement.level] if statement.level else []
    return ".".join([*package, *filter(None, [statement.module])])


def read_sources(project: Path) -> tuple[list[Source], list[Refusal]]:
    """The files that parse, and what is wrong with any file."""
    files = {name: path for name, path in visible_files(project).items() if not name.startswith(ADDON)}
    pending = [name for name in files if name.endswith(".py")]
    mentions = _Mentions(files)
    seen, looked_up = set(pending), set[str]()
    sources: list[Source] = []
    refusals: list[Refusal] = []
    while pending:
        source = _read(project, pending.pop(), mentions, refusals)
        if source:
            sources.append(source)
            found = {path for name in source.imports - looked_up if (path := _file_of(project, name))} - seen
            looked_up |= source.imports
            seen |= found
            pending += found
    return sorted(sources, key=lambda source: source.path), refusals


def global_names(project: Path) -> frozenset[str]:
    """The project's autoloads and GDScript `class_name`s, which no inner class may share a name with."""
    scripts = (path for name, path in visible_files(project).items() if name.endswith(".gd"))
    classes = (name for path in scripts for name in _CLASS_NAME.findall(path.read_text("utf-8", "replace")))
    return frozenset({*open_project(project).section("autoload"), *classes})


def gdscript_words(project: Path) -> frozenset[str]:
    """Of the project's own GDScript, which a scene or a resource may also hold."""
    files = (
        path
        for name, path in visible_files(project).items()
        if name.endswith((".gd", ".tscn", ".tres")) and not name.startswith(ADDON)
    )
    texts = ((path.suffix, path.read_text("utf-8", "replace")) for path in files)
    code = (text for suffix, text in texts if suffix == ".gd" or "script/source" in text)
    return frozenset(word for text in code for word in re.findall(r"\w+", text))


def _file_of(project: Path, module: str) -> str | None:
    stem = module.replace(".", "/")
    names = (f"{stem}/__init__.py", f"{stem}.py")
    return next((name for name in names if os.path.isfile(f"{project}/{name}")), None)


def _read(project: Path, path: str, mentions: _Mentions, refusals: list[Refusal]) -> Source | None:
    module = module_name(path)
    try:
        if (project / path).stat().st_size > MAX_BYTES:
            refusals.append(Refusal(path, 1, f"the file is over {MAX_BYTES >> 20} MB", "Split it"))
            return None
        text = decode_source((project / path).read_bytes())
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text, path)
            if "__main__" in text:
                text = without_main_blocks(
                    text, tree, partial(_is_foreign, project, path), mentions.beside(path)
                )
                tree = ast.parse(text, path)
            for rewrite in (with_aliases_defined, with_tables_written_out):
                if (rewritten := rewrite(text, tree)) != text:
                    text, tree = rewritten, ast.parse(rewritten, path)
    except OSError as error:
        refusals.append(Refusal(path, 1, f"cannot read the file: {error.strerror}", "Restore or remove it"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        refusals.append(Refusal(path, line, "the file is not UTF-8 text", "Save it as UTF-8"))
    except SyntaxError as error:
        fix = "Fix the syntax, for Python {}.{}".format(*sys.version_info)
        fix = "Save it as UTF-8" if "encoding" in error.msg or "null bytes" in error.msg else fix
        refusals.append(Refusal(path, error.lineno or 1, f"syntax error: {error.msg}", fix))
    except (ValueError, RecursionError, MemoryError) as error:
        refusals.append(Refusal(path, 1, f"Python cannot parse the file: {error}", "Simplify it"))
    else:
        return _with_imports(project, path, module, text, tree, refusals)
    return None


def _with_imports(
    project: Path, path: str, module: str, text: str, tree: ast.Module, refusals: list[Refusal]
) -> Source:
    imports = stdlib_index.needed_without_import(text)
    early = set(imports)
    foreign: set[int] = set()
    for line, name, members, is_early in _imports(tree, path):
        parts = name.split(".")
        candidates = [name, *(f"{name}.{member}" for member in members)]
        is_provided = name in stdlib_index.FILES and not _file_of(project, name)
        if is_provided:
            imports |= (needed := stdlib_index.needed(name, text))
            early |= needed
        if members and MARKERS.issuperset(candidates[1:]):
            continue
        if is_provided or any(each in LIBRARY for each in candidates) or _is_gdscript(project, name):
            continue
        if _file_of(project, name) or _is_folder_of_modules(project, name):
            candidates += (".".join(parts[:size]) for size in range(1, len(parts)))
            imports.update(candidates)
            early.update(candidates if is_early else [])
        else:
            foreign.add(line)
            reason = f"`{name}` is not a module of this project, and cannot be compiled"
            refusals.append(Refusal(path, line, reason, _import_advice(name)))
    return Source(path, module, text, tree, frozenset(imports), frozenset(early), frozenset(foreign))


def _is_foreign(project: Path, path: str, statement: ast.Import | ast.ImportFrom, alias: ast.alias) -> bool:
    name = alias.name if isinstance(statement, ast.Import) else imported_module(statement, path)
    is_allowed = name in LIBRARY or name in stdlib_index.FILES or f"{name}.{alias.name}" in LIBRARY
    return not (is_allowed or _file_of(project, name) or _is_folder_of_modules(project, name))


def _import_advice(module: str) -> str:
    allowed = ", ".join(
        sorted(LIBRARY.union(stdlib_index.FILES) - {"__future__", "builtins", "godot.globals"})
    )
    return _INSTEAD.get(module.partition(".")[0], f"Import only project files and {allowed}")


def _is_gdscript(project: Path, module: str) -> bool:
    """One that this name imports, or a folder of them. The stubs then have it."""
    stem = project.joinpath(*module.split("."))
    if (
        _file_of(project, module)
        or _is_folder_of_modules(project, module)
        or module.partition(".")[0] in sys.stdlib_module_names
    ):
        return False
    return stem.with_name(f"{stem.name}.gd").is_file() or any(stem.rglob("*.gd"))


def _is_folder_of_modules(project: Path, module: str) -> bool:
    return any(project.joinpath(*module.split(".")).rglob("*.py"))


def _imports(node: ast.AST, path: str, is_early: bool = True) -> Iterator[tuple[int, str, list[str], bool]]:
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name, [], is_early) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield node.lineno, imported_module(node, path), [alias.name for alias in node.names], is_early
    for field in ("body", "orelse", "cases", "handlers", "finalbody"):
        for child in getattr(node, field, []):
            yield from _imports(child, path, is_early and not (field == "body" and _waits(node)))


def _waits(node: ast.AST) -> bool:
    """Whether its body is passed over as the file loads."""
    if isinstance(node, ast.If):
        return ast.unparse(node.test) in ("TYPE_CHECKING", "typing.TYPE_CHECKING")
    return isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)

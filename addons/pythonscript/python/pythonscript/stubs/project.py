"""Stubs for a project's own GDScript classes, which Python can import."""

import keyword
import os
import posixpath
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from pythonscript import gdscript
from pythonscript.gdscript import Declarations, Member, Variable
from pythonscript.stubs.package import write_whole

FOLDER = "gdscript_stubs"
"""The mypy plugin keeps a `mypy_path` entry of this name filled."""

IN_PROJECT = f".godot/pythonscript/{FOLDER}"
PATH_ATTRIBUTE = "__gdscript__"
"""In each class, the script's res:// path."""

_HEAD = """\
# Generated from res://{path}. Do not edit.
# mypy: ignore-errors
import builtins as _builtins
import collections.abc as _abc
import typing as _typing

import godot as _godot
"""
_ANY = "_typing.Any"
_RESULTS = {
    **{name: f"_builtins.{name}" for name in ("bool", "int", "float")},
    **dict.fromkeys(("String", "StringName"), "_builtins.str"),
    **dict.fromkeys(("", "Variant"), _ANY),
    "void": "None",
}
_ENGINE_ENUMS = """
    ClockDirection Corner Error EulerOrder HorizontalAlignment InlineAlignment JoyAxis JoyButton Key
    KeyLocation KeyModifierMask MIDIMessage MethodFlags MouseButton MouseButtonMask Orientation PropertyHint
    PropertyUsageFlags Side VerticalAlignment
""".split()  # noqa: SIM905
_VALUES = re.compile(r"(Vector|Rect|Transform)\d\w?|Color|Plane|Quaternion|AABB|Basis|Projection|RID|Signal")


class ProjectScripts:
    def __init__(self, project: Path) -> None:
        self.declarations = {
            path: gdscript.read((project / path).read_text("utf-8", "replace"))
            for path in _scripts_in(project)
        }
        self.named = {found.class_name: path for path, found in self.declarations.items() if found.class_name}
        self.modules = {path: _module_of(project, path) for path in self.declarations}

    def class_of(self, path: str) -> str | None:
        """The full name of the class for a file, given by its path within the project."""
        if path not in self.declarations:
            return None
        return f"{self.modules[path]}.{gdscript.python_name(path, self.declarations[path])}"

    def stubs(self) -> dict[str, str]:
        """By file name."""
        return {
            f"{module.replace('.', '/')}.pyi": _Stub(self, path).text()
            for path, module in self.modules.items()
        }

    def write(self, folder: Path) -> None:
        wanted = {folder / name: text for name, text in self.stubs().items()}
        for stale in set(folder.rglob("*.pyi")) - wanted.keys():
            stale.unlink(missing_ok=True)
        for file, text in wanted.items():
            if not file.is_file() or file.read_text(encoding="utf-8") != text:
                file.parent.mkdir(parents=True, exist_ok=True)
                write_whole(file, text)


def _scripts_in(project: Path) -> Iterator[str]:
    """Those that Godot sees, apart from this addon's."""
    for folder, folders, files in os.walk(project):
        inside = Path(folder).relative_to(project)
        if inside.parts and (
            {".gdignore", "project.godot"} & {*files} or inside.parts == ("addons", "pythonscript")
        ):
            folders.clear()
            continue
        folders[:] = sorted(name for name in folders if name[0] != ".")
        scripts = (inside / name for name in sorted(files) if name.endswith(".gd") and name[0] != ".")
        yield from (script.as_posix() for script in scripts if (project / script).is_file())


def _module_of(project: Path, path: str) -> str:
    """The name that imports it, or a private one if it has none: see `runtime.importer`."""
    stem = path.removesuffix(".gd")
    parts = stem.split("/")
    is_taken = parts[0] in {*sys.stdlib_module_names, "godot"} or (project / f"{stem}.py").exists()
    holds_scripts = any(file.suffix in (".py", ".gd") for file in (project / stem).rglob("*"))
    if (
        is_taken
        or holds_scripts
        or not all(part.isidentifier() and not keyword.iskeyword(part) for part in parts)
    ):
        return "_gdscript_" + re.sub(r"[\W_]", lambda found: f"_{ord(found[0]):x}_", stem)
    return ".".join(parts)


class _Stub:
    def __init__(self, scripts: ProjectScripts, path: str) -> None:
        self._scripts = scripts
        self._path = path
        self._declared: Declarations = scripts.declarations[path]
        self._imports: dict[str, str] = {}  # The name that each class goes by here, which no member can hide.

    def text(self) -> str:
        name = gdscript.python_name(self._path, self._declared)
        body = [f"{PATH_ATTRIBUTE}: _typing.Literal[{f'res://{self._path}'!r}]"]
        for member in self._declared.members:
            if member.name.isidentifier() and not keyword.iskeyword(member.name):
                body += self._member(member)
        lines = [f"class {name}({self._base()}):", *(f"    {line}" for line in body)]
        imports = [
            f"from {' import '.join(full.rsplit('.', 1))} as {alias}" for full, alias in self._imports.items()
        ]
        return "\n".join([_HEAD.format(path=ascii(self._path)[1:-1]), *imports, *lines, ""])

    def _base(self) -> str:
        base = self._declared.extends
        if base[0] not in "'\"":
            return self._class(base)
        path = base[1:-1]
        path = path[6:] if path.startswith("res://") else posixpath.join(posixpath.dirname(self._path), path)
        return self._imported(posixpath.normpath(path))

    def _imported(self, path: str) -> str:
        full = self._scripts.class_of(path)
        return self._imports.setdefault(full, f"_Script{len(self._imports)}") if full else _ANY

    def _class(self, name: str) -> str:
        """A name that `godot` turns out not to have is Any."""
        if name in self._scripts.named:
            return self._imported(self._scripts.named[name])
        own = next((member.keyword for member in self._declared.members if member.name == name), None)
        if own == "enum":
            return _RESULTS["int"]
        if name in _ENGINE_ENUMS:
            return _RESULTS["int"]
        return _ANY if own or "." in name else f"_godot.{name}"

    def _result(self, name: str) -> str:
        outer, _, inner = name.removesuffix("]").partition("[")
        parts = [self._result(part.strip()) for part in inner.split(",")] if inner else [_ANY]
        if outer == "Array":
            return f"_builtins.list[{parts[0]}]"
        if outer == "Dictionary":
            return f"_builtins.dict[{parts[0]}, {parts[-1]}]"
        return _RESULTS.get(name) or self._class(name)

    def _argument(self, name: str) -> str:
        result = self._result(name)
        if name.startswith("Array"):
            return f"_abc.Sequence[{self._argument(name[6:-1])}]"
        if name.startswith("Dictionary"):
            return f"_abc.Mapping[{_ANY}, {self._argument(name[11:-1].partition(',')[2].strip())}]"
        if name.startswith("Packed") and name.endswith("Array"):
            return f"{result} | _abc.Sequence[{_ANY}]"
        wider = {"NodePath": f"{result} | _builtins.str", "Callable": f"_abc.Callable[..., {_ANY}]"}
        is_object = result.startswith(("_godot.", "_Script")) and not _VALUES.fullmatch(name)
        return wider.get(name, f"{result} | None" if is_object else result)

    def _parameters(self, parameters: tuple[Variable, ...], *first: str) -> str:
        """Positional only, as the engine passes no names."""
        fixed = [
            f"{_spelled(each.name)}: {self._argument(each.type)}{' = ...' * each.has_value}"
            for each in parameters
            if not each.is_rest
        ]
        rest = [f"*_rest: {_ANY}" for each in parameters if each.is_rest]
        return ", ".join([*first, *fixed, *["/"] * bool(first or fixed), *rest])

    def _member(self, member: Member) -> list[str]:
        name, result = member.name, self._result(member.type)
        match member.keyword:
            case "func" if name == "_init":
                return [
                    f"def __init__({self._parameters(member.parameters, '_self')}) -> None: ...",
                    "@_builtins.classmethod",
                    f"def new({self._parameters(member.parameters, '_class')}) -> _typing.Self: ...",
                ]
            case "func" if name == "_get":
                return [f"def __getattr__(self, name: _builtins.str) -> {_ANY}: ..."]
            case "func" if name == "_set":
                return [f"def __setattr__(self, name: _builtins.str, value: {_ANY}) -> None: ..."]
            case "func" if member.is_static:
                return [
                    "@_builtins.staticmethod",
                    f"def {name}({self._parameters(member.parameters)}) -> {result}: ...",
                ]
            case "func":
                return [f"def {name}({self._parameters(member.parameters, '_self')}) -> {result}: ..."]
            case "signal":
                arguments = ", ".join(self._result(each.type) for each in member.parameters)
                return [f"{name}: _godot.Signal[{arguments or '()'}]"]
            case "enum":
                return [f"{name}: _typing.Final[_builtins.dict[_builtins.str, _builtins.int]]"]
            case "var" if not member.is_static and (accepted := self._argument(member.type)) != result:
                return [
                    "@_builtins.property",
                    f"def {name}(self) -> {result}: ...",
                    f"@{name}.setter",
                    f"def {name}(self, value: {accepted}) -> None: ...",
                ]
        return [f"{name}: {result}" if member.keyword == "var" else f"{name}: _typing.Final[{result}]"]


def _spelled(parameter: str) -> str:
    return f"{parameter}_" if keyword.iskeyword(parameter) else parameter

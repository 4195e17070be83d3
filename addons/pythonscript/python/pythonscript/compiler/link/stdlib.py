"""Cuts the scripts of `stdlib/` down to the functions, classes and methods that a program reaches."""

import re

from pythonscript.compiler import ir
from pythonscript.compiler.check.stdlib_index import SHIPPED
from pythonscript.compiler.link.references import ReferenceIndex, References, members
from pythonscript.compiler.link.support import reached_sources
from pythonscript.compiler.model.names import HOOKS
from pythonscript.compiler.primitives import library

_OPERATOR = re.compile(r"__[ri]?(add|sub|mul|truediv|floordiv|mod|pow|and|or|xor|[lr]shift|matmul)__")
_ALWAYS = {"_init", "_static_init", *HOOKS}


def is_library(script: ir.Script) -> bool:
    return script.source.startswith(f"{SHIPPED}/")


def pruned(scripts: list[ir.Script], index: ReferenceIndex) -> list[ir.Script]:
    """The scripts that ship. The library's are changed in place."""
    ours = [script for script in scripts if is_library(script)]
    if not ours:
        return scripts
    reach = _Reach(ours, index)
    for script in scripts:
        if not is_library(script):
            reach.visit(script, index.of_script(script))
    reach.settle()
    shipped = [script for script in scripts if script not in ours or reach.has_any(script)]
    names = {script.name for script in shipped}
    for script in ours:
        reach.cut(script.body)
        script.uses = index.of_script(script).scripts
    for script in shipped:
        script.uses &= names
    return shipped


def _subject(name: str) -> str:
    """A function's companion is looked up by name, and ships with it."""
    return name.removeprefix("_describe_")


def _is_generator(member: ir.Stmt) -> bool:
    return isinstance(member, ir.Class) and member.base == ir.NativeType("PyGenerator")


class _Reach:
    """A script's members are told apart by script and name, and a class's only by name."""

    def __init__(self, scripts: list[ir.Script], index: ReferenceIndex) -> None:
        self._scripts, self._index = scripts, index
        self._globals: set[tuple[str, str]] = set()
        self._names = set(_ALWAYS)
        self._parts: set[str] = set()
        self._live: set[ir.Stmt] = set()

    def visit(self, script: ir.Script, found: References) -> None:
        self._globals.update((path or script.name.path, name) for path, name in found.globals)
        self._names |= found.attributes | found.unqualified
        self._parts |= found.support

    def settle(self) -> None:
        size = -1
        while size != len(self._live):
            size = len(self._live)
            # The support library calls special methods too.
            for source in reached_sources(self._parts, self._names).values():
                self._names |= library.attributes_in(source)
            for script in self._scripts:
                for member in members(script.body):
                    if (script.name.path, _subject(member.name)) in self._globals or (
                        member.name in _ALWAYS and self.has_any(script)
                    ):
                        self._keep(script, member)

    def _keep(self, script: ir.Script, member: ir.Stmt) -> None:
        if member not in self._live:
            self._live.add(member)
            self.visit(script, self._index.of_member(member))
        for inner in members(member) if isinstance(member, ir.Class) else []:
            is_field = isinstance(inner, ir.VarDef) and inner.getter is None
            is_operator = "PyAny_operate" in self._parts and _OPERATOR.fullmatch(inner.name)
            if is_field or is_operator or _is_generator(member) or _subject(inner.name) in self._names:
                self._keep(script, inner)

    def has_any(self, script: ir.Script) -> bool:
        return not self._live.isdisjoint(members(script.body))

    def cut(self, cls: ir.Class) -> None:
        cls.docstring = ""
        cls.constants = [each for each in cls.constants if each in self._live]
        cls.variables = [each for each in cls.variables if each in self._live]
        cls.definitions = [each for each in cls.definitions if each in self._live]
        for member in cls.definitions:
            if isinstance(member, ir.Class):
                self.cut(member)
            elif isinstance(member, ir.Function):
                member.docstring = ""

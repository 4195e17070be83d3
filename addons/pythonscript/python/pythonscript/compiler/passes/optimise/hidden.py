"""The members of plain objects that only certain functions reach, and whose form may therefore change.

Under CPython, GDScript cannot look inside such an object.
"""

from collections import Counter
from collections.abc import Collection, Container, Sequence
from pathlib import PurePosixPath

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty, is_plain_class
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.deque_fields import holds_a_deque, is_plain_field
from pythonscript.compiler.primitives import library

_BUILT_IN = ("list", "tuple", "dict", "set", "str", "bytes", "range", "value", "random")


class Hidden:
    def __init__(
        self, definitions: Definitions, analysed: Collection[Definition], outside: Container[str] | None
    ) -> None:
        self._definitions, self._outside = definitions, outside
        self._exposed: set[ir.VarDef | Definition | str] = set(library.own_attributes())
        """A name stands for all that have it."""
        methods = [each for each in analysed if is_plain_class(each.cls.ty.info)]
        homes = {each.cls: each.script for each in methods}
        self.fields = {each for cls in homes for each in cls.variables if self._is_own(each, homes[cls])}
        self.methods = set(filter(self._is_only_version, methods))
        if self.fields or self.methods:
            self._scan(analysed)
        self.fields = {each for each in self.fields if self._exposed.isdisjoint((each, each.name))}
        self.methods = {each for each in self.methods if self._exposed.isdisjoint((each, each.code.name))}

    def _is_unnamed(self, name: str, home: ir.Script) -> bool:
        """GDScript that names both the module and the member may have been written for the compiled form."""
        words = self._outside
        return words is not None and not (name in words and PurePosixPath(home.source).stem in words)

    def _is_own(self, field: ir.VarDef, home: ir.Script) -> bool:
        """GDScript can make nothing of a `deque`, even if it reads one."""
        return holds_a_deque(field) or (is_plain_field(field) and self._is_unnamed(field.name, home))

    def _is_only_version(self, method: Definition) -> bool:
        name, info = method.code.name, method.cls.ty.info
        assert info
        if self._definitions.inherited(info.mro[1:], name) or self._definitions.overrides(info, name):
            return False
        if name == "_init":
            return bool(self._definitions.final_class(info)) and self._is_unnamed(info.name, method.script)
        return not name.endswith("__") and self._is_unnamed(name, method.script)

    def _scan(self, analysed: Container[Definition]) -> None:
        for function in self._definitions.functions:
            nodes = ir.by_class(ir.walk(function.code))
            for node in (*nodes[ir.Field], *nodes[ir.MethodCall], *nodes[ir.Call], *nodes[ir.New]):
                reached = self._reached(node, function)
                is_followed = function in analysed and (not isinstance(node, ir.Field) or node.stored)
                if not is_followed or len(reached) > 1:
                    self._exposed.update(reached)
            values = Counter(nodes[ir.Global]) - Counter(call.callee for call in nodes[ir.Call])
            self._exposed.update(node.name for node in values)
            self._expose_strings(nodes)
        members = (each for cls in self._definitions.classes for each in (*cls.variables, *cls.definitions))
        nodes = ir.by_class(ir.walk(*(each for each in members if isinstance(each, ir.VarDef))))
        self._exposed.update(node.name for cls in (ir.Field, ir.MethodCall, ir.Global) for node in nodes[cls])
        self._exposed.update(each for node in nodes[ir.New] for each in self._initialisers(node))
        self._expose_strings(nodes)

    def _expose_strings(self, nodes: ir.ByClass) -> None:
        """`getattr`, `hasattr` and the engine's calls by name."""
        self._exposed.update(node.name for node in nodes[ir.StringName])
        self._exposed.update(node.value for node in nodes[ir.Const] if isinstance(node.value, str))

    def _reached(self, node: Expr, function: Definition) -> Sequence[ir.VarDef | Definition]:
        """If that is not known, all of its name are exposed."""
        found: Sequence[ir.VarDef | Definition]
        match node:
            case ir.New():
                return self._initialisers(node)
            case ir.Field(owner, name):
                found = list(filter(None, [self._definitions.variable_of(node, function)]))
            case ir.MethodCall(owner, name) | ir.Call(ir.Global(name) as owner):
                found = self._definitions.callees(node, function)
            case _:
                return []
        if not found and not _has_only_the_engines_members(owner.ty):
            self._exposed.add(name)
        return found

    def _initialisers(self, new: ir.New) -> list[Definition]:
        info = new.ty.info
        is_built_in = isinstance(new.cls, ir.Global) and library.is_class(new.cls.name)
        if not (is_built_in or is_plain_class(info) or _has_only_the_engines_members(new.ty)):
            self._exposed.add("_init")
        return self._definitions.versions(info, "_init") if info else []


def _has_only_the_engines_members(ty: Ty) -> bool:
    """Or a script's. It cannot be a plain object, or a module."""
    ty = ty.without_none
    is_of_engine = ty.kind == "object" and ty.info is not None and ty.info.has_base("godot.Object")
    return is_of_engine or ty.kind in _BUILT_IN

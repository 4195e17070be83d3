"""Attributes that unannotated code uses, and that the class which mypy sees does not have."""

import re
from collections.abc import Iterator
from functools import cached_property

from mypy import nodes as n
from mypy import types as t
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.check.advice import TypeProblem
from pythonscript.compiler.check.unannotated.inference import ANY
from pythonscript.compiler.check.unannotated.usage import Usage
from pythonscript.compiler.check.unannotated.walking import statements, targets

_FUNCTION = re.compile(r'"(Callable\[|_Wrapped\[|def \w*\()')


class LateAttributes:
    """Gives a class the fields that are first set from outside it, and finds the uses left to run time."""

    def __init__(
        self,
        usage: Usage,
        files: list[n.MypyFile],
        types: dict[n.Expression, t.Type],
        engine: n.MypyFile | None,
    ) -> None:
        self._usage, self._types, self._engine = usage, types, engine
        self._files = files
        self.dynamic_receivers: set[n.Expression] = set()
        """Objects whose member must be looked up as if their class were not known."""
        self._resolved: set[tuple[str, int, str]] = set()
        """The module, line and name of each member that mypy was wrong to miss."""
        definitions = (each for file in files if usage.regions for each in statements(file))
        self._classes = [each.info for each in definitions if isinstance(each, n.ClassDef) and each.info]
        loose = [file for file in files if file.fullname in usage.regions]
        for file in loose:
            for target in (target for each in statements(file) for target in targets(each)):
                if isinstance(target, n.MemberExpr) and usage.covers(file.fullname, target.line):
                    self._add_field(target)
        for file in loose:
            for member in get_subexpressions(file):
                if isinstance(member, n.MemberExpr) and usage.covers(file.fullname, member.line):
                    self._resolve(file, member)
        for member in (
            each for file in files if file.fullname in usage.with_hasattr for each in get_subexpressions(file)
        ):
            if isinstance(member, n.MemberExpr) and any(
                _is_only_tested(each, member.name) for each in self._options(member.expr)
            ):
                self.dynamic_receivers.add(member.expr)

    def excuses(self, module: str, line: int, problem: TypeProblem) -> bool:
        """Whether the error only asks unannotated code to prove what the running program finds out."""
        if missed := re.search(r'has no attribute "(\w+)"', problem.text):
            if _FUNCTION.match(problem.text):
                return missed[1] in self._assigned or missed[1].endswith("__")
            is_none = problem.text.startswith('Item "None"') and self._usage.covers(module, line)
            return is_none or (module, line, missed[1]) in self._resolved
        return problem.code == "has-type" and self._usage.covers(module, line)

    @cached_property
    def _assigned(self) -> set[str]:
        """The attributes that anything assigns to. A function can have any."""
        every = (target for file in self._files for each in statements(file) for target in targets(each))
        return {target.name for target in every if isinstance(target, n.MemberExpr)}

    def _options(self, receiver: n.Expression) -> list[t.ProperType]:
        found = t.flatten_nested_unions([self._types.get(receiver, ANY)])
        return [each for each in t.get_proper_types(found) if not isinstance(each, t.NoneType)]

    def _add_field(self, target: n.MemberExpr) -> None:
        name = target.name
        for option in self._options(target.expr):
            if isinstance(option, t.Instance) and option.type in self._classes:
                self._declare(option.type, name)
            elif isinstance(option, t.AnyType) and not self._is_known(name):
                for info in self._classes:
                    self._declare(info, name)

    def _is_known(self, name: str) -> bool:
        return any(
            name in info.names for classes in (self._classes, self._engine_classes()) for info in classes
        )

    def _engine_classes(self) -> Iterator[n.TypeInfo]:
        nodes = (symbol.node for symbol in self._engine.names.values()) if self._engine else ()
        return (node for node in nodes if isinstance(node, n.TypeInfo))

    def _declare(self, info: n.TypeInfo, name: str) -> None:
        is_closed = (
            info.is_enum or info.is_named_tuple or info.is_protocol or info.typeddict_type or info.slots
        )
        if is_closed or any(kin.get(name) for kin in self._classes if info in kin.mro):
            return
        field = n.Var(name, ANY)
        field.info, field._fullname, field.line = info, f"{info.fullname}.{name}", info.defn.line
        info.names[name] = n.SymbolTableNode(n.MDEF, field, implicit=True)

    def _resolve(self, file: n.MypyFile, member: n.MemberExpr) -> None:
        name, options = member.name, self._options(member.expr)
        classes = [option.type for option in options if isinstance(option, t.Instance)]
        is_self = isinstance(member.expr, n.NameExpr) and member.expr.name == "self"
        if is_self and name in self._usage.assigned:
            for info in classes:
                self._declare(info, name)
        lacking = [info for info in classes if not info.get(name)]
        if lacking:
            # Any engine object may be of a subclass, or have a script.
            is_open = not is_self and any(info.has_base("godot.Object") for info in lacking)
            is_below = any(kin.get(name) for kin in self._classes for info in lacking if info in kin.mro)
            if not (is_open or is_below or len(lacking) < len(options)):
                return
            self.dynamic_receivers.add(member.expr)
        if all(isinstance(option, t.Instance | t.AnyType) for option in options):
            self._resolved.add((file.fullname, member.line, name))


def _is_only_tested(type_: t.ProperType, name: str) -> bool:
    """Whether mypy allows the member only because hasattr() has found it."""
    return isinstance(type_, t.Instance) and bool(type_.extra_attrs) and not type_.type.get(name)

"""A mypy plugin that decides the types of what unannotated code uses.

A variable that is assigned once has its value's type, without saying what a container holds. Any other is
`Any`. The parameters of an engine callback have the engine's types.
"""

from collections import defaultdict
from collections.abc import Callable

from mypy import nodes as n
from mypy import types as t
from mypy.checker import TypeChecker
from mypy.options import Options
from mypy.plugin import FunctionContext, Plugin
from mypy.server.subexpr import get_subexpressions
from mypy.typeops import function_type

from pythonscript.compiler.check.unannotated.misjudged import key_of
from pythonscript.compiler.check.unannotated.usage import Usage
from pythonscript.compiler.check.unannotated.walking import statements, targets

ANY = t.AnyType(t.TypeOfAny.unannotated)
_WIDEN = "<widen>"
_DECLARING = ("godot.export", "godot.signal", "godot.onready")


class InferUnannotated(Plugin):
    """mypy has no hook between binding names and checking types. So a call is put first in each module, and
    the hook for that call does the work. `restore` takes out all that was added.
    """

    def __init__(self, options: Options, usage: Usage, modules: set[str]) -> None:
        super().__init__(options)
        self._usage, self._modules_to_mark = usage, modules if usage.is_needed else set()
        self._markers: dict[n.Context, n.MypyFile] = {}
        self._started: set[n.MypyFile] = set()
        self._wrapped: list[tuple[n.AssignmentStmt, n.Expression]] = []

    def get_additional_deps(self, file: n.MypyFile) -> list[tuple[int, str, int]]:
        if file.fullname in self._modules_to_mark and file not in self._markers.values():
            marker = n.CallExpr(n.NameExpr("__import__"), [n.StrExpr("")], [n.ARG_POS], [None])
            self._markers[marker] = file
            file.defs.insert(0, n.ExpressionStmt(marker))
            for name in sorted(self._usage.late_globals.get(file.fullname, ())):
                file.defs.append(
                    n.AssignmentStmt([n.NameExpr(name)], n.TempNode(ANY, no_rhs=True), ANY, True)
                )
        return []

    def get_function_hook(self, fullname: str) -> Callable[[FunctionContext], t.Type] | None:
        if fullname == _WIDEN:
            return lambda ctx: _widened(ctx.arg_types[0][0])
        return self._start if fullname == "builtins.__import__" else None

    def restore(self) -> None:
        for file in self._markers.values():
            del file.defs[0]
        for statement, value in self._wrapped:
            statement.rvalue = value

    def _start(self, ctx: FunctionContext) -> t.Type:
        file = self._markers.get(ctx.context)
        if file and file not in self._started:
            assert isinstance(ctx.api, TypeChecker)
            self._started.add(file)
            self._infer(file, ctx.api.named_type("builtins.function"))
        return ctx.default_return_type

    def _infer(self, file: n.MypyFile, function: t.Instance) -> None:
        every, expressions = list(statements(file)), get_subexpressions(file)
        stores: defaultdict[n.SymbolNode | None, list[n.Node]] = defaultdict(list)
        for statement in every:
            for target in targets(statement):
                stores[target.node].append(statement)
        for walrus in (each for each in expressions if isinstance(each, n.AssignmentExpr)):
            stores[walrus.target.node].append(walrus)
        used = {
            e.node
            for e in expressions
            if isinstance(e, n.NameExpr) and self._usage.covers(file.fullname, e.line)
        }
        used |= {v for v in stores if isinstance(v, n.Var) and self._is_misjudged(file, v)}
        untyped: set[n.SymbolNode | None] = set()
        for variable, given in stores.items():
            if not isinstance(variable, n.Var) or not _is_inferred(variable, given):
                continue
            if not (variable in used or self._is_used_by_name(file, variable)):
                continue
            if (only := self._only_assignment(file, variable, given)) is not None:
                self._wrap(only, function)
            elif variable.info or not all(map(_counts, given)):
                variable.type, variable.is_ready, variable.is_inferred = ANY, True, False
                untyped.add(variable)
        for reference in expressions:
            if isinstance(reference, n.RefExpr) and reference.node in untyped:
                reference.is_inferred_def = False
        for definition in (each for each in every if isinstance(each, n.FuncDef)):
            if definition.info and self._usage.covers(file.fullname, definition.line):
                _type_callback(definition, function, set(stores))
            self._free_parameters(file, definition)

    def _is_misjudged(self, file: n.MypyFile, variable: n.Var) -> bool:
        return key_of(file.fullname, variable) in self._usage.misjudged

    def _free_parameters(self, file: n.MypyFile, definition: n.FuncDef) -> None:
        """After `size = str(size)`, the annotation is true only of what the caller passed."""
        freed = [self._is_misjudged(file, argument.variable) for argument in definition.arguments]
        if any(freed) and isinstance(own := definition.type, t.CallableType):
            types = [ANY if is_freed else each for is_freed, each in zip(freed, own.arg_types, strict=True)]
            definition.type = own.copy_modified(arg_types=types)

    def _is_used_by_name(self, file: n.MypyFile, variable: n.Var) -> bool:
        is_local = not variable.info and variable.fullname != f"{file.fullname}.{variable.name}"
        names = (self._usage.assigned, self._usage.mentioned[file.fullname])
        return not is_local and any(variable.name in each for each in names)

    def _only_assignment(
        self, file: n.MypyFile, variable: n.Var, given: list[n.Node]
    ) -> n.AssignmentStmt | None:
        first, usage = given[0], self._usage
        if variable.info:
            is_only = usage.assignments(file.fullname, variable.info.name, variable.name) <= 1
        else:
            is_only = "." not in variable.fullname or not usage.assigned_outside[variable.name]
        if not is_only or len(given) > 1 or not isinstance(first, n.AssignmentStmt) or len(first.lvalues) > 1:
            return None
        return first if isinstance(first.lvalues[0], n.RefExpr) and first.lvalues[0].is_new_def else None

    def _wrap(self, statement: n.AssignmentStmt, function: t.Instance) -> None:
        if statement.type:  # mypy has already typed it, by its literal.
            return
        callee = n.NameExpr(_WIDEN)
        callee.node = n.Var(_WIDEN, t.CallableType([ANY], [n.ARG_POS], [None], ANY, function))
        callee.fullname = _WIDEN
        self._wrapped.append((statement, statement.rvalue))
        statement.rvalue = n.CallExpr(callee, [statement.rvalue], [n.ARG_POS], [None])
        statement.rvalue.set_line(statement)


def _is_inferred(variable: n.Var, given: list[n.Node]) -> bool:
    """Whether nothing but its values says what type it has."""
    if variable.is_argument or variable.name.endswith("__") or (variable.info and variable.info.is_enum):
        return False
    for statement in given:
        if isinstance(statement, n.AssignmentStmt):
            callee = statement.rvalue.callee if isinstance(statement.rvalue, n.CallExpr) else None
            if statement.unanalyzed_type or (isinstance(callee, n.RefExpr) and callee.fullname in _DECLARING):
                return False
    is_literal = isinstance(given[0], n.AssignmentStmt) and given[0].type is not None
    return variable.type is None or is_literal


def _counts(statement: n.Node) -> bool:
    """Whether it is `for name in range(...)`."""
    if not (isinstance(statement, n.ForStmt) and isinstance(statement.expr, n.CallExpr)):
        return False
    return isinstance(statement.expr.callee, n.RefExpr) and statement.expr.callee.fullname == "builtins.range"


def _widened(type_: t.Type) -> t.Type:
    """What stays true of a value, whatever is later put in it."""
    found = t.get_proper_type(type_)
    if isinstance(found, t.TupleType) and not found.partial_fallback.type.is_named_tuple:
        return found.copy_modified(items=list(map(_widened, found.items)))
    if isinstance(found, t.Instance) and found.type.module_name != "godot":
        return found.copy_modified(args=[ANY] * len(found.args), last_known_value=None)
    return ANY if isinstance(found, t.NoneType | t.UnionType | t.UninhabitedType) else found


def _type_callback(method: n.FuncDef, function: t.Instance, assigned: set[n.SymbolNode | None]) -> None:
    base = next((base for base in method.info.mro if base.module_name == "godot"), None)
    symbol = base.get(method.name) if base and method.name.startswith("_") else None
    wanted, own = t.get_proper_type(symbol.type) if symbol else None, function_type(method, function)
    if not (isinstance(wanted, t.CallableType) and isinstance(own, t.CallableType)) or method.name.endswith(
        "__"
    ):
        return
    types = list(own.arg_types)
    for at, (argument, given) in list(enumerate(zip(method.arguments, wanted.arg_types, strict=False)))[1:]:
        if argument.kind == n.ARG_POS and not argument.type_annotation and argument.variable not in assigned:
            found = t.get_proper_type(given)
            is_variant = isinstance(found, t.Instance) and found.type.fullname == "builtins.object"
            types[at] = ANY if is_variant else given
    method.type = own.copy_modified(arg_types=types)

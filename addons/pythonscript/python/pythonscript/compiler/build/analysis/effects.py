"""Whether evaluating something changes nothing, so that it may be done in any order. In doubt, it does."""

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.model import records, syntax
from pythonscript.compiler.model.types import instance_of, is_engine

_ACTING_FUNCTIONS = {"builtins.print", "builtins.next"}
_MUTATORS = {name for cls in (list, dict, set) for name in dir(cls)} - {
    *dir(tuple),
    *dir(frozenset),
    *("get", "keys", "values", "items"),
}
_MAKERS = {"builtins.set", "builtins.list", "builtins.dict", "builtins.sorted"}
_DISPLAYS = (
    n.ListExpr,
    n.SetExpr,
    n.DictExpr,
    n.ListComprehension,
    n.SetComprehension,
    n.DictionaryComprehension,
)


def fresh_locals(body: n.Block) -> set[n.SymbolNode | None]:
    """The variables that only ever hold a container made on the spot."""
    made: set[n.SymbolNode | None] = set()
    others: set[n.SymbolNode | None] = set()
    for statement in syntax.statements(body.body):
        value = statement.rvalue if isinstance(statement, n.AssignmentStmt) else None
        is_new = isinstance(value, _DISPLAYS) or syntax.callee_name(value) in _MAKERS
        names = [target for target in syntax.targets(statement) if isinstance(target, n.NameExpr)]
        if is_new and len(names) == 1 and names[0].kind == n.LDEF and names[0].is_new_def:
            made.add(names[0].node)
        elif not isinstance(statement, n.OperatorAssignmentStmt):
            others.update(name.node for name in names)
    return made - others


def has_no_effects(builder: Builder, node: n.Node) -> bool:
    return _Search(builder).expressions(node, set())


class _Search:
    def __init__(self, builder: Builder) -> None:
        self.builder = builder
        self.seen: set[n.FuncDef] = set()

    def expressions(self, node: n.Node, own: set[n.SymbolNode | None]) -> bool:
        """`own` holds the variables whose objects may be changed freely."""
        for expression in get_subexpressions(node):
            if isinstance(expression, syntax.SUSPENDING):
                return False
            if isinstance(expression, n.CallExpr) and not self._call(expression, own):
                return False
            if isinstance(expression, n.MemberExpr):
                getters = [f for f in self._methods(expression) if f.is_property]
                if not all(map(self._function, getters)):
                    return False
        return True

    def _methods(self, member: n.MemberExpr) -> list[n.FuncDef]:
        """Every version of the member that the object could have."""
        infos = [option.info for option in self.builder.type_of(member.expr).options]
        classes = [
            c
            for c in self.builder.program.definers_of(member.name)
            if any(info and (info.is_protocol or info in c.mro or c in info.mro) for info in infos)
        ]
        return [f for c in classes if (f := syntax.function_of(c.names[member.name].node))]

    def _call(self, site: n.CallExpr, own: set[n.SymbolNode | None]) -> bool:
        callee, program = site.callee, self.builder.program
        info = syntax.class_named(callee)
        if info and program.owns(info):
            initialiser = (
                syntax.function_of(info["__init__"].node) if program.defines(info, "__init__") else None
            )
            if info.is_enum or records.is_record(info):
                return info.is_enum or records.is_plain(program, info)
            return initialiser is None or self._function(initialiser)
        if isinstance(callee, n.SuperExpr):
            return self._base_initialisers(callee, own)
        name = syntax.fullname(callee)
        if name.startswith(("builtins.", "math.", "dataclasses.")) or (info and is_engine(info)):
            return name not in _ACTING_FUNCTIONS
        node = callee.node if isinstance(callee, n.RefExpr) else None
        if node and (function := syntax.function_of(node)):
            return not name.startswith("godot.") and self._function(function)
        if not isinstance(callee, n.MemberExpr):
            return False
        if (cls := syntax.class_named(callee.expr)) and instance_of(cls).kind == "value":
            return (
                bool(program.api(cls).methods.get(callee.name, {}).get("is_static"))
                and cls.name != "Callable"
            )
        owner = self.builder.type_of(callee.expr).without_none
        if methods := self._methods(callee):
            return all(not method.is_property and self._function(method) for method in methods)
        if owner.info and any(map(is_engine, owner.info.mro)):
            is_const = (
                program.api(owner.info).methods.get(callee.name, {}).get("is_const", callee.name == "replace")
            )
            return is_const and owner.name not in ("Signal", "Callable")
        is_own = isinstance(callee.expr, n.NameExpr) and callee.expr.node in own
        is_builtin = not owner.has("any", "object", "random", "iterator", "class")
        return callee.name == "_replace" or (is_builtin and (is_own or callee.name not in _MUTATORS))

    def _base_initialisers(self, callee: n.SuperExpr, own: set[n.SymbolNode | None]) -> bool:
        is_new = any(isinstance(variable, n.Var) and variable.is_self for variable in own)
        if callee.name != "__init__" or not is_new or callee.info is None:
            return False
        bases = self.builder.program.lineage(callee.info)[1:]
        found = (syntax.function_of(base["__init__"].node) for base in bases if "__init__" in base.names)
        return not any(map(records.is_record, bases)) and all(f and self._function(f) for f in found)

    def _function(self, function: n.FuncDef) -> bool:
        if function in self.seen:
            return True
        self.seen.add(function)
        own = fresh_locals(function.body)
        if function.name == "__init__":
            own.add(function.arguments[0].variable)
        for statement in syntax.statements(function.body.body):
            if isinstance(statement, n.GlobalDecl | n.NonlocalDecl | n.DelStmt | n.FuncDef):
                return False
            if not all(self._is_own(statement, target, own) for target in syntax.targets(statement)):
                return False
        return self.expressions(function.body, own)

    def _is_own(self, statement: n.Statement, target: n.Expression, own: set[n.SymbolNode | None]) -> bool:
        if isinstance(target, n.NameExpr):
            is_mutable = self.builder.type_of(target).has("list", "set", "dict", "object", "any")
            return target.node in own or not (isinstance(statement, n.OperatorAssignmentStmt) and is_mutable)
        holder = target.base if isinstance(target, n.IndexExpr) else getattr(target, "expr", None)
        return isinstance(holder, n.NameExpr) and holder.node in own

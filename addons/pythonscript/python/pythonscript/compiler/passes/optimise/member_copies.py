"""Reads a method's own field in place of a temporary copy, where nothing can change the field in between.

The engine reads such a field as quickly as a local, and knows its type, which it may not know of the copy.
"""

from collections.abc import Callable
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.invariants import may_run_other_code
from pythonscript.compiler.passes.uses import count_mentions

_TYPES = {ir.NativeType(name) for name in ("int", "float", "String", "Array", "Dictionary")}

_Lookup = Callable[[ir.Field], ir.VarDef | None]


def drop_member_copies(definitions: Definitions, function: Definition, scope: ir.Scope) -> None:
    if function.code.is_static or scope is not function.code or function.has(ir.StartGenerator, ir.Await):
        return
    mentions = count_mentions(ir.walk(*scope.body))
    for block in ir.blocks(scope.body):
        for store in [each for each in block if isinstance(each, ir.Assign) and each.local in scope.locals]:
            local, field = store.local, store.value
            if not (local and local.is_temporary and isinstance(field, ir.Field) and field.late):
                continue
            variable, later = definitions.variable_of(field, function), block[block.index(store) + 1 :]
            copy = _Copy(local, field, partial(definitions.variable_of, reader=function))
            is_plain = variable and not variable.getter and copy.can_stand_for(variable, later)
            if is_plain and copy.reads_in(*later) == mentions[local] - 1 and copy.is_fresh_in(later):
                for statement in later:
                    ir.rewrite(statement, copy.replaced)
                block.remove(store)
                scope.locals.remove(local)


class _Copy:
    def __init__(self, local: ir.Local, field: ir.Field, variable_of: _Lookup) -> None:
        self._local, self._field, self._variable_of = local, field, variable_of

    def replaced(self, node: Expr) -> Expr:
        return self._field.typed(node.ty) if ir.local_of(node) is self._local else node

    def can_stand_for(self, variable: ir.VarDef, later: list[ir.Stmt]) -> bool:
        """GDScript would object to a test that the field's type rules out."""
        annotation = variable.annotation or ir.VARIANT
        if annotation == self._local.annotation:
            return annotation in _TYPES or self._field.ty.is_number
        uses = (each for each in ir.by_class(ir.walk(*later))[ir.LocalRef] if each.local is self._local)
        is_as_typed = all(each.ty == self._field.ty for each in uses) and not self._local.is_opaque
        return self._local.annotation == ir.VARIANT and annotation in _TYPES and is_as_typed

    def reads_in(self, *roots: ir.Node) -> int:
        """Other than in a lambda, which may run at any time."""
        nodes = ir.by_class(ir.walk(*roots))
        reads = sum(each.local is self._local for each in nodes[ir.LocalRef])
        writes = sum(ir.local_of(each.target) is self._local for each in nodes[ir.Assign])
        return reads - writes - ir.walk(*nodes[ir.Lambda]).count(self._local)

    def _may_change(self, *roots: ir.Node) -> bool:
        nodes = ir.walk(*roots)
        targets = (each.target for each in nodes if isinstance(each, ir.Assign))
        return any(map(may_run_other_code, nodes)) or any(map(self._may_reach_it, targets))

    def _may_reach_it(self, target: Expr) -> bool:
        """Other passes add fields that a setter keeps in step."""
        if not isinstance(target, ir.Field):
            return False
        variable = self._variable_of(target)
        return target.name == self._field.name or not variable or bool(variable.setter)

    def is_fresh_in(self, block: list[ir.Stmt]) -> bool:
        """Whether each read comes before anything that may change the field."""
        last = max((at for at, each in enumerate(block) if self.reads_in(each)), default=None)
        return last is None or (not self._may_change(*block[:last]) and self._is_fresh(block[last]))

    def _is_fresh(self, node: ir.Node) -> bool:
        match node:
            case ir.If(branches):
                tests = (each.test for each in branches if each.test)
                return not self._may_change(*tests) and all(self.is_fresh_in(each.body) for each in branches)
            case ir.Assign(ir.LocalRef(), value) | ir.Eval(value) | ir.Return(Expr() as value):
                return self._is_fresh(value)
            case ir.Choice():
                return not self._may_change(node.test) and all(
                    map(self._is_fresh, (node.then, node.otherwise))
                )
            case ir.Primitive() | ir.Call():  # It gets copies of its arguments.
                return not self._may_change(*node.arguments)
        return not self._may_change(node)

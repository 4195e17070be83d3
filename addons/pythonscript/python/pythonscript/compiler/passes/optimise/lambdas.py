"""Puts a lambda in place of its calls, where only temporaries hold it.

That is the function of a `map` or a `filter` that became a loop, or the argument of a call that was inlined.
"""

from collections import defaultdict
from copy import copy
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.optimise.splicing import replace_statements, with_locals
from pythonscript.compiler.passes.uses import count_mentions


class HeldLambdas:
    def __init__(self, scope: ir.Scope) -> None:
        self._scope = scope
        given: defaultdict[ir.Local, list[Expr | None]] = defaultdict(list)
        for statement in (each for block in ir.blocks(scope.body) for each in block):
            if isinstance(statement, ir.Assign | ir.For) and statement.local and statement.local.is_temporary:
                given[statement.local].append(statement.value if isinstance(statement, ir.Assign) else None)
        self.held: dict[ir.Local, ir.Lambda] = {}
        for local in scope.locals:
            value: Expr = ir.ref(local)
            while isinstance(value, ir.LocalRef) and value.local in scope.locals:
                value = given[value.local][0] or ir.NULL if len(given[value.local]) == 1 else ir.NULL
            if ir.is_primitive(value, "PyFunctions.described"):
                value = value.operands()[0]
            if isinstance(value, ir.Lambda) and _result_of(value):
                self.held[local] = value

    def expand(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        local = ir.local_of(node.function) if isinstance(node, ir.CallValue) else None
        function, arguments = self.held.get(local) if local else None, node.operands()[:-1]
        if not function or len(function.parameters) != len(arguments) or not (result := _result_of(function)):
            return None
        own = {each.local: copy(each.local) for each in function.parameters}
        for made, argument in zip(own.values(), arguments, strict=True):
            made.is_temporary = made.is_opaque = True
            self._scope.locals.append(made)
            rewriter.add(ir.Assign(ir.ref(made), argument))

        result = rewriter.value(ir.rewrite(result, partial(with_locals, own)))
        if result.ty == node.ty and not result.constant:
            return result
        rewriter.scope.locals.append(ir.Local("result", is_temporary=True, is_opaque=True))
        held = ir.ref(rewriter.scope.locals[-1], result.ty)
        rewriter.add(ir.Assign(held, result))
        return held

    def drop_unused(self) -> None:
        while True:
            mentions = count_mentions(ir.walk(*self._scope.body))
            if not (unused := {local for local in self.held if mentions[local] == 1}):
                return
            _remove(self._scope, unused)


def _result_of(function: ir.Lambda) -> Expr | None:
    """If that is all there is to it."""
    match function:
        case ir.Lambda(parameters, [ir.Return(Expr() as result)], []) if not result.holds_lambda:
            is_plain = not any(each.default or each.is_rest for each in parameters)
            waits = any(isinstance(node, ir.Await) for node in ir.walk(result))
            return result if is_plain and not waits else None
    return None


def _remove(scope: ir.Scope, unused: set[ir.Local]) -> None:
    replace_statements(
        scope.body, lambda each: [] if isinstance(each, ir.Assign) and each.local in unused else None
    )
    scope.locals[:] = [local for local in scope.locals if local not in unused]

"""Puts the lambda of a `map` or a `filter` in place of its one call, in the loop that they became."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr


def inline_lambdas(scope: ir.Scope) -> None:
    for block in ir.blocks(scope.body):
        for statement in list(block):
            match statement:
                case ir.Assign(
                    ir.LocalRef(ir.Local(is_temporary=True) as held),
                    ir.Lambda([ir.Param(parameter, None, False)], [ir.Return(Expr() as result)], []),
                ) if not result.holds_lambda and _inlined(scope, held, parameter, result):
                    block.remove(statement)
                    scope.locals.remove(held)


def _inlined(scope: ir.Scope, held: ir.Local, parameter: ir.Local, result: Expr) -> bool:
    nodes = ir.walk(*scope.body)
    calls = [node for node in nodes if isinstance(node, ir.CallValue) and ir.local_of(node.function) is held]
    enclosed = ir.walk(*(node for node in nodes if isinstance(node, ir.Lambda)))
    match calls:
        case [ir.CallValue(arguments=[ir.LocalRef(item)]) as call] if nodes.count(held) == 2:
            if call in enclosed or item.annotation != parameter.annotation or result.constant:
                return False
        case _:
            return False

    def passed(node: Expr) -> Expr:
        return node.with_fields({"local": item}) if ir.local_of(node) is parameter else node

    item.is_opaque = True
    for statement in scope.body:
        ir.rewrite(statement, lambda node: ir.rewrite(result, passed) if node is call else node)
    return True

"""Removes `Raise`: the error is reported, and the function returns an empty value."""

from pythonscript.compiler import ir


def remove_raises(scope: ir.Scope) -> None:
    result = scope.result or ir.VARIANT
    for block in ir.blocks(scope.body):
        for at, statement in reversed(list(enumerate(block))):
            if isinstance(statement, ir.Raise):
                report = ir.void(ir.primitive("Py.fail", [ir.literal(statement.kind), statement.message]))
                empty = None if result == ir.VOID else ir.zero_of(result)
                block[at : at + 1] = (
                    ir.Eval(report, line=statement.line),
                    ir.Return(empty, line=statement.line),
                )

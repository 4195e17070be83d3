"""Lets go of an iterator as soon as Python does, since abandoning a generator runs its `finally`."""

from pythonscript.compiler import ir
from pythonscript.compiler.passes.declarations import declarations
from pythonscript.compiler.passes.loops import advance_directly
from pythonscript.compiler.passes.uses import Uses

_JUMPS = (ir.Return, ir.Break, ir.Continue, ir.Yield)


def can_see_abandonment(scope: ir.Scope) -> bool:
    return any(isinstance(each, ir.StartGenerator) and each.has_handlers for each in scope.body)


def release_iterators(scope: ir.Scope) -> bool:
    """Whether it changed a loop."""
    uses = Uses()
    temporaries = {local for local in scope.locals if local.is_temporary and local.annotation == ir.VARIANT}
    for block in list(ir.blocks(scope.body)):
        holders = (each.local for each in block if isinstance(each, ir.Assign) and _is_iterator(each.value))
        for local in list(dict.fromkeys(holders)):
            found = declarations(scope.body, local, uses) if local and local in temporaries else None
            if local and any(each in block for each in found or ()):
                last = max(at for at, statement in enumerate(block) if local in uses.mentions(statement))
                if not ir.leaves_block(block[: last + 1], _JUMPS):
                    block.insert(last + 1, ir.Assign(ir.ref(local), ir.NULL, line=block[last].line))
    return advance_directly(scope)


def _is_iterator(value: ir.Expr) -> bool:
    return value.ty.kind == "iterator"

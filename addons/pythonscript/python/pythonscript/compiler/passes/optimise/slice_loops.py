"""Runs a loop over a slice on the list itself, where the loop cannot change the items."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, list_of
from pythonscript.compiler.passes.optimise.fast_paths import holds
from pythonscript.compiler.passes.optimise.invariants import may_run_other_code


def loop_without_slicing(scope: ir.Scope) -> None:
    for block in list(ir.blocks(scope.body)):
        for loop in [each for each in block if isinstance(each, ir.For)]:
            match loop.items:
                case ir.Primitive("PyLists.slice", [items, start, stop]) if items.ty.kind == "list":
                    is_forward = start.ty == stop.ty == INT and not any(map(_is_negative, (start, stop)))
                    if is_forward and not any(map(_may_change_items, ir.walk(*loop.body))):
                        at = block.index(loop)
                        block[at:at] = _by_index(loop, scope)


def _is_negative(bound: Expr) -> bool:
    return isinstance(bound.value, int) and bound.value < 0


def _may_change_items(node: ir.Node) -> bool:
    match node:
        case ir.Assign(ir.Index(base)):
            return base.ty.kind not in ("dict", "set")
        case ir.MethodCall(purity=ir.Purity.IMPURE) if node.receiver.ty.kind == "list":
            return node.name != "append"
    return may_run_other_code(node)


def _by_index(loop: ir.For, scope: ir.Scope) -> list[ir.Stmt]:
    """Changes the loop, and gives what goes before it."""
    call, line = loop.items, loop.line
    made = [ir.Local("items", is_temporary=True, is_opaque=True)]
    made += [ir.Local(name, ir.NativeType("int"), is_temporary=True) for name in ("start", "stop", "at")]
    scope.locals.extend(made)
    items, start, stop, at = ir.ref(made[0], call.ty), *(ir.ref(each, INT) for each in made[1:])
    size, zero = ir.method(items, "size", [], INT), ir.literal(0)
    is_within = ir.joined("and", [holds(zero, "<=", start), holds(zero, "<=", stop), holds(stop, "<=", size)])
    sliced = [(items, ir.with_operands(call, [items, start, stop])), (start, zero), (stop, size)]
    otherwise = ir.Branch(ir.negated(is_within), [ir.Assign(*each, line=line) for each in sliced], line=line)
    loop.body.insert(0, ir.Assign(ir.ref(loop.local), ir.index(items, at, call.ty.item), line=line))
    loop.local, loop.items = made[3], ir.native("range", [start, stop], list_of(INT))
    given = zip((items, start, stop), call.operands(), strict=True)
    return [*(ir.Assign(*each, line=line) for each in given), ir.If([otherwise], line=line)]

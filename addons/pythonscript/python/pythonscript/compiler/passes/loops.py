"""A `for` as a `while`. GDScript's `for` keeps its place and its iterator where no code can reach them."""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, INT, Ty

_INT, _ARRAY = ir.NativeType("int"), ir.NativeType("Array")
_ITERATOR = Ty("iterator")
_INDEXED = ("list", "tuple", "str", "bytes")


def advance_directly(scope: ir.Scope) -> bool:
    """Makes each loop over an iterator a `while`, which has a third of the calls. Whether there was one."""
    has_changed = False
    for block in list(ir.blocks(scope.body))[::-1]:
        for at, loop in reversed(list(enumerate(block))):
            if isinstance(loop, ir.For) and loop.items.ty.kind == "iterator":
                block[at : at + 1] = as_while(loop, scope.locals)
                has_changed = True
    return has_changed


def as_while(loop: ir.For, locals_: list[ir.Local]) -> list[ir.Stmt]:
    """Adds to `locals_` those that it makes."""
    before: list[ir.Stmt] = []
    after: list[ir.Stmt] = []

    def held(value: Expr, name: str, ty: Ty = INT) -> Expr:
        annotation = (
            _INT if ty is INT else _ARRAY if value.ty.kind in ("list", "tuple") and ty is ANY else ir.VARIANT
        )
        locals_.append(ir.Local(name, annotation, is_temporary=True))
        before.append(ir.Assign(ir.ref(locals_[-1]), value, line=loop.line))
        return ir.ref(locals_[-1], ty)

    def advanced(counter: Expr, step: Expr) -> ir.Stmt:
        return ir.Assign(counter, ir.binary(counter, "+", step, INT), augmented=True, line=loop.line)

    match loop.items:
        case ir.Call(callee=ir.Global(name="range", namespace=None), arguments=bounds):
            start, *rest = (ir.literal(0), *bounds) if len(bounds) == 1 else bounds
            item = held(start, "next")
            stop, step, *_ = *(b if b.constant else held(b, "bound") for b in rest), ir.literal(1)
            test, steps = _is_within(item, stop, step), [advanced(item, step)]
        case items if items.ty.kind in _INDEXED:
            size = "length" if items.ty.kind == "str" else "size"
            items, at = held(items, "items", ANY), held(ir.literal(0), "at")
            item, steps = ir.index(items, at), [advanced(at, ir.literal(1))]
            test = ir.binary(at, "<", ir.method(items, size, [], INT))
        case items:
            items = held(ir.primitive("PyIterator.of", [items]), "items", _ITERATOR)
            test, item, steps = ir.method(items, "advance", [], BOOL, True), ir.field(items, "value"), []
            after.append(ir.Assign(items, ir.NULL, line=loop.line))  # This may close a generator.
    body = [ir.Assign(ir.ref(loop.local), item, line=loop.line), *steps, *loop.body]
    return [*before, ir.While(test, body, line=loop.line), *after]


def _is_within(item: Expr, stop: Expr, step: Expr) -> Expr:
    below, above = ir.binary(item, "<", stop), ir.binary(item, ">", stop)
    if isinstance(step.value, int):
        return below if step.value > 0 else above
    return ir.choice(ir.binary(step, ">", ir.literal(0)), below, above, BOOL)

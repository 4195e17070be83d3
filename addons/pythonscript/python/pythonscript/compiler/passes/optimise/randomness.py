"""Draws from the engine's generator in a program that never seeds `random`, and so cannot tell."""

from collections.abc import Callable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import FLOAT, INT
from pythonscript.compiler.passes.optimise.definitions import Definitions
from pythonscript.compiler.passes.optimise.fast_paths import Path, holds
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_STATEFUL = ("seed_", "getstate", "setstate")
_BELOW_ONE = ir.literal(1 - 2**-53)
_LEAST, _MOST = ir.literal(-(2**30)), ir.literal(2**30)
"""The engine's bounds have 32 bits."""


def is_never_seeded(definitions: Definitions) -> bool:
    """Nor may it seed the engine's, whose numbers it would then expect to have to itself."""
    shared = draws = 0
    outside = ir.by_class(ir.walk(*definitions.initial_values))
    for nodes in (outside, *(function.nodes for function in definitions.functions)):
        if any(node.name == "seed" for node in nodes[ir.Global]):
            return False
        shared += sum(node.name == "PyRandom.shared" for node in nodes[ir.Primitive])
        draws += sum(map(_is_draw, nodes[ir.MethodCall]))
    return shared == draws


def _is_draw(node: ir.Node) -> bool:
    is_shared = isinstance(node, ir.MethodCall) and ir.is_primitive(node.receiver, "PyRandom.shared")
    return is_shared and isinstance(node, ir.MethodCall) and node.name not in _STATEFUL


def draw_natively(rewriter: Rewriter, node: Expr) -> Expr | None:
    match node:
        case ir.Index(ir.Primitive("PyDraws.choices", [dice, items, weights, *rest]), ir.Const(value=0)):
            is_single = ir.is_null(dice) and all(
                ir.same(*each) for each in zip(rest, (ir.NULL, ir.literal(1)), strict=False)
            )
            if is_single and {items.ty.kind, weights.ty.kind} <= {"list", "tuple"}:
                return ir.primitive("PyDraws.weighted", [items, weights], node.ty, effects=True)
        case ir.Binary(draw, "<", ir.Expr(value=float(chance))) if chance < 1 and ir.same(draw, _unit()):
            quicker = ir.native("randf", [], FLOAT, effects=True)  # Unlike `random`, it may give 1.
            return ir.with_operands(node, [quicker, node.right])
    if not isinstance(node, ir.MethodCall) or not _is_draw(node):
        return None
    path = _PATHS.get(node.name)
    if path is None or path(*node.arguments) is None:
        return None
    arguments = [rewriter.reusable(each) for each in node.arguments]
    found = path(*arguments)
    assert found is not None
    tests, usual = [test for test in found[0] if test.value is not True], found[1].typed(node.ty)
    otherwise = ir.with_operands(node, [*arguments, node.receiver])
    return ir.choice(ir.joined("and", tests), usual, otherwise, node.ty) if tests else usual


def _between(low: Expr, high: Expr) -> Path:
    return [], ir.native("randf_range", [low, high], FLOAT, effects=True)


def _unit() -> Expr:
    return ir.native("randf_range", [ir.literal(0.0), _BELOW_ONE], FLOAT, effects=True)


def _randint(low: Expr, high: Expr) -> Path:
    if low.ty != INT or high.ty != INT:
        return None
    tests = [holds(_LEAST, "<", low), holds(low, "<=", high), holds(high, "<", _MOST)]
    return tests, ir.native("randi_range", [low, high], INT, effects=True)


def _randrange(*bounds: Expr) -> Path:
    if any(each.ty != INT for each in bounds):
        return None
    if len(bounds) > 2:
        return _stepped(*bounds)
    low, stop = (ir.literal(0), *bounds)[-2:]
    tests = [holds(_LEAST, "<", low), holds(low, "<", stop), holds(stop, "<", _MOST)]
    return tests, ir.native("randi_range", [low, ir.binary(stop, "-", ir.literal(1), INT)], INT, effects=True)


def _stepped(start: Expr, stop: Expr, step: Expr) -> Path:
    match start.value, stop.value, step.value:
        case int(first), int(last), int(gap) if gap and (
            counted := _randrange(ir.literal(len(range(first, last, gap))))
        ):
            return counted[0], ir.binary(start, "+", ir.binary(step, "*", counted[1], INT), INT)
    return None


def _getrandbits(count: Expr) -> Path:
    return (
        _randrange(ir.literal(2**count.value)) if type(count.value) is int and 0 < count.value < 30 else None
    )


def _expovariate(rate: Expr) -> Path:
    share = ir.binary(ir.literal(1.0), "-", _unit(), FLOAT)
    wait = ir.binary(ir.unary("-", ir.native("log", [share], FLOAT), FLOAT), "/", rate, FLOAT)
    return ([holds(ir.literal(0), "<", rate)], wait) if rate.value != 0 else None


def _choice(items: Expr) -> Path:
    is_array = items.ty.kind in ("list", "tuple")
    return ([items], ir.method(items, "pick_random", effects=True)) if is_array else None


def _shuffle(items: Expr) -> Path:
    return ([], ir.void(ir.method(items, "shuffle"))) if items.ty.kind == "list" else None


def _sample(items: Expr, count: Expr) -> Path:
    if items.ty.kind not in ("list", "tuple", "range") or count.ty != INT:
        return None
    size = ir.field(items, "size", INT) if items.ty.kind == "range" else ir.method(items, "size", [], INT)
    is_worth_a_shuffle = ir.binary(ir.binary(size, ">>", ir.literal(4), INT), "<=", count)
    shuffled = ir.primitive("PyDraws.first_of_a_shuffle", [items, count], effects=True)
    return [holds(count, "<=", size), is_worth_a_shuffle], shuffled


def _normal(*shape: Expr) -> Path:
    return ([], ir.native("randfn", shape, FLOAT, effects=True)) if len(shape) == 2 else None


_PATHS: dict[str, Callable[..., Path]] = {
    "choice": _choice,
    "choices": lambda *given: ([], ir.primitive("PyDraws.choices", [ir.NULL, *given], effects=True)),
    "expovariate": _expovariate,
    "gauss": _normal,
    "getrandbits": _getrandbits,
    "normalvariate": _normal,
    "randint": _randint,
    "random": lambda: ([], _unit()),
    "randrange": _randrange,
    "sample": _sample,
    "shuffle": _shuffle,
    "uniform": _between,
}

"""Forward substitution: arithmetic that a local only carries to one later line is done in that line.

The engine works a value out in a slot of its own, so storing it in a variable costs as much again.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.splicing import written_locals
from pythonscript.compiler.passes.uses import count_mentions

_NUMBERS = {ir.NativeType("int"): int, ir.NativeType("float"): float}
_ARITHMETIC = ("+", "-", "*")


def substitute_forward(scope: ir.Scope) -> None:
    mentions = count_mentions(ir.walk(*scope.body))
    once = {local for local in scope.locals if mentions[local] == 2 and _may_go(local)}
    gone = set[ir.Local]()
    for block in ir.blocks(scope.body) if once else ():
        for store in [each for each in block if isinstance(each, ir.Assign) and each.local in once]:
            local, at = store.local, block.index(store)
            if local and _is_alike(local, store.value) and _move(local, store.value, block[at + 1 :]):
                del block[at]
                gone.add(local)
    scope.locals[:] = [local for local in scope.locals if local not in gone]


def _may_go(local: ir.Local) -> bool:
    return local.annotation in _NUMBERS or local.annotation == ir.VARIANT


def _is_alike(local: ir.Local, value: Expr) -> bool:
    """Whether storing it there would convert nothing."""
    wanted = _NUMBERS.get(local.annotation)
    return _type_of(value) is wanted if wanted else _is_arithmetic(value)


def _is_arithmetic(value: Expr) -> bool:
    """As `_type_of` requires, but of numbers that may be ints or floats."""
    match value:
        case ir.LocalRef(stable=True):
            return value.ty.is_number
        case ir.Binary(left, operator, right) if operator in _ARITHMETIC:
            return _is_arithmetic(left) and _is_arithmetic(right)
    return _type_of(value) is not None


def _type_of(value: Expr) -> type | None:
    """As GDScript knows it. None unless working it out can neither fail nor read anything but locals."""
    match value:
        case ir.LocalRef(local, stable=True):
            return _NUMBERS.get(local.annotation)
        case ir.Const() | ir.Global(constant=True) if value.ty.is_exact:
            return type(value.value) if type(value.value) in (int, float) else None
        case ir.Binary(left, operator, right) if operator in _ARITHMETIC:
            types = {_type_of(left), _type_of(right)}
            return None if None in types else float if float in types else int
    return None


def _move(local: ir.Local, value: Expr, later: list[ir.Stmt]) -> bool:
    inputs = {node for node in ir.walk(value) if isinstance(node, ir.Local)}
    for statement in later:
        first = statement.branches[0] if isinstance(statement, ir.If) else statement
        name = "test" if isinstance(first, ir.Branch) else "value"
        user = getattr(first, name, None)
        if isinstance(user, Expr) and local in ir.walk(user):
            is_fussy = value.constant or local.annotation == ir.VARIANT
            is_whole = ir.local_of(user) is local and isinstance(first, ir.Assign) and _is_untyped(first)
            if user.holds_lambda or (is_fussy and not is_whole and not _is_beside_a_variable(local, user)):
                return False
            setattr(first, name, ir.rewrite(user, lambda node: value if ir.local_of(node) is local else node))
            return True
        if not inputs.isdisjoint(written_locals([statement])):
            return False
    return False


def _is_untyped(store: ir.Assign) -> bool:
    return bool(store.local and store.local.is_opaque and store.local.annotation == ir.VARIANT)


def _is_beside_a_variable(local: ir.Local, user: Expr) -> bool:
    """The parser works out an operation on two constants, and may object or lose a zero's sign.

    It also objects to some other uses of a value whose type it knows.
    """
    return any(
        isinstance(node, ir.Binary)
        and node.operator in _ARITHMETIC
        and local in map(ir.local_of, node.operands())
        and any(isinstance(each, ir.Local) and each is not local for each in ir.walk(node))
        for node in ir.walk(user)
    )

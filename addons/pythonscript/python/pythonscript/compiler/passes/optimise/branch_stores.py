"""Has each branch store its own result. A temporary or a conditional expression costs another store.

It runs after `exceptions`, which makes many such temporaries.
"""

from collections.abc import Mapping
from copy import copy

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY
from pythonscript.compiler.passes.declarations import is_self_contained
from pythonscript.compiler.passes.optimise.dead_stores import PLAIN
from pythonscript.compiler.passes.uses import Uses, count_mentions


def store_in_branches(scope: ir.Scope) -> None:
    """Only in loops, before which the variable can be declared for nothing."""
    loops = (each for block in ir.blocks(scope.body) for each in block if isinstance(each, ir.For | ir.While))
    blocks = list({id(block): block for loop in loops for block in ir.blocks(loop.body)}.values())
    mentions = count_mentions(ir.walk(*scope.body)) if blocks else {}
    for block in blocks:
        _pass_on_directly(block, mentions)
        for at in range(len(block) - 1, 0, -1):
            match block[at - 1 : at + 1]:
                case [ir.If() as first, ir.Assign(ir.LocalRef(local), ir.LocalRef(held)) as store]:
                    is_own = held.is_temporary and mentions[held] == ir.walk(first).count(held) + 1
                    is_plain = local.annotation in PLAIN and held.annotation in (local.annotation, ir.VARIANT)
                    if is_own and is_plain and _is_given_in_each_branch(held, first, store):
                        _sink(store, first, held)
                        del block[at]
    for block in blocks:
        block[:] = map(_split, block)


def _pass_on_directly(block: list[ir.Stmt], mentions: Mapping[ir.Local, int]) -> None:
    """Drops an untyped temporary that only carries a value to the start of the next statement."""
    for at in range(len(block) - 2, -1, -1):
        match block[at]:
            case ir.Assign(ir.LocalRef(held), value, augmented=False) if held.is_temporary:
                is_carrier = mentions[held] == 2 and held.annotation == ir.VARIANT and _is_untyped(value)
                if is_carrier and _take(block[at + 1], held, value):
                    del block[at]


def _is_untyped(value: Expr) -> bool:
    """So that GDScript will think of it just as it did of the temporary."""
    if isinstance(value, ir.Index):
        return value.base.ty.kind in ("list", "dict") and _varies(value.index)
    return isinstance(value, ir.LocalRef) and value.local.annotation == ir.VARIANT


def _varies(node: Expr) -> bool:
    return any(isinstance(each, ir.LocalRef) for each in ir.walk(node))


def _take(statement: ir.Stmt, held: ir.Local, value: Expr) -> bool:
    match statement:
        case ir.Assign(ir.LocalRef(local), augmented=False) if local.annotation in PLAIN:
            if _starts_with(statement.value, held):
                statement.value = _with(statement.value, held, value)
                return True
        case ir.If([ir.Branch(Expr() as test) as first, *_]) if _starts_with(test, held):
            first.test = _with(test, held, value)
            return True
    return False


def _starts_with(node: Expr, held: ir.Local) -> bool:
    if isinstance(node, ir.Index) or (isinstance(node, ir.Binary) and isinstance(node.left, ir.Index)):
        return _starts_with(node.operands()[0], held)
    return ir.local_of(node) is held


def _with(node: Expr, held: ir.Local, value: Expr) -> Expr:
    return ir.rewrite(node, lambda each: value.typed(each.ty) if ir.local_of(each) is held else each)


def _is_given_in_each_branch(held: ir.Local, statement: ir.If, store: ir.Assign) -> bool:
    """Not so a variable that keeps its value from one round of the loop to the next."""
    uses = Uses()
    return statement.branches[-1].test is None and all(
        held not in uses.reads(each)
        and is_self_contained([*each.body, store], held, uses)
        and not ir.leaves_block(each.body, (ir.Return, ir.Break, ir.Continue))
        for each in statement.branches
    )


def _sink(store: ir.Assign, statement: ir.If, held: ir.Local) -> None:
    for body in (each.body for each in statement.branches):
        moved = copy(store)
        match body[-1:]:
            case [ir.Assign(value=value) as last] if last.local is held and _is_like(value, store.value):
                if ir.walk(*body).count(held) == 1:
                    moved.value, moved.line = value, body.pop().line
        body.append(moved)


def _is_like(value: Expr, other: Expr) -> bool:
    """mypy may have taken a branch for dead, and GDScript would object to its type."""
    is_unknown = value.ty == ANY and isinstance(value, ir.MethodCall) and value.name.startswith("pop_")
    return is_unknown or (value.ty == other.ty and not ir.is_null(value))


def _split(statement: ir.Stmt) -> ir.Stmt:
    if not (isinstance(statement, ir.Assign) and (local := ir.local_of(statement.target))):
        return statement
    value, line = statement.value, statement.line
    choice = value.right if statement.augmented and isinstance(value, ir.Binary) else value
    if not isinstance(choice, ir.Choice) or local.annotation not in PLAIN or choice.test.constant:
        return statement
    arms = (choice.then, choice.otherwise)
    if not all(_is_like(arm, choice) and ir.local_of(arm) is not local for arm in arms):
        return statement
    values = arms if choice is value else [ir.with_operands(value, [statement.target, arm]) for arm in arms]
    stores = (ir.Assign(statement.target, each, statement.augmented, line=line) for each in values)
    return ir.If(
        [
            ir.Branch(test, [_split(each)], line=line)
            for test, each in zip((choice.test, None), stores, strict=True)
        ],
        line=line,
    )

"""Declares each local in the narrowest block that keeps Python's meaning.

Python's locals belong to the function, and GDScript's to a block.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.passes.uses import Uses, written


def declare_locals(scope: ir.Scope) -> bool:
    """Whether some local is now declared twice. One of its blocks may never read it."""
    uses, is_repeated = Uses(), False
    for local in scope.locals:
        found = declarations(scope.body, local, uses)
        if found is None:
            _hoist(scope.body, local, uses)
        for statement in found or []:
            statement.declares = local.annotation
        is_repeated |= len(found or []) > 1
    for block in ir.blocks(scope.body):
        for loop in block:
            if isinstance(loop, ir.For) and (not loop.declares or _may_change_type(loop)):
                # A GDScript loop variable is always new, ends with its loop, and keeps its items' type.
                each = ir.Local(f"each_{loop.local.name}", loop.local.annotation)
                copy = ir.Assign(ir.ref(loop.local), ir.ref(each), declares=loop.declares, line=loop.line)
                loop.body.insert(0, copy)
                loop.local, loop.declares = each, each.annotation
    return is_repeated


def _may_change_type(loop: ir.For) -> bool:
    statements = (each for block in ir.blocks(loop.body) for each in block)
    return loop.declares == ir.VARIANT and any(
        isinstance(each, ir.Assign) and ir.local_of(each.target) is loop.local for each in statements
    )


def is_self_contained(block: list[ir.Stmt], local: ir.Local, uses: Uses) -> bool:
    return declarations(block, local, uses) is not None


def is_only_in_loops(block: list[ir.Stmt], local: ir.Local) -> bool:
    """It is the variable of one `for` loop or more, and nothing reads it after one."""
    found = declarations(block, local, Uses()) or []
    return bool(found) and all(isinstance(each, ir.For) for each in found)


def declarations(block: list[ir.Stmt], local: ir.Local, uses: Uses) -> list[ir.Assign | ir.For] | None:
    """The statements that can declare the local, if no value of it passes from one block to another."""
    found: list[ir.Assign | ir.For] = []
    for at, clause in enumerate(_users(block, local, uses)):
        if local in uses.reads(clause):
            return None
        if isinstance(clause, ir.Assign) and clause.local is local:
            return None if at else [clause]
        if isinstance(clause, ir.For) and written(clause) is local:
            found.append(clause)
        elif (inner := declarations(ir.body_of(clause), local, uses)) is None:
            return None
        else:
            found += inner
    return found


def _users(block: list[ir.Stmt], local: ir.Local, uses: Uses) -> list[ir.Stmt]:
    statements = [statement for statement in block if local in uses.mentions(statement)]
    return [clause for clause in ir.clauses(statements) if local in uses.mentions(clause)]


def _hoist(block: list[ir.Stmt], local: ir.Local, uses: Uses) -> None:
    first, *others = _users(block, local, uses)
    if isinstance(first, ir.Branch) and not others and local not in uses.reads(first):
        return _hoist(first.body, local, uses)
    position = next(at for at, statement in enumerate(block) if local in uses.mentions(statement))
    zero = ir.zero_of(local.annotation)
    block.insert(position, ir.Assign(ir.ref(local), zero, declares=local.annotation, line=first.line))

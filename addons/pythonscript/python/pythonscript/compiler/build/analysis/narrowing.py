"""mypy keeps a field narrowed across a call that assigns it another type. Relying on that is refused."""

from collections.abc import Iterator

from mypy import nodes as n
from mypy.literals import literal_hash
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import Ty, convert
from pythonscript.compiler.refusals import Unsupported

_EXITS = (n.ReturnStmt, n.RaiseStmt, n.BreakStmt, n.ContinueStmt)


def check_use(builder: Builder, field: n.Expression, held: Ty) -> None:
    """None is left out: an operation on it raises under CPython too."""
    if held.without_none.kind == "union":
        _check(builder, field, held.without_none, builder.type_of(field))


def check_copy(builder: Builder, field: n.Expression, declared: Ty | None = None) -> None:
    """`declared` is the type that receives it, unless mypy carries the narrowing over to there."""
    if not isinstance(field, n.RefExpr) or field.kind == n.LDEF:
        return
    seen = builder.type_of(field)
    # A variable for an object can hold null.
    takes_none = seen.has("object") or (declared is not None and declared.has("none", "any"))
    if not takes_none and (held := _declared(builder, field)).has("none"):
        _check(builder, field, held, seen)


def is_stale(builder: Builder, field: n.Expression) -> bool:
    return _changing_call(builder, field, _declared(builder, field), builder.type_of(field)) is not None


def _declared(builder: Builder, field: n.Expression) -> Ty:
    node = field.node if isinstance(field, n.RefExpr) else None
    if isinstance(field, n.MemberExpr) and (info := builder.type_of(field.expr).without_none.info):
        symbol = info.get(field.name)
        node = symbol.node if symbol else None
    return convert(node.type if isinstance(node, n.Var) else None)


def _fits(ty: Ty, seen: Ty) -> bool:
    return (
        seen.has("any")
        or (ty.is_number and seen.has("float"))
        or (
            seen.has(ty.kind)
            and (ty.info is None or any(o.info is None or o.info in ty.info.mro for o in seen.options))
        )
    )


def _check(builder: Builder, field: n.Expression, held: Ty, seen: Ty) -> None:
    if site := _changing_call(builder, field, held, seen):
        raise Unsupported(
            f"the call on line {site.line} can change `{_name(field)}`, still taken for `{seen}`",
            "Copy it to a variable before the call, or test its type again after it",
        )


def _changing_call(builder: Builder, field: n.Expression, held: Ty, seen: Ty) -> n.CallExpr | None:
    if (
        not isinstance(field, n.RefExpr)
        or field.kind == n.LDEF
        or builder.body is None
        or seen.kind == "none"
    ):
        return None
    if held.kind != "union" or all(_fits(option, seen) for option in held.options):
        return None
    key = literal_hash(field)
    for step, narrows in reversed(list(_steps(builder.body, field))):
        if narrows and literal_hash(step) == key:
            break
        if isinstance(step, n.CallExpr) and _changes(builder, step, field, seen, set()):
            return step
    return None


def _name(reference: n.Expression) -> str:
    return reference.name if isinstance(reference, n.NameExpr | n.MemberExpr) else ""


def _steps(block: n.Block, read: n.Expression) -> Iterator[tuple[n.Expression, bool]]:
    """What may be evaluated on the way to `read`, in order, and whether each may narrow a type."""
    for statement in block.body:
        parts = get_subexpressions(statement)
        is_last = read in parts
        if isinstance(statement, n.FuncDef) and not is_last:
            continue
        blocks = _blocks(statement)
        inner = {part for body in blocks for part in get_subexpressions(body)}
        own = [part for part in parts if part not in inner]
        tests = set(own) if blocks or isinstance(statement, n.AssertStmt) else set()
        for part in own:
            if isinstance(part, n.ConditionalExpr):
                tests.update(get_subexpressions(part.cond))
            elif isinstance(part, n.OpExpr) and part.op in ("and", "or"):
                tests.update(get_subexpressions(part.left))
        for part in sorted(own, key=_end):
            if read not in own or _end(part) <= (read.line, read.column):
                yield part, part in tests
        if not is_last and isinstance(statement, n.AssignmentStmt):
            yield from ((target, True) for target in syntax.targets(statement))
        for body in blocks:
            goes_on = bool(body.body) and not isinstance(body.body[-1], _EXITS)
            is_protected = isinstance(statement, n.TryStmt | n.WithStmt)
            if is_protected or (read in get_subexpressions(body) if is_last else goes_on):
                yield from _steps(body, read)
            if is_protected and read in get_subexpressions(body):
                break
        if is_last:
            return


def _end(part: n.Expression) -> tuple[int, int]:
    return part.end_line or part.line, part.end_column or part.column


def _blocks(statement: n.Statement) -> list[n.Block]:
    return [statement.body] if isinstance(statement, n.FuncDef) else syntax.blocks(statement)


def _callees(builder: Builder, callee: n.Expression) -> list[n.FuncDef]:
    nodes = [callee.node] if isinstance(callee, n.RefExpr) else []
    if isinstance(callee, n.MemberExpr):
        infos = [option.info for option in builder.type_of(callee.expr).options if option.info]
        nodes += [
            definer.names[callee.name].node
            for definer in builder.program.definers_of(callee.name)
            if any(info.is_protocol or info in definer.mro or definer in info.mro for info in infos)
        ]
    return [function for node in nodes if (function := syntax.function_of(node))]


def _is_same_field(builder: Builder, target: n.Expression, field: n.RefExpr) -> bool:
    if isinstance(target, n.MemberExpr) and isinstance(field, n.MemberExpr) and target.name == field.name:
        a, b = (builder.type_of(member.expr).without_none.info for member in (target, field))
        return a is None or b is None or a in b.mro or b in a.mro
    return isinstance(target, n.RefExpr) and field.node is not None and target.node is field.node


def _changes(builder: Builder, site: n.CallExpr, field: n.RefExpr, seen: Ty, visited: set[n.FuncDef]) -> bool:
    for function in _callees(builder, site.callee):
        if function in visited:
            continue
        visited.add(function)
        for statement in syntax.statements(function.body.body):
            if isinstance(statement, n.AssignmentStmt) and any(
                _is_same_field(builder, target, field) for target in syntax.targets(statement)
            ):
                ty = builder.type_of(statement.rvalue)
                ty = ty.item if isinstance(statement.lvalues[0], n.TupleExpr) else ty
                if not all(_fits(option, seen) for option in ty.options):
                    return True
        calls = (part for part in get_subexpressions(function.body) if isinstance(part, n.CallExpr))
        if any(_changes(builder, inner, field, seen, visited) for inner in calls):
            return True
    return False

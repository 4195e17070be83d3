"""Tuples without their cost: split into locals where they never escape, and frozen in line elsewhere."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, STR, Ty
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, annotation_of
from pythonscript.compiler.passes.optimise.splicing import replace_statements, written_locals
from pythonscript.compiler.passes.uses import count_mentions


def split_tuples(scope: ir.Scope) -> None:
    """A local that is only given displays, and only indexed by constants, becomes a local for each item."""
    replace_statements(scope.body, _as_branches)
    while _split_some(scope):
        pass
    _keep_parts(scope)


def _keep_parts(scope: ir.Scope) -> None:
    """A tuple that is needed whole still has its ints read from locals, if it is given one display."""
    nodes = ir.by_class(ir.walk(*scope.body))
    if nodes[ir.Try]:
        return
    stores = Counter(written_locals(scope.body))
    read = {ir.local_of(each.base) for each in nodes[ir.Index] if each.index.constant}
    read.difference_update(ir.walk(*nodes[ir.Lambda]))
    parts = {
        each.local: [_part(each.local, [item]) for item in each.value.items]
        for each in nodes[ir.Assign]
        if isinstance(each.value, ir.TupleLiteral) and each.local in read and each.local in scope.locals
        if stores[each.local] == 1 and all(item.ty == INT for item in each.value.items)
        if each.local not in ir.walk(each.value)
    }

    def assigned(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if not isinstance(statement, ir.Assign) or statement.local not in parts:
            return None
        pairs = zip(parts[statement.local], statement.value.operands(), strict=True)
        whole = replace(statement, value=ir.with_operands(statement.value, parts[statement.local]))
        return [*(ir.Assign(part, value, line=statement.line) for part, value in pairs), whole]

    def from_part(node: Expr) -> Expr:
        match node:
            case ir.Index(ir.LocalRef(local), ir.Const(value=int(at))) if 0 <= at < len(parts.get(local, ())):
                return parts[local][at]
        return node

    if parts:
        replace_statements(scope.body, assigned)
        scope.body[:] = [ir.rewrite(statement, from_part) for statement in scope.body]
        scope.locals.extend(filter(None, (ir.local_of(part) for each in parts.values() for part in each)))


def _as_branches(statement: ir.Stmt) -> list[ir.Stmt] | None:
    """Of a choice between displays, as in `a, b = (x, y) if c else (y, x)`."""
    match statement:
        case ir.Assign(ir.LocalRef(ir.Local(is_temporary=True)), ir.Choice(test, then, otherwise), line=line):
            if all(isinstance(each, ir.TupleLiteral) for each in (then, otherwise)):
                arms = [(test, then), (None, otherwise)]
                return [
                    ir.If(
                        [ir.Branch(t, [replace(statement, value=v)], line=line) for t, v in arms], line=line
                    )
                ]
    return None


def _split_some(scope: ir.Scope) -> bool:
    given: defaultdict[ir.Local, list[Expr]] = defaultdict(list)
    for statement in (each for block in ir.blocks(scope.body) for each in block):
        if isinstance(statement, ir.Assign) and statement.local:
            given[statement.local].append(statement.value)
    sizes = {local: size for local in scope.locals if (size := _common_size(local, given[local]))}
    if not sizes:
        return False
    nodes = ir.walk(*scope.body)
    mentions = count_mentions(nodes)
    stores = {node.target for node in nodes if isinstance(node, ir.Assign)}
    captured = set(ir.walk(*(node for node in nodes if isinstance(node, ir.Lambda))))
    if any(isinstance(node, ir.Try) for node in nodes):
        # A handler would see the items before one that failed.
        captured.update(local for local in sizes if not local.is_temporary)
    for node in nodes:
        if isinstance(node, ir.Index) and node not in stores and (local := ir.local_of(node.base)) in sizes:
            at = node.index.value
            mentions[local] -= type(at) is int and -sizes[local] <= at < sizes[local]
        elif isinstance(node, ir.Assign) and node.local and (local := ir.local_of(node.value)) in sizes:
            mentions[local] -= node.local.is_temporary and node.local not in sizes
    parts = {
        local: [_part(local, [value.operands()[at] for value in given[local]]) for at in range(size)]
        for local, size in sizes.items()
        if mentions[local] == len(given[local])
        and local not in captured
        and _is_copied_only_to_be_read(local, nodes)
    }
    if parts:
        _replace(scope, parts)
    return bool(parts)


def _common_size(local: ir.Local, values: list[Expr]) -> int:
    if not all(isinstance(value, ir.TupleLiteral | ir.ListLiteral) for value in values):
        return 0
    sizes = {len(value.operands()) for value in values}
    # Were an item to fail, the variable would have to keep all of its old ones.
    are_constant = all(item.constant for value in values for item in value.operands())
    is_atomic = local.is_temporary or len(values) == 1 or are_constant
    return sizes.pop() if len(sizes) == 1 and is_atomic and local not in ir.walk(*values) else 0


def _is_copied_only_to_be_read(local: ir.Local, nodes: list[ir.Node]) -> bool:
    """Whether each temporary that it is copied to is only unpacked, so that a new display will do."""
    copies = {
        node.local for node in nodes if isinstance(node, ir.Assign) and ir.local_of(node.value) is local
    }
    stores = {node.target for node in nodes if isinstance(node, ir.Assign)}
    return all(
        sum(node is copy for node in nodes)
        == 1 + sum(isinstance(n, ir.Index) and ir.local_of(n.base) is copy and n not in stores for n in nodes)
        for copy in copies
    )


def _part(whole: ir.Local, values: list[Expr]) -> Expr:
    ty = values[0].ty
    is_alike = all(value.ty == ty for value in values)
    local = ir.Local(f"{whole.name}_part", annotation_of(ty) if is_alike else ir.VARIANT, is_temporary=True)
    return ir.ref(local, ty) if is_alike else ir.ref(local)


def _replace(scope: ir.Scope, parts: dict[ir.Local, list[Expr]]) -> None:
    def assigned(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if not isinstance(statement, ir.Assign):
            return None
        if statement.local and statement.local in parts:
            pairs = zip(parts[statement.local], statement.value.operands(), strict=True)
            return [ir.Assign(part, value, line=statement.line) for part, value in pairs]
        if (source := ir.local_of(statement.value)) and source in parts:
            statement.value = ir.array(parts[source], statement.value.ty)
        return None

    def read(node: Expr) -> Expr:
        if isinstance(node, ir.Index) and (local := ir.local_of(node.base)) and local in parts:
            assert isinstance(node.index.value, int)
            return replace(parts[local][node.index.value], ty=node.ty)
        return node

    replace_statements(scope.body, assigned)
    for statement in scope.body:
        ir.rewrite(statement, read)
    made = (ir.local_of(part) for each in parts.values() for part in each)
    scope.locals[:] = [*(local for local in scope.locals if local not in parts), *filter(None, made)]


def compare_displays(rewriter: Rewriter, node: Expr) -> Expr | None:
    """`(x, y) == (a, b)`, without building either."""
    match node:
        case ir.Binary(ir.ListLiteral(left) | ir.TupleLiteral(left), "==" | "!=" as operator, other):
            right = other.operands() if isinstance(other, ir.ListLiteral | ir.TupleLiteral) else ()
            types = [each.ty for each in left]
            are_alike = left and {*types} <= {INT, STR} and types == [each.ty for each in right]
            if rewriter.is_hot and are_alike and not any(each.constant for each in left):
                held = list(map(rewriter.reusable, (*left, *right)))
                tests = [ir.binary(a, operator, b) for a, b in zip(held, held[len(left) :], strict=False)]
                return ir.joined("and" if operator == "==" else "or", tests)
    return None


def freeze_in_line(rewriter: Rewriter, node: Expr) -> Expr | None:
    """Spares the call of `Py.tuple`, and builds the same tuple of variables only once."""
    match node:
        case ir.Binary(ir.ListLiteral(ty=Ty("tuple")) as probe, "in" | "not in", ir.LocalRef()):
            if rewriter.is_hot and _identity(rewriter, probe) and _is_kept_somewhere(rewriter.scope, probe):
                return replace(node, left=_built(rewriter, probe))
        case ir.TupleLiteral() if rewriter.is_hot:
            made = _built(rewriter, node)
            if made not in rewriter.known:
                rewriter.add(ir.Eval(ir.void(ir.method(made, "make_read_only"))))
                rewriter.known[made] = made
            return made
    return None


def _built(rewriter: Rewriter, display: Expr) -> Expr:
    key = _identity(rewriter, display)
    if key is None or key not in rewriter.known:
        rewriter.known[key] = rewriter.temporary(display.plain, ir.NativeType("Array"))
    return rewriter.known[key]


def _identity(rewriter: Rewriter, display: Expr) -> Hashable:
    """Equal for displays of the same numbers or strings, held in variables. None for any other."""
    items = display.operands()
    is_simple = all(isinstance(item, ir.LocalRef) and item.stable and item.ty in (INT, STR) for item in items)
    locals_ = map(ir.local_of, items)
    return tuple((local, rewriter.assignments[local]) for local in locals_) if is_simple and items else None


def _is_kept_somewhere(scope: ir.Scope, probe: Expr) -> bool:
    tuples = (node for node in ir.walk(*scope.body) if isinstance(node, ir.TupleLiteral))
    return any(ir.shape(node.items) == ir.shape(probe.operands()) for node in tuples)

"""Common subexpression elimination: a field, an item or a remainder is kept until something may change it."""

from collections import Counter
from collections.abc import Hashable

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.invariants import may_run_other_code
from pythonscript.compiler.passes.optimise.rewriter import Rewriter
from pythonscript.compiler.passes.optimise.splicing import may_be_resource

_CONTAINERS = ("list", "dict")


def reuse_values(definitions: Definitions, function: Definition, scope: ir.Scope, *, is_hot: bool) -> None:
    if function.has(ir.Await, ir.Spawn):
        return
    nodes = ir.by_class(ir.walk(*scope.body))
    costly = [
        node for cls in (ir.Field, ir.Index, ir.Call, ir.Primitive) for node in nodes[cls] if _is_costly(node)
    ]
    made = {
        each.local for each in nodes[ir.Assign] if each.local and ir.is_primitive(each.value, "PyPairs.of")
    }
    opens_a_new_pair = any(ir.local_of(node.operands()[0]) in made for node in costly)
    if len(costly) < 2 and not opens_a_new_pair:
        return
    mentions = Counter(map(ir.shape, costly))
    stores = Counter(ir.shape(each.target) for each in nodes[ir.Assign] if _is_costly(each.target))
    reads = mentions - stores
    if opens_a_new_pair or any(mentions[shape] > 1 for shape in reads):
        _Reuse(definitions, function, scope, reads).run(is_hot=is_hot)


def _is_costly(node: Expr) -> bool:
    """And can be kept."""
    match node:
        case ir.Field(ir.LocalRef(), stored=True):
            return node.ty.is_number and _only_reads(node)
        case ir.Index(base) if base.ty.kind in _CONTAINERS:
            is_kept = node.ty.is_number or (node.ty.kind == "list" and not may_be_resource(node.ty))
            return is_kept and _only_reads(node)
        case ir.Primitive("PyPairs.part", [ir.LocalRef(stable=True), _]):
            return True
    return _is_remainder(node) and not node.constant and _only_reads(node)


def _is_remainder(node: Expr) -> bool:
    match node:
        case ir.Call(ir.Global("posmod", None)) | ir.Primitive("PyNumbers.mod"):
            return True
    return False


def _only_reads(node: Expr) -> bool:
    """Variables, plain objects' fields and containers, which only compiled code changes."""
    match node:
        case ir.LocalRef():
            return node.stable
        case ir.Const() | ir.SelfRef() | ir.Global():
            return not node.effects
        case ir.Field(owner, stored=True):
            info = owner.ty.info if owner.ty.kind == "object" else None
            is_plain = ir.is_self(owner) or bool(info and not info.has_base("godot.Object"))
        case ir.Index(base):
            is_plain = base.ty.kind in (*_CONTAINERS, "tuple")
        case _:
            is_plain = _is_remainder(node) or (
                isinstance(node, ir.Unary | ir.Binary) and node.ty.kind == "int"
            )
    return is_plain and not node.effects and all(map(_only_reads, node.operands()))


class _Reuse(Rewriter):
    """What is known is filed under counts of the changes so far, so a change puts it out of reach."""

    def __init__(
        self, definitions: Definitions, function: Definition, scope: ir.Scope, reads: Counter[Hashable]
    ) -> None:
        super().__init__(definitions, function, scope, [lambda _, node: self._note(node)])
        self._reads_left = reads
        self._stores: Counter[str | None] = Counter()
        """To the fields of each name, and under None to anything but a local."""
        self._calls = 0

    def _key(self, node: Expr) -> Hashable:
        shape = ir.shape(node, lambda local: (local, self.assignments[local]))
        if ir.is_primitive(node, "PyPairs.part"):
            return shape
        return shape, node.ty, self._stores[node.name if isinstance(node, ir.Field) else None], self._calls

    def value(self, node: Expr) -> Expr:
        if not _is_costly(node):
            return super().value(node)
        if known := self.known.get(key := self._key(node)):
            self._reads_left.subtract(ir.shape(each) for each in ir.walk(node) if isinstance(each, Expr))
            return known
        self._reads_left[ir.shape(node)] -= 1
        value = super().value(node)
        return self._keep(key, value) if self._is_read_again(node) else value

    def _is_read_again(self, node: Expr) -> bool:
        return self.is_hot and self._reads_left[ir.shape(node)] > 0

    def _keep(self, key: Hashable, value: Expr) -> Expr:
        held = self.temporary(value)
        held.local.is_opaque = True
        self.known[key] = held.with_fields({"natural": value.natural, "least": value.least})
        return self.known[key]

    def _note(self, node: ir.Node) -> None:
        self._calls += may_run_other_code(node)
        self._stores[None] += isinstance(node, Expr) and node.effects

    def _assignment(self, statement: ir.Assign) -> None:
        target = statement.target
        super()._assignment(statement)
        if isinstance(target, ir.LocalRef):
            return self._keep_parts(statement)
        self._stores.update({None, target.name if isinstance(target, ir.Field) else None})
        for node in ir.walk(target):
            self._note(node)
        is_as_stored = isinstance(target, ir.Field) and statement.value.ty == target.ty
        if is_as_stored and _is_costly(target) and self._is_read_again(target):
            statement.value, statement.augmented = self._keep(self._key(target), statement.value), False

    def _keep_parts(self, statement: ir.Assign) -> None:
        """Of a new pair, since taking them out of it again costs more."""
        pair = statement.value
        reads = [ir.primitive("PyPairs.part", [statement.target, ir.literal(at)], INT) for at in range(2)]
        if ir.is_primitive(pair, "PyPairs.of") and any(map(self._is_read_again, reads)):
            self.assignments[statement.local] += 1  # As it will be when they are read.
            kept = [
                self._keep(self._key(read), part) for read, part in zip(reads, pair.operands(), strict=True)
            ]
            self.assignments[statement.local] -= 1
            statement.value = ir.with_operands(pair, kept)

    def _statement(self, statement: ir.Stmt) -> None:
        super()._statement(statement)
        self._calls += may_run_other_code(statement) or isinstance(statement, ir.Try)

"""Keeps a `deque`, a `Counter` or a `defaultdict` that never leaves its variable as a bare list or dict.

Making the object costs as much as thirty appends. Inlined methods reach only its fields, so it is made
only when some other method is about to be called.
"""

from dataclasses import dataclass, field

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque, is_library_object
from pythonscript.compiler.model.types import ANY, INT, Ty
from pythonscript.compiler.passes.copies import coalesce_copies
from pythonscript.compiler.passes.optimise.dead_branches import drop_dead_branches
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, beyond_reach
from pythonscript.compiler.passes.optimise.splicing import replace_statements
from pythonscript.compiler.stdlib.deques import _SHORT

_NO_LIMIT = ir.literal(2**62)
_SPARE = "_first"
"""The one field of a `deque` that changes. It starts at 0."""


@dataclass
class _Bare:
    holder: str
    """The field that has the list or the dict."""
    contents: Expr
    empty: Expr
    """Makes the object, with nothing in it."""
    fixed: dict[str, Expr] = field(default_factory=dict)
    default: Expr | None = None
    """What a `defaultdict` would make for a missing key."""

    @property
    def is_always_short(self) -> bool:
        room = self.fixed.get("_room", _NO_LIMIT).value
        return isinstance(room, int) and room < _SHORT

    def __post_init__(self) -> None:
        annotation = ir.NativeType("Array" if self.holder == "_slots" else "Dictionary")
        self.local = ir.Local(self.holder.strip("_"), annotation, is_temporary=True, is_opaque=True)


def strip_containers(definitions: Definitions, function: Definition, scope: ir.Scope) -> None:
    if not any(each.has(ir.New) for each in (function, *function.absorbed)) or not _created(scope):
        return
    coalesce_copies(scope)
    nodes = ir.walk(*scope.body)
    bare = {local: each for local, each in _created(scope).items() if _stays(local, each, nodes)}
    if bare:
        _Stripper(definitions, function, scope, bare).strip()


def _created(scope: ir.Scope) -> dict[ir.Local, _Bare]:
    assignments = (each for block in ir.blocks(scope.body) for each in block if isinstance(each, ir.Assign))
    made = ((each.local, _bare(each.value)) for each in assignments if isinstance(each.value, ir.New))
    return {local: bare for local, bare in made if local and bare and local in scope.locals}


def _bare(new: Expr) -> _Bare | None:
    entries = ir.dictionary([], Ty("dict", (ANY, ANY)))
    match new.operands()[:-1]:
        case arguments if is_deque(new.ty):
            return _bare_deque(new, *arguments)
        case [ir.Const(value=None), ir.DictLiteral([])] if is_library_object(new.ty, "mappings.Counter"):
            return _Bare("_entries", entries, new)
        case [ir.Lambda([], [ir.Return(Expr() as value)]), ir.TupleLiteral([]), _, ir.DictLiteral([])]:
            if is_library_object(new.ty, "mappings.defaultdict") and _is_blank(value):
                return _Bare("_entries", entries, new, default=value)
    return None


def _is_blank(value: Expr) -> bool:
    match value:
        case ir.ListLiteral([]) | ir.DictLiteral([]) | ir.Primitive("PySets.of", []):
            return True
        case ir.MethodCall(ir.PrimitiveRef("Py.EMPTY_SET"), "duplicate"):
            return True
    return value.constant


def _bare_deque(new: Expr, items: Expr | None = None, maxlen: Expr = ir.NULL) -> _Bare | None:
    nothing = ir.array([], Ty("list", (ANY,)))
    match items := (items or nothing).plain:
        case ir.ListLiteral() | ir.Call(ir.Global("range", None)):
            contents: Expr = items
        case _ if items.ty.kind in ("list", "tuple"):
            contents = ir.primitive("PyLists.of", [items], nothing.ty)
        case _:
            return None
    empty = new.with_fields({"arguments": (nothing, maxlen)})
    if ir.is_null(maxlen):
        room = _NO_LIMIT
    elif maxlen.constant and maxlen.natural and isinstance(contents, ir.ListLiteral):
        room = maxlen
    else:
        return None
    if not isinstance(room.value, int) or len(contents.operands()) > room.value:
        return None
    short_room = ir.literal(min(room.value, _SHORT))
    return _Bare("_slots", contents, empty, {"maxlen": maxlen, "_room": room, "_short_room": short_room})


def _stays(local: ir.Local, bare: _Bare, nodes: list[ir.Node]) -> bool:
    """Whether it is assigned once, and otherwise only has methods called and known fields read."""
    known = {bare.holder, *bare.fixed, *[_SPARE] * bool(bare.fixed)}
    uses = sum(_is_member(node, local, known) for node in nodes)
    is_called_there = any(_is_member(node, local, set()) for node in beyond_reach(nodes))
    is_captured = local in ir.walk(*(node for node in nodes if isinstance(node, ir.Lambda)))
    return nodes.count(local) == 1 + uses and not is_called_there and not is_captured


def _is_member(node: ir.Node, local: ir.Local, fields: set[str]) -> bool:
    if isinstance(node, ir.Field):
        return ir.local_of(node.owner) is local and node.name in fields
    return isinstance(node, ir.MethodCall) and ir.local_of(node.receiver) is local


class _Stripper(Rewriter):
    def __init__(
        self, definitions: Definitions, function: Definition, scope: ir.Scope, bare: dict[ir.Local, _Bare]
    ) -> None:
        super().__init__(definitions, function, scope, [lambda _, node: self._called(node)])
        self._bare: dict[ir.Local | None, _Bare] = dict(bare.items())
        self._settled: dict[Expr, bool] = {}
        self._short = {each.local for each in bare.values() if each.is_always_short}
        """The lists that never have spare slots, with an inlined method's name for one."""

    def strip(self) -> None:
        self.scope.locals.extend(each.local for each in self._bare.values())
        replace_statements(self.scope.body, self._assigned)
        spare = {each.target for each in ir.walk(*self.scope.body) if isinstance(each, ir.Assign)}
        for statement in self.scope.body:
            ir.rewrite(statement, self._read, skip=spare)
        drop_dead_branches(self.scope.body, self._settled.get)
        self.run(is_hot=False)

    def _assigned(self, statement: ir.Stmt) -> list[ir.Stmt] | None:
        match statement:
            case ir.Assign(ir.LocalRef(local) as variable) if bare := self._bare.get(local):
                filled = ir.Assign(ir.ref(bare.local, bare.contents.ty), bare.contents, line=statement.line)
                return [filled, ir.Assign(variable, ir.NULL, line=statement.line)]
            case ir.Assign(ir.LocalRef(alias), ir.Field(ir.LocalRef(local), "_slots")) if local in self._bare:
                self._short.update([alias] * (self._bare[local].local in self._short))
            case ir.Assign(ir.Field(ir.LocalRef(local) as variable)) if local in self._bare:
                return [ir.if_then(variable, [statement], statement.line)]
        return None

    def _read(self, node: Expr) -> Expr:
        match node:
            case ir.Field(ir.LocalRef(local) as variable, name) if bare := self._bare.get(local):
                if name == _SPARE:
                    return ir.choice(variable, node, ir.literal(0), INT)
                return bare.fixed.get(name) or ir.ref(bare.local, node.ty)
            case ir.Binary(_, ">", limit) if limit is _NO_LIMIT:
                self._settled[node] = False
            case ir.Binary(ir.MethodCall(ir.LocalRef(slots), "size"), ">" | "<=", ir.Global("_SHORT")):
                if slots in self._short:
                    self._settled[node] = node.operator == "<="
        return node

    def _called(self, node: Expr) -> Expr | None:
        if not isinstance(node, ir.MethodCall) or not (bare := self._bare.get(ir.local_of(node.receiver))):
            return None
        contents = ir.ref(bare.local, bare.contents.ty)
        if node.name == "_missing" and bare.default:
            key, value = self.reusable(node.arguments[0]), self.reusable(bare.default)
            self.add(ir.Assign(ir.index(contents, key), value))
            return value.typed(node.ty)
        if node.name in ("_flat", "_close_up"):  # Only the object makes spare slots.
            self.if_(node.receiver, [ir.Eval(ir.void(node))])
            return contents.typed(node.ty) if node.name == "_flat" else ir.NOTHING
        if node.name == "__len__":
            size = ir.choice(node.receiver, node, ir.method(contents, "size", [], INT), INT)
            return size.with_fields({"natural": node.natural})
        made = [(node.receiver, bare.empty), (ir.field(node.receiver, bare.holder), contents)]
        self.if_(ir.negated(node.receiver), [ir.Assign(*each) for each in made])
        return None

"""Leaves a local untyped if it may be declared from null.

After a failed lookup a release build carries on with null. A typed String, Array or Dictionary variable that
is declared from that null is never constructed, and using it crashes.
"""

from pythonscript.compiler import ir

_FRAGILE = frozenset(
    {"String", "Array", "Dictionary", "Callable", "NodePath", "Basis", "AABB", "Projection"}
    | {name for name in ir.VALUE_TYPES if name.startswith(("Packed", "Transform"))}
)
_MAY_GIVE_NULL = ("Py.live", "Py.checked", "PyEngine.", "PyLists.pop", "PyLists.extreme", "PyDicts.pop")
_LOOKUPS = ("get", "call", "next", "pop")


def untype_nullable(function: ir.Function) -> None:
    _visit(function.body, set())


def _visit(block: list[ir.Stmt], untyped: set[ir.Local]) -> None:
    for clause in ir.clauses(block):
        if isinstance(clause, ir.Assign | ir.For) and clause.declares and (local := clause.local):
            is_fragile = clause.declares.name in _FRAGILE and not clause.declares.script
            if is_fragile and not _starts_with_a_value(clause, untyped):
                untyped.add(local)
            if local in untyped:
                clause.declares = ir.VARIANT
        if isinstance(clause, ir.Assign) and isinstance(clause.value, ir.Lambda):
            _visit(clause.value.body, untyped)
        _visit(ir.body_of(clause), untyped)


def _starts_with_a_value(clause: ir.Assign | ir.For, untyped: set[ir.Local]) -> bool:
    return (
        is_never_null(clause.value, untyped) if isinstance(clause, ir.Assign) else has_no_null(clause.items)
    )


def has_no_null(items: ir.Expr) -> bool:
    """Whether a loop over it can give only strings."""
    match items:
        case ir.Primitive(name) if name.startswith("PyText."):
            return True
        case ir.Call(ir.Global("Array"), [pieces]):
            return has_no_null(pieces)
        case ir.Choice():
            return has_no_null(items.then) and has_no_null(items.otherwise)
        case ir.LocalRef(local) if local.annotation.name == "PackedStringArray":
            return True
    return items.ty.kind == "str" or (isinstance(items, ir.MethodCall) and items.receiver.ty.kind == "str")


def is_never_null(value: ir.Expr, untyped: set[ir.Local]) -> bool:
    match value:
        case (
            ir.Const()
            | ir.PrimitiveRef()
            | ir.ListLiteral()
            | ir.TupleLiteral()
            | ir.DictLiteral()
            | ir.Lambda()
        ):
            return True
        case ir.LocalRef():
            return value.local not in untyped and value.local.annotation != ir.VARIANT
        case ir.Field():
            return value.implicit or value.alive
        case ir.Index():
            return value.alive
        case ir.Global():
            return value.namespace is None or is_never_null(value.namespace, untyped)
        case ir.ScriptRef():
            return not value.script.is_deferred
        case ir.Call():
            return isinstance(value.callee, ir.SelfRef) or is_never_null(value.callee, untyped)
        case ir.Primitive():
            return not value.name.startswith(_MAY_GIVE_NULL)
        case ir.MethodCall(receiver=receiver):
            is_named = isinstance(
                receiver, ir.LocalRef | ir.Field | ir.Global | ir.ScriptRef | ir.PrimitiveRef
            )
            is_plain = is_named or receiver.ty.kind == "str"
            is_typed = isinstance(receiver, ir.SelfRef) or (is_plain and is_never_null(receiver, untyped))
            is_own = value.implicit or receiver.ty.kind == "class"
            return is_typed and (is_own or not value.name.startswith(_LOOKUPS))
        case ir.Binary(operator="+" | "%"):
            return is_never_null(value.left, untyped) and is_never_null(value.right, untyped)
        case ir.Choice():
            return is_never_null(value.then, untyped) and is_never_null(value.otherwise, untyped)
    return False

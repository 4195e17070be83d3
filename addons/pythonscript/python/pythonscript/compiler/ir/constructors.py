"""Short ways to make expressions."""

import math
from collections.abc import Iterable
from dataclasses import replace

from pythonscript.compiler.ir import expressions as e
from pythonscript.compiler.ir.nodes import Constant, Expr, Local, NativeType, Purity
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NONE, STR, Ty, tuple_of
from pythonscript.compiler.refusals import Unsupported

NULL: Expr = e.Const(ty=NONE, purity=Purity.CONSTANT)
NOTHING: Expr = e.Nothing(ty=NONE, purity=Purity.IMPURE, void=True)

_PACKED = "Byte Int32 Int64 Float32 Float64 String Vector2 Vector3 Vector4 Color"
_VALUES = """
    Vector2 Vector2i Vector3 Vector3i Vector4 Vector4i Rect2 Rect2i Transform2D Transform3D Color Plane
    Quaternion AABB Basis Projection NodePath RID Callable Signal
"""
VALUE_TYPES = frozenset({*_VALUES.split(), *(f"Packed{item}Array" for item in _PACKED.split())})
SCALARS = frozenset(map(NativeType, ("int", "float", "bool", "String")))


def _purity(effects: bool) -> Purity:
    return Purity.IMPURE if effects else Purity.READS


def literal(value: Constant) -> Expr:
    if isinstance(value, str):
        return e.Const(ty=STR, purity=Purity.CONSTANT, value=_storable(value))
    if isinstance(value, bool):
        return e.Const(ty=BOOL, purity=Purity.CONSTANT, value=value)
    if isinstance(value, int):
        if not -(2**63) <= value < 2**63:
            raise Unsupported(
                "this integer does not fit in 64 bits", "Keep integers below 2**63, or use a float"
            )
        return e.Const(ty=INT, purity=Purity.CONSTANT, value=value, natural=0 <= value <= 2**53)
    if value == 0 and math.copysign(1, value) < 0:
        # GDScript keeps one constant for 0.0 and -0.0, so this one is made at run time.
        return e.Primitive("PyValues.negative_zero", (), ty=FLOAT, purity=Purity.STABLE, value=value)
    return e.Const(ty=FLOAT, purity=Purity.CONSTANT, value=value)


def _storable(text: str) -> str:
    for character in "" if text.isprintable() else text:
        if character == "\0" or "\ud800" <= character <= "\udfff":
            raise Unsupported(f"Godot's strings cannot hold {character!a}", "Use bytes")
    return text


def is_null(value: Expr) -> bool:
    return isinstance(value, e.Const) and value.value is None


def is_self(value: Expr) -> bool:
    return isinstance(value, e.SelfRef) and not value.is_super


def is_primitive(value: Expr, name: str) -> bool:
    return isinstance(value, e.Primitive) and value.name == name


def local_of(value: Expr) -> Local | None:
    return value.local if isinstance(value, e.LocalRef) else None


def ref(local: Local, ty: Ty = ANY, *, natural: bool = False) -> e.LocalRef:
    """A local that keeps its value throughout any statement that reads it."""
    return e.LocalRef(local, ty=ty, purity=Purity.STABLE, natural=natural)


def self_ref(ty: Ty = ANY, *, is_super: bool = False) -> Expr:
    return e.SelfRef(is_super, ty=ty, purity=Purity.STABLE, alive=True)


def type_ref(native: NativeType, ty: Ty = ANY) -> Expr:
    """A class, as a value."""
    script = e.ScriptRef(native.script, ty=ty, purity=Purity.STABLE) if native.script else None
    return (
        script if script and not native.name else e.Global(native.name, script, ty=ty, purity=Purity.STABLE)
    )


def constant(name: str, ty: Ty = INT) -> Expr:
    """One of the engine's, such as TYPE_INT."""
    return e.Global(name, ty=ty, purity=Purity.CONSTANT)


def field(owner: Expr, name: str, ty: Ty = ANY, purity: Purity = Purity.READS) -> e.Field:
    return e.Field(owner, name, ty=ty, purity=purity)


def member(owner: Expr, name: str, ty: Ty = ANY, purity: Purity = Purity.READS) -> e.Field:
    """As `field`, but without writing `self`."""
    return e.Field(owner, name, is_self(owner), ty=ty, purity=purity)


def own(name: str) -> e.Field:
    return member(self_ref(), name)


def index(base: Expr, at: Expr | int, ty: Ty = ANY) -> Expr:
    return e.Index(base, literal(at) if isinstance(at, int) else at, ty=ty)


def array(items: Iterable[Expr], ty: Ty = ANY) -> Expr:
    return e.ListLiteral(tuple(items), ty=ty)


def tuple_literal(items: list[Expr]) -> Expr:
    return e.TupleLiteral(tuple(items), ty=tuple_of(item.ty for item in items))


def dictionary(pairs: Iterable[tuple[Expr, Expr]], ty: Ty = ANY) -> Expr:
    return e.DictLiteral(tuple(part for pair in pairs for part in pair), ty=ty)


def call(callee: Expr, arguments: Iterable[Expr] = (), ty: Ty = ANY, effects: bool = False) -> Expr:
    """Of a function or a method that `callee` names."""
    if isinstance(callee, e.Field):
        given = tuple(arguments)
        return e.MethodCall(callee.owner, callee.name, given, callee.implicit, ty=ty, purity=_purity(effects))
    return e.Call(callee, tuple(arguments), ty=ty, purity=_purity(effects))


def native(name: str, arguments: Iterable[Expr] = (), ty: Ty = ANY, effects: bool = False) -> Expr:
    """A call of one of the engine's global functions, or of a value type."""
    return e.Call(e.Global(name), tuple(arguments), ty=ty, purity=_purity(effects))


def primitive(name: str, arguments: Iterable[Expr] = (), ty: Ty = ANY, effects: bool = False) -> Expr:
    return e.Primitive(name, tuple(arguments), ty=ty, purity=_purity(effects))


def method(
    receiver: Expr, name: str, arguments: Iterable[Expr] = (), ty: Ty = ANY, effects: bool = False
) -> Expr:
    return e.MethodCall(receiver, name, tuple(arguments), ty=ty, purity=_purity(effects))


def call_value(function: Expr, arguments: Iterable[Expr], ty: Ty = ANY) -> Expr:
    return e.CallValue(function, tuple(arguments), ty=ty, purity=Purity.IMPURE)


def new(cls: Expr, arguments: Iterable[Expr] = (), ty: Ty = ANY, effects: bool = True) -> Expr:
    return e.New(cls, tuple(arguments), ty=ty, purity=_purity(effects))


def void(action: Expr) -> Expr:
    """A call that is made for what it does, and gives Python's None."""
    return replace(action, ty=NONE, purity=Purity.IMPURE, void=True)


def convert(operand: Expr, ty: Ty) -> Expr:
    """GDScript's int(), float() or bool()."""
    return e.Call(e.Global(ty.kind), (operand,), ty=ty, purity=Purity.CONSTANT)


def unary(operator: str, operand: Expr, ty: Ty) -> Expr:
    return e.Unary(operator, operand, ty=ty, purity=Purity.CONSTANT)


def binary(left: Expr, operator: str, right: Expr, ty: Ty = BOOL) -> Expr:
    return e.Binary(left, operator, right, ty=ty, purity=Purity.CONSTANT)


def choice(test: Expr, then: Expr, otherwise: Expr, ty: Ty) -> Expr:
    return e.Choice(test, then, otherwise, ty=ty, purity=Purity.CONSTANT)


def joined(operator: str, tests: list[Expr]) -> Expr:
    """`and` or `or` over any number of tests."""
    if len(tests) < 2:
        return tests[0] if tests else literal(operator == "and")
    # GDScript cannot fold `and` or `or` of two constant strings, and then does not parse it.
    tests = [negated(negated(test)) if test.constant and test.ty != BOOL else test for test in tests]
    return e.Logical(operator, tuple(tests), ty=BOOL, purity=Purity.CONSTANT)


def negated(test: Expr) -> Expr:
    return literal(not test.value) if isinstance(test.value, bool) else unary("not", test, BOOL)


def has_type(subject: Expr, name: str) -> Expr:
    """`name` is that of a Variant type: INT for TYPE_INT."""
    return binary(native("typeof", [subject], INT), "==", constant(f"TYPE_{name}"))


def is_type(subject: Expr, name: str) -> Expr:
    return binary(subject, "is", e.Global(name))


def zero_of(annotation: NativeType) -> Expr:
    """A value of the type, for a variable that Python has not assigned yet."""
    name = "" if annotation.script else annotation.name
    scalars: dict[str, Constant] = {"int": 0, "float": 0.0, "bool": False, "String": ""}
    if name in scalars:
        return literal(scalars[name])
    if name in ("Array", "Dictionary"):
        return array([]) if name == "Array" else dictionary([])
    return native(name) if name in VALUE_TYPES else NULL

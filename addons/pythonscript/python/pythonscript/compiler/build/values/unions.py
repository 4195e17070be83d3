"""Operations on a value that may be of several types, chosen between when the program runs."""

from collections.abc import Callable
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import logic, type_tests
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, INT, Ty
from pythonscript.compiler.refusals import Unsupported

Branch = tuple[Ty, tuple[list[ir.Stmt], Expr]]
_VARIANT_TYPES = {"bytes": "PACKED_BYTE_ARRAY", "int": "INT", "float": "FLOAT", "tuple": "ARRAY"}


def build_branch(builder: Builder, build: Callable[[], Expr]) -> tuple[list[ir.Stmt], Expr]:
    def as_value() -> Expr:
        expr = build()
        if expr.ty.kind == "coroutine":
            raise Unsupported("this coroutine method differs between classes", "Narrow it with isinstance()")
        if expr.void:
            builder.discard(expr)
        return ir.NULL if expr.void else expr

    return builder.detached(as_value)


def _test(builder: Builder, subject: Expr, ty: Ty) -> Expr:
    if ty.info and ty.kind != "set":
        return type_tests.is_instance(builder, subject, ty.info)
    if ty.kind == "str":
        texts = ir.array(map(ir.constant, ["TYPE_STRING", "TYPE_STRING_NAME"]))
        return ir.binary(ir.native("typeof", [subject], INT), "in", texts)
    if ty.kind == "range":
        return ir.primitive("PyAny.is_range", [subject], BOOL)
    if ty.kind == "random":
        return ir.primitive("PyValues.has", [subject, ir.StringName("getrandbits")], BOOL)
    if ty.kind in _VARIANT_TYPES:
        return ir.has_type(subject, _VARIANT_TYPES[ty.kind])
    if ty.kind in ("list", "dict", "set"):
        return ir.primitive(f"PyValues.is_{ty.kind}", [subject], BOOL)
    raise Unsupported(f"compiled code cannot tell whether a value is a `{ty}`", "Give it one type")


def by_type(builder: Builder, subject: Expr, branches: list[Branch]) -> Expr:
    """The last branch is taken without a test."""
    (ty, first), *rest = branches
    if not rest:
        builder.statements += first[0]
        return first[1]
    return logic.choose(
        builder,
        _test(builder, subject, ty),
        first,
        builder.detached(partial(by_type, builder, subject, rest)),
    )


def over_union(builder: Builder, value: Expr, build: Callable[[Expr], Expr]) -> Expr:
    subject = builder.temporary(value.typed(ANY), "target")
    # A list must be told from a tuple first, a subclass from its base, and a Protocol cannot be tested for.
    options = sorted(
        value.ty.without_none.options,
        key=lambda o: (o.info.is_protocol, -len(o.info.mro)) if o.info else (False, o.kind == "tuple"),
    )
    return by_type(
        builder, subject, [(o, build_branch(builder, partial(build, subject.typed(o)))) for o in options]
    )

"""Operations on a value that may be of several types, chosen between when the program runs."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import NULL, Code, Prec, call
from pythonscript.compiler.emit.lines import Line
from pythonscript.compiler.model.types import ANY, BOOL, BYTES, FLOAT, INT, STR, Kind, Ty, list_of
from pythonscript.compiler.refusals import Unsupported

from . import arguments, expressions, logic, methods, type_tests
from .context import Context

Branch = tuple[Ty, tuple[list[Line], Code]]

_TESTS: dict[Kind, str] = {
    "str": "typeof({}) in [TYPE_STRING, TYPE_STRING_NAME]",
    "bytes": "typeof({}) == TYPE_PACKED_BYTE_ARRAY",
    "int": "typeof({}) == TYPE_INT",
    "float": "typeof({}) == TYPE_FLOAT",
    "list": "PyValues.is_list({})",
    "tuple": "typeof({}) == TYPE_ARRAY",
    "dict": "PyValues.is_dict({})",
    "set": "PyValues.is_set({})",
}
_BUILTINS: dict[type, Ty] = {
    str: STR,
    bytes: BYTES,
    int: INT,
    float: FLOAT,
    list: list_of(ANY),
    tuple: Ty("tuple", (ANY,)),
    dict: Ty("dict", (ANY, ANY)),
    set: Ty("set", (ANY,)),
}


def _branch(cx: Context, lower: Callable[[], Code]) -> tuple[list[Line], Code]:
    def as_value() -> Code:
        code = lower()
        if code.ty.kind == "coroutine":
            raise Unsupported("this coroutine method differs between classes", "Narrow it with isinstance()")
        if code.void:
            expressions.discard(cx, code)
        return NULL if code.void else code

    return cx.aside(as_value)


def _test(cx: Context, subject: Code, ty: Ty) -> Code:
    if ty.info and ty.kind != "set":
        return type_tests.is_instance(cx, subject, ty.info)
    if ty.kind not in _TESTS:
        raise Unsupported(f"compiled code cannot tell whether a value is a `{ty}`", "Give it one type")
    return Code(_TESTS[ty.kind].format(subject.text), BOOL, Prec.IN)


def _chain(cx: Context, subject: Code, branches: list[Branch]) -> Code:
    """The last branch is taken without a test."""
    (ty, first), *rest = branches
    if not rest:
        cx.lines += first[0]
        return first[1]
    return logic.choose(cx, _test(cx, subject, ty), first, cx.aside(partial(_chain, cx, subject, rest)))


def over_union(cx: Context, value: Code, lower: Callable[[Code], Code]) -> Code:
    subject = cx.temporary(value.typed(ANY), "target")
    # A list must be told from a tuple first, a subclass from its base, and a Protocol cannot be tested for.
    options = sorted(
        value.ty.solid.options,
        key=lambda o: (o.info.is_protocol, -len(o.info.mro)) if o.info else (False, o.kind == "tuple"),
    )
    return _chain(cx, subject, [(o, _branch(cx, partial(lower, subject.typed(o)))) for o in options])


def builtin_method(
    cx: Context, site: n.CallExpr, value: Code, name: str, otherwise: Callable[[n.CallExpr, Code], Code]
) -> Code:
    """A method that some of Python's own types have, called on Any."""
    subject = cx.temporary(value, "target")
    given = arguments.spread(cx, site)
    # Held untyped, since GDScript does not parse a branch that the arguments' types rule out.
    held = [
        argument
        if keyword == "key"
        else cx.given(cx.temporary((code := expressions.value(cx, argument)).typed(ANY)).typed(code.ty))
        for keyword, argument in given
    ]
    keywords = [keyword for keyword, _ in given]
    site = n.CallExpr(site.callee, held, [n.ARG_NAMED if word else n.ARG_POS for word in keywords], keywords)
    branches: list[Branch] = []
    for builtin, ty in _BUILTINS.items():
        if hasattr(builtin, name):
            with suppress(Unsupported, LookupError):  # These arguments are not for this type.
                branches.append((ty, _branch(cx, partial(methods.lower, cx, site, subject.typed(ty), name))))
    if not branches:
        raise Unsupported(f"`{name}` is called on a value whose type is not known", "Annotate the value")
    if not any(keywords):
        branches.append((ANY, _branch(cx, partial(otherwise, site, subject))))
    return _chain(cx, subject, branches)


def operate(left: Code, method: str, right: Code, ty: Ty = ANY) -> Code:
    """`method` is the operator's, such as `__add__`."""
    name = Code(f'"{method.strip("_")}"', STR)
    return replace(call("PyAny.operate", [left, name, right], ty), effects=True)

"""Exceptions as values: making them, and the members that all of them have."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import displays
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions, syntax
from pythonscript.compiler.model.types import ANY, BOOL, STR, Ty, instance_of
from pythonscript.compiler.refusals import Unsupported

_FIELDS = {
    "args": Ty("tuple", (ANY,)),
    "__suppress_context__": BOOL,
    **dict.fromkeys(["__cause__", "__context__", "value", "code", "errno", "strerror", "filename"], ANY),
}


def _arguments(builder: Builder, site: n.CallExpr) -> list[Expr] | Expr:
    """Each of them, or with a `*` among them one Array."""
    if any(kind not in (n.ARG_POS, n.ARG_STAR) for kind in site.arg_kinds):
        raise Unsupported("a built-in exception cannot take keywords", "Pass the arguments by position")
    if n.ARG_STAR not in site.arg_kinds:
        return builder.ordered([partial(builder.expr_as, value, ANY) for value in site.args])
    pairs = zip(site.arg_kinds, site.args, strict=True)
    return displays.collection(
        builder, n.ListExpr([n.StarExpr(v) if k == n.ARG_STAR else v for k, v in pairs])
    )


def construct(builder: Builder, site: n.CallExpr, cls: Expr) -> Expr:
    """Of a class whose `__init__` is the built-in one."""
    info = cls.ty.without_none.info
    ty, given = instance_of(info) if info else ANY, _arguments(builder, site)
    if isinstance(given, list):
        return ir.new(cls, given, ty)
    return ir.primitive("PyExceptions.spread", [cls, given], ty, effects=True)


def hold_arguments(builder: Builder, site: n.CallExpr) -> tuple[n.CallExpr, Expr]:
    """The same call with its arguments evaluated, and a list of the positional ones."""
    held = [builder.placeholder(builder.spill(builder.expr(value))) for value in site.args]
    pairs = [
        (kind, value)
        for kind, value in zip(site.arg_kinds, held, strict=True)
        if not kind.is_named(star=True)
    ]
    listed = n.ListExpr([n.StarExpr(value) if kind == n.ARG_STAR else value for kind, value in pairs])
    return n.CallExpr(site.callee, held, site.arg_kinds, site.arg_names), displays.collection(builder, listed)


def inherited_call(builder: Builder, site: n.CallExpr, name: str) -> Expr:
    """`super().name(...)`, where that is the built-in method."""
    above = ir.self_ref(is_super=True)
    if name in ("__str__", "__repr__"):
        return ir.method(above, name, [], STR, effects=True)
    if name != "__init__":
        raise Unsupported(
            f"`super().{name}` of an exception cannot be compiled", "Keep it in a field of your own"
        )
    given = _arguments(builder, site)
    if isinstance(given, list):
        return ir.void(ir.call(builder.base_initialiser(), given))
    return ir.void(ir.method(ir.self_ref(), "_take", [given]))


def is_inherited(builder: Builder, owner: n.Expression, name: str) -> bool:
    """Whether `owner.name` is a member of a built-in exception class."""
    classes = exceptions.classes_of(builder.program.types.get(owner))
    definers = [info.get_containing_type_info(name) for info in classes]
    return bool(definers) and all(map(exceptions.is_built_in, definers))


def method_call(builder: Builder, owner: n.Expression, name: str) -> Expr:
    if name not in ("__str__", "__repr__"):
        raise Unsupported(f"`{name}` of an exception cannot be compiled", "Keep it in a field of your own")
    return ir.method(builder.expr(owner), name, [], STR, effects=True)


def member(owner: Expr, name: str) -> Expr:
    if name not in _FIELDS:
        raise Unsupported(f"`{name}` of an exception cannot be compiled", "Use its `args`, or str() of it")
    return ir.field(owner, name, _FIELDS[name])


def class_of(error: Expr) -> Expr:
    return ir.method(error, "get_script", [], Ty("class", info=error.ty.info))


def instance(builder: Builder, expression: n.Expression) -> Expr:
    """What `raise` or `from` makes of it: a class stands for a new object."""
    is_class = syntax.class_named(expression) or builder.type_of(expression).kind == "class"
    return builder.call(syntax.call_of(expression, [])) if is_class else builder.expr(expression)

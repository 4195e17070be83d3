"""Calls of the project's functions and classes, and of values that hold them."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import reductions
from pythonscript.compiler.build.engine import engine_calls
from pythonscript.compiler.build.values import enum_members, signatures, special_methods
from pythonscript.compiler.build.values.signatures import Signature
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import records, slots, syntax
from pythonscript.compiler.model.types import (
    ANY,
    Ty,
    common_class,
    instance_of,
    is_engine,
)
from pythonscript.compiler.refusals import Unsupported


def note_await(builder: Builder, function: n.FuncDef) -> None:
    if function.is_coroutine and not any(
        isinstance(e, n.AwaitExpr) for e in get_subexpressions(function.body)
    ):
        builder.ignore("redundant_await")


def result(builder: Builder, signature: Signature, made: Expr) -> Expr:
    """A call of one of the project's functions, with what its signature says of it."""
    expr = replace(
        made,
        ty=slots.actual_type(builder.facts, signature.result_slot, signature.result),
        purity=ir.Purity.IMPURE,
    )
    if signature.is_async:
        return expr.typed(Ty("coroutine", (expr.ty,)))
    return replace(expr, void=True) if signature.result.kind == "none" else expr


def invoke(builder: Builder, site: n.CallExpr, signature: Signature, callee: Expr, *first: Expr) -> Expr:
    return result(builder, signature, ir.call(callee, [*first, *arguments.bind(builder, site, signature)[1]]))


def construct(builder: Builder, site: n.CallExpr, info: n.TypeInfo) -> Expr:
    if is_engine(info):
        return engine_calls.construct(builder, site, info)
    if info.is_enum:
        return enum_members.by_value(builder, info, builder.expr(site.args[0]))
    if info.is_newtype:
        return builder.expr(site.args[0])
    if info.typeddict_type:
        return reductions.dict_call(builder, site)
    if info.has_base("builtins.BaseException"):
        raise Unsupported("an exception can only be made in a `raise`", "Write `raise Error(...)`")
    signature = signatures.initialiser(builder, info)
    exprs = arguments.bind(builder, site, signature)[1] if signature else []
    cls, is_plain = static_names.class_reference(builder, info), records.is_plain(builder.program, info)
    return replace(ir.new(cls, exprs, instance_of(info), effects=not is_plain), alive=True)


def _construct_any(builder: Builder, site: n.CallExpr, cls: Expr) -> Expr:
    """`cls(...)`, where `cls` may be any subclass."""
    info = cls.ty.without_none.info
    if info is None and not syntax.keywords(site):
        cls, exprs = dynamic_arguments(builder, site, cls, "__init__")
        for other in filter(
            None,
            (signatures.initialiser(builder, c) for m in builder.program.modules.values() for c in m.classes),
        ):
            for parameter, expr in zip(other.parameters, exprs, strict=False):
                slots.record_store(builder.facts, parameter.slot, expr.ty)
        return ir.new(cls, exprs)
    if info is None or (info.is_enum and not builder.program.owns(info)):
        raise Unsupported(
            "the class being called is not known", "Annotate it as `type[Base]` or as a Callable"
        )
    if builder.program.owns(info) and not builder.program.descendants[info] and not info.is_protocol:
        builder.discard(cls)
        return construct(builder, site, info)
    own = signatures.initialiser(builder, info)
    others = [s for c in builder.program.descendants[info] if (s := signatures.initialiser(builder, c))]
    signature = own or Signature([], ANY, slots.Slot(info))
    if syntax.keywords(site):
        check_same_keywords(signature, others, info.name)
    receiver, exprs = arguments.bind(builder, site, signature, cls)
    for other in others:
        for parameter, expr in zip(other.parameters, exprs, strict=False):
            slots.record_store(builder.facts, parameter.slot, expr.ty)
    return ir.new(receiver or cls, exprs, instance_of(info))


def check_same_keywords(signature: Signature, others: list[Signature], name: str) -> None:
    names = [parameter.name for parameter in signature.parameters]
    if any([parameter.name for parameter in other.parameters][: len(names)] != names for other in others):
        raise Unsupported(f"subclasses give `{name}` other parameters", "Pass the arguments by position")


def value_call(builder: Builder, site: n.CallExpr, callee: Expr) -> Expr:
    ty = callee.ty.without_none
    if all(option.kind == "class" for option in ty.options):
        return _construct_any(builder, site, callee.typed(ty if ty.kind == "class" else common_class(ty)))
    if ty.kind == "object" and ty.info and ty.info.get("__call__"):
        if not ty.info.is_protocol:
            return builder.call(
                n.CallExpr(
                    n.MemberExpr(builder.placeholder(callee), "__call__"),
                    site.args,
                    site.arg_kinds,
                    site.arg_names,
                )
            )
        if builder.program.implementers(ty.info, "__call__"):
            raise Unsupported(
                "this may be a function or an object with __call__", "Annotate it as a Callable"
            )
    if syntax.keywords(site):
        raise Unsupported(
            "a function held in a variable cannot take keywords", "Pass the arguments by position"
        )
    given = [value for _, value in arguments.spread(builder, site)]
    wanted = [*ty.args[:-1], *[ANY] * len(given)] if ty.kind == "callable" else [ANY] * len(given)
    built = [builder.detached(partial(builder.expr_as, v, t)) for v, t in zip(given, wanted, strict=False)]
    receiver, exprs = arguments.in_order(builder, callee, built)
    if ty == ANY:
        operands = [receiver or callee, *exprs]
        return special_methods.call_if_defined(
            builder, "__call__", operands, lambda f, *rest: ir.call_value(f, rest)
        )
    result = ty.args[-1] if ty.kind == "callable" and ty.args else ANY
    return ir.call_value(receiver or callee, exprs, result)


def dynamic_arguments(
    builder: Builder, site: n.CallExpr, receiver: Expr, name: str
) -> tuple[Expr, list[Expr]]:
    built = [
        builder.detached(partial(builder.expr_as, value, ANY, slots.Slot(None, name, at)))
        for at, (_, value) in enumerate(arguments.spread(builder, site))
    ]
    held, exprs = arguments.in_order(builder, receiver, built)
    return held or receiver, exprs

"""Calls: decides what is being called, and handles the project's own functions and classes."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.emit.code import Code, call
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.types import ANY, INT, Ty, instance_of, is_engine, narrow
from pythonscript.compiler.refusals import Unsupported

from . import (
    annotations,
    arguments,
    builtins,
    engine,
    enums,
    expressions,
    flows,
    members,
    method_calls,
    records,
    signatures,
    variables,
)
from .context import Context
from .signatures import Signature


def lower(cx: Context, site: n.CallExpr) -> Code:
    callee = site.callee
    if isinstance(site.analyzed, n.CastExpr):
        return _cast(cx, expressions.value(cx, site.analyzed.expr), cx.type_of(site))
    if isinstance(callee, n.SuperExpr):
        return method_calls.super_call(cx, site, callee)
    info = syntax.class_named(callee)
    if info and (cx.program.owns(info) or is_engine(info)):
        return construct(cx, site, info)
    if isinstance(callee, n.MemberExpr) and not members.is_module(callee.expr):
        if owner := syntax.class_named(callee.expr):
            return method_calls.class_call(cx, site, owner, callee.name)
        return method_calls.method_call(cx, site, callee.expr, callee.name)
    node = callee.node if isinstance(callee, n.RefExpr) else None
    function = syntax.function_of(node)
    if node and function and isinstance(callee, n.RefExpr) and callee.kind == n.LDEF:
        target = variables.read(cx, node)
        code = invoke(cx, site, signatures.of_function(cx, function), f"{target.atom}.call")
        return code
    if node and function and (home := cx.program.module_of(node)):
        name = annotations.global_reference(cx, home, cx.names.of_global(node))
        note_await(cx, function)
        return invoke(cx, site, signatures.of_function(cx, function), name)
    if info or (node and not isinstance(node, n.Var)) or syntax.fullname(callee).startswith("random."):
        return builtins.lower(cx, site, syntax.fullname(callee))
    return value_call(cx, site, expressions.value(cx, callee))


def _cast(cx: Context, code: Code, wanted: Ty) -> Code:
    if code.ty.kind == "any" and wanted == INT:
        return flows.store(cx, code, INT)
    return code.typed(narrow(code.ty, wanted))


def note_await(cx: Context, function: n.FuncDef) -> None:
    if function.is_coroutine and not any(
        isinstance(e, n.AwaitExpr) for e in get_subexpressions(function.body)
    ):
        cx.ignore("redundant_await")


def result(cx: Context, signature: Signature, text: str, codes: list[Code]) -> Code:
    code = call(text, codes, slots.held(cx.facts, signature.result_slot, signature.result), effects=True)
    if signature.is_async:
        return code.typed(Ty("coroutine", (code.ty,)))
    return replace(code, void=True) if signature.result.kind == "none" else code


def invoke(cx: Context, site: n.CallExpr, signature: Signature, text: str, *first: Code) -> Code:
    return result(cx, signature, text, [*first, *arguments.bind(cx, site, signature)[1]])


def initialiser(cx: Context, info: n.TypeInfo) -> Signature | None:
    for base in cx.program.lineage(info):
        symbol = base.names.get("__init__")
        if symbol and not symbol.plugin_generated and (function := syntax.function_of(symbol.node)):
            return signatures.of_function(cx, function, base)
        if records.has_initialiser(base):
            return records.initialiser(cx, base)
    return None


def construct(cx: Context, site: n.CallExpr, info: n.TypeInfo) -> Code:
    if is_engine(info):
        return engine.construct(cx, site, info)
    if info.is_enum:
        return enums.by_value(cx, info, expressions.value(cx, site.args[0]))
    if info.is_newtype:
        return expressions.value(cx, site.args[0])
    if info.typeddict_type:
        return builtins.lower(cx, site, "builtins.dict")
    if info.has_base("builtins.BaseException"):
        raise Unsupported("an exception can only be made in a `raise`", "Write `raise Error(...)`")
    signature = initialiser(cx, info)
    codes = arguments.bind(cx, site, signature)[1] if signature else []
    code = call(f"{annotations.class_reference(cx, info)}.new", codes, instance_of(info), effects=True)
    return replace(
        code, alive=True, effects=any(c.effects for c in codes) or not records.is_plain(cx.program, info)
    )


def _construct_any(cx: Context, site: n.CallExpr, cls: Code) -> Code:
    """`cls(...)`, where `cls` may be any subclass."""
    info = cls.ty.solid.info
    if info is None and not syntax.keywords(site):
        cls, codes = method_calls.dynamic_arguments(cx, site, cls, "__init__")
        for other in filter(
            None, (initialiser(cx, c) for m in cx.program.modules.values() for c in m.classes)
        ):
            for parameter, code in zip(other.parameters, codes, strict=False):
                slots.put(cx.facts, parameter.slot, code.ty)
        return call(f"{cls.atom}.new", codes, ANY, effects=True)
    if info is None or (info.is_enum and not cx.program.owns(info)):
        raise Unsupported(
            "the class being called is not known", "Annotate it as `type[Base]` or as a Callable"
        )
    if cx.program.owns(info) and not cx.program.descendants[info] and not info.is_protocol:
        expressions.discard(cx, cls)
        return construct(cx, site, info)
    own = initialiser(cx, info)
    others = [s for c in cx.program.descendants[info] if (s := initialiser(cx, c))]
    signature = own or Signature([], ANY, slots.Slot(info))
    if syntax.keywords(site):
        check_same_keywords(signature, others, info.name)
    receiver, codes = arguments.bind(cx, site, signature, cls)
    for other in others:
        for parameter, code in zip(other.parameters, codes, strict=False):
            slots.put(cx.facts, parameter.slot, code.ty)
    return call(f"{(receiver or cls).atom}.new", codes, instance_of(info), effects=True)


def check_same_keywords(signature: Signature, others: list[Signature], name: str) -> None:
    names = [parameter.name for parameter in signature.parameters]
    if any([parameter.name for parameter in other.parameters][: len(names)] != names for other in others):
        raise Unsupported(f"subclasses give `{name}` other parameters", "Pass the arguments by position")


def value_call(cx: Context, site: n.CallExpr, callee: Code) -> Code:
    ty = callee.ty.solid
    if all(option.kind == "class" for option in ty.options):
        return _construct_any(cx, site, callee.typed(ty if ty.kind == "class" else common_class(ty)))
    if ty.kind == "object" and ty.info and ty.info.get("__call__"):
        if not ty.info.is_protocol:
            return method_calls.method_call(cx, site, cx.given(callee), "__call__")
        if cx.program.implementers(ty.info, "__call__"):
            raise Unsupported(
                "this may be a function or an object with __call__", "Annotate it as a Callable"
            )
    if syntax.keywords(site):
        raise Unsupported(
            "a function held in a variable cannot take keywords", "Pass the arguments by position"
        )
    given = [value for _, value in arguments.spread(cx, site)]
    wanted = [*ty.args[:-1], *[ANY] * len(given)] if ty.kind == "callable" else [ANY] * len(given)
    lowered = [cx.aside(partial(flows.value_for, cx, v, t)) for v, t in zip(given, wanted, strict=False)]
    receiver, codes = arguments.in_order(cx, callee, lowered)
    result = ty.args[-1] if ty.kind == "callable" and ty.args else ANY
    return call(f"{(receiver or callee).atom}.call", codes, result, effects=True)


def common_class(ty: Ty) -> Ty:
    infos = [option.info for option in ty.options if option.info]
    return Ty("class", info=next((b for b in infos[0].mro[:-1] if all(b in i.mro for i in infos)), None))

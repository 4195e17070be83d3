"""Calls of the project's functions and classes, and of values that hold them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import reductions
from pythonscript.compiler.build.calls import adapters
from pythonscript.compiler.build.engine import edge, engine_calls, partials
from pythonscript.compiler.build.expressions import members
from pythonscript.compiler.build.values import enum_members, exception_objects, logic, signatures, unions
from pythonscript.compiler.build.values.signatures import Signature
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions, records, slots, syntax
from pythonscript.compiler.model.types import (
    ANY,
    CALLABLE,
    Ty,
    common_class,
    gdscript_path,
    instance_of,
    is_engine,
    union,
)
from pythonscript.compiler.refusals import Unsupported


def note_await(builder: Builder, function: n.FuncDef) -> None:
    if function.is_coroutine and not any(
        isinstance(e, n.AwaitExpr) for e in get_subexpressions(function.body)
    ):
        builder.ignore("redundant_await")


def result(builder: Builder, signature: Signature, made: Expr) -> Expr:
    """A call of one of the project's functions, with what its signature says of it."""
    ty = slots.actual_type(builder.facts, signature.result_slot, signature.result)
    if signature.is_async:
        return replace(made, ty=Ty("coroutine", (ty,)), purity=ir.Purity.IMPURE)
    return replace(made, ty=ty, purity=ir.Purity.IMPURE, void=made.void or signature.result.kind == "none")


def invoke(builder: Builder, site: n.CallExpr, signature: Signature, callee: Expr, *first: Expr) -> Expr:
    return result(builder, signature, ir.call(callee, [*first, *arguments.bind(builder, site, signature)[1]]))


def construct(builder: Builder, site: n.CallExpr, info: n.TypeInfo) -> Expr:
    if builder.program.api(info).is_abstract:
        raise Unsupported(
            f"the engine cannot make a bare {builder.program.engine_base(info)}",
            "Use one of its subclasses in the engine",
        )
    if is_engine(info):
        return engine_calls.construct(builder, site, info)
    if gdscript_path(info):
        script, exprs = dynamic_arguments(
            builder, site, static_names.class_reference(builder, info), "__init__"
        )
        return ir.new(script, exprs, instance_of(info))
    if exceptions.is_exception(info):
        return _construct_exception(builder, site, static_names.class_reference(builder, info))
    made = info.mro[1] if syntax.extends_a_call(info) else info
    is_written = made in builder.program.modules[info.module_name].classes
    if (made.is_enum or made.is_named_tuple) and not is_written:
        raise Unsupported("a class made by a call cannot be compiled", "Write it with `class`")
    if info.is_enum:
        return enum_members.by_value(builder, info, builder.expr(site.args[0]))
    if info.is_newtype:
        return builder.expr(site.args[0])
    if info.typeddict_type:
        return reductions.dict_call(builder, site)
    signature = signatures.initialiser(builder, info)
    exprs = arguments.bind(builder, site, signature)[1] if signature else []
    cls, is_plain = static_names.class_reference(builder, info), records.is_plain(builder.program, info)
    return replace(ir.new(cls, exprs, instance_of(info), effects=not is_plain), alive=True)


def _construct_exception(builder: Builder, site: n.CallExpr, cls: Expr) -> Expr:
    info = cls.ty.without_none.info
    assert info is not None
    signature = signatures.initialiser(builder, info)
    if signature is None:
        return exception_objects.construct(builder, site, cls)
    site, given = exception_objects.hold_arguments(builder, site)
    made = ir.new(cls, arguments.bind(builder, site, signature)[1], instance_of(info))
    return ir.primitive("PyExceptions.with_args", [made, given], made.ty)


def _construct_any(builder: Builder, site: n.CallExpr, cls: Expr) -> Expr:
    """`cls(...)`, where `cls` may be any subclass."""
    info = cls.ty.without_none.info
    versions = (
        signatures.versions(builder, info, "__init__") if info is None or builder.program.owns(info) else []
    )
    is_open = info is None or (not info.is_enum and builder.program.descendants[info])
    if is_open and adapters.are_needed(
        builder, adapters.Shape.of("__init__", site), versions[0] if info and versions else None, versions
    ):
        made = ir.method(*adapters.request(builder, site, "__init__", cls, versions), effects=True)
        return made.typed(instance_of(info) if info else ANY)
    if (info is None or gdscript_path(info)) and not syntax.keywords(site):
        cls, exprs = dynamic_arguments(builder, site, cls, "__init__")
        for other in filter(
            None,
            (signatures.initialiser(builder, c) for m in builder.program.modules.values() for c in m.classes),
        ):
            for parameter, expr in zip(other.parameters, exprs, strict=False):
                slots.record_store(builder.facts, parameter.slot, expr.ty)
        return ir.new(cls, exprs)
    if exceptions.is_exception(info):
        return _construct_exception(builder, site, builder.spill(cls, "cls"))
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
    receiver, exprs = arguments.bind(builder, site, signature, cls)
    for other in others:
        for parameter, expr in zip(other.parameters, exprs, strict=False):
            slots.record_store(builder.facts, parameter.slot, expr.ty)
    return ir.new(receiver or cls, exprs, instance_of(info))


def value_call(builder: Builder, site: n.CallExpr, callee: Expr) -> Expr:
    ty = callee.ty.without_none
    if all(option.kind == "class" for option in ty.options):
        return _construct_any(builder, site, callee.typed(ty if ty.kind == "class" else common_class(ty)))
    if all(option.kind == "object" and option.info and option.info.get("__call__") for option in ty.options):
        if not (ty.info and ty.info.is_protocol):
            return builder.call(syntax.called_with(site, builder.placeholder(callee), "__call__"))
        if builder.program.implementers(ty.info, "__call__"):
            raise Unsupported(
                "this may be a function or an object with __call__", "Annotate it as a Callable"
            )
    if ty.kind == "any" and (
        builder.program.definers_of("__call__") or builder.facts.ask("classes are erased")
    ):
        return _call_anything(builder, site, callee)
    return _call_function(builder, site, callee)


def _call_anything(builder: Builder, site: n.CallExpr, callee: Expr) -> Expr:
    """It may be a function, a class, or an object with `__call__`."""
    callee = builder.temporary(callee, "function")
    site = arguments.evaluated(builder, site)
    ways: list[tuple[Expr, Callable[[], Expr]]] = []
    if builder.facts.ask("classes are erased"):
        ways.append((ir.is_type(callee, "Script"), partial(_construct_any, builder, site, callee)))
    if builder.program.definers_of("__call__"):
        ways.append((ir.has_type(callee, "OBJECT"), partial(dynamic_call, builder, site, callee, "__call__")))
    last = unions.build_branch(builder, lambda: builder.started(site, _call_function(builder, site, callee)))
    for test, build in reversed(ways):
        last = builder.detached(
            partial(logic.choose, builder, test, unions.build_branch(builder, build), last)
        )
    builder.statements += last[0]
    return last[1]


def _call_function(builder: Builder, site: n.CallExpr, callee: Expr) -> Expr:
    ty = callee.ty.without_none
    result = ty.args[-1] if ty.kind == "callable" and ty.args else ANY
    result = builder.type_of(site) if ty == CALLABLE and builder.type_of(site).is_number else result
    if result.has("int", "float"):
        result = union([result, slots.actual_type(builder.facts, slots.CALLABLE_RESULT, result)])
    if not all(
        kind == n.ARG_POS or (kind == n.ARG_STAR and builder.type_of(value).fixed)
        for kind, value in zip(site.arg_kinds, site.args, strict=True)
    ):
        callee = builder.spill(callee, "function")
        values, keywords = arguments.packed(builder, site)
        if arguments.has_keywords(keywords):
            return ir.call_value(ir.primitive("PyFunctions.prepared", [callee, values, keywords]), [], result)
        return ir.call_value(ir.method(callee, "bindv", [values]), [], result)
    given = [value for _, value in arguments.spread(builder, site)]
    wanted = [*ty.args[:-1], *[ANY] * len(given)] if ty.kind == "callable" else [ANY] * len(given)
    built = [builder.detached(partial(builder.expr_as, v, t)) for v, t in zip(given, wanted, strict=False)]
    receiver, exprs = arguments.in_order(builder, callee, built)
    return ir.call_value(receiver or callee, exprs, result)


def dynamic_call(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    """Of a method of an object whose class is not known."""
    versions = signatures.versions(builder, None, name)
    if not adapters.are_needed(builder, adapters.Shape.of(name, site), None, versions):
        return _call_as_written(builder, site, receiver, name)
    receiver = builder.temporary(edge.check_alive(builder, receiver), "target")
    site = arguments.evaluated(builder, site)
    receiver, adapter, values = adapters.request(builder, site, name, receiver, versions)
    adapted = ir.method(receiver, adapter, values, effects=True)
    if any(kind != n.ARG_POS for kind in site.arg_kinds):
        return adapted
    # It may be the engine's object, or GDScript's.
    plain = unions.build_branch(
        builder, lambda: builder.started(site, _call_as_written(builder, site, receiver, name))
    )
    own = unions.build_branch(builder, lambda: builder.started(site, adapted))
    return logic.choose(builder, ir.binary(ir.literal(adapter), "in", receiver), own, plain)


def _call_as_written(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    if syntax.keywords(site):
        raise Unsupported(
            "an object whose type is not known cannot take keywords", "Pass the arguments by position"
        )
    receiver, exprs = dynamic_arguments(builder, site, receiver, name)
    receiver, exprs = partials.as_connected(builder, receiver, name, exprs)
    if name in ("set", "call", "call_async") and exprs and not builder.program.definers[name]:
        receiver, exprs = edge.by_name(builder, receiver, name, exprs)
    else:
        receiver, (_, *exprs) = edge.by_name(builder, receiver, "call", [ir.literal(name), *exprs])
    target = edge.check_alive(builder, receiver)
    if name == "call_async":
        return ir.call_value(target, exprs)
    if (spelling := members.dynamic_name(builder, name)) != name:
        # The project's method of that name is renamed, and the engine's or a GDScript's is not.
        held = builder.detached(partial(builder.spill, receiver))  # A Callable does not keep it alive.
        receiver, *exprs = builder.sequence([held, *(([], each) for each in exprs)])
        method = ir.primitive("PyEngine.method", [receiver, ir.literal(spelling), ir.literal(name)])
        return ir.call_value(method, exprs)
    expr = ir.method(target, spelling, exprs, effects=True)
    return expr if builder.program.definers_of(name) else edge.from_engine(expr)


def dynamic_arguments(
    builder: Builder, site: n.CallExpr, receiver: Expr, name: str
) -> tuple[Expr, list[Expr]]:
    built = [
        builder.detached(partial(builder.expr_as, value, ANY, slots.Slot(None, name, at)))
        for at, (_, value) in enumerate(arguments.spread(builder, site))
    ]
    held, exprs = arguments.in_order(builder, receiver, built)
    return held or receiver, exprs

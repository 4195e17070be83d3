"""Functions as values: lambdas, bound methods and wrapped built-ins."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.types import CallableType, Type, get_proper_type

from pythonscript.compiler import ir
from pythonscript.compiler.build import static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import descriptions, signatures, variables
from pythonscript.compiler.build.values.signatures import Parameter, Signature
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.program import is_freeable
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, CALLABLE, NONE, STR, Ty, convert
from pythonscript.compiler.refusals import Unsupported

BUILTIN_METHODS = {name for cls in (str, list, dict, set) for name in dir(cls) if not name.startswith("_")}


def inner_context(builder: Builder, *, transient: bool = False) -> Builder:
    inner = type(builder)(builder.unit, builder.cls, builder)
    inner.is_transient = transient
    inner.result_annotation = ir.VARIANT
    return inner


def finish(builder: Builder, inner: Builder, parameters: list[ir.Param], ty: Ty = CALLABLE) -> Expr:
    """A lambda from a built body. One that needs several lines is first put in a variable."""
    body = [*inner.boxes, *inner.statements]
    is_simple = [
        isinstance(s, ir.Eval | ir.Return) or (isinstance(s, ir.Assign) and not s.local) for s in body
    ]
    function = ir.Lambda(parameters, body, inner.to_declare, inline=is_simple in ([], [True]), ty=ty)
    if function.inline:
        return function
    local = builder.new_local("function", CALLABLE)
    builder.assign(local, function)
    return ir.ref(local, ty)


def synthetic(
    builder: Builder,
    types: Sequence[Ty],
    body: Callable[[Builder, list[Expr]], Expr],
    *,
    transient: bool = False,
) -> Expr:
    """A lambda that has no Python source."""
    inner = inner_context(builder, transient=transient)
    parameters = [inner.new_local("item", ty, declare=False) for ty in types]
    result = body(inner, [ir.ref(local, ty) for local, ty in zip(parameters, types, strict=True)])
    _give(inner, result)
    return finish(builder, inner, list(map(ir.Param, parameters)), Ty("callable", (*types, result.ty)))


def _give(inner: Builder, result: Expr) -> None:
    if result.ty.kind == "coroutine":
        inner.ignore("redundant_await")
        result = ir.Await(result, purity=ir.Purity.IMPURE, void=result.ty.args[-1:] == (NONE,))
    if result.void:
        inner.discard(result)
    else:
        inner.add(ir.Return(result))


def lambda_value(builder: Builder, expression: n.LambdaExpr, *, transient: bool = False) -> Expr:
    inner = inner_context(builder, transient=transient)
    variables.open_scope(inner, expression.body)
    formals = [_lambda_parameter(builder, argument) for argument in expression.arguments]
    signature = Signature(formals, ANY, Slot(expression))
    parameters = [
        ir.Param(
            variables.add_parameter(inner, argument.variable, formal.declared),
            formal.default(inner) if formal.default and at >= signature.required else None,
        )
        for at, (argument, formal) in enumerate(zip(expression.arguments, formals, strict=True))
    ]
    result = inner.raw_expr(expression.expr())
    if result.ty.kind == "coroutine":
        raise Unsupported(
            "a lambda cannot give a coroutine",
            "Write `lambda: spawn(f(...))`. In a loop, keep this turn's values: `lambda n=n: spawn(f(n))`",
        )
    _give(inner, result)
    ty = Ty("callable", (*(formal.declared for formal in formals), result.ty))
    made = finish(builder, inner, parameters, ty if signature.star is None else CALLABLE)
    if signature.star is None and (transient or not descriptions.are_wanted(builder)):
        return made
    return as_value(builder, made, signature, descriptions.attributes(builder, expression))


def _lambda_parameter(builder: Builder, argument: n.Argument) -> Parameter:
    default = default_now(builder, argument.initializer) if argument.initializer else None
    ty = convert(argument.variable.type)
    ty = default.ty if default and ty == ANY and default.ty.kind != "none" else ty
    parameter = Parameter(
        argument.variable.name,
        {n.ARG_STAR: Ty("tuple", (ANY,)), n.ARG_STAR2: Ty("dict", (STR, ANY))}.get(argument.kind, ty),
        Slot(argument.variable),
        keyword_only=argument.kind.is_named(),
        starred=argument.kind == n.ARG_STAR,
        collects=argument.kind == n.ARG_STAR2,
        positional_only=argument.pos_only,
    )
    if argument.kind.is_star():
        return replace(parameter, default=partial(signatures.nothing_more, parameter))
    return with_default(parameter, default) if default else parameter


def with_default(parameter: Parameter, value: Expr) -> Parameter:
    return replace(parameter, default=lambda builder: value)


def as_value(builder: Builder, made: Expr, signature: Signature, own: Expr) -> Expr:
    """Makes a lambda that takes one value for each parameter fit for any caller. `own` is its attributes."""
    is_used_twice = signature.star is not None or not _takes_plain_keywords(signature)
    made = builder.temporary(made, "function") if is_used_twice else made
    callee = signatures.placeholder(builder, made, signature)
    if signature.star is not None:
        made = _forwarding(builder, callee)[0]
    if not descriptions.are_wanted(builder):
        return made
    return descriptions.attach(
        made, own, keywords_of(builder, callee, signature), is_async=signature.is_async
    )


def _takes_plain_keywords(signature: Signature) -> bool:
    is_plain = all(p.takes_keyword and not (p.default or p.keyword_only) for p in signature.parameters)
    return is_plain and not signature.is_variadic


def keywords_of(builder: Builder, callee: n.Expression, signature: Signature | None = None) -> Expr:
    """For its description: how it takes keywords."""
    if not builder.facts.ask(descriptions.KEYWORDS):
        return ir.NULL
    if signature and _takes_plain_keywords(signature):
        return ir.array(ir.literal(parameter.name) for parameter in signature.parameters)
    inner = inner_context(builder)
    types = {"arguments": signatures.AS_DECLARED, "keywords": signatures.KEYWORDS_AS_DECLARED}
    given = {inner.new_local(name, ty, declare=False): ty for name, ty in types.items()}
    values = [inner.placeholder(ir.ref(local, ty)) for local, ty in given.items()]
    with suppress(Unsupported):  # A built-in takes none.
        _give(inner, inner.call(n.CallExpr(callee, values, [n.ARG_STAR, n.ARG_STAR2], [None, None])))
        return finish(builder, inner, list(map(ir.Param, given)))
    return ir.NULL


def default_now(builder: Builder, initial: n.Expression) -> Expr:
    """Python evaluates a default when it makes the function, and a GDScript lambda captures it then too."""
    expr = builder.expr(initial)
    return expr if expr.constant else builder.temporary(expr, "default")


def needs_wrapping(builder: Builder, expression: n.Expression) -> bool:
    """Whether it can be called, but is nothing that GDScript has a Callable for."""
    if syntax.class_named(expression):
        return True
    if not isinstance(expression, n.RefExpr) or expression in builder.placeholders:
        return builder.type_of(expression).kind in ("class", "object")
    if isinstance(expression, n.MemberExpr) and not syntax.is_module(expression.expr):
        if static_function(builder, expression):
            return False
        owner = builder.type_of(expression.expr).without_none
        return (
            owner.kind not in ("object", "value", "any", "union")
            and builder.type_of(expression).kind == "callable"
        )
    node = expression.node
    if node and syntax.function_of(node):
        return expression.kind != n.LDEF and builder.program.module_of(node) is None
    return builder.type_of(expression).kind in ("class", "object")


def callable_value(
    builder: Builder, expression: n.Expression, types: Sequence[Ty] | None, *, transient: bool = False
) -> Expr:
    """Build something that will be called with arguments of these types."""
    if isinstance(expression, n.LambdaExpr):
        return lambda_value(builder, expression, transient=transient)
    if (
        transient
        and isinstance(expression, n.MemberExpr)
        and expression.name in BUILTIN_METHODS
        and builder.type_of(expression.expr) == ANY
    ):
        owner = builder.placeholder(builder.temporary(builder.expr(expression.expr), "target"))
        method = n.MemberExpr(owner, expression.name)
        return synthetic(
            builder,
            types or [],
            lambda inner, given: inner.call(syntax.call_of(method, list(map(inner.placeholder, given)))),
        )
    if needs_wrapping(builder, expression):
        return wrapped(builder, expression, types)
    value = builder.expr(expression)
    if value.ty.kind == "object" and value.ty.info and builder.program.defines(value.ty.info, "__call__"):
        return wrapped(builder, builder.placeholder(value), types)
    return value


def note_results(builder: Builder, given: list[Ty], wanted: Ty) -> None:
    """A Callable that is declared to give a number may be a function that gives a bool, or an `Any`."""
    if wanted.args and wanted.args[-1].has("int", "float"):
        for ty in given:
            for result in ty.args[-1].options if ty.kind == "callable" and ty.args else ():
                if result.kind == "bool" or result.maybe_bool or wanted.args[-1].has("int"):
                    slots.record_store(builder.facts, slots.CALLABLE_RESULT, result)


def evaluate_callee(builder: Builder, callee: n.Expression) -> n.Expression:
    """The same callee, with the object that it is taken from evaluated now."""
    if _definition(callee):
        return callee
    if isinstance(callee, n.MemberExpr) and builder.type_of(callee).kind == "callable":
        if syntax.class_named(callee.expr) or syntax.is_module(callee.expr):
            return callee
        owner = builder.expr(callee.expr)
        return n.MemberExpr(
            builder.placeholder(owner if ir.is_self(owner) else builder.temporary(owner, "target")),
            callee.name,
        )
    return builder.placeholder(builder.temporary(builder.expr(callee), "function"))


def wrapped(
    builder: Builder, callee: n.Expression, types: Sequence[Ty] | None, function: n.FuncDef | None = None
) -> Expr:
    """A lambda that calls `callee`."""
    own = function.type if function else builder.program.types.get(callee)
    definition = function or _definition(callee)
    is_object = builder.type_of(callee).kind == "object"
    is_ours = is_object or (definition is not None and _is_ours(builder, definition))
    if _may_get_fewer(builder, own, types, function) or (
        is_ours and types is None and (is_object or not own)
    ):
        return forwarder(builder, callee if function else evaluate_callee(builder, callee), definition)
    if types is None:
        ty = convert(function.type) if function else builder.type_of(callee)
        types = (
            ty.args[int(bool(function and function.is_class)) : -1]
            if ty.kind == "callable" and ty.args
            else None
        )
    if types is None:
        raise Unsupported("it is not known what this function will be given", "Wrap it in a lambda")
    target = callee if function else evaluate_callee(builder, callee)

    def body(inner: Builder, exprs: list[Expr]) -> Expr:
        return inner.call(syntax.call_of(target, list(map(inner.placeholder, exprs))))

    made = synthetic(builder, types, body)
    return _described(builder, made, target, definition, is_async=made.ty.args[-1].kind == "coroutine")


def _definition(callee: n.Expression) -> n.SymbolNode | None:
    if info := syntax.class_named(callee):
        return info
    if (
        isinstance(callee, n.MemberExpr)
        and (info := syntax.class_named(callee.expr))
        and info.get(callee.name)
    ):
        return syntax.function_of(info[callee.name].node)
    return syntax.function_of(callee.node) if isinstance(callee, n.RefExpr) else None


def _is_ours(builder: Builder, definition: n.SymbolNode) -> bool:
    home = (definition.info or definition) if isinstance(definition, n.FuncDef) else definition
    return builder.program.module_of(home) is not None


def _described(
    builder: Builder, made: Expr, callee: n.Expression, definition: n.SymbolNode | None, *, is_async: bool
) -> Expr:
    if not descriptions.are_wanted(builder):
        return made
    own = descriptions.of_named(builder, definition)
    if callee in builder.placeholders and builder.type_of(callee).kind == "object":
        own = ir.primitive("PyFunctions.attributes", [builder.expr(callee)])
    is_built_in = definition is not None and not _is_ours(builder, definition)
    keywords = ir.NULL if is_built_in else keywords_of(builder, callee)
    return descriptions.attach(made, own, keywords, is_async=is_async)


def _may_get_fewer(
    builder: Builder, own: Type | None, types: Sequence[Ty] | None, function: n.FuncDef | None
) -> bool:
    """Whether it is the project's, and nothing fixes how many arguments it will be given."""
    found = get_proper_type(own)
    if not isinstance(found, CallableType) or all(kind == n.ARG_POS for kind in found.arg_kinds):
        return False
    definition = function or syntax.function_of(found.definition)
    home = found.type_object() if found.is_type_obj() else definition
    is_open = types is None or len(types) == len(found.arg_types)
    return is_open and bool(home and _is_ours(builder, home))


def forwarder(builder: Builder, callee: n.Expression, definition: n.SymbolNode | None = None) -> Expr:
    """A lambda that passes however many arguments it gets to `callee`, which binds them as Python does."""
    made, is_async = _forwarding(builder, callee)
    return _described(builder, made, callee, definition, is_async=is_async)


def _forwarding(builder: Builder, callee: n.Expression) -> tuple[Expr, bool]:
    """Also gives whether it is async."""
    inner = inner_context(builder)
    given = inner.new_local("arguments", signatures.AS_DECLARED, declare=False)
    site = n.CallExpr(
        callee, [inner.placeholder(ir.ref(given, signatures.AS_DECLARED))], [n.ARG_STAR], [None]
    )
    _give(inner, result := inner.call(site))
    return finish(builder, inner, [ir.Param(given, is_rest=True)]), result.ty.kind == "coroutine"


def needs_rebinding(builder: Builder, info: n.TypeInfo | None, name: str) -> bool:
    """Whether a Callable for the method would not take its arguments as Python gives them."""
    versions = signatures.versions(builder, info, name)
    return any(version.takes_class or version.signature.star is not None for version in versions)


def rebound(builder: Builder, owner: Expr, name: str) -> Expr:
    """Such a method as a value."""
    versions = signatures.versions(builder, None, name)
    if any(version.takes_class for version in versions):
        builder.ignore("static_called_on_instance")
    held = owner if ir.is_self(owner) else builder.temporary(owner, "target")
    info = owner.ty.without_none.info
    seen = (signatures.version_in(builder, info, name) if info else None) or versions[0]
    return forwarder(builder, n.MemberExpr(builder.placeholder(held), name), seen.function)


def bound(builder: Builder, owner: Expr, method: ir.Field) -> Expr:
    """A method as a value. A node stays alive without help, but a counted object needs a reference."""
    if is_freeable(owner.ty) and not (owner.ty.without_none.info and owner.ty.without_none.info.is_protocol):
        return replace(method, purity=ir.Purity.STABLE)
    return ir.primitive("PyValues.bound", [owner, ir.StringName(method.name)], CALLABLE)


def static_function(builder: Builder, expression: n.MemberExpr) -> Expr | None:
    """`Class.function` as a value that equals itself, so that it can be found in a list or disconnected."""
    info, name = syntax.class_named(expression.expr), expression.name
    function = syntax.function_of(info[name].node) if info and builder.program.defines(info, name) else None
    if info is None or function is None or signatures.takes_class(builder, info, function):
        return None
    signature = signatures.of_function(builder, function, info)
    if not (function.is_static or function.is_class) or signature.star is not None:
        return None
    signatures.escape(builder, signature)
    spelling = builder.names.of_member(info, name)
    return static_names.static_member(builder, function.info, spelling, CALLABLE, ir.Purity.STABLE)

"""Functions as values: lambdas, nested functions, bound methods and wrapped built-ins."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler.emit import scopes
from pythonscript.compiler.emit.code import Code, Prec, derived, quoted
from pythonscript.compiler.emit.lines import Line, Local
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.program import is_mortal
from pythonscript.compiler.model.types import ANY, CALLABLE, Ty, convert
from pythonscript.compiler.refusals import Unsupported

from . import calls, expressions, flows, functions, members, signatures, variables
from .context import Context


def inner_context(cx: Context, *, transient: bool = False) -> Context:
    inner = Context(cx.unit, cx.cls, cx)
    inner.is_transient = transient
    inner.result_annotation = "Variant"
    return inner


def parameter_text(local: Local, default: str = "") -> str:
    return f"{local.binder}: {local.annotation}{f' = {default}' if default else ''}"


def finish(cx: Context, inner: Context, parameters: list[str], ty: Ty = CALLABLE) -> Code:
    """A lambda from a lowered body. One that needs several lines is first put in a variable."""
    body = [*inner.boxes, *inner.lines] or [Line("pass")]
    scopes.declare(body, inner.to_declare)
    header = f"func({', '.join(parameters)}):"
    if len(body) == 1 and body[0].body is None and not body[0].assigns:
        return Code(f"{header} {body[0].text}", ty, Prec.LAMBDA)
    local = cx.new_local("function", CALLABLE)
    cx.lines.append(Line(header, cx.line, body, assigns=local))
    return Code(local.mark, ty, stable=True)


def synthetic(
    cx: Context, types: Sequence[Ty], body: Callable[[Context, list[Code]], Code], *, transient: bool = False
) -> Code:
    """A lambda that has no Python source."""
    inner = inner_context(cx, transient=transient)
    parameters = [inner.new_local("item", ty, declare=False) for ty in types]
    result = body(
        inner, [Code(local.mark, ty, stable=True) for local, ty in zip(parameters, types, strict=True)]
    )
    _give(inner, result)
    return finish(cx, inner, list(map(parameter_text, parameters)), Ty("callable", (*types, result.ty)))


def _give(inner: Context, result: Code) -> None:
    if result.void:
        expressions.discard(inner, result)
    else:
        inner.emit(f"return {result.text}")


def lambda_value(cx: Context, expression: n.LambdaExpr, *, transient: bool = False) -> Code:
    inner = inner_context(cx, transient=transient)
    variables.claim(inner, expression.body)
    parameters, types = [], []
    for argument in expression.arguments:
        if argument.kind.is_star():
            raise Unsupported("a lambda cannot take *args or **kwargs", "Name its parameters")
        default = _default_now(cx, argument.initializer) if argument.initializer else None
        ty = convert(argument.variable.type)
        types.append(default.ty if default and ty == ANY and default.ty.kind != "none" else ty)
        local = variables.add_parameter(inner, argument.variable, types[-1])
        parameters.append(parameter_text(local, default.text if default else ""))
    result = expressions.raw(inner, expression.expr())
    if result.ty.kind == "coroutine":
        raise Unsupported("a lambda cannot give a coroutine", "Write `lambda: spawn(f(...))`")
    _give(inner, result)
    return finish(cx, inner, parameters, Ty("callable", (*types, result.ty)))


def _default_now(cx: Context, initial: n.Expression) -> Code:
    """Python evaluates a default when it makes the function, and a GDScript lambda captures it then too."""
    code = expressions.value(cx, initial)
    return code if code.constant else cx.temporary(code, "default")


def nested_function(cx: Context, function: n.FuncDef) -> None:
    signature = signatures.of_function(cx, function)
    inner = inner_context(cx)
    inner.is_inner_function = True
    parameters = []
    for at, (parameter, argument) in enumerate(zip(signature.parameters, function.arguments, strict=True)):
        default = _default_now(cx, argument.initializer) if argument.initializer else None
        default = default and flows.store(cx, default, parameter.declared, parameter.slot)
        local = functions.add_parameter(inner, parameter)
        parameters.append(parameter_text(local, default.text if default and at >= signature.required else ""))
    functions.set_result(inner, signature)
    functions.lower_body(inner, function)
    body = [*inner.boxes, *inner.lines]
    scopes.declare(body, inner.to_declare)
    header = f"func({', '.join(parameters)}) -> {inner.result_annotation}:"
    variable = variables.note_assignment(cx, function)
    if variable.boxed:
        cx.lines.append(Line(f"{variable.local.mark}[0] = {header}", cx.line, body))
        # A recursive function and its box hold each other, and the engine collects no cycles.
        if not cx.facts.ask("inner functions escape", cx.body):
            release = cx.new_local("release", ANY)
            cx.boxes.append(Line(f"PyValues.Release.new({variable.local.mark})", cx.line, assigns=release))
    else:
        cx.lines.append(Line(header, cx.line, body, assigns=variable.local))


def _needs_wrapping(cx: Context, expression: n.Expression) -> bool:
    """Whether it can be called, but is nothing that GDScript has a Callable for."""
    if syntax.class_named(expression):
        return True
    if not isinstance(expression, n.RefExpr) or expression in cx.givens:
        return cx.type_of(expression).kind in ("class", "object")
    if isinstance(expression, n.MemberExpr) and not members.is_module(expression.expr):
        if members.static_function(cx, expression):
            return False
        owner = cx.type_of(expression.expr).solid
        return (
            owner.kind not in ("object", "value", "any", "union")
            and cx.type_of(expression).kind == "callable"
        )
    node = expression.node
    if node and syntax.function_of(node):
        return expression.kind != n.LDEF and cx.program.module_of(node) is None
    return cx.type_of(expression).kind in ("class", "object")


def callable_value(
    cx: Context, expression: n.Expression, types: Sequence[Ty] | None, *, transient: bool = False
) -> Code:
    """Lower something that will be called with arguments of these types."""
    if isinstance(expression, n.LambdaExpr):
        return lambda_value(cx, expression, transient=transient)
    if _needs_wrapping(cx, expression):
        return wrapped(cx, expression, types)
    return expressions.value(cx, expression)


def settled(cx: Context, callee: n.Expression) -> n.Expression:
    """The same callee, with the object that it is taken from evaluated now."""
    if syntax.class_named(callee) or (isinstance(callee, n.RefExpr) and syntax.function_of(callee.node)):
        return callee
    if isinstance(callee, n.MemberExpr) and cx.type_of(callee).kind == "callable":
        if syntax.class_named(callee.expr) or members.is_module(callee.expr):
            return callee
        owner = expressions.value(cx, callee.expr)
        return n.MemberExpr(
            cx.given(owner if owner.text == "self" else cx.temporary(owner, "target")), callee.name
        )
    return cx.given(cx.temporary(expressions.value(cx, callee), "function"))


def wrapped(
    cx: Context, callee: n.Expression, types: Sequence[Ty] | None, function: n.FuncDef | None = None
) -> Code:
    """A lambda that calls `callee`."""
    if types is None:
        ty = convert(function.type) if function else cx.type_of(callee)
        types = (
            ty.args[int(bool(function and function.is_class)) : -1]
            if ty.kind == "callable" and ty.args
            else None
        )
    if types is None:
        raise Unsupported("it is not known what this function will be given", "Wrap it in a lambda")
    target = callee if function else settled(cx, callee)

    def body(inner: Context, codes: list[Code]) -> Code:
        return calls.lower(inner, syntax.call_of(target, list(map(inner.given, codes))))

    return synthetic(cx, types, body)


def bound(cx: Context, owner: Code, method: Code) -> Code:
    """A method as a value. A node stays alive without help, but a counted object needs a reference."""
    if is_mortal(owner.ty) and not (owner.ty.solid.info and owner.ty.solid.info.is_protocol):
        return replace(method, stable=owner.stable)
    name = method.text.rpartition(".")[2]
    return derived(f"PyValues.bound({owner.text}, &{quoted(name)})", CALLABLE, [owner])

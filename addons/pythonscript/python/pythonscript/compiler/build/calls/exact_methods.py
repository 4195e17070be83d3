"""`Shape.area(self)` within `Shape`, which runs that class's method even where a subclass overrides it.

GDScript has no such call, so the body moves to a name that nothing overrides, and the method calls that.
"""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.calls import function_calls
from pythonscript.compiler.build.values import signatures

_FACT = "called exactly"


def can_call(builder: Builder, info: n.TypeInfo, function: n.FuncDef) -> bool:
    """Whether it is a plain method of the class that is being built."""
    symbol = info.names.get(function.name)
    is_plain = (
        symbol and symbol.node is function and function.name != "__init__" and not function.is_coroutine
    )
    return bool(is_plain) and builder.cls is info and not builder.parent


def call(builder: Builder, site: n.CallExpr, info: n.TypeInfo, function: n.FuncDef) -> ir.Expr:
    builder.facts.tell(_FACT, function)
    body = builder.own(_body_name(builder, info, function))
    return function_calls.invoke(builder, site, signatures.of_function(builder, function, info), body)


def definitions(
    builder: Builder, info: n.TypeInfo, function: n.FuncDef, method: ir.Function
) -> list[ir.Function]:
    """The method as it is, or in two if it is called in this way."""
    if not builder.facts.ask(_FACT, function):
        return [method]
    body = replace(method, name=_body_name(builder, info, function), docstring="")
    given = [replace(each, local=replace(each.local)) for each in method.parameters]
    result: ir.Expr = ir.call(ir.own(body.name), [ir.ref(each.local) for each in given], effects=True)
    last = ir.Eval(result) if method.result == ir.VOID else ir.Return(result)
    last.line = method.line
    return [replace(method, parameters=given, body=[last], locals=[]), body]


def _body_name(builder: Builder, info: n.TypeInfo, function: n.FuncDef) -> str:
    """With the class's depth, since a subclass may have the same name."""
    return f"_exact_{len(builder.program.lineage(info))}_{function.name}"

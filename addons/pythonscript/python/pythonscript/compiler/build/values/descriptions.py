"""What lets a function that is a value take keywords and have attributes: see support/functions.gd.

A program that asks for neither has no descriptions.
"""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax

KEYWORDS = "function values get keywords"
ATTRIBUTES = "attributes of functions"
"""The list of those that the program uses."""
STANDARD = ("__name__", "__qualname__", "__module__", "__doc__", "__wrapped__")
_DESCRIBING = ("PyFunctions.described", "PyFunctions.described_coroutine")


def are_wanted(builder: Builder) -> bool:
    return bool(builder.facts.listed(ATTRIBUTES)) or builder.facts.ask(KEYWORDS)


def attributes(builder: Builder, definition: n.SymbolNode | n.LambdaExpr) -> Expr:
    """Those that it starts with. Only the ones that the program reads are there."""
    name, fullname = definition.name, definition.fullname
    if isinstance(definition, n.FuncDef):
        name, fullname = builder.program.decorators.names.get(definition, (name, fullname))
    if "." in fullname:
        owner = definition.info if isinstance(definition, n.FuncDef) else None
        module = owner.module_name if owner else fullname.rpartition(".")[0]
        qualified = fullname.removeprefix(f"{module}.")
    else:
        module, qualified = builder.unit.module.source.module, ".".join([*_enclosing(builder), name])
    body = definition.body.body if isinstance(definition, n.FuncDef) else []
    values = {"__name__": name, "__qualname__": qualified, "__module__": module}
    values["__doc__"] = syntax.docstring(body)
    return ir.dictionary(
        (ir.literal(key), ir.literal(values[key]) if values[key] else ir.NULL)
        for key in builder.facts.listed(ATTRIBUTES)
        if key in values
    )


def of_named(builder: Builder, definition: n.SymbolNode | None) -> Expr:
    """The attributes of what a module or a class defines, which every value made from it shares."""
    if definition is None or not builder.facts.listed(ATTRIBUTES):
        return ir.dictionary([])
    if isinstance(definition, n.FuncDef) and (method := builder.program.decorators.methods.get(definition)):
        home = builder.program.modules[definition.info.module_name]
        held = static_names.global_reference(builder, home, builder.names.of_global(method.variable))
        return ir.primitive("PyFunctions.attributes", [held])
    return ir.primitive(
        "PyFunctions.shared", [ir.literal(definition.fullname), attributes(builder, definition)]
    )


def _enclosing(builder: Builder | None) -> list[str]:
    """The parts of an inner function's qualified name."""
    if builder is None or builder.definition is None:
        return _enclosing(builder.parent) if builder else []
    function = builder.definition
    name, fullname = builder.program.decorators.names.get(function, (function.name, function.fullname))
    if builder.parent:
        return [*_enclosing(builder.parent), name, "<locals>"]
    return [fullname.removeprefix(f"{builder.unit.module.source.module}."), "<locals>"]


def attach(function: Expr, own: Expr, keywords: Expr, *, is_async: bool = False) -> Expr:
    return ir.primitive(_DESCRIBING[is_async], [function, ir.array([own, keywords])], function.ty)


def without(value: Expr) -> Expr:
    """For the engine, which needs no description, and disconnects a plain lambda when its object is freed."""
    return value.operands()[0] if isinstance(value, ir.Primitive) and value.name in _DESCRIBING else value

"""The members that `functools.cached_property` and `total_ordering` stand for."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.statements import functions
from pythonscript.compiler.build.values import special_methods
from pythonscript.compiler.model import layout, records, syntax
from pythonscript.compiler.refusals import Unsupported

_ORDERINGS = ("lt", "le", "gt", "ge")
"""The first that a class has is the one that the others come from."""


def cached_property(builder: Builder, info: n.TypeInfo, function: n.FuncDef, body: ir.Class) -> None:
    """Adds its field, getter and setter. The field holds `NotImplemented` until it is first read."""
    name = function.name
    if len(builder.program.family(info, name)) > 1:
        raise Unsupported(
            "a `cached_property` cannot override or be overridden", "Have it call a method, and override that"
        )
    work = functions.define(builder, function, f"_work_out_{name}", info)
    stored, value = ir.field(ir.self_ref(), layout.cache_name(name)), ir.Local("_value")
    fill = ir.Assign(stored, ir.call(ir.own(work.name), effects=True), line=function.line)
    read: list[ir.Stmt] = [ir.If([ir.Branch(ir.is_type(stored, "StringName"), [fill])]), ir.Return(stored)]
    body.variables.append(ir.VarDef(layout.cache_name(name), ir.VARIANT, special_methods.NOT_IMPLEMENTED))
    body.definitions += [
        work,
        ir.Function(layout.getter_name(name), [], work.result, read, line=function.line),
        ir.Function(layout.setter_name(name), [ir.Param(value)], ir.VOID, [ir.Assign(stored, ir.ref(value))]),
    ]


def orderings(builder: Builder, info: n.TypeInfo) -> list[ir.Function]:
    if "functools.total_ordering" not in map(syntax.fullname, info.defn.decorators):
        return []
    written = [
        name
        for name in _ORDERINGS
        for base in builder.program.lineage(info)
        if f"__{name}__" in base.names and not records.is_generated(base, f"__{name}__")
    ]
    if not written:
        raise Unsupported("`total_ordering` has no comparison to start from", "Define `__lt__`")
    special_methods.note_operands(builder, f"__{written[0]}__", ir.ref(other := ir.Local("_other")))
    return [
        ir.getter(f"__{name}__", ir.VARIANT, ir.primitive("PyObjects.ordered", given, effects=True), other)
        for name in _ORDERINGS
        if name not in written
        for given in [[ir.self_ref(), ir.literal(name), ir.ref(other), ir.literal(written[0])]]
    ]

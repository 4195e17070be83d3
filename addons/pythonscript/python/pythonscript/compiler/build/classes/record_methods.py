"""The methods that Python generates for dataclasses and NamedTuples."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.classes.record_comparisons import comparisons
from pythonscript.compiler.build.statements import functions
from pythonscript.compiler.build.values import closures, signatures, strings, type_tests
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, records, slots
from pythonscript.compiler.model.records import Field
from pythonscript.compiler.model.types import ANY, STR, Ty, instance_of
from pythonscript.compiler.refusals import Unsupported


def generated_methods(builder: Builder, info: n.TypeInfo) -> list[ir.Function]:
    if records.has_init_var(info):
        raise Unsupported("InitVar cannot be compiled", "Write __init__ yourself")
    unit = builder.unit
    every = records.fields(unit.program, info)
    found = {"__init__": _init(builder.sibling(info), info)} if records.has_initialiser(info) else {}
    if records.option(records.decorator_of(info), "repr", True):
        found["__repr__"] = _repr(builder.sibling(info), info, [field for field in every if field.in_repr])
    found |= {method.name: method for method in comparisons(builder.sibling(info), info)}
    if info.is_named_tuple:
        found["__len__"] = ir.getter("__len__", ir.NativeType("int"), ir.literal(len(every)))
        found["_is_named_tuple"] = ir.getter("_is_named_tuple", ir.NativeType("bool"), ir.literal(True))
    factories = [
        _factory(builder.sibling(info), info, f, f.factory)
        for f in records.own_fields(info)
        if isinstance(f.factory, n.LambdaExpr)
    ]
    kept = [
        method for name, method in found.items() if name not in info.names or records.is_generated(info, name)
    ]
    return [*kept, *factories]


def _init(builder: Builder, info: n.TypeInfo) -> ir.Function:
    unit = builder.unit
    builder.function, builder.line = "__init__", info.defn.line
    signature = signatures.record_initialiser(builder, info)
    parameters, values = [], {}
    for at, formal in enumerate(signature.parameters):
        local = builder.new_local(
            formal.name,
            slots.actual_type(builder.facts, formal.slot, formal.declared),
            temporary=False,
            declare=False,
        )
        default = formal.default(builder) if formal.default and at >= signature.required else None
        parameters.append(ir.Param(local, default))
        values[formal.name] = ir.ref(local)
    for field in records.fields(unit.program, info):
        make = signatures.field_parameter(builder, info, field).default
        if value := values.get(field.name) or (make and make(builder)):
            builder.assign(builder.own(unit.names.of_member(info, field.name)), value)
    if unit.program.defines(info, "__post_init__"):
        builder.evaluate(ir.call(ir.own("__post_init__"), effects=True))
    return functions.finish(builder, "_init", parameters, ir.VOID)


def _factory(builder: Builder, info: n.TypeInfo, field: Field, factory: n.LambdaExpr) -> ir.Function:
    builder.function, builder.line = field.name, factory.line
    formal = signatures.field_parameter(builder, info, field)
    builder.add(ir.Return(builder.expr_as(factory.expr(), formal.declared, formal.slot)))
    return functions.finish(builder, f"_new_{field.name}", [], ir.VARIANT, is_static=True)


def _repr(builder: Builder, info: n.TypeInfo, shown: list[Field]) -> ir.Function:
    builder.function, builder.line = "__repr__", info.defn.line
    if info.is_named_tuple or not any(
        _may_hold_objects(layout.declared_type(info, field.name)) for field in shown
    ):
        builder.add(ir.Return(_text(builder, info, shown)))
    else:
        text = closures.synthetic(builder, [], lambda inner, _: _text(inner, info, shown))
        builder.add(ir.Return(ir.primitive("PyRepr.once", [ir.self_ref(), text], STR, effects=True)))
    method = functions.finish(builder, "__repr__", [], ir.STRING)
    method.is_generated = True
    return method


def _may_hold_objects(ty: Ty) -> bool:
    is_object = ty.kind == "object" and not (ty.info and ty.info.is_enum)
    return is_object or ty.kind == "any" or any(map(_may_hold_objects, ty.args))


def _text(builder: Builder, info: n.TypeInfo, shown: list[Field]) -> Expr:
    this = ir.self_ref(instance_of(info))
    name = ir.literal(
        info.name if info.is_named_tuple else info.fullname.removeprefix(f"{info.module_name}.")
    )
    pieces = [
        type_tests.type_name(builder, this) if builder.program.descendants[info] else name,
        ir.literal("("),
    ]
    for at, field in enumerate(shown):
        value = builder.get_attribute(this, field.name)
        try:
            text = strings.representation(builder, value)
        except Unsupported:  # Most records are never printed. If this one is, the library reports it.
            text = ir.primitive("PyRepr.repr", [value], ANY)
        pieces += [ir.literal(f"{', ' if at else ''}{field.name}="), text]
    return strings.concatenated([*pieces, ir.literal(")")])

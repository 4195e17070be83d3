"""The class that a `Flag` becomes. There is one object for each combination, made when it is first needed."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import enum_members, flags
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, INT, instance_of
from pythonscript.compiler.refusals import Unsupported

_NAMES = ir.Global("_NAMES")


def declare(builder: Builder, info: n.TypeInfo, body: ir.Class) -> None:
    values = _values(builder, info)
    names = {value: name for name, value in reversed(values.items())}
    pairs = [(ir.literal(value), ir.literal(names[value])) for value in dict.fromkeys(values.values())]
    body.constants.append(ir.ConstDef("_NAMES", ir.dictionary(pairs)))
    spelled = {builder.names.of_member(info, name): value for name, value in values.items()}
    if enum_members.is_plain_value(info):
        body.constants += [ir.ConstDef(name, ir.literal(value)) for name, value in spelled.items()]
        made = _of_int_flag(info)
    else:
        body.variables += [ir.VarDef(name, is_static=True) for name in ("_made", *spelled)]
        body.variables.append(ir.VarDef("value", ir.NativeType("int")))
        body.variables.append(ir.VarDef("name"))
        made = _of_flag(builder.sibling(info), info)
        builder.assign(enum_members.static(builder, info, "_made"), ir.dictionary([]))
        for name, value in values.items():
            member = enum_members.by_value(builder, info, ir.literal(value))
            builder.assign(enum_members.member(builder, info, name), member)
    body.definitions += [function for function in made if function.name not in info.names]


def _values(builder: Builder, info: n.TypeInfo) -> dict[str, int]:
    values = {}
    for name, (_, constant) in enum_members.member_values(builder, info).items():
        if constant is None or type(constant.value) is not int or constant.value < 0:
            raise Unsupported(f"`{info.name}.{name}` is not a constant that is 0 or more", "Use `auto()`")
        values[name] = constant.value
    single = sum({value for value in values.values() if value.bit_count() == 1})
    if any(value & ~single for value in values.values()):
        raise Unsupported(f"a member of `{info.name}` has a bit with no name", "Give each bit a member")
    if info.defn.keywords or any(name in info.names for name in ("__init__", *flags.OPERATORS.values())):
        raise Unsupported("a Flag with its own rules cannot be compiled", "Use ordinary methods")
    return values


def _text(info: n.TypeInfo, value: Expr, function: str) -> Expr:
    return ir.primitive(f"PyFlags.{function}", [value, _NAMES, ir.literal(info.name)])


def _of_int_flag(info: n.TypeInfo) -> list[ir.Function]:
    value = ir.Local("_value")
    results = {
        "_of": ir.primitive("PyFlags.positive", [ir.ref(value), _NAMES]),
        "__repr__": _text(info, ir.ref(value), "repr"),
    }
    return [ir.getter(name, ir.VARIANT, result, value, is_static=True) for name, result in results.items()]


def _of_flag(builder: Builder, info: n.TypeInfo) -> list[ir.Function]:
    other, ty = ir.Local("_other"), instance_of(info)
    this, that = ir.self_ref(ty), ir.ref(other, ty)
    cls, made = ir.Global(builder.names.of_global(info)), ir.Global("_made")
    found = ir.primitive("PyFlags.member", [ir.ref(other), _NAMES, made, cls], effects=True)
    found = ir.choice(ir.binary(ir.ref(other), "in", made), ir.index(made, ir.ref(other)), found, ANY)
    alone = {
        "__invert__": flags.inverted(builder, this, info),
        "__bool__": ir.binary(ir.own("value").typed(INT), "!=", ir.literal(0)),
        "__len__": flags.size(this),
        "__iter__": flags.members(builder, this, info),
        "__str__": _text(info, ir.own("value"), "text"),
        "__repr__": _text(info, ir.own("value"), "repr"),
    }
    paired = {
        method: flags.combined(builder, this, symbol, that) for symbol, method in flags.OPERATORS.items()
    }
    paired["__contains__"] = flags.contains(this, that)
    return [
        ir.getter("_of", ir.VARIANT, found, other, is_static=True),
        *(ir.getter(name, ir.VARIANT, result) for name, result in alone.items()),
        *(ir.getter(name, ir.VARIANT, result, other) for name, result in paired.items() if result),
    ]

"""The class that an enum becomes."""

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import enum_members, signatures
from pythonscript.compiler.check.stdlib_index import PACKAGE
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, STR
from pythonscript.compiler.refusals import Unsupported


def declare(builder: Builder, info: n.TypeInfo, body: ir.Class) -> None:
    """Add the members and generated functions to `body`. `cx`, the module's code, makes the members."""
    if "__init__" in info.names and enum_members.is_plain_value(info):
        raise Unsupported("an IntEnum or StrEnum cannot have __init__", "Use properties over .value")
    if {"__new__", "_missing_", "_generate_next_value_"} & set(info.names):
        raise Unsupported(
            "an enum with its own construction cannot be compiled", "Use properties over .value"
        )
    values, canonical = enum_members.member_values(builder, info), enum_members.canonical_names(builder, info)
    spelled = {name: builder.names.of_member(info, name) for name in values}
    distinct = {name: ir.Global(spelled[name]) for name in canonical.values()}
    if enum_members.is_plain_value(info):
        known = {name: c.value for name, (_, c) in values.items() if c and c.value is not None}
        body.constants += [ir.ConstDef(spelled[name], ir.literal(value)) for name, value in known.items()]
        body.constants.append(
            ir.ConstDef("_NAMES", ir.dictionary((c, ir.literal(name)) for name, c in distinct.items()))
        )
    else:
        body.variables += [ir.VarDef(spelling, is_static=True) for spelling in spelled.values()]
        body.variables += [ir.VarDef("name", ir.STRING), ir.VarDef("value", ir.VARIANT)]
        _make_members(builder, info, values, canonical)
    is_numbered = all(constant and type(constant.value) is int for _, constant in values.values())
    made = [_lookup(info, list(distinct.values()))] if builder.facts.ask("found by value", info) else []
    made += _text_methods(info, is_numbered=is_numbered)
    made += [] if enum_members.is_plain_value(info) else [_initialiser()]
    if f"{PACKAGE}.copy" in builder.program.modules:  # Copying a member gives the member.
        made.append(ir.getter("_is_member", ir.NativeType("bool"), ir.literal(True)))
    body.definitions += [function for function in made if function.name not in info.names]


def _lookup(info: n.TypeInfo, members: list[Expr]) -> ir.Function:
    wanted, each = ir.Local("_value"), ir.Local("_member")
    candidate = ir.ref(each) if enum_members.is_plain_value(info) else ir.field(ir.ref(each), "value")
    found = ir.Branch(
        ir.primitive("PyValues.eq", [candidate, ir.ref(wanted)], BOOL), [ir.Return(ir.ref(each))]
    )
    message = ir.binary(
        ir.primitive("PyRepr.repr", [ir.ref(wanted)], STR),
        "+",
        ir.literal(f" is not a valid {info.name}"),
        STR,
    )
    missing = ir.Return(ir.primitive("Py.failed", [ir.literal("ValueError"), message], effects=True))
    search = ir.For(each, ir.array(members), [ir.If([found])])
    body: list[ir.Stmt] = [search, missing]
    if enum_members.is_plain_value(info):
        is_member = ir.binary(ir.ref(wanted), "in", ir.Global("_NAMES"))
        body.insert(0, ir.If([ir.Branch(is_member, [ir.Return(ir.ref(wanted))])]))
    return ir.Function("_of", [ir.Param(wanted)], ir.VARIANT, body, [each], is_static=True)


def _text_methods(info: n.TypeInfo, *, is_numbered: bool) -> list[ir.Function]:
    this = [ir.Local("_member")] if enum_members.is_plain_value(info) else []
    value = ir.ref(this[0]) if this else ir.own("value")
    name = ir.index(ir.Global("_NAMES"), value) if this else ir.own("name")
    shown = value if is_numbered else ir.primitive("PyRepr.repr", [value], STR)
    texts = {
        "__str__": ir.binary(ir.literal(f"{info.name}."), "+", name, STR),
        "__repr__": ir.binary(ir.literal(f"<{info.name}.%s: %s>"), "%", ir.array([name, shown]), STR),
    }
    return [ir.getter(method, ir.STRING, text, *this, is_static=bool(this)) for method, text in texts.items()]


def _initialiser() -> ir.Function:
    given = {"name": ir.Local("_name", ir.STRING), "value": ir.Local("_value")}
    body: list[ir.Stmt] = [ir.Assign(ir.own(name), ir.ref(local)) for name, local in given.items()]
    return ir.Function("_init", list(map(ir.Param, given.values())), ir.VOID, body)


def _make_members(
    builder: Builder,
    info: n.TypeInfo,
    values: dict[str, tuple[n.Expression, Expr | None]],
    canonical: dict[str, str],
) -> None:
    cls = static_names.class_reference(builder, info)
    for name, (expression, _) in values.items():
        if canonical[name] == name:
            made = ir.new(cls, [ir.literal(name), builder.expr(expression)])
        else:
            made = enum_members.member(builder, info, canonical[name])
        builder.assign(enum_members.member(builder, info, name), made)
        if canonical[name] == name and (set_up := signatures.initialiser(builder, info)):
            own = ir.field(enum_members.member(builder, info, name), "value", builder.type_of(expression))
            kind = n.ARG_STAR if own.ty.kind == "tuple" else n.ARG_POS
            given = arguments.bind(
                builder, n.CallExpr(expression, [builder.placeholder(own)], [kind], [None]), set_up
            )[1]
            builder.evaluate(
                ir.method(enum_members.member(builder, info, name), "__init__", given, effects=True)
            )

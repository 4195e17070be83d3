"""Dataclasses and NamedTuples: their fields, and the methods that Python would generate."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, call, derived, literal
from pythonscript.compiler.emit.lines import Line
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program
from pythonscript.compiler.model.types import ANY, NONE, tuple_of
from pythonscript.compiler.refusals import Unsupported

from . import (
    annotations,
    calls,
    closures,
    expressions,
    flows,
    functions,
    members,
    references,
    signatures,
    strings,
    type_tests,
)
from .context import Context, Unit

_ORDER = {
    "__lt__": "PyValues.less({a}, {b})",
    "__le__": "PyValues.less({a}, {b}, true)",
    "__gt__": "PyValues.less({b}, {a})",
    "__ge__": "PyValues.less({b}, {a}, true)",
}


@dataclass(frozen=True)
class Field:
    name: str
    owner: n.TypeInfo
    default: n.Expression | None
    factory: n.Expression | None
    in_init: bool
    in_repr: bool
    compared: bool
    keyword_only: bool

    @property
    def storage(self) -> str:
        return f"_default_{self.owner.name}_{self.name}"


def _decorator(info: n.TypeInfo) -> n.Expression | None:
    name = "dataclasses.dataclass"
    return next(
        (d for d in info.defn.decorators if name in (syntax.fullname(d), syntax.callee_name(d))), None
    )


def _flag(call: n.Expression | None, name: str, default: bool) -> bool:
    given = syntax.keywords(call).get(name)
    return default if given is None or syntax.is_none(given) else syntax.fullname(given) == "builtins.True"


def is_record(info: n.TypeInfo) -> bool:
    return _decorator(info) is not None or (info.is_named_tuple and "_fields" in info.names)


def has_initialiser(info: n.TypeInfo) -> bool:
    return is_record(info) and _flag(_decorator(info), "init", True)


def compares_fields(info: n.TypeInfo) -> bool:
    return is_record(info) and _flag(_decorator(info), "eq", True)


def is_generated(info: n.TypeInfo, name: str) -> bool:
    """Whether mypy made the member up."""
    symbol = info.get(name)
    return symbol is not None and (
        symbol.plugin_generated or (info.is_named_tuple and name in _OF_NAMED_TUPLE)
    )


_OF_NAMED_TUPLE = {
    "_replace",
    "_asdict",
    "_make",
    "_fields",
    "_field_types",
    "_field_defaults",
    "_source",
    "__new__",
}


@remembered
def is_plain(program: Program, info: n.TypeInfo) -> bool:
    """Whether making one does nothing but fill in its fields."""
    has_code = program.defines(info, "__post_init__") or any(field.factory for field in fields(program, info))
    return (
        has_initialiser(info)
        and not has_code
        and is_generated(info, "__new__" if info.is_named_tuple else "__init__")
    )


@remembered
def fields(program: Program, info: n.TypeInfo) -> list[Field]:
    found = {field.name: field for base in reversed(program.lineage(info)) for field in _own_fields(base)}
    return list(found.values())


def _own_fields(info: n.TypeInfo) -> Iterator[Field]:
    keyword_only = _flag(_decorator(info), "kw_only", False)
    for statement in info.defn.defs.body if is_record(info) else []:
        if not isinstance(statement, n.AssignmentStmt) or not statement.new_syntax:
            continue
        target, value = statement.lvalues[0], statement.rvalue
        if not isinstance(target, n.NameExpr) or (isinstance(target.node, n.Var) and target.node.is_classvar):
            continue
        if "InitVar" in str(statement.unanalyzed_type):
            raise Unsupported("InitVar cannot be compiled", "Write __init__ yourself")
        if "KW_ONLY" in str(statement.unanalyzed_type):
            keyword_only = True
            continue
        options = value if syntax.callee_name(value) == "dataclasses.field" else None
        default = (
            syntax.keywords(options).get("default")
            if options
            else None
            if isinstance(value, n.TempNode)
            else value
        )
        flags = [_flag(options, name, True) for name in ("init", "repr", "compare")]
        factory = syntax.keywords(options).get("default_factory")
        yield Field(target.name, info, default, factory, *flags, _flag(options, "kw_only", keyword_only))  # type: ignore[call-arg]


def is_field(program: Program, info: n.TypeInfo, name: str) -> bool:
    return is_record(info) and any(field.name == name for field in _own_fields(info))


def parameter(cx: Context, info: n.TypeInfo, field: Field) -> "signatures.Parameter":
    slot = slots.member_slot(cx.program, info, field.name)
    found = signatures.Parameter(
        field.name, members.declared_type(info, field.name), slot, keyword_only=field.keyword_only
    )
    if field.default:
        return replace(
            found,
            default=partial(signatures.default, found, field.default, field.owner.module_name, field.storage),
        )
    return replace(found, default=partial(_made, found, field)) if field.factory else found


def _made(found: "signatures.Parameter", field: Field, cx: Context) -> Code:
    assert field.factory is not None
    if isinstance(field.factory, n.LambdaExpr):
        return call(
            f"{annotations.class_reference(cx, field.owner)}._new_{field.name}", [], ANY, effects=True
        )
    return flows.value_for(cx, syntax.call_of(field.factory, []), found.declared, found.slot)


def initialiser(cx: Context, info: n.TypeInfo) -> "signatures.Signature":
    given = sorted((f for f in fields(cx.program, info) if f.in_init), key=lambda field: field.keyword_only)
    return signatures.Signature([parameter(cx, info, field) for field in given], NONE, slots.Slot(info))


def as_tuple(cx: Context, record: Code) -> Code:
    info = record.ty.solid.info
    assert info is not None
    ty = tuple_of(members.declared_type(info, field.name) for field in fields(cx.program, info))
    return derived(f"{record.atom}.__iter__()", ty, [record])


def replace_call(cx: Context, site: n.CallExpr) -> Code:
    if n.ARG_STAR2 in site.arg_kinds:
        raise Unsupported("`**` in a call cannot be compiled", "Pass each field by name")
    return replaced(cx, expressions.value(cx, site.args[0]), syntax.keywords(site))


def replaced(cx: Context, original: Code, changes: dict[str, n.Expression]) -> Code:
    info = original.ty.info
    names = [field.name for field in fields(cx.program, info) if field.in_init] if info else []
    kin = cx.program.descendants[info] if info else []
    if info is None or any(
        [field.name for field in fields(cx.program, c) if field.in_init] != names for c in kin
    ):
        raise Unsupported(
            "replace() needs to know all the fields of its object", "Construct the new object directly"
        )
    original = cx.hold(original, "original")
    values = changes | {
        name: cx.given(members.of_value(cx, original, name)) for name in names if name not in changes
    }
    site = n.CallExpr(n.NameExpr(info.name), list(values.values()), [n.ARG_NAMED] * len(values), [*values])
    return (
        calls.value_call(cx, site, type_tests.class_of(cx, original))
        if kin
        else calls.construct(cx, site, info)
    )


def generated_methods(unit: Unit, info: n.TypeInfo) -> list[list[Line]]:
    every = fields(unit.program, info)
    found = {"__init__": _init(unit, info)} if has_initialiser(info) else {}
    if _flag(_decorator(info), "repr", True):
        found["__repr__"] = _repr(unit, info, [field for field in every if field.in_repr])
    values = ", ".join(unit.names.of_member(info, field.name) for field in every if field.compared)
    # Named for the class, because a subclass with `eq=False` keeps comparing by these fields.
    key = "__iter__" if info.is_named_tuple else f"_compared_{info.name}"
    other = "PyValues.each(other)" if info.is_named_tuple else f"other.{key}()"
    alike = (
        "PyValues.is_tuple(other)"
        if info.is_named_tuple
        else "is_instance_valid(other) and other.get_script() == get_script()"
    )
    if compares_fields(info):
        found[key] = _method(f"{key}() -> Array", f"Py.tuple([{values}])")
        found["__eq__"] = _method(
            "__eq__(_other: Variant) -> bool", f"{alike} and PyValues.eq({key}(), {other})"
        )
        found["__hash__"] = _method("__hash__() -> int", f"PyValues.hash_of({key}())")
    if info.is_named_tuple or _flag(_decorator(info), "order", False):
        found |= {
            name: _method(f"{name}(_other: Variant) -> bool", body.format(a=f"{key}()", b=other))
            for name, body in _ORDER.items()
        }
    if info.is_named_tuple:
        found["__len__"] = _method("__len__() -> int", str(len(every)))
        found["_is_named_tuple"] = _method("_is_named_tuple() -> bool", "true")
    factories = [
        _factory(unit, info, f, f.factory) for f in _own_fields(info) if isinstance(f.factory, n.LambdaExpr)
    ]
    kept = [lines for name, lines in found.items() if name not in info.names or is_generated(info, name)]
    return [*kept, *factories]


def _method(header: str, result: str) -> list[Line]:
    return [
        Line(
            f"func {header}:",
            body=[Line("return " + result.replace("(other", "(_other").replace(" other.", " _other."))],
        )
    ]


def _init(unit: Unit, info: n.TypeInfo) -> list[Line]:
    cx = Context(unit, info)
    cx.function, cx.line = "__init__", info.defn.line
    signature = initialiser(cx, info)
    parameters, values = [], {}
    for at, formal in enumerate(signature.parameters):
        local = cx.new_local(
            formal.name, slots.held(cx.facts, formal.slot, formal.declared), temporary=False, declare=False
        )
        default = formal.default(cx).text if formal.default and at >= signature.required else ""
        parameters.append(closures.parameter_text(local, default))
        values[formal.name] = local.mark
    for field in fields(unit.program, info):
        make = parameter(cx, info, field).default
        if value := values.get(field.name) or (make and make(cx).text):
            cx.emit(f"{unit.names.of_member(info, field.name)} = {value}")
    if unit.program.defines(info, "__post_init__"):
        cx.emit("__post_init__()")
    return functions.finish(cx, f"func _init({', '.join(parameters)}) -> void:")


def _factory(unit: Unit, info: n.TypeInfo, field: Field, factory: n.LambdaExpr) -> list[Line]:
    cx = Context(unit, info)
    cx.function, cx.line = field.name, factory.line
    formal = parameter(cx, info, field)
    cx.emit(f"return {flows.value_for(cx, factory.expr(), formal.declared, formal.slot).text}")
    return functions.finish(cx, f"static func _new_{field.name}() -> Variant:")


def _repr(unit: Unit, info: n.TypeInfo, shown: list[Field]) -> list[Line]:
    cx = Context(unit, info)
    cx.function, cx.line = "__repr__", info.defn.line
    this = references.self_code(info)
    name = literal(info.name if info.is_named_tuple else info.fullname.removeprefix(f"{info.module_name}."))
    pieces = [type_tests.type_name(cx, this) if unit.program.descendants[info] else name, literal("(")]
    for at, field in enumerate(shown):
        value = members.of_value(cx, this, field.name)
        try:
            text = strings.representation(cx, value)
        except Unsupported:  # Most records are never printed. If this one is, the library reports it.
            text = call("PyRepr.repr", [value], ANY)
        pieces += [literal(f"{', ' if at else ''}{field.name}="), text]
    cx.emit(f"return {strings.concatenated([*pieces, literal(')')]).text}")
    return functions.finish(cx, "func __repr__() -> String:")

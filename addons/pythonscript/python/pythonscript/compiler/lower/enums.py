"""Enums. A member of an IntEnum or StrEnum is its plain value; any other member is one shared object."""

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, array, call, derived, literal, quoted
from pythonscript.compiler.emit.lines import Line
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, STR, Ty, instance_of, list_of, union
from pythonscript.compiler.refusals import Unsupported

from . import annotations, arguments, calls, expressions, references, strings
from . import members as member_access
from .context import Context


def _is_plain_value(info: n.TypeInfo) -> bool:
    return instance_of(info).kind != "object"


def _values(cx: Context, info: n.TypeInfo) -> dict[str, tuple[n.Expression, Code | None]]:
    """Each member's expression, and its value if that is a constant. `auto()` is worked out here."""
    found: dict[str, tuple[n.Expression, Code | None]] = {}
    highest = 0
    for name in info.enum_members:
        expression = cx.program.values[info.names[name].node or info]
        if syntax.callee_name(expression) == "enum.auto":
            expression = n.StrExpr(name.lower()) if info.has_base("enum.StrEnum") else n.IntExpr(highest + 1)
        elif isinstance(expression, n.NameExpr) and expression.name in found:
            expression = found[expression.name][0]
        constant = references.as_constant(cx.unit, expression)
        highest = max(highest, constant.value) if constant and isinstance(constant.value, int) else highest
        if _is_plain_value(info) and (constant is None or constant.value is None):
            raise Unsupported(f"the value of `{info.name}.{name}` is not a constant", "Write it as a literal")
        found[name] = expression, constant
    return found


def _canonical(cx: Context, info: n.TypeInfo) -> dict[str, str]:
    """For each member, the first that has its value. Later ones are only other names for it."""
    first: dict[object, str] = {}
    names = {}
    for name, (expression, constant) in _values(cx, info).items():
        key = (
            str(expression).replace(f":{expression.line}", "")
            if constant is None or constant.value is None
            else constant.value
        )
        names[name] = first.setdefault(key, name)
    return names


def member(cx: Context, info: n.TypeInfo, name: str) -> Code:
    text = f"{annotations.class_reference(cx, info)}.{cx.names.of_member(info, name)}"
    constant = _values(cx, info)[name][1] if _is_plain_value(info) else None
    if constant is None:
        return Code(text, instance_of(info), stable=True)
    return references.named_constant(
        text, constant.typed(instance_of(info)), annotations.is_deferred(cx, info)
    )


def members(cx: Context, info: n.TypeInfo) -> Code:
    names = dict.fromkeys(_canonical(cx, info).values())
    return array([member(cx, info, name) for name in names], list_of(instance_of(info)))


def function_name(cx: Context, info: n.TypeInfo, name: str) -> str:
    return f"{annotations.class_reference(cx, info)}.{cx.names.of_member(info, name)}"


def attribute(cx: Context, owner: Code, info: n.TypeInfo, name: str) -> Code | None:
    if name in info.enum_members:
        return member(cx, info, name)
    cls = annotations.class_reference(cx, info)
    if not _is_plain_value(info):
        if name not in ("name", "value") or name in info.names:
            return None
        return derived(f"{owner.atom}.{name}", STR if name == "name" else _value_type(cx, info), [owner])
    if name in info.names and member_access.is_property(info.names[name].node):
        return call(f"{cls}.{member_access.getter_name(name)}", [owner], ANY, effects=True)
    if name == "value":
        return owner.typed(Ty(owner.ty.solid.kind))
    return derived(f"{cls}._NAMES[{owner.text}]", STR, [owner]) if name == "name" else None


def _value_type(cx: Context, info: n.TypeInfo) -> Ty:
    return union(
        constant.ty if constant else cx.type_of(value) for value, constant in _values(cx, info).values()
    )


def by_value(cx: Context, info: n.TypeInfo, value: Code) -> Code:
    cx.facts.tell("found by value", info)
    return call(f"{annotations.class_reference(cx, info)}._of", [value], instance_of(info))


def by_names(cx: Context, info: n.TypeInfo) -> Code:
    table = ", ".join(f"{quoted(each)}: {member(cx, info, each).text}" for each in info.enum_members)
    return Code(f"{{{table}}}", Ty("dict", (STR, instance_of(info))))


def by_name(cx: Context, info: n.TypeInfo, name: Code) -> Code:
    return call("PyDicts.pop", [by_names(cx, info), name], instance_of(info))


def prints_as_value(cx: Context, info: n.TypeInfo) -> bool:
    return info.has_base("enum.ReprEnum") and not cx.program.defines(info, "__str__")


def text(cx: Context, code: Code, info: n.TypeInfo) -> Code:
    """str() of a member that is held as its value."""
    if prints_as_value(cx, info):
        return strings.text(cx, code.typed(Ty(code.ty.kind)))
    return call(f"{annotations.class_reference(cx, info)}.__str__", [code], STR)


def declarations(cx: Context, info: n.TypeInfo) -> tuple[list[Line], list[list[Line]]]:
    """The class's variables and generated functions. `cx`, the module's code, makes the members."""
    if info.has_base("enum.Flag"):
        raise Unsupported("Flag enums cannot be compiled", "Use int constants, or a set of members")
    if "__init__" in info.names and _is_plain_value(info):
        raise Unsupported("an IntEnum or StrEnum cannot have __init__", "Use properties over .value")
    if {"__new__", "_missing_", "_generate_next_value_"} & set(info.names):
        raise Unsupported(
            "an enum with its own construction cannot be compiled", "Use properties over .value"
        )
    values, canonical = _values(cx, info), _canonical(cx, info)
    spelled = {name: cx.names.of_member(info, name) for name in values}
    distinct = ", ".join(spelled[name] for name in dict.fromkeys(canonical.values()))
    if _is_plain_value(info):
        fields = [
            Line(f"const {spelled[name]} = {literal(c.value).text}")
            for name, (_, c) in values.items()
            if c and c.value is not None
        ]
        table = ", ".join(f"{spelled[name]}: {quoted(name)}" for name in dict.fromkeys(canonical.values()))
        fields.append(Line(f"const _NAMES = {{{table}}}"))
        keyword, this, name, value, candidate = (
            "static func",
            "_member: Variant",
            "_NAMES[_member]",
            "_member",
            "_member",
        )
    else:
        fields = [Line(f"static var {spelling}") for spelling in spelled.values()]
        fields += [Line("var name: String"), Line("var value: Variant")]
        keyword, this, name, value, candidate = "func", "", "name", "value", "_member.value"
        _make_members(cx, info, values, canonical)
    missing = Line(f'return Py.failed("ValueError", "%s is not a valid {info.name}" % [_value])')
    found = Line(f"if PyValues.eq({candidate}, _value):", body=[Line("return _member")])
    is_numbered = all(constant and type(constant.value) is int for _, constant in values.values())
    shown = value if is_numbered else f"PyRepr.repr({value})"
    made = {
        "_of": Line(
            "static func _of(_value: Variant) -> Variant:",
            body=[Line(f"for _member: Variant in [{distinct}]:", body=[found]), missing],
        ),
        "__str__": Line(
            f"{keyword} __str__({this}) -> String:", body=[Line(f'return "{info.name}." + {name}')]
        ),
        "__repr__": Line(
            f"{keyword} __repr__({this}) -> String:",
            body=[Line(f'return "<{info.name}.%s: %s>" % [{name}, {shown}]')],
        ),
    }
    if not cx.facts.ask("found by value", info):
        del made["_of"]
    if not _is_plain_value(info):
        made["_init"] = Line(
            "func _init(_name: String, _value: Variant) -> void:",
            body=[Line("name = _name"), Line("value = _value")],
        )
    return fields, [[line] for name, line in made.items() if name not in info.names]


def _make_members(
    cx: Context,
    info: n.TypeInfo,
    values: dict[str, tuple[n.Expression, Code | None]],
    canonical: dict[str, str],
) -> None:
    cls = annotations.class_reference(cx, info)
    for name, (expression, _) in values.items():
        if canonical[name] == name:
            made = f"{cls}.new({quoted(name)}, {expressions.value(cx, expression).text})"
        else:
            made = member(cx, info, canonical[name]).text
        cx.emit(f"{member(cx, info, name).text} = {made}")
        if canonical[name] == name and (set_up := calls.initialiser(cx, info)):
            own = Code(f"{member(cx, info, name).text}.value", cx.type_of(expression))
            kind = n.ARG_STAR if own.ty.kind == "tuple" else n.ARG_POS
            given = arguments.bind(cx, n.CallExpr(expression, [cx.given(own)], [kind], [None]), set_up)[1]
            cx.emit(call(f"{member(cx, info, name).text}.__init__", given, ANY).text)

"""The members of enums. One of an IntEnum or StrEnum is its plain value; any other is one shared object."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import flags
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, syntax
from pythonscript.compiler.model.types import ANY, STR, Ty, instance_of, list_of, union
from pythonscript.compiler.refusals import Unsupported


def is_plain_value(info: n.TypeInfo) -> bool:
    return instance_of(info).kind != "object"


def member_values(builder: Builder, info: n.TypeInfo) -> dict[str, tuple[n.Expression, Expr | None]]:
    """Each member's expression, and its value if that is a constant. `auto()` is worked out here."""
    found: dict[str, tuple[n.Expression, Expr | None]] = {}
    highest = 0
    for name in info.enum_members:
        expression = builder.program.values[info.names[name].node or info]
        if info.has_base("enum.Flag"):
            expression = _flag_value(expression, found, highest)
        elif syntax.callee_name(expression) == "enum.auto":
            expression = n.StrExpr(name.lower()) if info.has_base("enum.StrEnum") else n.IntExpr(highest + 1)
        elif isinstance(expression, n.NameExpr) and expression.name in found:
            expression = found[expression.name][0]
        constant = constants.as_constant(builder, expression)
        highest = max(highest, constant.value) if constant and isinstance(constant.value, int) else highest
        if is_plain_value(info) and (constant is None or constant.value is None):
            raise Unsupported(f"the value of `{info.name}.{name}` is not a constant", "Write it as a literal")
        found[name] = expression, constant
    return found


def _flag_value(
    value: n.Expression, earlier: dict[str, tuple[n.Expression, Expr | None]], highest: int
) -> n.Expression:
    """In the class's body, a member's name stands for its int."""
    if isinstance(value, n.OpExpr):
        left, right = (_flag_value(side, earlier, highest) for side in (value.left, value.right))
        return n.OpExpr(value.op, left, right)
    if isinstance(value, n.NameExpr) and value.name in earlier:
        return earlier[value.name][0]
    return n.IntExpr(1 << highest.bit_length()) if syntax.callee_name(value) == "enum.auto" else value


def canonical_names(builder: Builder, info: n.TypeInfo) -> dict[str, str]:
    """For each member, the first that has its value. Later ones are only other names for it."""
    first: dict[object, str] = {}
    names = {}
    for name, (expression, constant) in member_values(builder, info).items():
        key = (
            str(expression).replace(f":{expression.line}", "")
            if constant is None or constant.value is None
            else constant.value
        )
        names[name] = first.setdefault(key, name)
    return names


def member(builder: Builder, info: n.TypeInfo, name: str) -> Expr:
    named = static(builder, info, name)
    constant = member_values(builder, info)[name][1] if is_plain_value(info) else None
    if constant is None:
        return replace(named, ty=instance_of(info), purity=ir.Purity.STABLE)
    return constants.named_constant(
        named, constant.typed(instance_of(info)), static_names.is_deferred(builder, info)
    )


def members(builder: Builder, info: n.TypeInfo) -> Expr:
    names = list(dict.fromkeys(canonical_names(builder, info).values()))
    if info.has_base("enum.Flag"):
        bits = {name: each.value if each else 0 for name, (_, each) in member_values(builder, info).items()}
        names = [name for name in names if isinstance(value := bits[name], int) and value.bit_count() == 1]
    return ir.array([member(builder, info, name) for name in names], list_of(instance_of(info)))


def static(builder: Builder, info: n.TypeInfo, name: str) -> Expr:
    return static_names.static_member(builder, info, builder.names.of_member(info, name))


def attribute(builder: Builder, owner: Expr, info: n.TypeInfo, name: str) -> Expr | None:
    if name in info.enum_members:
        return member(builder, info, name)
    if name == "name" and info.has_base("enum.Flag"):
        return flags.name(builder, owner.typed(instance_of(info)), info)
    cls = static_names.class_reference(builder, info)
    if not is_plain_value(info):
        if name not in ("name", "value") or name in info.names:
            return None
        return ir.field(owner, name, STR if name == "name" else _value_type(builder, info))
    if name in info.names and layout.is_property(info.names[name].node):
        return ir.call(ir.Global(layout.getter_name(name), cls), [owner], ANY, effects=True)
    if name == "value":
        return owner.typed(Ty(owner.ty.without_none.kind))
    return ir.index(ir.Global("_NAMES", cls), owner, STR) if name == "name" else None


def _value_type(builder: Builder, info: n.TypeInfo) -> Ty:
    return union(
        constant.ty if constant else builder.type_of(value)
        for value, constant in member_values(builder, info).values()
    )


def by_value(builder: Builder, info: n.TypeInfo, value: Expr) -> Expr:
    builder.facts.tell("found by value", info)
    return ir.call(static_names.static_member(builder, info, "_of"), [value], instance_of(info))


def by_names(builder: Builder, info: n.TypeInfo) -> Expr:
    pairs = ((ir.literal(each), member(builder, info, each)) for each in info.enum_members)
    return ir.dictionary(pairs, Ty("dict", (STR, instance_of(info))))


def by_name(builder: Builder, info: n.TypeInfo, name: Expr) -> Expr:
    return ir.primitive("PyDicts.pop", [by_names(builder, info), name], instance_of(info))


def prints_as_value(builder: Builder, info: n.TypeInfo) -> bool:
    return info.has_base("enum.ReprEnum") and not builder.program.defines(info, "__str__")

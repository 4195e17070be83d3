"""Variables that a class body assigns.

Python looks an attribute up on the object and then on its classes. Here each one is either shared
(a constant or static variable of the class) or copied into a field of every object.
"""

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, literal
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program
from pythonscript.compiler.model.types import Ty, convert, is_engine
from pythonscript.compiler.refusals import Unsupported

from . import annotations, displays, enums, expressions, members, records, references
from .context import Context


def initial_value(program: Program, info: n.TypeInfo, name: str) -> n.Expression | None:
    """What this very class assigns in its body, unless that declares a field, a signal or an export."""
    symbol = info.names.get(name)
    value = program.values.get(symbol.node) if symbol and symbol.node else None
    if syntax.callee_name(value) in ("godot.signal", "godot.export"):
        return None
    return None if value is None or records.is_field(program, info, name) else value


def holders(program: Program, info: n.TypeInfo, name: str) -> list[n.TypeInfo]:
    return [member for member in program.family(info, name) if initial_value(program, member, name)]


def _is_set_later(program: Program, info: n.TypeInfo, name: str) -> bool:
    """A ClassVar that no class body gives a value, and that is assigned on the class afterwards."""
    symbol = program.root(info, name).names.get(name)
    is_declared = symbol is not None and isinstance(symbol.node, n.Var) and symbol.node.is_classvar
    return is_declared and not holders(program, info, name) and any(program.stores_to(info, name))


def stands_for_property(program: Program, info: n.TypeInfo, name: str) -> bool:
    """Whether the class overrides a read-only property with a value that is never assigned again."""
    inherited = program.root(info, name).names[name].node
    is_read_only = members.is_property(inherited) and not members.setter_of(inherited)
    return (
        is_read_only and bool(initial_value(program, info, name)) and not any(program.stores_to(info, name))
    )


@remembered
def is_shared(program: Program, info: n.TypeInfo, name: str) -> bool:
    root = program.root(info, name)
    if holders(program, info, name) != [root] and not _is_set_later(program, info, name):
        return False
    owners = {store.owner.kind for store in program.stores_to(info, name)}
    if owners:
        return owners == {"class"}
    if any(records.is_field(program, member, name) for member in program.family(info, name)):
        return False
    # GDScript and scenes may assign to a node's attribute, unless it is plainly meant as a constant.
    variable = root.names[name].node
    is_fixed = name.isupper() or (isinstance(variable, n.Var) and (variable.is_final or variable.is_classvar))
    return is_fixed or not any(map(is_engine, root.mro))


def is_overridden(program: Program, info: n.TypeInfo, name: str) -> bool:
    return any(holder is not program.root(info, name) for holder in holders(program, info, name))


def shared_constant(cx: Context, info: n.TypeInfo, name: str) -> Code | None:
    value = initial_value(cx.program, info, name)
    return (
        references.as_constant(cx.unit, value)
        if value and not any(cx.program.stores_to(info, name))
        else None
    )


def held_type(cx: Context, info: n.TypeInfo, name: str) -> Ty:
    symbol = info.get(name)
    return slots.held(
        cx.facts, slots.member_slot(cx.program, info, name), convert(symbol.type if symbol else None)
    )


def storage_name(info: n.TypeInfo, name: str) -> str:
    """The module's static variable for a value that is copied into objects, but is not a constant."""
    return f"_{info.name}_{name}"


def getter_name(name: str) -> str:
    """The static function that gives each class's value, where subclasses override it."""
    return f"_class_{name}"


def of_class(cx: Context, info: n.TypeInfo, name: str) -> Code:
    """`Class.name`."""
    if info.is_enum and name in info.enum_members:
        return enums.member(cx, info, name)
    program = cx.program
    if info.is_named_tuple and name == "_fields":
        return displays.as_tuple([literal(field.name) for field in records.fields(program, info)])
    holder = next((base for base in program.lineage(info) if name in base.names), info)
    value = program.values.get(holder.names[name].node or holder) if name in holder.names else None
    if value and records.is_field(program, holder, name) and references.as_constant(cx.unit, value):
        return expressions.value(cx, value)
    holder = next((base for base in program.lineage(info) if initial_value(program, base, name)), info)
    value = initial_value(program, holder, name)
    if value is None and _is_set_later(program, info, name) and is_shared(program, info, name):
        root = annotations.class_reference(cx, program.root(info, name))
        return Code(f"{root}.{cx.names.of_member(info, name)}", held_type(cx, info, name))
    if value is None:
        raise Unsupported(f"`{info.name}.{name}` has no value on the class", "Read it from an object")
    if is_shared(program, holder, name):
        spelling = cx.names.of_member(holder, name)
        if not (cx.cls and holder in cx.cls.mro):
            spelling = f"{annotations.class_reference(cx, holder)}.{spelling}"
        constant = shared_constant(cx, holder, name)
        return (
            references.named_constant(spelling, constant, annotations.is_deferred(cx, holder))
            if constant
            else Code(spelling, held_type(cx, info, name))
        )
    if references.as_constant(cx.unit, value):
        return expressions.value(cx, value)
    home = program.modules[holder.module_name]
    return Code(annotations.global_reference(cx, home, storage_name(holder, name)), held_type(cx, info, name))


def of_class_value(cx: Context, cls: Code, name: str) -> Code:
    """`cls.name`, where `cls` may be any subclass."""
    info = cls.ty.info
    assert info is not None
    if info.is_enum or not is_overridden(cx.program, info, name):
        expressions.discard(cx, cls)
        return of_class(cx, info, name)
    return Code(f"{cls.atom}.{getter_name(name)}()", held_type(cx, info, name), effects=cls.effects)


def assignable(cx: Context, owner: n.Expression, info: n.TypeInfo, name: str) -> Code:
    """`Class.name` as the target of an assignment."""
    is_exactly_holder = name in info.names and (syntax.class_named(owner) or not cx.program.descendants[info])
    if not (is_exactly_holder and is_shared(cx.program, info, name)):
        raise Unsupported(
            f"`{name}` is assigned on a class, and may also be set on a subclass or an object",
            f"Assign it only as `{cx.program.root(info, name).name}.{name}`, or use a module variable",
        )
    return of_class(cx, info, name)

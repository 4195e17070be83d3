"""Class definitions."""

from dataclasses import dataclass, field

from mypy import nodes as n

from pythonscript.compiler.emit import script
from pythonscript.compiler.emit.code import quoted
from pythonscript.compiler.emit.lines import Line, zero_of
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.types import convert, instance_of, is_engine
from pythonscript.compiler.refusals import Unsupported

from . import (
    annotations,
    attributes,
    enums,
    flows,
    functions,
    members,
    records,
    references,
    script_members,
)
from .context import Context
from .statics import Statics

_DECORATORS = {
    "dataclasses.dataclass",
    "godot.exposed",
    "typing.final",
    "typing.runtime_checkable",
    "enum.unique",
}
_MARKER_BASES = {"builtins.object", "abc.ABC", "typing.Generic", "typing.Protocol"}
_OPERATORS = "add sub mul truediv floordiv mod pow and or xor lshift rshift matmul"
_SPECIAL = """
    init post_init repr str format eq hash lt le gt ge bool len iter contains getitem setitem delitem call
    neg pos invert abs int float reversed
"""
_SPECIAL_METHODS = {f"__{name}__" for name in _SPECIAL.split()} | {
    f"__{prefix}{name}__" for name in _OPERATORS.split() for prefix in ("", "r", "i")
}


@dataclass
class ClassBody:
    signals: list[Line] = field(default_factory=list)
    constants: list[Line] = field(default_factory=list)
    variables: list[Line] = field(default_factory=list)
    functions: list[list[Line]] = field(default_factory=list)


def exists_at_run_time(info: n.TypeInfo) -> bool:
    return not (info.is_protocol or info.typeddict_type or info.has_base("builtins.BaseException"))


def base_of(cx: Context, info: n.TypeInfo) -> str:
    """What follows `extends`; empty for GDScript's default."""
    program = cx.program
    bases = [b.type for b in info.bases if not b.type.is_protocol and b.type.fullname not in _MARKER_BASES]
    if not bases or ((info.is_enum or info.is_named_tuple) and not any(map(program.owns, bases))):
        return ""
    if len(bases) > 1 or info.is_enum:
        raise Unsupported(
            "multiple inheritance cannot be compiled", "Keep one base class, and hold the other in a field"
        )
    base = bases[0]
    if not is_engine(base) and not program.owns(base):
        raise Unsupported(f"a subclass of `{base.name}` cannot be compiled", "Hold one in a field instead")
    home = program.module_of(base)
    if home and info is cx.unit.module.exposed:
        if base is not home.exposed:
            raise Unsupported(
                "an exposed class can only extend an engine class or another exposed class",
                "Move the base to a file of its own and expose it",
            )
        cx.unit.used.add(home)
        return quoted(f"res://{home.script}")
    return annotations.class_name(cx.unit, base)


def _check(cx: Context, info: n.TypeInfo) -> None:
    for decorator in info.defn.decorators:
        name = syntax.fullname(decorator) or syntax.callee_name(decorator)
        if name not in _DECORATORS:
            raise Unsupported("this class decorator cannot be compiled", "Write out what it adds")
        if name == "godot.exposed" and info is not cx.unit.module.exposed:
            raise Unsupported("a file can have only one exposed class", "Move this one to a file of its own")
    if info.declared_metaclass and info.declared_metaclass.type.fullname != "abc.ABCMeta":
        raise Unsupported("a metaclass cannot be compiled", "Use a base class")
    if any(
        base.is_protocol and not cx.program.owns(base) and base.name != "Protocol" for base in info.mro
    ) and not (info.is_named_tuple or info.is_enum):
        raise Unsupported(
            "a subclass of a standard collection type cannot be compiled", "Hold a list or dict in a field"
        )
    for statement in info.defn.defs.body:
        is_single = (
            isinstance(statement, n.AssignmentStmt)
            and len(statement.lvalues) == 1
            and isinstance(statement.lvalues[0], n.NameExpr)
        )
        if not (
            is_single
            or syntax.is_filler(statement)
            or syntax.function_of(statement)
            or isinstance(statement, n.ClassDef)
        ):
            with cx.refusing(statement):
                raise Unsupported(
                    "a class body can only define members, one to a line", "Move this out of the class"
                )


def lower(statics: Statics, info: n.TypeInfo) -> ClassBody:
    """The class's members. What its body evaluates goes into the module's own code."""
    cx = statics.cx
    body = ClassBody()
    _check(cx, info)
    if info.is_enum:
        body.variables, body.functions = enums.declarations(cx, info)
    elif records.is_record(info):
        body.functions = records.generated_methods(cx.unit, info)
        for item in records.fields(cx.program, info):
            if item.owner is info and item.default:
                statics.add_default(item.storage, item.default, records.parameter(cx, info, item))
    for name, symbol in info.names.items():
        node = symbol.node
        is_made_up = records.is_generated(info, name) or not name.isidentifier()
        if node and not is_made_up and not (info.is_enum and name in info.enum_members):
            with cx.refusing(node):
                _member(statics, info, name, node, body)
    if cx.facts.ask("class names"):
        body.functions.append(
            [Line("static func _type_name() -> String:", body=[Line(f"return {quoted(info.name)}")])]
        )
    return body


def _member(statics: Statics, info: n.TypeInfo, name: str, node: n.SymbolNode, body: ClassBody) -> None:
    cx = statics.cx
    function = syntax.function_of(node)
    is_special = name.startswith("__") and name.endswith("__")
    if function is None:
        if isinstance(node, n.Var) and not is_special and name != "_":
            _variable(statics, info, name, node, body)
        return
    if is_special and name not in _SPECIAL_METHODS:
        raise Unsupported(f"`{name}` cannot be compiled", "Use an ordinary method")
    if name.startswith("__") and not is_special and len(cx.program.family(info, name)) > 1:
        raise Unsupported(f"`{name}` is private to more than one related class", "Give each another name")
    if name == "_notification" and len(cx.program.family(info, name)) > 1:
        raise Unsupported(
            "GDScript calls the `_notification` of every class in a hierarchy, and Python only the last",
            "Keep it in the base class, and have it call a method that subclasses override",
        )
    if name == "__str__" and info.has_base("godot.Object") and not cx.program.defines(info, "_to_string"):
        body.functions.append([Line("func _to_string() -> String:", body=[Line("return __str__()")])])
    functions.check_decorators(node)
    if function.is_property:
        return _property(statics, info, name, node, body)
    statics.add_defaults(function, info)
    body.functions.append(functions.define(cx.unit, function, cx.names.of_member(info, name), info))


def _property(statics: Statics, info: n.TypeInfo, name: str, node: n.SymbolNode, body: ClassBody) -> None:
    cx = Context(statics.cx.unit, info)
    program = cx.program
    getter, setter = syntax.function_of(node), members.setter_of(node)
    assert getter is not None
    body.functions.append(functions.define(cx.unit, getter, members.getter_name(name), info))
    if setter:
        body.functions.append(functions.define(cx.unit, setter, members.setter_name(name), info))
    if program.root(info, name) is not info or instance_of(info).kind != "object":
        return
    spelling = cx.names.of_member(info, name)
    _note_shadowing(cx, info, spelling)
    has_setter = any(members.setter_of(member.names[name].node) for member in program.family(info, name))
    accessors = [Line("get:", body=[Line(f"return {members.getter_name(name)}()")])]
    if has_setter:
        receiver = "" if setter else "self."
        accessors.append(Line("set(_new):", body=[Line(f"{receiver}{members.setter_name(name)}(_new)")]))
    declared = members.declared_type(info, name)
    if site := script_members.export_call(cx, info, name):
        header = script_members.export(cx, spelling, site, declared)[0]
    else:
        ty = slots.held(cx.facts, slots.member_slot(program, info, name), declared)
        is_same = members.settable_type(info, name) == declared
        header = f"var {spelling}: {annotations.of_type(cx.unit, ty) if is_same else 'Variant'}"
    body.variables.append(Line(f"{header}:", getter.line, accessors))


def _note_shadowing(cx: Context, info: n.TypeInfo, spelling: str) -> None:
    if spelling in cx.names.builtins or spelling in cx.program.engine.constants:
        cx.ignore("shadowed_global_identifier")
    if spelling in cx.program.api(info).methods:
        cx.ignore("shadowed_variable_base_class")


def _variable(statics: Statics, info: n.TypeInfo, name: str, node: n.Var, body: ClassBody) -> None:
    cx = Context(statics.cx.unit, info)
    program = cx.program
    if not members.is_scripted(program, info, name):
        return
    spelling = cx.names.of_member(info, name)
    is_root = program.root(info, name) is info
    if attributes.stands_for_property(program, info, name):
        return _constant_property(statics, cx, info, name, body)
    if not is_root and syntax.function_of(program.root(info, name).names[name].node):
        raise Unsupported(
            f"`{name}` is a property or a method in a base class", "Define it the same way here"
        )
    if name.startswith("__") and len(program.family(info, name)) > 1:
        raise Unsupported(f"`{name}` is private to more than one related class", "Give each another name")
    _note_shadowing(cx, info, spelling)
    assigned = program.values.get(node)
    site = script_members.export_call(cx, info, name)
    if not is_root and (site or syntax.callee_name(assigned) == "godot.signal"):
        raise Unsupported(f"`{name}` is already declared in a base class", "Assign to it in __init__ instead")
    if isinstance(assigned, n.CallExpr) and syntax.callee_name(assigned) == "godot.signal":
        body.signals.append(Line(script_members.signal(cx, spelling, assigned), node.line))
    elif site:
        header, default = script_members.export(cx, spelling, site, convert(node.type))
        body.variables.append(Line(f"{header} = {default.text}" if default else header, node.line))
    elif attributes.is_shared(program, info, name):
        _shared(statics, cx, info, name, body)
    else:
        _field(statics, cx, info, name, body)


def _constant_property(statics: Statics, cx: Context, info: n.TypeInfo, name: str, body: ClassBody) -> None:
    value = attributes.initial_value(cx.program, info, name)
    declared, slot = members.declared_type(info, name), slots.member_slot(cx.program, info, name)
    if value and not references.as_constant(cx.unit, value):
        statics.add_variable(attributes.storage_name(info, name), value, declared, slot)
    result = f"return {flows.store(cx, attributes.of_class(cx, info, name), declared, slot).text}"
    for header in (f"func {members.getter_name(name)}", f"static func {attributes.getter_name(name)}"):
        body.functions.append([Line(f"{header}() -> Variant:", body=[Line(result)])])


def _shared(statics: Statics, cx: Context, info: n.TypeInfo, name: str, body: ClassBody) -> None:
    value, spelling = attributes.initial_value(cx.program, info, name), cx.names.of_member(info, name)
    if value is None:
        return body.variables.append(Line(f"static var {spelling}"))
    if attributes.shared_constant(cx, info, name):
        body.constants.append(statics.constant(cx, spelling, value))
        return
    # Untyped, or the engine would reset it after the module's code has run.
    body.variables.append(Line(f"static var {spelling}", value.line))
    code = flows.value_for(
        statics.cx, value, members.declared_type(info, name), slots.member_slot(cx.program, info, name)
    )
    if code.ty.kind == "callable":
        raise Unsupported("a function in a class body becomes a method", "Define it with `def`")
    statics.cx.emit(f"{annotations.class_reference(statics.cx, info)}.{spelling} = {code.text}")


def _field(statics: Statics, cx: Context, info: n.TypeInfo, name: str, body: ClassBody) -> None:
    program = cx.program
    declared, slot = members.declared_type(info, name), slots.member_slot(program, info, name)
    value, initial = attributes.initial_value(program, info, name), ""
    if value and not references.as_constant(cx.unit, value):
        statics.add_variable(attributes.storage_name(info, name), value, declared, slot)
    if value:
        initial = flows.store(cx, attributes.of_class(cx, info, name), declared, slot).text
    annotation = annotations.of_type(cx.unit, attributes.held_type(cx, info, name))
    if attributes.is_overridden(program, info, name):
        getter = attributes.getter_name(name)
        if value or program.root(info, name) is info:
            result = Line(f"return {initial or zero_of(annotation)}")
            body.functions.append([Line(f"static func {getter}() -> Variant:", body=[result])])
        initial = f"get_script().{getter}()"
    if program.root(info, name) is info:
        text = f"var {cx.names.of_member(info, name)}: {annotation}"
        body.variables.append(
            Line(
                f"{text} = {initial}" if initial else text,
                statics.cx.line,
            )
        )


def inner_class(statics: Statics, info: n.TypeInfo) -> list[Line]:
    cx = statics.cx
    base = base_of(cx, info)
    body = lower(statics, info)
    groups = [body.signals, body.constants, body.variables, *body.functions]
    header = f"class {cx.names.of_global(info)}{f' extends {base}' if base else ''}:"
    return [
        *script.comment(syntax.docstring(info.defn.defs.body)),
        Line(header, info.defn.line, script.spaced(groups, 1)),
    ]

"""Class definitions."""

import ast
from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, native_types, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import attribute_functions
from pythonscript.compiler.build.calls import adapters, exact_methods
from pythonscript.compiler.build.classes import (
    enum_classes,
    flag_classes,
    functools_members,
    iterator_classes,
    record_methods,
)
from pythonscript.compiler.build.classes.statics import Statics
from pythonscript.compiler.build.engine import edge, exports, script_members
from pythonscript.compiler.build.statements import functions
from pythonscript.compiler.build.values import class_attributes, coercion, signatures
from pythonscript.compiler.check import stdlib_index
from pythonscript.compiler.check.sources import MARKERS
from pythonscript.compiler.check.special_names import SPECIAL_METHODS
from pythonscript.compiler.model import decorators, exceptions, layout, records, slots, syntax
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import Ty, convert, instance_of, is_engine
from pythonscript.compiler.refusals import Unsupported

_DECORATORS = {
    *MARKERS,
    "dataclasses.dataclass",
    "functools.total_ordering",
    "godot.exposed",
    "typing.final",
    "typing_extensions.final",
    "typing_extensions.runtime_checkable",
    "typing.runtime_checkable",
    "enum.unique",
}
_MARKER_BASES = {
    "builtins.object",
    "abc.ABC",
    "typing.Generic",
    "typing.Protocol",
    "typing_extensions.Protocol",
}
_PROTOCOLS = ("Protocol", "Iterable", "Iterator")
_INSTEAD_OF = {
    "__ne__": "Remove it: `!=` is the opposite of `__eq__`",
}


def exists_at_run_time(info: n.TypeInfo) -> bool:
    return not (info.is_protocol or info.typeddict_type)


def base_of(builder: Builder, info: n.TypeInfo) -> ir.NativeType | ir.ScriptPath | None:
    """What it extends; None for GDScript's default."""
    program = builder.program
    bases = [b.type for b in info.bases if not b.type.is_protocol and b.type.fullname not in _MARKER_BASES]
    if not bases or ((info.is_enum or info.is_named_tuple) and not any(map(program.owns, bases))):
        return None
    if len(bases) > 1 or info.is_enum:
        raise Unsupported(
            "multiple inheritance cannot be compiled", "Keep one base class, and hold the other in a field"
        )
    base = bases[0]
    if not (is_engine(base) or program.owns(base) or exceptions.is_built_in(base)):
        raise Unsupported(f"a subclass of `{base.name}` cannot be compiled", "Hold one in a field instead")
    home = program.module_of(base)
    if home and info is builder.unit.module.exposed:
        if base is not home.exposed:
            raise Unsupported(
                "an exposed class can only extend an engine class or another exposed class",
                "Move the base to a file of its own and expose it",
            )
        builder.unit.used.add(home)
        return ir.ScriptPath(home.script)
    return native_types.class_name(builder.unit, base)


def _is_default_inequality(builder: Builder, info: n.TypeInfo, function: n.FuncDef) -> bool:
    """Whether it is a `__ne__` that only negates `__eq__`, as `!=` does without one."""
    source = builder.unit.module.source
    if (
        function.name != "__ne__"
        or "NotImplemented" in source.text
        or builder.program.family(info, "__eq__") != [info]
    ):
        return False
    own = next(
        e for e in ast.walk(source.tree) if isinstance(e, ast.FunctionDef) and e.lineno == function.line
    )
    a, b = (argument.variable.name for argument in function.arguments)
    body = ast.unparse(ast.Module(own.body[bool(ast.get_docstring(own)) :], []))
    return body in (f"return not {a} == {b}", f"return not {a}.__eq__({b})")


def _is_replaced(builder: Builder, info: n.TypeInfo, name: str) -> bool:
    """Whether the class's body assigns a special method, other than None or the one that it inherits."""
    value = layout.initial_value(builder.program, info, name)
    if isinstance(value, n.MemberExpr) and value.name == name and (source := syntax.class_named(value.expr)):
        inherited = next((base[name] for base in info.mro[1:] if name in base.names), None)
        return source.get(name) is not inherited
    return value is not None and not syntax.is_none(value)


def _check(builder: Builder, info: n.TypeInfo) -> None:
    for decorator in info.defn.decorators:
        name = syntax.fullname(decorator) or syntax.callee_name(decorator)
        if name not in _DECORATORS:
            raise Unsupported(
                "a class decorator can only be compiled if it returns the class unchanged",
                "Write out what it adds",
            )
        if name == "godot.exposed" and info is not builder.unit.module.exposed:
            raise Unsupported("a file can have only one exposed class", "Move this one to a file of its own")
    if info is builder.unit.module.exposed:
        script_members.check_global_name(builder)
    if info.declared_metaclass and info.declared_metaclass.type.fullname != "abc.ABCMeta":
        raise Unsupported("a metaclass cannot be compiled", "Use a base class")
    if any(
        base.is_protocol and not builder.program.owns(base) and base.name not in _PROTOCOLS
        for base in info.mro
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
            with builder.refusing(statement):
                raise Unsupported(
                    "a class body can only define members, one to a line", "Move this out of the class"
                )


def build_class(statics: Statics, info: n.TypeInfo) -> ir.Class:
    """What the class's body evaluates goes into the module's own code."""
    builder = statics.builder
    body = ir.Class(
        base=base_of(builder, info), docstring=syntax.docstring(info.defn.defs.body), line=info.defn.line
    )
    body.ty = Ty("object", info=info)
    _check(builder, info)
    if info.has_base("enum.Flag"):
        flag_classes.declare(builder, info, body)
    elif info.is_enum:
        enum_classes.declare(builder, info, body)
    elif records.is_record(info):
        body.definitions += record_methods.generated_methods(builder, info)
        for item in records.fields(builder.program, info):
            if item.owner is info and item.default:
                statics.add_default(
                    item.storage, item.default, signatures.field_parameter(builder, info, item)
                )
    for name, symbol in info.names.items():
        node = symbol.node
        is_made_up = records.is_generated(info, name) or not name.isidentifier()
        if node and not is_made_up and not (info.is_enum and name in info.enum_members):
            with builder.refusing(node):
                _member(statics, info, name, node, body)
    if info is builder.unit.module.exposed:
        edge.convert_assignments(builder, info, body)
        body.definitions += script_members.class_methods(builder.sibling(info), info)
    body.definitions += iterator_classes.loop_methods(builder, info)
    body.definitions += functools_members.orderings(builder, info)
    body.definitions += adapters.requested(builder, info)
    if builder.facts.ask("class paths"):
        body.definitions.append(ir.getter("_type_path", ir.STRING, ir.literal(info.fullname), is_static=True))
    if exceptions.is_exception(info) or builder.facts.ask("class names"):
        body.definitions.append(ir.getter("_type_name", ir.STRING, ir.literal(info.name), is_static=True))
    return body


def _member(statics: Statics, info: n.TypeInfo, name: str, node: n.SymbolNode, body: ir.Class) -> None:
    builder = statics.builder
    function = syntax.function_of(node)
    is_special = name.startswith("__") and name.endswith("__")
    if function is None:
        if isinstance(node, n.Var) and not is_special and name != "_":
            _variable(statics, info, name, node, body)
        elif name in SPECIAL_METHODS and _is_replaced(builder, info, name):
            raise Unsupported(f"`{name}` is assigned, which cannot be compiled", "Define it with `def`")
        return
    if is_special and name not in SPECIAL_METHODS and not _is_default_inequality(builder, info, function):
        raise Unsupported(f"`{name}` cannot be compiled", _INSTEAD_OF.get(name, "Use an ordinary method"))
    if name.startswith("__") and not is_special and len(builder.program.family(info, name)) > 1:
        raise Unsupported(f"`{name}` is private to more than one related class", "Give each another name")
    if name == "_notification" and len(builder.program.family(info, name)) > 1:
        raise Unsupported(
            "GDScript calls the `_notification` of every class in a hierarchy, and Python only the last",
            "Keep it in the base class, and have it call a method that subclasses override",
        )
    if (
        name == "__str__"
        and info.has_base("godot.Object")
        and not builder.program.defines(info, "_to_string")
    ):
        body.definitions.append(ir.getter("_to_string", ir.STRING, ir.call(ir.own("__str__"))))
    functions.check_decorators(node)
    for part in decorators.parts(node):
        _run_decorators(statics, part.func)
    if function.is_property:
        return _property(statics, info, name, node, body)
    statics.add_defaults(function, info)
    method = functions.define(builder, function, builder.names.of_member(info, name), info)
    body.definitions += exact_methods.definitions(builder, info, function, method)
    body.definitions += functions.companion(builder, function, method.name, info)
    if site := script_members.decorator(node, "godot.rpc"):
        method.marked = script_members.rpc(builder.sibling(info), name, site, method)
    if site := script_members.decorator(node, "godot.tool_button"):
        button = script_members.tool_button(builder.sibling(info), name, site, method)
        body.variables.append(replace(button, line=function.line))


def _run_decorators(statics: Statics, method: n.FuncDef) -> None:
    program = statics.builder.program
    if decorated := program.decorators.methods.get(method):
        ty = convert(decorated.variable.type)
        if (
            ty.kind == "object"
            and not method.is_static
            and not stdlib_index.is_library(ty.info.module_name if ty.info else "")
        ):
            raise Unsupported(
                "this decorator gives an object, to which Python would not pass `self`",
                "Have it return an inner function",
            )
        name = statics.builder.names.of_global(decorated.variable)
        statics.add_variable(name, decorated.value, ty, Slot(decorated.variable))


def _property(statics: Statics, info: n.TypeInfo, name: str, node: n.SymbolNode, body: ir.Class) -> None:
    builder = statics.builder.sibling(info)
    program = builder.program
    getter, setter = syntax.function_of(node), layout.setter_of(node)
    assert getter is not None
    is_cached = layout.is_cached(node)
    if is_cached:
        functools_members.cached_property(builder, info, getter, body)
    else:
        body.definitions.append(functions.define(builder, getter, layout.getter_name(name), info))
    if setter:
        body.definitions.append(functions.define(builder, setter, layout.setter_name(name), info))
    if program.root(info, name) is not info or instance_of(info).kind != "object":
        return
    spelling = builder.names.of_member(info, name)
    _note_shadowing(builder, info, spelling)
    has_setter = any(layout.setter_of(member.names[name].node) for member in program.family(info, name))
    declared = layout.declared_type(info, name)
    if site := exports.export_call(builder, info, name):
        variable = exports.export(builder, spelling, site, declared)
    else:
        ty = slots.actual_type(builder.facts, slots.member_slot(program, info, name), declared)
        is_same = layout.settable_type(info, name) == declared
        variable = ir.VarDef(spelling, native_types.of_type(builder.unit, ty) if is_same else ir.VARIANT)
    # A setter that only a subclass has is looked up on the object.
    writer = (
        ir.Field(ir.self_ref(), layout.setter_name(name), implicit=bool(setter))
        if has_setter or is_cached
        else None
    )
    reader = ir.own(layout.getter_name(name))
    body.variables.append(
        replace(variable, value=None, guard=None, getter=reader, setter=writer, line=getter.line)
    )


def _note_shadowing(builder: Builder, info: n.TypeInfo, spelling: str) -> None:
    if spelling in builder.names.builtins or spelling in builder.program.engine.constants:
        builder.ignore("shadowed_global_identifier")
    if spelling in builder.program.api(info).methods:
        builder.ignore("shadowed_variable_base_class")


def _variable(statics: Statics, info: n.TypeInfo, name: str, node: n.Var, body: ir.Class) -> None:
    builder = statics.builder.sibling(info)
    program = builder.program
    if not layout.is_scripted(program, info, name):
        return
    spelling = builder.names.of_member(info, name)
    is_root = program.root(info, name) is info
    if layout.stands_for_property(program, info, name):
        return _constant_property(statics, builder, info, name, body)
    if not is_root and syntax.function_of(program.root(info, name).names[name].node):
        raise Unsupported(
            f"`{name}` is a property or a method in a base class", "Define it the same way here"
        )
    if name.startswith("__") and len(program.family(info, name)) > 1:
        raise Unsupported(f"`{name}` is private to more than one related class", "Give each another name")
    if name in program.api(info).signals:
        raise Unsupported(f"`{name}` is a signal of the engine's", "Give the field another name")
    _note_shadowing(builder, info, spelling)
    assigned = program.values.get(node)
    site = exports.export_call(builder, info, name)
    if not is_root and syntax.callee_name(assigned) in layout.DECLARATIONS:
        raise Unsupported(f"`{name}` is already declared in a base class", "Assign to it in __init__ instead")
    if isinstance(assigned, n.CallExpr) and syntax.callee_name(assigned) == "godot.signal":
        body.signals.append(replace(script_members.signal(builder, spelling, assigned), line=node.line))
    elif isinstance(assigned, n.CallExpr) and syntax.callee_name(assigned) == "godot.onready":
        held = class_attributes.held_type(builder, info, name)
        body.variables.append(
            replace(script_members.onready(builder, spelling, assigned, held), line=node.line)
        )
    elif site and program.exports_by_name(info, name):
        exports.export_by_name(builder, name, site, convert(node.type), body)
    elif site:
        variable = exports.export(builder, spelling, site, convert(node.type))
        body.variables.append(replace(variable, line=node.line))
    elif layout.is_shared(program, info, name):
        _shared(statics, builder, info, name, body)
    else:
        _field(statics, builder, info, name, body)


def _constant_property(
    statics: Statics, builder: Builder, info: n.TypeInfo, name: str, body: ir.Class
) -> None:
    value = layout.initial_value(builder.program, info, name)
    declared, slot = layout.declared_type(info, name), slots.member_slot(builder.program, info, name)
    if value and not constants.as_constant(builder, value):
        statics.add_variable(layout.storage_name(info, name), value, declared, slot)
    result = coercion.coerce(builder, class_attributes.of_class(builder, info, name), declared, slot)
    body.definitions.append(ir.getter(layout.getter_name(name), ir.VARIANT, result))
    body.definitions.append(ir.getter(layout.class_getter_name(name), ir.VARIANT, result, is_static=True))


def _shared(statics: Statics, builder: Builder, info: n.TypeInfo, name: str, body: ir.Class) -> None:
    value, spelling = layout.initial_value(builder.program, info, name), builder.names.of_member(info, name)
    if value is None:
        return body.variables.append(ir.VarDef(spelling, is_static=True))
    if class_attributes.shared_constant(builder, info, name):
        body.constants.append(statics.constant(builder, spelling, value))
        return
    # Untyped, or the engine would reset it after the module's code has run.
    body.variables.append(ir.VarDef(spelling, is_static=True, line=value.line))
    expr = statics.builder.expr_as(
        value, layout.declared_type(info, name), slots.member_slot(builder.program, info, name)
    )
    if expr.ty.kind == "callable":
        raise Unsupported("a function in a class body becomes a method", "Define it with `def`")
    statics.builder.assign(static_names.static_member(statics.builder, info, spelling), expr)


def _field(statics: Statics, builder: Builder, info: n.TypeInfo, name: str, body: ir.Class) -> None:
    program = builder.program
    declared, slot = layout.declared_type(info, name), slots.member_slot(program, info, name)
    value, initial = layout.initial_value(program, info, name), None
    if value and not constants.as_constant(builder, value):
        statics.add_variable(layout.storage_name(info, name), value, declared, slot)
    if value:
        initial = coercion.coerce(builder, class_attributes.of_class(builder, info, name), declared, slot)
    annotation = native_types.of_type(builder.unit, class_attributes.held_type(builder, info, name))
    if initial is None and attribute_functions.may_be_unset(builder, name):
        annotation, initial = ir.VARIANT, attribute_functions.UNSET
    if layout.is_overridden(program, info, name):
        getter = layout.class_getter_name(name)
        if value or program.root(info, name) is info:
            result = initial or ir.zero_of(annotation)
            body.definitions.append(ir.getter(getter, ir.VARIANT, result, is_static=True))
        initial = ir.method(ir.call(ir.own("get_script")), getter)
    if program.root(info, name) is info:
        body.variables.append(
            ir.VarDef(builder.names.of_member(info, name), annotation, initial, line=statics.builder.line)
        )


def inner_class(statics: Statics, info: n.TypeInfo) -> ir.Class:
    names = statics.builder.names
    return replace(build_class(statics, info), name=names.of_global(info), reserved=(names.members(info),))

"""Function and method definitions."""

from mypy import nodes as n

from pythonscript.compiler.emit import scopes, script
from pythonscript.compiler.emit.code import Code
from pythonscript.compiler.emit.lines import Line, Local, leaves_block
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.engine import result_type
from pythonscript.compiler.model.program import is_mortal
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import NONE, Ty, instance_of
from pythonscript.compiler.refusals import Unsupported

from . import annotations, attributes, closures, method_calls, signatures, statements, variables
from .context import Context, Unit
from .signatures import Parameter, Signature

_HARMLESS_DECORATORS = {
    "abc.abstractmethod",
    "builtins.classmethod",
    "builtins.property",
    "builtins.staticmethod",
    "godot.export",
    "typing.final",
    "typing.overload",
    "typing.override",
}


def check_decorators(node: n.Node | None) -> None:
    for part in [*node.items, node.impl] if isinstance(node, n.OverloadedFuncDef) else [node]:
        for decorator in part.original_decorators if isinstance(part, n.Decorator) else []:
            is_setter = isinstance(decorator, n.MemberExpr) and decorator.name == "setter"
            name = syntax.fullname(decorator) or syntax.callee_name(decorator)
            if not is_setter and name not in _HARMLESS_DECORATORS:
                raise Unsupported("this decorator cannot be compiled", "Call the wrapper explicitly")


def add_parameter(cx: Context, parameter: Parameter) -> Local:
    assert parameter.symbol is not None
    # Inside the function it is also a variable, to which other values may be assigned.
    slots.put(cx.facts, Slot(parameter.symbol), slots.held(cx.facts, parameter.slot, parameter.declared))
    ty = slots.held(cx.facts, Slot(parameter.symbol), parameter.declared)
    if ty != slots.held(cx.facts, parameter.slot, parameter.declared):
        slots.put(cx.facts, parameter.slot, ty)
    return variables.add_parameter(cx, parameter.symbol, ty)


def set_result(cx: Context, signature: Signature) -> None:
    cx.result, cx.result_slot = signature.result, signature.result_slot
    held = slots.held(cx.facts, signature.result_slot, signature.result)
    cx.result_annotation = "void" if held == NONE else annotations.of_type(cx.unit, held)


def lower_body(cx: Context, function: n.FuncDef) -> None:
    variables.claim(cx, function.body)
    statements.block(cx, function.body)
    if cx.result_annotation != "void" and not leaves_block(cx.lines):
        statements.give_up(cx)


def define(unit: Unit, function: n.FuncDef, name: str, cls: n.TypeInfo | None = None) -> list[Line]:
    """Lower a function, unless nothing that it relied on has changed since the last time."""
    facts, key = unit.program.facts, (function, cls)
    if key not in unit.functions or key in facts.stale_functions:
        facts.stale_functions.discard(key)
        own = Unit(unit.program, unit.names, unit.module, unit.constants)
        unit.functions.pop(key, None)
        facts.function = key
        try:
            unit.functions[key] = _define(own, function, name, cls), own
        finally:
            facts.function = None
    lines, own = unit.functions[key]
    unit.used |= own.used
    unit.ignored_warnings |= own.ignored_warnings
    unit.refusals += own.refusals
    return lines


def _define(unit: Unit, function: n.FuncDef, name: str, cls: n.TypeInfo | None) -> list[Line]:
    cx = Context(unit, cls)
    cx.function, cx.line = function.name, function.line
    signature = signatures.of_function(cx, function, cls)
    first = _receiver(cx, function, cls) if cls and not function.is_static else []
    locals_ = [add_parameter(cx, parameter) for parameter in signature.parameters]
    set_result(cx, signature)
    if cls and name != "_init" and not function.is_property:
        _match_overridden(cx, cls, function, locals_)
    elif cls and function.is_property:
        _match_overridden(cx, cls, function, [])
    defaults = [
        parameter.default(cx).text if parameter.default and at >= signature.required else ""
        for at, parameter in enumerate(signature.parameters)
    ]
    if cx.self_symbol and cls and function.is_coroutine and not is_mortal(instance_of(cls)):
        cx.temporary(Code("self", instance_of(cls)), "keep_alive")  # A suspended method holds no reference.
    if cls and cls is unit.module.exposed and name != "_init":
        _convert_string_names(cx, signature, locals_)
    lower_body(cx, function)
    parameters = [*map(closures.parameter_text, first), *map(closures.parameter_text, locals_, defaults)]
    keyword = "func" if cx.self_symbol else "static func"
    header = f"{keyword} {name}({', '.join(parameters)}) -> {cx.result_annotation}:"
    return [*script.comment(syntax.docstring(function.body.body)), *finish(cx, header)]


def _convert_string_names(cx: Context, signature: Signature, parameters: list[Local]) -> None:
    """GDScript may pass a StringName for a str. Only a parameter typed String converts it unasked."""

    def may_hold_text(ty: Ty) -> bool:
        return ty.kind in ("any", "str") or (
            ty.kind not in ("object", "callable") and any(map(may_hold_text, ty.args))
        )

    for parameter, local in zip(signature.parameters, parameters, strict=True):
        if local.annotation != "String" and may_hold_text(parameter.declared):
            cx.boxes.insert(0, Line(f"{local.mark} = PyEngine.argument({local.mark})", cx.line))


def _receiver(cx: Context, function: n.FuncDef, cls: n.TypeInfo) -> list[Local]:
    """Set up `self` or `cls`, which is a parameter only where GDScript has no object to give."""
    symbol = function.arguments[0].variable
    if function.is_class:
        ty = Ty("class", info=cls)
        if not method_calls.takes_class(cx, cls, function):
            cx.fixed[symbol] = Code(annotations.class_reference(cx, cls), ty, stable=True)
            return []
        local = variables.add_parameter(cx, symbol, ty)
        cx.class_argument = Code(local.mark, ty, stable=True)
        return [local]
    if instance_of(cls).kind != "object":
        return [variables.add_parameter(cx, symbol, instance_of(cls))]
    cx.self_symbol = symbol
    return []


def _match_overridden(cx: Context, cls: n.TypeInfo, function: n.FuncDef, parameters: list[Local]) -> None:
    """GDScript wants the same annotations on a method as on the one that it overrides."""
    program = cx.program
    family = program.family(cls, function.name)
    versions = [f for member in family if (f := syntax.function_of(member.names[function.name].node))]
    constants = sum(attributes.stands_for_property(program, member, function.name) for member in family)
    if len({(f.is_static or f.is_class, f.is_class, f.is_property) for f in versions}) > 1 or len(
        versions
    ) + constants < len(family):
        raise Unsupported(
            f"`{function.name}` is another kind of member in a related class", "Define it alike in each"
        )
    if len(family) > 1:
        readers = [program.modules[member.module_name] for member in family]
        others = [signatures.of_function(cx, version, cls) for version in versions]

        def shared(slot: Slot, declared: list[Ty]) -> str:
            found = {annotations.of_type(cx.unit, slots.held(cx.facts, slot, ty), readers) for ty in declared}
            return found.pop() if len(found) == 1 else "Variant"

        is_setter = bool(parameters) and versions[0].is_property
        for at, local in enumerate(parameters):
            alike = [other.parameters[at] for other in others if at < len(other.parameters)]
            local.annotation = shared(alike[0].slot, [p.declared for p in alike]) if alike else "Variant"
        if not is_setter and any(other.result != NONE for other in others):
            cx.result_annotation = shared(others[0].result_slot, [other.result for other in others])
        if constants:
            cx.result_annotation = "Variant"
    virtual = program.api(cls).methods.get(function.name, {})
    if virtual.get("is_virtual") and cx.names.of_member(cls, function.name) == function.name:
        for local, formal in zip(parameters, virtual.get("arguments", []), strict=False):
            local.annotation = local.annotation if local.annotation == formal["type"] else "Variant"
        wanted = result_type(virtual) or "void"
        if wanted != cx.result_annotation:
            cx.result_annotation = _annotation_of(wanted)
            cx.ignore(*(["int_as_enum_without_cast"] if "::" in wanted else []))


def _annotation_of(api_type: str) -> str:
    kind, _, name = api_type.rpartition("::")
    return f"Array[{name}]" if kind == "typedarray" else name


def finish(cx: Context, header: str) -> list[Line]:
    body = [*cx.boxes, *cx.lines]
    scopes.declare(body, cx.to_declare)
    lines = [Line(header, cx.line, body)]
    return named(cx, lines)


def named(cx: Context, lines: list[Line]) -> list[Line]:
    names, module = cx.names, cx.unit.module
    members = names.members(cx.cls) if cx.cls and cx.cls is not module.exposed else frozenset()
    taken = (names.reserved, members, names.inherited(module), set(names.globals(module).values()))
    return scopes.Namer(lines, cx.all_locals, *taken).render(lines, {})

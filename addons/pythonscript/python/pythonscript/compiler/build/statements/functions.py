"""Function and method definitions."""

from contextlib import nullcontext
from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import native_types, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine import edge
from pythonscript.compiler.build.expressions import yields
from pythonscript.compiler.build.values import closures, coercion, descriptions, signatures, variables
from pythonscript.compiler.build.values.signatures import Parameter, Signature
from pythonscript.compiler.model import decorators, layout, slots, syntax
from pythonscript.compiler.model.engine import result_type
from pythonscript.compiler.model.program import is_freeable
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, CALLABLE, NONE, STR, Ty, instance_of
from pythonscript.compiler.refusals import Unsupported


def check_decorators(node: n.Node | None) -> None:
    for part in decorators.parts(node):
        if decorators.is_out_of_order(part):
            raise Unsupported(
                "a decorator cannot be given a property, a class method or a static method",
                "Write it below, next to the `def`",
            )
        if any(getattr(each, "name", "") in ("getter", "deleter") for each in part.original_decorators):
            raise Unsupported("only `@property` and its setter can be compiled", "Use an ordinary method")


def add_parameter(builder: Builder, parameter: Parameter) -> ir.Local:
    assert parameter.symbol is not None
    # Inside the function it is also a variable, to which other values may be assigned.
    slots.record_store(
        builder.facts,
        Slot(parameter.symbol),
        slots.actual_type(builder.facts, parameter.slot, parameter.declared),
    )
    ty = slots.actual_type(builder.facts, Slot(parameter.symbol), parameter.declared)
    if ty != slots.actual_type(builder.facts, parameter.slot, parameter.declared):
        slots.record_store(builder.facts, parameter.slot, ty)
    return variables.add_parameter(builder, parameter.symbol, ty)


def set_result(builder: Builder, signature: Signature) -> None:
    builder.result, builder.result_slot = signature.result, signature.result_slot
    held = slots.actual_type(builder.facts, signature.result_slot, signature.result)
    builder.result_annotation = ir.VOID if held == NONE else native_types.of_type(builder.unit, held)


def build_body(builder: Builder, function: n.FuncDef) -> None:
    builder.definition = function
    variables.open_scope(builder, function.body)
    with yields.generator_body(builder, function) if function.is_generator else nullcontext():
        builder.block(function.body)
    if builder.result_annotation != ir.VOID and not ir.leaves_block(builder.statements):
        builder.return_empty()


def define(builder: Builder, function: n.FuncDef, name: str, cls: n.TypeInfo | None = None) -> ir.Function:
    """Build a function, unless nothing that it relied on has changed since the last time."""
    unit, facts, key = builder.unit, builder.facts, (function, cls)
    if key not in unit.functions or key in facts.stale_functions:
        facts.stale_functions.discard(key)
        own = unit.fresh()
        unit.functions.pop(key, None)
        facts.function = key
        try:
            unit.functions[key] = _define(builder.sibling(cls, own), function, name, cls), own
        finally:
            facts.function = None
    built, own = unit.functions[key]
    unit.used |= own.used
    unit.ignored_warnings |= own.ignored_warnings
    unit.refusals += own.refusals
    return built


def _define(builder: Builder, function: n.FuncDef, name: str, cls: n.TypeInfo | None) -> ir.Function:
    builder.function, builder.line = function.name, function.line
    signature = signatures.of_function(builder, function, cls)
    first = _receiver(builder, function, cls) if cls and not function.is_static else []
    _open_if_decorated(builder, function, signature)
    locals_ = [add_parameter(builder, parameter) for parameter in signature.parameters]
    if function in builder.program.decorators.class_methods:
        builder.class_argument = variables.read(builder, function.arguments[0].variable)
    rest = [_receive_any(builder, function, cls)] if cls and signature.is_variadic else []
    set_result(builder, signature)
    if cls and name != "_init" and not function.is_property:
        above = _overridden(builder, cls, function)
        most = 0 if rest else max(len(each.parameters) for each in above)
        if not rest and any(each.is_variadic for each in above):
            rest = [ir.Local("_", ir.NativeType("Array"))]
        locals_ += [ir.Local("_") for _ in range(len(locals_), most)]
        _match_overridden(builder, cls, function, locals_)
    elif cls and function.is_property:
        _match_overridden(builder, cls, function, [])
    defaults = [
        parameter.default(builder) if parameter.default and at >= signature.required else None
        for at, parameter in enumerate(signature.parameters)
    ]
    defaults += [None] * (len(locals_) - len(defaults))
    if builder.self_symbol and cls and function.is_coroutine and not is_freeable(instance_of(cls)):
        # A suspended method holds no reference.
        builder.temporary(ir.self_ref(instance_of(cls)), "keep_alive")
    is_exposed = cls is not None and cls is builder.unit.module.exposed
    if is_exposed or builder.facts.ask("escapes", signature.result_slot):
        _convert_arguments(builder, signature, locals_, with_text=is_exposed and name != "_init")
    build_body(builder, function)
    parameters = [*map(ir.Param, first), *map(ir.Param, locals_, defaults)]
    if cls and name != "_init":
        for parameter in parameters[len(first) + _fewest_arguments(builder, cls, function) :]:
            parameter.default = parameter.default or ir.zero_of(parameter.local.annotation)
    parameters += [ir.Param(local, is_rest=True) for local in rest]
    built = finish(builder, name, parameters, builder.result_annotation, is_static=not builder.self_symbol)
    built.docstring = syntax.docstring(function.body.body)
    return built


def _open_if_decorated(builder: Builder, function: n.FuncDef, signature: Signature) -> None:
    """A wrapper may pass on any number, whatever the annotations say."""
    for parameter in signature.parameters if function in builder.program.decorators.names else []:
        slots.record_store(builder.facts, parameter.slot, ANY)


def _receive_any(builder: Builder, function: n.FuncDef, cls: n.TypeInfo) -> ir.Local:
    """The one parameter of a decorated method, which stands for its `*args` and `**kwargs`."""
    for version in signatures.versions(builder, builder.program.root(cls, function.name), function.name):
        for parameter in version.signature.parameters if function.name != "__init__" else []:
            slots.record_store(builder.facts, parameter.slot, ANY)
    given = builder.new_local("given", signatures.AS_DECLARED, declare=False)
    received = builder.temporary(ir.primitive("PyFunctions.received", [ir.ref(given)]), "received")
    args, kwargs = (argument.variable for argument in function.arguments[-2:])
    builder.fixed[args] = ir.index(received, 0, Ty("tuple", (ANY,)))
    keywords = ir.index(received, 1) if builder.facts.ask(descriptions.KEYWORDS) else ir.dictionary([])
    builder.fixed[kwargs] = keywords.typed(Ty("dict", (STR, ANY)))
    return given


def companion(
    builder: Builder, function: n.FuncDef, name: str, cls: n.TypeInfo | None = None
) -> list[ir.Function]:
    """What gives the description of a function that is used as a value, if any is wanted."""
    signature = signatures.of_function(builder, function, cls)
    slots_ = [signature.result_slot, *([Slot(None, function.name)] if cls else [])]
    if not descriptions.are_wanted(builder) or not any(builder.facts.ask("escapes", each) for each in slots_):
        return []
    is_static = cls is None or function.is_static or function.is_class
    callee: n.Expression = syntax.name_of(function)
    inner = builder.sibling(cls)
    inner.function, inner.line = function.name, function.line
    if cls:
        owner = syntax.name_of(cls) if is_static else inner.placeholder(ir.self_ref(instance_of(cls)))
        callee = n.MemberExpr(owner, function.name)
    description = [descriptions.of_named(inner, function), closures.keywords_of(inner, callee, signature)]
    inner.add(ir.Return(ir.array(description)))
    return [finish(inner, f"_describe_{name}", [], ir.NativeType("Array"), is_static=is_static)]


def _overridden(builder: Builder, cls: n.TypeInfo, function: n.FuncDef) -> list[Signature]:
    """Its own signature and those above it. GDScript wants it to take as many arguments as each of them."""
    above = (
        base.names.get(function.name) for base in builder.program.lineage(cls)[1:] if not function.is_property
    )
    functions = [
        function,
        *(found for symbol in above if symbol and (found := syntax.function_of(symbol.node))),
    ]
    return [
        signatures.of_function(builder, each, cls)
        for each in functions
        if each is function or not each.is_property
    ]


def _fewest_arguments(builder: Builder, cls: n.TypeInfo, function: n.FuncDef) -> int:
    return min(each.required for each in _overridden(builder, cls, function))


def _convert_arguments(
    builder: Builder, signature: Signature, parameters: list[ir.Local], *, with_text: bool
) -> None:
    """GDScript may pass a typed container, or a StringName, which only a parameter typed String converts."""

    def may_hold_text(ty: Ty) -> bool:
        return ty.kind in ("any", "str") or (
            ty.kind not in ("object", "callable") and any(map(may_hold_text, ty.args))
        )

    for parameter, local in zip(signature.parameters, parameters, strict=False):
        value: ir.Expr = ir.ref(local)
        if (convert := edge.from_gdscript(parameter.declared)) and not parameter.collects:
            value = ir.primitive(convert.name, [value])
        if with_text and local.annotation != ir.STRING and may_hold_text(parameter.declared):
            value = ir.primitive("PyEngine.argument", [value])
        if isinstance(value, ir.Primitive):
            builder.boxes.insert(0, ir.Assign(ir.ref(local), value, line=builder.line))


def _receiver(builder: Builder, function: n.FuncDef, cls: n.TypeInfo) -> list[ir.Local]:
    """Set up `self` or `cls`, which is a parameter only where GDScript has no object to give."""
    symbol = function.arguments[0].variable
    if function.is_class:
        ty = Ty("class", info=cls)
        if not signatures.takes_class(builder, cls, function):
            builder.fixed[symbol] = static_names.class_reference(builder, cls)
            return []
        local = variables.add_parameter(builder, symbol, ty)
        builder.class_argument = ir.ref(local, ty)
        return [local]
    if instance_of(cls).kind != "object":
        return [variables.add_parameter(builder, symbol, instance_of(cls))]
    builder.self_symbol = symbol
    return []


def _match_overridden(
    builder: Builder, cls: n.TypeInfo, function: n.FuncDef, parameters: list[ir.Local]
) -> None:
    """GDScript wants the same annotations on a method as on the one that it overrides."""
    program = builder.program
    family = program.family(cls, function.name)
    versions = [f for member in family if (f := syntax.function_of(member.names[function.name].node))]
    constants = sum(layout.stands_for_property(program, member, function.name) for member in family)
    if len({(f.is_static or f.is_class, f.is_class, f.is_property) for f in versions}) > 1 or len(
        versions
    ) + constants < len(family):
        raise Unsupported(
            f"`{function.name}` is another kind of member in a related class", "Define it alike in each"
        )
    if len(family) > 1:
        readers = [program.modules[member.module_name] for member in family]
        others = [signatures.of_function(builder, version, cls) for version in versions]

        def shared(slot: Slot, declared: list[Ty]) -> ir.NativeType:
            found = {
                native_types.of_type(builder.unit, slots.actual_type(builder.facts, slot, ty), readers)
                for ty in declared
            }
            return found.pop() if len(found) == 1 else ir.VARIANT

        is_setter = bool(parameters) and versions[0].is_property
        for at, local in enumerate(parameters):
            alike = [other.parameters[at] for other in others if at < len(other.parameters)]
            local.annotation = shared(alike[0].slot, [p.declared for p in alike]) if alike else ir.VARIANT
        if not is_setter and any(other.result != NONE for other in others):
            builder.result_annotation = shared(others[0].result_slot, [other.result for other in others])
        if constants:
            builder.result_annotation = ir.VARIANT
    virtual = program.api(cls).methods.get(function.name, {})
    if virtual.get("is_virtual") and builder.names.of_member(cls, function.name) == function.name:
        star = signatures.of_function(builder, function, cls).star
        if star is not None and star < len(virtual.get("arguments", [])):
            raise Unsupported("the engine cannot pass its arguments to `*args`", "Name each parameter")
        for local, formal in zip(parameters, virtual.get("arguments", []), strict=False):
            local.annotation = (
                local.annotation if local.annotation == ir.NativeType(formal["type"]) else ir.VARIANT
            )
        wanted = result_type(virtual) or "void"
        if ir.NativeType(wanted) != builder.result_annotation:
            builder.result_annotation = _annotation_of(wanted)
            builder.ignore(*(["int_as_enum_without_cast"] if "::" in wanted else []))


def _annotation_of(api_type: str) -> ir.NativeType:
    kind, _, name = api_type.rpartition("::")
    return ir.NativeType("Array", item=ir.NativeType(name)) if kind == "typedarray" else ir.NativeType(name)


def finish(
    builder: Builder, name: str, parameters: list[ir.Param], result: ir.NativeType, *, is_static: bool = False
) -> ir.Function:
    return ir.Function(
        name,
        parameters,
        result,
        [*builder.boxes, *builder.statements],
        builder.to_declare,
        is_static,
        line=builder.line,
    )


def nested_function(builder: Builder, function: n.FuncDef) -> None:
    signature = signatures.of_function(builder, function)
    inner = closures.inner_context(builder)
    inner.is_inner_function = True
    _open_if_decorated(builder, function, signature)
    parameters, formals = [], []
    for at, (parameter, argument) in enumerate(zip(signature.parameters, function.arguments, strict=True)):
        default = closures.default_now(builder, argument.initializer) if argument.initializer else None
        default = default and coercion.coerce(builder, default, parameter.declared, parameter.slot)
        if parameter.default and (parameter.starred or parameter.collects):
            default = parameter.default(inner)
        formals.append(closures.with_default(parameter, default) if default else parameter)
        local = add_parameter(inner, parameter)
        parameters.append(ir.Param(local, default if at >= signature.required else None))
    if function.is_generator or function.is_coroutine:
        parameters += variables.keepers(builder)
    set_result(inner, signature)
    build_body(inner, function)
    made = ir.Lambda(
        parameters, [*inner.boxes, *inner.statements], inner.to_declare, inner.result_annotation, ty=CALLABLE
    )
    variable = variables.note_assignment(builder, function)
    builder.assign(variable.storage, made)
    variables.release_on_return(builder, variable)
    own = descriptions.attributes(builder, function)
    if builder.facts.ask("names its attributes", function):
        own = builder.temporary(own, "attributes")
        empty = descriptions.attach(ir.native("Callable", [], CALLABLE), own, ir.NULL)
        variables.write(builder, variables.attributes_of(builder, function), empty)
    has_other_form = signature.star is not None or descriptions.are_wanted(builder)
    if has_other_form and builder.facts.ask("escapes", signature.result_slot):
        held = builder.temporary(variable.storage, "function")
        value = closures.as_value(builder, held, replace(signature, parameters=formals), own)
        variables.write(builder, variables.value_of(builder, function), value)

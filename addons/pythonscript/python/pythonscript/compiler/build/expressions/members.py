"""Reading `object.name`."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine import edge, engine_members
from pythonscript.compiler.build.expressions import references
from pythonscript.compiler.build.values import (
    class_attributes,
    closures,
    dynamic,
    enum_members,
    exception_objects,
    function_attributes,
    logic,
    signatures,
    type_tests,
    unions,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, slots, syntax
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    CALLABLE,
    INT,
    common_class,
    is_engine,
    is_gdscript_member,
    union,
)
from pythonscript.compiler.refusals import Unsupported


def build_member(builder: Builder, expression: n.MemberExpr) -> Expr:
    if expression.kind is not None and syntax.is_module(expression.expr):
        return references.build_name(builder, expression)
    if info := syntax.class_named(expression):
        return static_names.class_reference(builder, info)
    name = expression.name
    if info := syntax.class_named(expression.expr):
        return _of_class(builder, expression, info)
    if name == "__name__" and (subject := type_tests.subject_of_type(expression.expr)):
        return type_tests.type_name(builder, builder.expr(subject))
    if exception_objects.is_inherited(builder, expression.expr, name):
        return exception_objects.member(builder.expr(expression.expr), name)
    return of_value(builder, builder.check_attribute(builder.expr(expression.expr), name), name)


def _of_class(builder: Builder, expression: n.MemberExpr, info: n.TypeInfo) -> Expr:
    name = expression.name
    symbol = info.get(name)
    if name == "__name__":
        return ir.literal(info.name)
    if is_gdscript_member(info, name):
        return of_value(builder, static_names.class_reference(builder, info), name)
    if name == "__members__" and info.is_enum:
        return enum_members.by_names(builder, info)
    if expr := closures.static_function(builder, expression):
        return expr
    if symbol and syntax.function_of(symbol.node):
        return closures.wrapped(builder, expression, None)
    if builder.program.defines(info, name):
        return class_attributes.of_class(builder, info, name)
    if any(map(is_engine, info.mro)):
        return engine_members.class_constant(builder, info, name)
    raise Unsupported(f"`{info.name}.{name}` cannot be compiled", "Use only what the class itself defines")


def of_value(builder: Builder, owner: Expr, name: str) -> Expr:
    if not function_attributes.may_be_one(builder, owner.ty, name):
        return _of_other(builder, owner, name)
    if name.endswith("__"):
        return function_attributes.read(builder, owner, name)
    return function_attributes.either(
        builder,
        owner,
        lambda function: function_attributes.read(builder, function, name),
        lambda other: _of_other(builder, other, name),
    )


def _of_other(builder: Builder, owner: Expr, name: str) -> Expr:
    ty = owner.ty.without_none
    if ty.kind == "union":
        return _of_union(builder, owner, name)
    if ty.kind == "any":
        return _dynamic(builder, owner, None, name)
    info = ty.info
    if name == "__class__":
        return type_tests.class_of(builder, owner)
    if ty.kind == "range" and name in ("start", "stop", "step"):
        return ir.field(owner, name, INT, ir.Purity.STABLE)
    if ty.kind == "class" and name == "__name__":
        return type_tests.class_name_of(builder, owner)
    if is_gdscript_member(info, name):
        return edge.from_engine(ir.field(owner, name, ANY, ir.Purity.IMPURE))
    if info and ty.kind == "class" and builder.program.defines(info, name):
        if not syntax.function_of(info[name].node):
            return class_attributes.of_class_value(builder, owner, name)
    elif info and info.is_enum and (expr := enum_members.attribute(builder, owner, info, name)):
        return expr
    elif info and info.is_protocol:
        return _dynamic(builder, owner, info, name)
    elif info and ty.kind == "object" and layout.is_scripted(builder.program, info, name):
        return _scripted(builder, owner, info, name)
    elif info and any(map(is_engine, info.mro)) and ty.kind != "class":
        return engine_members.member(builder, owner, name)
    if info and builder.program.owns(info) and ty.kind == "object" and not info.get(name):
        raise Unsupported(
            f"`{ty}` has no `{name}`",
            f"Give it that member: a method, or `self.{name} = ...` in its `__init__`",
        )
    raise Unsupported(f"`{name}` of a `{ty}` cannot be used as a value", "Call it, in a lambda if need be")


def _of_union(builder: Builder, owner: Expr, name: str) -> Expr:
    if all(option.kind == "class" for option in owner.ty.without_none.options):
        return of_value(builder, owner.typed(common_class(owner.ty.without_none)), name)
    with builder.into([]):
        forms = [
            of_value(builder, ir.ref(ir.Local("each"), option), name)
            for option in owner.ty.without_none.options
        ]
    direct = {_spelling(builder, option.info, name) for option in owner.ty.without_none.options}
    is_plain = all(
        isinstance(form, ir.Field) or ir.is_primitive(form, "PyValues.bound") or form.ty.kind != "callable"
        for form in forms
    )
    if (
        len(direct) > 1
        or not is_plain
        or not owner.ty.without_none.has("object", "value")
        or owner.ty.has("int", "str")
    ):
        return unions.over_union(builder, owner, lambda one: of_value(builder, one, name))
    purity = ir.Purity.IMPURE if any(form.effects for form in forms) else ir.Purity.READS
    expr = ir.field(owner, direct.pop(), union(form.ty for form in forms), purity)
    return closures.bound(builder, owner, expr) if ir.is_primitive(forms[0], "PyValues.bound") else expr


def _spelling(builder: Builder, info: n.TypeInfo | None, name: str) -> str:
    """Only the project's own members are renamed."""
    if info and any(map(is_engine, info.mro)) and not layout.is_scripted(builder.program, info, name):
        return edge.api_name(name)
    return builder.names.of_member(info, name)


def _dynamic(builder: Builder, owner: Expr, info: n.TypeInfo | None, name: str) -> Expr:
    if not closures.needs_rebinding(builder, info, name):
        return _as_written(builder, owner, info, name)
    if len(signatures.versions(builder, None, name)) == len(builder.program.definers_of(name)):
        return closures.rebound(builder, owner, name)
    # It is a field in other classes.
    owner = builder.spill(owner, "target")
    return logic.choose(
        builder,
        ir.primitive("PyValues.has", [owner, ir.StringName(dynamic_name(builder, name))], BOOL),
        builder.detached(lambda: closures.rebound(builder, owner, name)),
        builder.detached(lambda: _as_written(builder, owner, info, name)),
    ).typed(ANY)


def _as_written(builder: Builder, owner: Expr, info: n.TypeInfo | None, name: str) -> Expr:
    symbol = info.get(name) if info else None
    spelling = dynamic_name(builder, name)
    if info is None and (expr := dynamic.member(builder, owner, name, spelling)):
        return expr
    function = syntax.function_of(symbol.node) if symbol else None
    if info and function and not function.is_property:
        signatures.escape(builder, signatures.of_function(builder, function, info))
        return closures.bound(builder, owner, ir.field(owner, spelling, CALLABLE))
    ty = layout.declared_type(info, name) if info else ANY
    expr = ir.field(
        owner,
        spelling,
        slots.actual_type(builder.facts, slots.member_slot(builder.program, None, name), ty),
        ir.Purity.IMPURE,
    )
    return expr if builder.program.definers_of(name) else edge.from_engine_if_needed(expr)


def dynamic_name(builder: Builder, name: str) -> str:
    """A member of an object whose class is not known must have the same name in every class."""
    if any(builder.program.exports_by_name(info, name) for info in builder.program.definers_of(name)):
        raise Unsupported(
            f"`{name}` is an exported Enum in some class, and this object's class is not known",
            "Make that an IntEnum or a StrEnum",
        )
    if len({builder.names.of_member(info, name) for info in builder.program.definers_of(name)}) > 1:
        raise Unsupported(
            f"`{name}` clashes with a name of the engine's in some classes", "Rename the member"
        )
    return builder.names.of_member(None, name)


def inner_class(builder: Builder, owner: n.TypeInfo, inner: n.TypeInfo) -> n.TypeInfo:
    """For `self.Inner`."""
    if any(inner.name in kin.names for kin in builder.program.descendants[owner]):
        raise Unsupported(
            f"a subclass has its own `{inner.name}`", "Make the object in a method that it overrides"
        )
    return inner


def _scripted(builder: Builder, owner: Expr, info: n.TypeInfo, name: str) -> Expr:
    program = builder.program
    node = info[name].node
    if isinstance(node, n.TypeInfo):
        builder.discard(owner)
        return static_names.class_reference(builder, inner_class(builder, info, node))
    spelling = builder.names.of_member(info, name)
    member = partial(ir.Field, owner, spelling, ir.is_self(owner) and not builder.is_shadowed(spelling))
    function = syntax.function_of(node)
    if function and not function.is_property:
        if closures.needs_rebinding(builder, info, name):
            return closures.rebound(builder, owner, name)
        if function.is_class or function.is_static:
            return closures.wrapped(
                builder, n.MemberExpr(builder.placeholder(builder.spill(owner)), name), None, function
            )
        signatures.escape(builder, signatures.of_function(builder, function, info))
        return closures.bound(builder, owner, member(ty=CALLABLE))
    if not function and layout.is_shared(program, info, name):
        builder.discard(owner)
        return class_attributes.of_class(builder, info, name)
    ty = slots.actual_type(
        builder.facts, slots.member_slot(program, info, name), layout.declared_type(info, name)
    )
    if function:
        # Inside its own accessors, GDScript takes a property's name for a hidden field.
        if ir.is_self(owner) and builder.function == name:
            return ir.call(ir.own(layout.getter_name(name)), [], ty, effects=True)
        return member(ty=ty, purity=ir.Purity.IMPURE)
    is_settled = builder.function not in layout.SET_UP and all(
        s.function in layout.SET_UP for s in program.stores_to(info, name)
    )
    purity = ir.Purity.STABLE if is_settled else ir.Purity.READS
    return member(stored=True, ty=ty, purity=purity)


def super_property(builder: Builder, expression: n.SuperExpr) -> Expr | None:
    base = (
        next((b for b in builder.program.lineage(builder.cls)[1:] if expression.name in b.names), None)
        if builder.cls
        else None
    )
    if base is None or not layout.is_property(base[expression.name].node):
        return None
    slot = slots.member_slot(builder.program, base, expression.name)
    ty = slots.actual_type(builder.facts, slot, layout.declared_type(base, expression.name))
    return ir.method(ir.self_ref(is_super=True), layout.getter_name(expression.name), [], ty, effects=True)

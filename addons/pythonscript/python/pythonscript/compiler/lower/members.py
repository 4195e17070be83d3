"""`object.name`, read or assigned."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, derived, quoted
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program, is_mortal
from pythonscript.compiler.model.types import ANY, CALLABLE, STR, Ty, convert, is_engine, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    annotations,
    attributes,
    calls,
    closures,
    dispatch,
    engine,
    enums,
    expressions,
    method_calls,
    references,
    signatures,
    type_tests,
)
from .context import Context

SET_UP = ("__init__", "__post_init__", "_ready")


def read(cx: Context, expression: n.MemberExpr) -> Code:
    if expression.kind is not None and is_module(expression.expr):
        return references.read(cx, expression)
    if info := syntax.class_named(expression):
        return Code(annotations.class_reference(cx, info), Ty("class", info=info), stable=True)
    name = expression.name
    if info := syntax.class_named(expression.expr):
        return _of_class(cx, expression, info)
    if name == "__name__" and (subject := type_tests.subject_of_type(expression.expr)):
        return type_tests.type_name(cx, expressions.value(cx, subject))
    return of_value(cx, expressions.value(cx, expression.expr), name)


def is_module(expression: n.Expression) -> bool:
    return isinstance(expression, n.RefExpr) and isinstance(expression.node, n.MypyFile)


def static_function(cx: Context, expression: n.MemberExpr) -> Code | None:
    """`Class.function` as a value that equals itself, so that it can be found in a list or disconnected."""
    info, name = syntax.class_named(expression.expr), expression.name
    function = syntax.function_of(info[name].node) if info and cx.program.defines(info, name) else None
    if info is None or function is None or method_calls.takes_class(cx, info, function):
        return None
    if not (function.is_static or function.is_class):
        return None
    signatures.escape(cx, signatures.of_function(cx, function, info))
    text = f"{annotations.class_reference(cx, function.info)}.{cx.names.of_member(info, name)}"
    return Code(text, CALLABLE, stable=True)


def _of_class(cx: Context, expression: n.MemberExpr, info: n.TypeInfo) -> Code:
    name = expression.name
    symbol = info.get(name)
    if name == "__name__":
        return Code(quoted(info.name), STR, stable=True, constant=True)
    if name == "__members__" and info.is_enum:
        return enums.by_names(cx, info)
    if code := static_function(cx, expression):
        return code
    if symbol and syntax.function_of(symbol.node):
        return closures.wrapped(cx, expression, None)
    if cx.program.defines(info, name):
        return attributes.of_class(cx, info, name)
    if any(map(is_engine, info.mro)):
        return engine.class_constant(cx, info, name)
    raise Unsupported(f"`{info.name}.{name}` cannot be compiled", "Use only what the class itself defines")


@remembered
def is_scripted(program: Program, info: n.TypeInfo, name: str) -> bool:
    """Whether the project's own class has the member. Annotating an engine property does not make one."""
    if not program.defines(info, name):
        return False
    node = info.get(name)
    if name in program.api(info).properties and node and isinstance(node.node, n.Var):
        return node.node in program.values
    return True


def is_property(node: n.SymbolNode | None) -> bool:
    function = syntax.function_of(node)
    return function is not None and function.is_property


def of_value(cx: Context, owner: Code, name: str) -> Code:
    ty = owner.ty.solid
    if ty.kind == "union":
        return _of_union(cx, owner, name)
    if ty.kind == "any":
        return _dynamic(cx, owner, None, name)
    info = ty.info
    if name == "__class__":
        return type_tests.class_of(cx, owner)
    if ty.kind == "class" and name == "__name__":
        return type_tests.class_name_of(cx, owner)
    if info and ty.kind == "class" and cx.program.defines(info, name):
        if not syntax.function_of(info[name].node):
            return attributes.of_class_value(cx, owner, name)
    elif info and info.is_enum and (code := enums.attribute(cx, owner, info, name)):
        return code
    elif info and info.is_protocol:
        return _dynamic(cx, owner, info, name)
    elif info and ty.kind == "object" and is_scripted(cx.program, info, name):
        return _scripted(cx, owner, info, name)
    elif info and any(map(is_engine, info.mro)) and ty.kind != "class":
        return engine.member(cx, owner, name)
    raise Unsupported(f"`{name}` of a `{ty}` cannot be used as a value", "Call it, in a lambda if need be")


def _of_union(cx: Context, owner: Code, name: str) -> Code:
    if all(option.kind == "class" for option in owner.ty.solid.options):
        return of_value(cx, owner.typed(calls.common_class(owner.ty.solid)), name)
    forms = [of_value(cx, replace(owner, ty=option, text="x"), name) for option in owner.ty.solid.options]
    direct = {f"x.{cx.names.of_member(option.info, name)}" for option in owner.ty.solid.options}
    if len(direct) > 1 or not owner.ty.solid.has("object", "value") or owner.ty.has("int", "str"):
        return dispatch.over_union(cx, owner, lambda one: of_value(cx, one, name))
    code = derived(owner.atom + direct.pop()[1:], union(form.ty for form in forms), [owner, *forms])
    return (
        closures.bound(cx, owner, code)
        if code.ty.kind == "callable" and "PyValues.bound" in forms[0].text
        else code
    )


def _dynamic(cx: Context, owner: Code, info: n.TypeInfo | None, name: str) -> Code:
    symbol = info.get(name) if info else None
    text = f"{owner.atom}.{dynamic_name(cx, name)}"
    function = syntax.function_of(symbol.node) if symbol else None
    if info and function and not function.is_property:
        signatures.escape(cx, signatures.of_function(cx, function, info))
        return closures.bound(cx, owner, derived(text, CALLABLE, [owner]))
    ty = declared_type(info, name) if info else ANY
    code = Code(text, slots.held(cx.facts, slots.member_slot(cx.program, None, name), ty), effects=True)
    return code if cx.program.definers_of(name) else engine.received_if_needed(code)


def dynamic_name(cx: Context, name: str) -> str:
    """A member of an object whose class is not known must have the same name in every class."""
    if len({cx.names.of_member(info, name) for info in cx.program.definers_of(name)}) > 1:
        raise Unsupported(
            f"`{name}` clashes with a name of the engine's in some classes", "Rename the member"
        )
    return cx.names.of_member(None, name)


def declared_type(info: n.TypeInfo, name: str) -> Ty:
    symbol = info[name]
    function = syntax.function_of(symbol.node)
    return signatures.result_type(function) if function else convert(symbol.type)


def setter_of(node: n.SymbolNode | None) -> n.FuncDef | None:
    return (
        syntax.function_of(node.items[1])
        if isinstance(node, n.OverloadedFuncDef) and is_property(node)
        else None
    )


def settable_type(info: n.TypeInfo, name: str) -> Ty:
    setter = setter_of(info[name].node)
    return convert(setter.arguments[1].variable.type) if setter else declared_type(info, name)


def spelled(cx: Context, owner: Code, name: str) -> str:
    return name if owner.text == "self" else f"{owner.atom}.{name}"


def _scripted(cx: Context, owner: Code, info: n.TypeInfo, name: str) -> Code:
    program = cx.program
    node = info[name].node
    text = spelled(cx, owner, cx.names.of_member(info, name))
    function = syntax.function_of(node)
    if function and not function.is_property:
        if function.is_class or function.is_static:
            return closures.wrapped(cx, n.MemberExpr(cx.given(cx.hold(owner)), name), None, function)
        signatures.escape(cx, signatures.of_function(cx, function, info))
        return closures.bound(cx, owner, derived(text, CALLABLE, [owner]))
    if not function and attributes.is_shared(program, info, name):
        expressions.discard(cx, owner)
        return attributes.of_class(cx, info, name)
    ty = slots.held(cx.facts, slots.member_slot(program, info, name), declared_type(info, name))
    if function:
        # Inside its own accessors, GDScript takes a property's name for a hidden field.
        is_inside = owner.text == "self" and cx.function == name
        return Code(f"{getter_name(name)}()" if is_inside else text, ty, effects=True)
    is_settled = cx.function not in SET_UP and all(
        s.function in SET_UP for s in program.stores_to(info, name)
    )
    is_own = owner.text == "self"
    return Code(text, ty, effects=owner.effects, stable=owner.stable and is_settled, late=is_own)


def getter_name(name: str) -> str:
    return f"_read_{name}"


def setter_name(name: str) -> str:
    return f"_write_{name}"


def super_property(cx: Context, expression: n.SuperExpr) -> Code | None:
    base = (
        next((b for b in cx.program.lineage(cx.cls)[1:] if expression.name in b.names), None)
        if cx.cls
        else None
    )
    if base is None or not is_property(base[expression.name].node):
        return None
    slot = slots.member_slot(cx.program, base, expression.name)
    ty = slots.held(cx.facts, slot, declared_type(base, expression.name))
    return Code(f"super.{getter_name(expression.name)}()", ty, effects=True)


def live(cx: Context, receiver: Code) -> Code:
    """The receiver of a call, checked if calling it could crash a release build."""
    ty = receiver.ty.solid
    if receiver.text.startswith("Py.checked(") and receiver.text.endswith(")"):
        return receiver  # Just found, and untyped, so at worst an error.
    if receiver.alive or not (is_mortal(ty) or ty.kind == "any" or (ty.kind == "object" and _is_native(ty))):
        return receiver
    return derived(f"Py.live({receiver.text})", receiver.ty, [receiver])


def _is_native(ty: Ty) -> bool:
    return ty.info is not None and ty.info.has_base("godot.Object")

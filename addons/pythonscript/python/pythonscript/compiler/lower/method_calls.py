"""Calls of methods: through an object, a class or super()."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, call
from pythonscript.compiler.emit.lines import MARK
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.types import ANY, Ty, is_engine, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    annotations,
    arguments,
    assignments,
    builtins,
    calls,
    conversions,
    dispatch,
    engine,
    enums,
    expressions,
    flows,
    members,
    methods,
    records,
    references,
    signatures,
    type_tests,
    unpacking,
)
from .context import Context
from .signatures import Signature


def super_call(cx: Context, site: n.CallExpr, callee: n.SuperExpr) -> Code:
    if cx.cls is None or cx.parent:
        raise Unsupported(
            "super() can only be used directly in a method", "Move the call out of the inner function"
        )
    bases, name = cx.program.lineage(cx.cls)[1:], callee.name
    if name == "__init__":
        signature = calls.initialiser(cx, bases[0]) if bases else None
        return (
            calls.invoke(cx, site, replace(signature, result=Ty("none")), "super")
            if signature
            else expressions.statement()
        )
    for base in bases:
        if name in base.names and (function := syntax.function_of(base.names[name].node)):
            calls.note_await(cx, function)
            first = [cx.class_argument] if takes_class(cx, base, function) and cx.class_argument else []
            text = f"super.{cx.names.of_member(base, name)}"
            return calls.invoke(cx, site, signatures.of_function(cx, function, base), text, *first)
    api = cx.program.api(cx.cls)
    if name in api.methods and not api.methods[name].get("is_virtual"):
        return engine.method_call(cx, site, replace(references.self_code(cx.cls), text="super"), name)
    if name in api.methods:
        return expressions.statement()
    raise Unsupported(f"`super().{name}` is not defined in the project", "Write out what it should do")


def takes_class(cx: Context, info: n.TypeInfo, function: n.FuncDef) -> bool:
    """A class method gets its class as an argument only if there is more than one that it could be."""
    return function.is_class and bool(cx.program.descendants[cx.program.root(info, function.name)])


def class_call(cx: Context, site: n.CallExpr, info: n.TypeInfo, name: str) -> Code:
    """`Class.method(...)`."""
    symbol = info.get(name)
    function = syntax.function_of(symbol.node) if symbol else None
    if cx.program.defines(info, name) and function is None:
        return calls.value_call(cx, site, expressions.value(cx, site.callee))
    if cx.program.defines(info, name) and function and (function.is_static or function.is_class):
        cls = Code(annotations.class_reference(cx, info), Ty("class", info=info), stable=True)
        return _static_call(cx, site, cls, info, function)
    if info.fullname == "builtins.object" and name == "__setattr__" and cx.function in members.SET_UP:
        # This is how a frozen dataclass fills in a field of its own.
        owner, field, value = site.args
        if isinstance(field, n.StrExpr):
            assignments.assign(cx, n.MemberExpr(owner, field.value), expressions.value(cx, value))
            return expressions.statement()
    if name == "new" and info.has_base("godot.Object"):
        return calls.construct(cx, site, info)
    if any(map(is_engine, info.mro)) and not cx.program.defines(info, name):
        return engine.static_call(cx, site, info, name)
    if function is None or function.is_static or function.is_class:
        return builtins.lower(cx, site, f"{info.fullname}.{name}")
    rest = n.CallExpr(site.callee, site.args[1:], site.arg_kinds[1:], site.arg_names[1:])
    first = site.args[0] if site.args else None
    if cx.cls and isinstance(first, n.NameExpr) and first.node is cx.self_symbol:
        above = next((base for base in cx.program.lineage(cx.cls)[1:] if name in base.names), None)
        if above and above.names[name] is symbol:
            return super_call(cx, rest, n.SuperExpr(name, site))
    if cx.program.owns(info) and (name == "__init__" or len(cx.program.family(info, name)) > 1):
        raise Unsupported(f"`{info.name}.{name}(self)` skips overriding methods", f"Write `super().{name}()`")
    return method_call(cx, rest, site.args[0], name)


def _static_call(cx: Context, site: n.CallExpr, cls: Code, info: n.TypeInfo, function: n.FuncDef) -> Code:
    first = [cls := cx.hold(cls, "cls")] if takes_class(cx, info, function) else []
    calls.note_await(cx, function)
    text = f"{cls.atom}.{cx.names.of_member(info, function.name)}"
    return calls.invoke(cx, site, signatures.of_function(cx, function, info), text, *first)


def method_call(cx: Context, site: n.CallExpr, owner: n.Expression, name: str) -> Code:
    if code := methods.lower_unevaluated(cx, site, owner, name):
        return code
    receiver = expressions.value(cx, owner)
    ty = receiver.ty.solid
    if ty.kind == "union" and all(option.kind == "object" for option in ty.options):
        return _union_call(cx, site, receiver, name)
    info = ty.info
    if ty.kind == "union" and not (ty.has("class") or ty.is_number):
        return dispatch.over_union(cx, receiver, lambda one: method_call(cx, site, cx.given(one), name))
    if ty.kind == "union" and all(option.kind == "class" for option in ty.options):
        receiver = receiver.typed(ty := calls.common_class(ty))
        info = ty.info
    if ty.kind == "any" and methods.is_builtin_method(name):
        return dispatch.builtin_method(cx, site, receiver, name, partial(_dynamic_call, cx, name=name))
    if ty.kind == "any":
        return _dynamic_call(cx, site, receiver, name)
    if info and cx.program.defines(info, name) and not info[name].plugin_generated:
        function = syntax.function_of(info[name].node)
        if function is None or function.is_property:
            return calls.value_call(cx, site, members.of_value(cx, receiver, name))
        if not records.is_generated(info, name):
            return _own_method_call(cx, site, receiver, info, function)
    if info and name == "_asdict":
        return conversions.of_fields(cx, receiver, lambda code: code)
    if info and name == "_replace":
        return records.replaced(cx, receiver, syntax.keywords(site))
    if info and ty.kind in ("object", "value") and any(map(is_engine, info.mro)):
        return engine.method_call(cx, site, receiver, name)
    return methods.lower(cx, site, receiver, name)


def _own_method_call(
    cx: Context, site: n.CallExpr, receiver: Code, info: n.TypeInfo, function: n.FuncDef
) -> Code:
    name, kind = function.name, receiver.ty.solid.kind
    if (function.is_static or function.is_class) and not info.is_protocol:
        cls = Code(annotations.class_reference(cx, info), Ty("class", info=info), stable=True)
        if len(cx.program.family(info, name)) > 1 or takes_class(cx, info, function):
            cls = receiver if kind == "class" else type_tests.class_of(cx, receiver)
        else:
            expressions.discard(cx, receiver)
        return _static_call(cx, site, cls, info, function)
    signature = signatures.of_function(cx, function, info)
    _check_overrides(cx, site, info, signature, name)
    calls.note_await(cx, function)
    held, codes = arguments.bind(cx, site, signature, receiver)
    receiver = held or receiver
    if kind in ("int", "str"):
        return calls.result(cx, signature, enums.function_name(cx, info, name), [cx.hold(receiver), *codes])
    spelling = members.dynamic_name(cx, name) if info.is_protocol else cx.names.of_member(info, name)
    is_bare = receiver.text == "self" and spelling not in cx.names.builtins
    code = calls.result(
        cx, signature, spelling if is_bare else f"{members.live(cx, receiver).atom}.{spelling}", codes
    )
    return engine.received_if_needed(code) if not cx.program.definers_of(name) else code


def _check_overrides(
    cx: Context, site: n.CallExpr, info: n.TypeInfo, signature: Signature, name: str
) -> None:
    """Keywords become positions, and skipped defaults are filled in, before the object's class is known."""
    keywords = syntax.keywords(site)
    classes = cx.program.implementers(info, name) if info.is_protocol else cx.program.descendants[info]
    functions = [f for c in classes if name in c.names and (f := syntax.function_of(c.names[name].node))]
    if functions and unpacking.is_needed(cx, site, signature):
        raise Unsupported(f"subclasses may give `{name}` other defaults", "Pass each argument separately")
    if not keywords or not functions or any(parameter.collects for parameter in signature.parameters):
        return
    calls.check_same_keywords(signature, [signatures.of_function(cx, f, f.info) for f in functions], name)
    names = [parameter.name for parameter in signature.parameters]
    own = syntax.function_of(info[name].node)
    for at in range(len(syntax.positionals(site)), max(map(names.index, keywords))):
        defaults = {str(f.arguments[at + 1].initializer) for f in [*functions, *filter(None, [own])]}
        if names[at] not in keywords and len(defaults) > 1:
            raise Unsupported(f"subclasses give `{names[at]}` other defaults", "Pass it as well")


def _union_call(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code:
    receiver = cx.hold(receiver, "target")
    forms = []
    for option in receiver.ty.solid.options:
        forms.append(cx.aside(partial(method_call, cx, site, cx.given(receiver.typed(option)), name)))
    lines, code = forms[0]
    if len({_without_marks(form.text) for _, form in forms}) > 1:
        return dispatch.over_union(cx, receiver, lambda one: method_call(cx, site, cx.given(one), name))
    cx.lines += lines
    return code.typed(union(form.ty for _, form in forms))


def _without_marks(text: str) -> str:
    """Without the numbers of temporaries, which differ each time that a call is lowered."""
    return MARK.sub("", text)


def dynamic_arguments(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> tuple[Code, list[Code]]:
    lowered = [
        cx.aside(partial(flows.value_for, cx, value, ANY, slots.Slot(None, name, at)))
        for at, (_, value) in enumerate(arguments.spread(cx, site))
    ]
    held, codes = arguments.in_order(cx, receiver, lowered)
    return held or receiver, codes


def _dynamic_call(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> Code:
    if syntax.keywords(site):
        raise Unsupported(
            "an object whose type is not known cannot take keywords", "Pass the arguments by position"
        )
    receiver, codes = dynamic_arguments(cx, site, receiver, name)
    target = members.live(cx, receiver)
    return call(
        f"{target.atom}.{'call' if name == 'call_async' else members.dynamic_name(cx, name)}",
        codes,
        ANY,
        True,
    )

"""Calls: decides what is being called, and handles the project's own functions and classes."""

from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.emit.code import Code, call
from pythonscript.compiler.emit.lines import MARK
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.types import ANY, INT, Ty, instance_of, is_engine, narrow, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    annotations,
    arguments,
    assignments,
    builtins,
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
    variables,
)
from .context import Context
from .signatures import Signature


def lower(cx: Context, site: n.CallExpr) -> Code:
    callee = site.callee
    if isinstance(site.analyzed, n.CastExpr):
        return _cast(cx, expressions.value(cx, site.analyzed.expr), cx.type_of(site))
    if isinstance(callee, n.SuperExpr):
        return _super_call(cx, site, callee)
    info = syntax.class_named(callee)
    if info and (cx.program.owns(info) or is_engine(info)):
        return construct(cx, site, info)
    if isinstance(callee, n.MemberExpr) and not members.is_module(callee.expr):
        if owner := syntax.class_named(callee.expr):
            return _class_call(cx, site, owner, callee.name)
        return method_call(cx, site, callee.expr, callee.name)
    node = callee.node if isinstance(callee, n.RefExpr) else None
    function = syntax.function_of(node)
    if node and function and isinstance(callee, n.RefExpr) and callee.kind == n.LDEF:
        target = variables.read(cx, node)
        code = _invoke(cx, site, signatures.of_function(cx, function), f"{target.atom}.call")
        return code
    if node and function and (home := cx.program.module_of(node)):
        name = annotations.global_reference(cx, home, cx.names.of_global(node))
        _note_await(cx, function)
        return _invoke(cx, site, signatures.of_function(cx, function), name)
    if info or (node and not isinstance(node, n.Var)) or syntax.fullname(callee).startswith("random."):
        return builtins.lower(cx, site, syntax.fullname(callee))
    return value_call(cx, site, expressions.value(cx, callee))


def _cast(cx: Context, code: Code, wanted: Ty) -> Code:
    if code.ty.kind == "any" and wanted == INT:
        return flows.store(cx, code, INT)
    return code.typed(narrow(code.ty, wanted))


def _note_await(cx: Context, function: n.FuncDef) -> None:
    if function.is_coroutine and not any(
        isinstance(e, n.AwaitExpr) for e in get_subexpressions(function.body)
    ):
        cx.ignore("redundant_await")


def _result(cx: Context, signature: Signature, text: str, codes: list[Code]) -> Code:
    code = call(text, codes, slots.held(cx.facts, signature.result_slot, signature.result), effects=True)
    if signature.is_async:
        return code.typed(Ty("coroutine", (code.ty,)))
    return replace(code, void=True) if signature.result.kind == "none" else code


def _invoke(cx: Context, site: n.CallExpr, signature: Signature, text: str, *first: Code) -> Code:
    return _result(cx, signature, text, [*first, *arguments.bind(cx, site, signature)[1]])


def initialiser(cx: Context, info: n.TypeInfo) -> Signature | None:
    for base in cx.program.lineage(info):
        symbol = base.names.get("__init__")
        if symbol and not symbol.plugin_generated and (function := syntax.function_of(symbol.node)):
            return signatures.of_function(cx, function, base)
        if records.has_initialiser(base):
            return records.initialiser(cx, base)
    return None


def construct(cx: Context, site: n.CallExpr, info: n.TypeInfo) -> Code:
    if is_engine(info):
        return engine.construct(cx, site, info)
    if info.is_enum:
        return enums.by_value(cx, info, expressions.value(cx, site.args[0]))
    if info.is_newtype:
        return expressions.value(cx, site.args[0])
    if info.typeddict_type:
        return builtins.lower(cx, site, "builtins.dict")
    if info.has_base("builtins.BaseException"):
        raise Unsupported("an exception can only be made in a `raise`", "Write `raise Error(...)`")
    signature = initialiser(cx, info)
    codes = arguments.bind(cx, site, signature)[1] if signature else []
    code = call(f"{annotations.class_reference(cx, info)}.new", codes, instance_of(info), effects=True)
    return replace(
        code, alive=True, effects=any(c.effects for c in codes) or not records.is_plain(cx.program, info)
    )


def _construct_any(cx: Context, site: n.CallExpr, cls: Code) -> Code:
    """`cls(...)`, where `cls` may be any subclass."""
    info = cls.ty.solid.info
    if info is None and not syntax.keywords(site):
        cls, codes = _dynamic_arguments(cx, site, cls, "__init__")
        for other in filter(
            None, (initialiser(cx, c) for m in cx.program.modules.values() for c in m.classes)
        ):
            for parameter, code in zip(other.parameters, codes, strict=False):
                slots.put(cx.facts, parameter.slot, code.ty)
        return call(f"{cls.atom}.new", codes, ANY, effects=True)
    if info is None or (info.is_enum and not cx.program.owns(info)):
        raise Unsupported(
            "the class being called is not known", "Annotate it as `type[Base]` or as a Callable"
        )
    if cx.program.owns(info) and not cx.program.descendants[info] and not info.is_protocol:
        expressions.discard(cx, cls)
        return construct(cx, site, info)
    own = initialiser(cx, info)
    others = [s for c in cx.program.descendants[info] if (s := initialiser(cx, c))]
    signature = own or Signature([], ANY, slots.Slot(info))
    if syntax.keywords(site):
        _check_same_keywords(signature, others, info.name)
    receiver, codes = arguments.bind(cx, site, signature, cls)
    for other in others:
        for parameter, code in zip(other.parameters, codes, strict=False):
            slots.put(cx.facts, parameter.slot, code.ty)
    return call(f"{(receiver or cls).atom}.new", codes, instance_of(info), effects=True)


def _check_same_keywords(signature: Signature, others: list[Signature], name: str) -> None:
    names = [parameter.name for parameter in signature.parameters]
    if any([parameter.name for parameter in other.parameters][: len(names)] != names for other in others):
        raise Unsupported(f"subclasses give `{name}` other parameters", "Pass the arguments by position")


def value_call(cx: Context, site: n.CallExpr, callee: Code) -> Code:
    ty = callee.ty.solid
    if all(option.kind == "class" for option in ty.options):
        return _construct_any(cx, site, callee.typed(ty if ty.kind == "class" else common_class(ty)))
    if ty.kind == "object" and ty.info and ty.info.get("__call__"):
        if not ty.info.is_protocol:
            return method_call(cx, site, cx.given(callee), "__call__")
        if cx.program.implementers(ty.info, "__call__"):
            raise Unsupported(
                "this may be a function or an object with __call__", "Annotate it as a Callable"
            )
    if syntax.keywords(site):
        raise Unsupported(
            "a function held in a variable cannot take keywords", "Pass the arguments by position"
        )
    given = [value for _, value in arguments.spread(cx, site)]
    wanted = [*ty.args[:-1], *[ANY] * len(given)] if ty.kind == "callable" else [ANY] * len(given)
    lowered = [cx.aside(partial(flows.value_for, cx, v, t)) for v, t in zip(given, wanted, strict=False)]
    receiver, codes = arguments.in_order(cx, callee, lowered)
    result = ty.args[-1] if ty.kind == "callable" and ty.args else ANY
    return call(f"{(receiver or callee).atom}.call", codes, result, effects=True)


def common_class(ty: Ty) -> Ty:
    infos = [option.info for option in ty.options if option.info]
    return Ty("class", info=next((b for b in infos[0].mro[:-1] if all(b in i.mro for i in infos)), None))


def _super_call(cx: Context, site: n.CallExpr, callee: n.SuperExpr) -> Code:
    if cx.cls is None or cx.parent:
        raise Unsupported(
            "super() can only be used directly in a method", "Move the call out of the inner function"
        )
    bases, name = cx.program.lineage(cx.cls)[1:], callee.name
    if name == "__init__":
        signature = initialiser(cx, bases[0]) if bases else None
        return (
            _invoke(cx, site, replace(signature, result=Ty("none")), "super")
            if signature
            else expressions.statement()
        )
    for base in bases:
        if name in base.names and (function := syntax.function_of(base.names[name].node)):
            _note_await(cx, function)
            first = [cx.class_argument] if takes_class(cx, base, function) and cx.class_argument else []
            text = f"super.{cx.names.of_member(base, name)}"
            return _invoke(cx, site, signatures.of_function(cx, function, base), text, *first)
    api = cx.program.api(cx.cls)
    if name in api.methods and not api.methods[name].get("is_virtual"):
        return engine.method_call(cx, site, replace(references.self_code(cx.cls), text="super"), name)
    if name in api.methods:
        return expressions.statement()
    raise Unsupported(f"`super().{name}` is not defined in the project", "Write out what it should do")


def takes_class(cx: Context, info: n.TypeInfo, function: n.FuncDef) -> bool:
    """A class method gets its class as an argument only if there is more than one that it could be."""
    return function.is_class and bool(cx.program.descendants[cx.program.root(info, function.name)])


def _class_call(cx: Context, site: n.CallExpr, info: n.TypeInfo, name: str) -> Code:
    """`Class.method(...)`."""
    symbol = info.get(name)
    function = syntax.function_of(symbol.node) if symbol else None
    if cx.program.defines(info, name) and function is None:
        return value_call(cx, site, expressions.value(cx, site.callee))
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
        return construct(cx, site, info)
    if any(map(is_engine, info.mro)) and not cx.program.defines(info, name):
        return engine.static_call(cx, site, info, name)
    if function is None or function.is_static or function.is_class:
        return builtins.lower(cx, site, f"{info.fullname}.{name}")
    rest = n.CallExpr(site.callee, site.args[1:], site.arg_kinds[1:], site.arg_names[1:])
    first = site.args[0] if site.args else None
    if cx.cls and isinstance(first, n.NameExpr) and first.node is cx.self_symbol:
        above = next((base for base in cx.program.lineage(cx.cls)[1:] if name in base.names), None)
        if above and above.names[name] is symbol:
            return _super_call(cx, rest, n.SuperExpr(name, site))
    if cx.program.owns(info) and (name == "__init__" or len(cx.program.family(info, name)) > 1):
        raise Unsupported(f"`{info.name}.{name}(self)` skips overriding methods", f"Write `super().{name}()`")
    return method_call(cx, rest, site.args[0], name)


def _static_call(cx: Context, site: n.CallExpr, cls: Code, info: n.TypeInfo, function: n.FuncDef) -> Code:
    first = [cls := cx.hold(cls, "cls")] if takes_class(cx, info, function) else []
    _note_await(cx, function)
    text = f"{cls.atom}.{cx.names.of_member(info, function.name)}"
    return _invoke(cx, site, signatures.of_function(cx, function, info), text, *first)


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
        receiver = receiver.typed(ty := common_class(ty))
        info = ty.info
    if ty.kind == "any" and methods.is_builtin_method(name):
        return dispatch.builtin_method(cx, site, receiver, name, partial(_dynamic_call, cx, name=name))
    if ty.kind == "any":
        return _dynamic_call(cx, site, receiver, name)
    if info and cx.program.defines(info, name) and not info[name].plugin_generated:
        function = syntax.function_of(info[name].node)
        if function is None or function.is_property:
            return value_call(cx, site, members.of_value(cx, receiver, name))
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
    _note_await(cx, function)
    held, codes = arguments.bind(cx, site, signature, receiver)
    receiver = held or receiver
    if kind in ("int", "str"):
        return _result(cx, signature, enums.function_name(cx, info, name), [cx.hold(receiver), *codes])
    spelling = members.dynamic_name(cx, name) if info.is_protocol else cx.names.of_member(info, name)
    is_bare = receiver.text == "self" and spelling not in cx.names.builtins
    code = _result(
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
    _check_same_keywords(signature, [signatures.of_function(cx, f, f.info) for f in functions], name)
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


def _dynamic_arguments(cx: Context, site: n.CallExpr, receiver: Code, name: str) -> tuple[Code, list[Code]]:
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
    receiver, codes = _dynamic_arguments(cx, site, receiver, name)
    target = members.live(cx, receiver)
    return call(
        f"{target.atom}.{'call' if name == 'call_async' else members.dynamic_name(cx, name)}",
        codes,
        ANY,
        True,
    )

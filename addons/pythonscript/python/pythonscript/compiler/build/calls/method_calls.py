"""Calls of methods: through an object, a class or super()."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, iteration, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import (
    builtin_functions,
    builtin_methods,
    generator_methods,
    record_functions,
)
from pythonscript.compiler.build.calls import adapters, exact_methods, function_calls, named_operators
from pythonscript.compiler.build.engine import edge, engine_calls
from pythonscript.compiler.build.expressions import members, targets
from pythonscript.compiler.build.values import (
    enum_members,
    exception_objects,
    function_attributes,
    mappings,
    signatures,
    type_tests,
    unions,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions, layout, records, syntax
from pythonscript.compiler.model.types import (
    ANY,
    Ty,
    common_class,
    gdscript_path,
    instance_of,
    is_engine,
    is_gdscript_member,
    union,
)
from pythonscript.compiler.refusals import Unsupported


def super_call(builder: Builder, site: n.CallExpr, callee: n.SuperExpr) -> Expr:
    if builder.cls is None or builder.parent:
        raise Unsupported(
            "super() can only be used directly in a method", "Move the call out of the inner function"
        )
    bases, name = builder.program.lineage(builder.cls)[1:], callee.name
    if callee.call.args and syntax.class_named(callee.call.args[0]) is not builder.cls:
        raise Unsupported("super() can only start from the class that it is in", "Write `super()`")
    if exceptions.is_exception(builder.cls) and not any(name in base.names for base in bases):
        return exception_objects.inherited_call(builder, site, name)
    if name == "__init__":
        signature = signatures.initialiser(builder, bases[0]) if bases else None
        return (
            function_calls.invoke(
                builder, site, replace(signature, result=Ty("none")), builder.base_initialiser()
            )
            if signature
            else ir.NOTHING
        )
    for base in bases:
        if name in base.names and (function := syntax.function_of(base.names[name].node)):
            if held := members.super_property(builder, callee):
                return function_calls.value_call(builder, site, held)
            if not (builder.self_symbol or function.is_static or function.is_class):
                raise Unsupported(
                    f"`super().{name}` has no object here", "Call it on the object, or make it a class method"
                )
            function_calls.note_await(builder, function)
            first = []
            if signatures.takes_class(builder, base, function):
                this = ir.self_ref(instance_of(builder.cls))
                first = [builder.class_argument or type_tests.class_of(builder, this)]
            method = ir.field(ir.self_ref(is_super=True), builder.names.of_member(base, name))
            return function_calls.invoke(
                builder, site, signatures.of_function(builder, function, base), method, *first
            )
    api = builder.program.api(builder.cls)
    if name in api.methods and not api.methods[name].get("is_virtual"):
        return engine_calls.method_call(
            builder, site, ir.self_ref(instance_of(builder.cls), is_super=True), name
        )
    if name in api.methods:
        return ir.NOTHING
    if name in named_operators.COMPARISONS:
        return named_operators.of_object(builder, name, ir.self_ref(), builder.expr(site.args[0]))
    raise Unsupported(f"`super().{name}` is not defined in the project", "Write out what it should do")


def class_call(builder: Builder, site: n.CallExpr, info: n.TypeInfo, name: str) -> Expr:
    """`Class.method(...)`."""
    symbol = info.get(name)
    function = syntax.function_of(symbol.node) if symbol else None
    if builder.program.defines(info, name) and function is None:
        return function_calls.value_call(builder, site, builder.expr(site.callee))
    if builder.program.defines(info, name) and function and (function.is_static or function.is_class):
        cls = static_names.class_reference(builder, info)
        return _static_call(builder, site, cls, info, function)
    if info.fullname == "builtins.object" and name == "__setattr__" and builder.function in layout.SET_UP:
        # This is how a frozen dataclass fills in a field of its own.
        owner, field, value = site.args
        if isinstance(field, n.StrExpr):
            targets.assign(builder, n.MemberExpr(owner, field.value), builder.expr(value))
            return ir.NOTHING
    if name == "new" and (info.has_base("godot.Object") or gdscript_path(info)):
        return function_calls.construct(builder, site, info)
    if is_gdscript_member(info, name):
        return _gdscript_call(builder, site, static_names.class_reference(builder, info), name)
    if any(map(is_engine, info.mro)) and not builder.program.defines(info, name):
        return engine_calls.static_call(builder, site, info, name)
    if function is None or function.is_static or function.is_class:
        return builtin_functions.call_function(builder, site, f"{info.fullname}.{name}")
    if site.arg_kinds[:1] == [n.ARG_STAR]:
        site = _with_receiver_apart(builder, site, info)
    rest = n.CallExpr(site.callee, site.args[1:], site.arg_kinds[1:], site.arg_names[1:])
    first = site.args[0] if site.args else None
    if builder.cls and isinstance(first, n.NameExpr) and first.node is builder.self_symbol:
        above = next((base for base in builder.program.lineage(builder.cls)[1:] if name in base.names), None)
        if above and above.names[name] is symbol:
            return super_call(builder, rest, _super(name))
        if not above and exceptions.is_built_in(info):
            return super_call(builder, rest, _super(name))
        if exact_methods.can_call(builder, info, function) and len(builder.program.family(info, name)) > 1:
            return exact_methods.call(builder, rest, info, function)
    if builder.program.owns(info) and (name == "__init__" or len(builder.program.family(info, name)) > 1):
        raise Unsupported(
            f"`{info.name}.{name}(self)` skips overriding methods",
            f"In a subclass write `super().{name}(...)`; elsewhere, move its body into a function",
        )
    return method_call(builder, rest, site.args[0], name)


def _super(name: str) -> n.SuperExpr:
    return n.SuperExpr(name, syntax.call_of(n.NameExpr("super"), []))


def _with_receiver_apart(builder: Builder, site: n.CallExpr, info: n.TypeInfo) -> n.CallExpr:
    items = builder.temporary(iteration.array_of(builder, site.args[0], new=True), "arguments")
    items = (
        items.typed(builder.type_of(site.args[0])) if builder.type_of(site.args[0]).kind == "list" else items
    )
    receiver = builder.temporary(ir.method(items, "pop_front", [], instance_of(info), effects=True), "target")
    given = [builder.placeholder(receiver), builder.placeholder(items), *site.args[1:]]
    return n.CallExpr(site.callee, given, [n.ARG_POS, *site.arg_kinds], [None, *site.arg_names])


def _static_call(
    builder: Builder, site: n.CallExpr, cls: Expr, info: n.TypeInfo, function: n.FuncDef
) -> Expr:
    first = [cls := builder.spill(cls, "cls")] if signatures.takes_class(builder, info, function) else []
    function_calls.note_await(builder, function)
    method = ir.field(cls, builder.names.of_member(info, function.name))
    return function_calls.invoke(
        builder, site, signatures.of_function(builder, function, info), method, *first
    )


def method_call(builder: Builder, site: n.CallExpr, owner: n.Expression, name: str) -> Expr:
    if expr := builtin_methods.call_on_literal(builder, site, owner, name):
        return expr
    if exception_objects.is_inherited(builder, owner, name):
        return exception_objects.method_call(builder, owner, name)
    receiver = builder.check_attribute(builder.expr(owner), name)
    if not function_attributes.may_be_one(builder, receiver.ty, name):
        return _call_on(builder, site, receiver, name)
    if name.endswith("__"):
        return function_calls.value_call(builder, site, builder.get_attribute(receiver, name))
    held = builder.spill(receiver, "target")
    site = arguments.evaluated(builder, site)
    return function_attributes.either(
        builder,
        held,
        lambda each: function_calls.value_call(builder, site, function_attributes.read(builder, each, name)),
        lambda other: _call_on(builder, site, other, name),
    )


def _call_on(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    if name in ("keys", "values", "items"):
        receiver = mappings.entries(builder, receiver)
    ty = receiver.ty.without_none
    if ty.kind == "union" and all(option.kind == "object" for option in ty.options):
        return _union_call(builder, site, receiver, name)
    info = ty.info
    if ty.kind == "union" and not (ty.has("class") or ty.is_number):
        return unions.over_union(
            builder, receiver, lambda one: method_call(builder, site, builder.placeholder(one), name)
        )
    if ty.kind == "union" and all(option.kind == "class" for option in ty.options):
        receiver = receiver.typed(ty := common_class(ty))
        info = ty.info
    if name == "__call__" and ty.kind in ("any", "callable"):
        return function_calls.value_call(builder, site, receiver)
    if name in ("__enter__", "__exit__", "__aenter__", "__aexit__") and not (
        info and builder.program.defines(info, name)
    ):
        return function_calls.dynamic_call(builder, site, receiver.typed(ANY), name)
    is_special = name.startswith("__") and name.endswith("__") and name != "__init__"
    if is_special and not (
        info and builder.program.defines(info, name) and not records.is_generated(info, name)
    ):
        return named_operators.call_by_name(builder, site, receiver, name)
    if is_gdscript_member(info, name):
        return _gdscript_call(builder, site, receiver, name)
    if (
        ty.kind == "any"
        and engine_calls.takes_class(builder, site, name)
        and not builder.program.definers_of(name)
    ):
        owner_ty = edge.type_named(builder, engine_calls.CLASS_TAKERS[name])
        return engine_calls.method_call(builder, site, receiver.typed(owner_ty), name)
    if generator_methods.applies(builder, ty, name):
        return generator_methods.call(builder, site, receiver, name)
    if ty.kind == "any" and builtin_methods.is_builtin_method(builder, name):
        return builtin_methods.call_on_any(
            builder, site, receiver, name, partial(function_calls.dynamic_call, builder, name=name)
        )
    if ty.kind == "any":
        return function_calls.dynamic_call(builder, site, receiver, name)
    if info and builder.program.defines(info, name) and not info[name].plugin_generated:
        if isinstance(inner := info[name].node, n.TypeInfo):
            builder.discard(receiver)
            return function_calls.construct(builder, site, members.inner_class(builder, info, inner))
        function = syntax.function_of(info[name].node)
        if function is None or function.is_property:
            return function_calls.value_call(builder, site, builder.get_attribute(receiver, name))
        if not records.is_generated(info, name):
            return _own_method_call(builder, site, receiver, info, function)
    if info and name == "_asdict":
        return record_functions.of_fields(builder, receiver, lambda expr: expr)
    if info and name == "_replace":
        return record_functions.replaced(builder, receiver, syntax.keywords(site))
    if info and ty.kind in ("object", "value") and any(map(is_engine, info.mro)):
        return engine_calls.method_call(builder, site, receiver, name)
    return builtin_methods.call_method(builder, site, receiver, name)


def _own_method_call(
    builder: Builder, site: n.CallExpr, receiver: Expr, info: n.TypeInfo, function: n.FuncDef
) -> Expr:
    name, kind = function.name, receiver.ty.without_none.kind
    seen, versions = signatures.version_in(builder, info, name), signatures.versions(builder, info, name)
    is_alone = not info.is_protocol and len(versions) < 2
    if seen and not is_alone and adapters.are_needed(builder, adapters.Shape.of(name, site), seen, versions):
        function_calls.note_await(builder, function)
        if (function.is_static or function.is_class) and kind == "object" and not info.is_protocol:
            receiver = type_tests.class_of(builder, receiver)
        receiver, adapter, values = adapters.request(builder, site, name, receiver, versions)
        adapted = ir.method(edge.check_alive(builder, receiver), adapter, values)
        return function_calls.result(builder, seen.signature, adapted)
    if (function.is_static or function.is_class) and not info.is_protocol:
        cls = static_names.class_reference(builder, info)
        if len(builder.program.family(info, name)) > 1 or signatures.takes_class(builder, info, function):
            cls = receiver if kind == "class" else type_tests.class_of(builder, receiver)
        else:
            builder.discard(receiver)
        return _static_call(builder, site, cls, info, function)
    signature = signatures.of_function(builder, function, info)
    function_calls.note_await(builder, function)
    held, exprs = arguments.bind(builder, site, signature, receiver)
    receiver = held or receiver
    if kind in ("int", "str"):
        return function_calls.result(
            builder,
            signature,
            ir.call(enum_members.static(builder, info, name), [builder.spill(receiver), *exprs]),
        )
    spelling = (
        members.dynamic_name(builder, name) if info.is_protocol else builder.names.of_member(info, name)
    )
    if info.is_protocol:
        receiver, (_, *exprs) = edge.by_name(builder, receiver, "call", [ir.literal(spelling), *exprs])
    is_bare = (
        ir.is_self(receiver) and spelling not in builder.names.builtins and not builder.is_shadowed(spelling)
    )
    method = ir.Field(edge.check_alive(builder, receiver), spelling, implicit=is_bare)
    expr = function_calls.result(builder, signature, ir.call(method, exprs))
    return edge.from_engine_if_needed(expr) if not builder.program.definers_of(name) else expr


def _union_call(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    receiver = builder.spill(receiver, "target")
    forms, known = [], len(builder.to_declare)
    for option in receiver.ty.without_none.options:
        forms.append(
            builder.detached(
                partial(method_call, builder, site, builder.placeholder(receiver.typed(option)), name)
            )
        )
    statements, expr = forms[0]
    own = set(builder.to_declare[known:])

    def written(form: tuple[list[ir.Stmt], Expr]) -> Hashable:
        """Each form has temporaries of its own, which are told apart by their order."""
        order: dict[ir.Local, int] = {}
        return ir.shape(form, lambda local: order.setdefault(local, len(order)) if local in own else local)

    if len(set(map(written, forms))) > 1:
        return unions.over_union(
            builder, receiver, lambda one: method_call(builder, site, builder.placeholder(one), name)
        )

    def widened(node: Expr) -> Expr:
        """The passes go by the receiver's type, and this one form now serves every option."""
        is_receiver = ir.same(node.operands()[0] if ir.is_primitive(node, "Py.live") else node, receiver)
        return node.typed(receiver.ty) if is_receiver else node

    builder.statements += [ir.rewrite(statement, widened) for statement in statements]
    return ir.rewrite(expr, widened).typed(union(form.ty for _, form in forms))


def _gdscript_call(builder: Builder, site: n.CallExpr, receiver: Expr, name: str) -> Expr:
    called = function_calls.dynamic_call(builder, site, receiver.typed(ANY), name)
    return edge.from_engine(called) if builder.type_of(site).has("list", "dict", "str") else called

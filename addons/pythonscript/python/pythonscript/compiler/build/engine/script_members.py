"""Signals, `onready` fields, remote calls, tool buttons, class methods and global names."""

from typing import Any

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, native_types, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine import edge, engine_calls
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.names import unused
from pythonscript.compiler.model.program import Module
from pythonscript.compiler.model.types import ANY, Ty, exact, instance_of
from pythonscript.compiler.refusals import Unsupported

_RPC_DEFAULTS = {"peer": "authority", "call": "call_remote", "transfer": "reliable"}


def signal(builder: Builder, name: str, site: n.CallExpr) -> ir.SignalDef:
    parameters = []
    for parameter, wanted in syntax.keywords(site).items():
        info = syntax.class_named(wanted)
        ty = exact(instance_of(info)) if info else ANY
        parameters.append(
            ir.Param(
                ir.Local(unused(parameter, builder.names.forbidden), native_types.of_type(builder.unit, ty))
            )
        )
    return ir.SignalDef(name, parameters)


def known(builder: Builder, expression: n.Expression, what: str) -> Any:
    """The value of an argument that the editor needs without running the script."""
    if isinstance(expression, n.ListExpr | n.TupleExpr):
        return [known(builder, item, what) for item in expression.items]
    variable = expression.node if isinstance(expression, n.RefExpr) else None
    listed = builder.program.values.get(variable) if variable else None
    if (
        variable
        and isinstance(listed, n.ListExpr | n.TupleExpr)
        and builder.program.assignments[variable] == 1
    ):
        return known(builder, listed, what)
    constant = constants.as_constant(builder, expression)
    if constant is None or constant.value is None:
        raise Unsupported(f"{what} needs simple values", "Use literals or constants")
    return constant.value


def _require_node(builder: Builder, what: str) -> None:
    if builder.cls is None or not builder.cls.has_base("godot.Node"):
        raise Unsupported(f"{what} is for nodes", "Move it to a class that extends Node")


def onready(builder: Builder, name: str, site: n.CallExpr, declared: Ty) -> ir.VarDef:
    _require_node(builder, "onready()")
    path = ir.literal(known(builder, site.args[0], "onready()"))
    wanted = site.args[1] if len(site.args) > 1 else None
    if wanted and not syntax.class_named(wanted):
        raise Unsupported("onready() needs its class written out", "Name the class in the call")
    node = engine_calls.checked(
        builder, ir.call(ir.own("get_node"), [path], edge.type_named(builder, "Node")), wanted
    )
    return ir.VarDef(
        name, native_types.of_type(builder.unit, declared), node, marked=ir.Annotation("onready")
    )


def decorator(node: n.SymbolNode, name: str) -> n.Expression | None:
    decorators = node.original_decorators if isinstance(node, n.Decorator) else []
    return next(
        (each for each in decorators if name in (syntax.fullname(each), syntax.callee_name(each))), None
    )


def _require_method(method: ir.Function, name: str, what: str) -> None:
    if method.is_static:
        raise Unsupported(f"{what} is for methods that take `self`", "Make it an ordinary method")
    if method.name != name:
        raise Unsupported(f"{what} cannot be called `{name}` in GDScript", "Rename the method")


def rpc(builder: Builder, name: str, site: n.Expression, method: ir.Function) -> ir.Annotation:
    _require_node(builder, "@rpc")
    _require_method(method, name, "an @rpc method")
    words = (
        [known(builder, each, "@rpc") for each in syntax.positionals(site)]
        if isinstance(site, n.CallExpr)
        else []
    )
    chosen = {
        "call" if "call" in word else "transfer" if "reliable" in word else "peer": word for word in words
    }
    if len(chosen) < len(words):
        raise Unsupported("these options of @rpc contradict each other", "Keep one of each kind")
    if channel := syntax.keywords(site).get("channel"):  # GDScript takes it only after all three.
        words = [*(_RPC_DEFAULTS | chosen).values(), known(builder, channel, "@rpc")]
    return ir.Annotation("rpc", tuple(map(ir.literal, words)))


def tool_button(builder: Builder, name: str, site: n.Expression, method: ir.Function) -> ir.VarDef:
    module = builder.unit.module
    if builder.cls is not module.exposed or not is_tool(module):
        raise Unsupported("a tool button needs a tool script", "Write `@exposed(tool=True)` over the class")
    _require_method(method, name, "a tool button")
    assert isinstance(site, n.CallExpr) and builder.cls is not None
    options = {key: known(builder, value, "@tool_button") for key, value in syntax.keywords(site).items()}
    texts = [known(builder, site.args[0], "@tool_button"), options.get("icon", "Callable")]
    return ir.VarDef(
        f"_{builder.cls.name}_{name}_button",
        ir.NativeType("Callable"),
        ir.own(name),
        marked=ir.Annotation("export_tool_button", tuple(map(ir.literal, texts))),
        group=options.get("group", ""),
    )


def class_methods(builder: Builder, info: n.TypeInfo) -> list[ir.Function]:
    """What GDScript calls by a class method's own name. Each passes this class on to the method."""
    names = dict.fromkeys(name for base in info.mro if builder.program.module_of(base) for name in base.names)
    taken = (
        builder.names.forbidden | builder.program.engine["GDScript"].names | builder.program.api(info).names
    )
    made = []
    for name in names:
        if builder.names.is_wrapped_for_gdscript(info, name) and name not in {*taken, "new"}:
            cls, rest = (
                static_names.class_reference(builder, info),
                ir.Local("arguments", ir.NativeType("Array")),
            )
            method = ir.member(cls, builder.names.of_member(info, name))
            call: ir.Expr = ir.method(
                method, "callv", [ir.binary(ir.array([cls]), "+", ir.ref(rest))], effects=True
            )
            if getattr(syntax.function_of(info[name].node), "is_coroutine", False):
                builder.ignore("redundant_await")
                call = ir.Await(call)
            made.append(
                ir.Function(
                    name, [ir.Param(rest, is_rest=True)], ir.VARIANT, [ir.Return(call)], is_static=True
                )
            )
    return made


def is_tool(module: Module) -> bool:
    return syntax.fullname(module.option("tool")) == "builtins.True"


def icon(module: Module) -> str:
    given = module.option("icon")
    return given.value if isinstance(given, n.StrExpr) else ""


def check_global_name(builder: Builder) -> None:
    module, program = builder.unit.module, builder.program
    for option in ("class_name", "icon"):
        if not isinstance(module.option(option), n.StrExpr | None):
            raise Unsupported(
                f"the editor reads `{option}` without running the file", "Write it as a literal"
            )
    name = module.class_name
    if not name:
        return
    if not name.isidentifier() or name in builder.names.forbidden:
        raise Unsupported(f"GDScript cannot have a class called `{name}`", "Choose another class_name")
    others = [other for other in program.modules.values() if other is not module and other.class_name == name]
    if others or name in program.foreign_names:
        holder = others[0].source.path if others else "an autoload or a GDScript"
        raise Unsupported(f"the name `{name}` is taken by {holder}", "Choose another class_name")

"""Where a class keeps each member: a field, a property, or one value shared by its objects."""

from mypy import nodes as n
from mypy.types import CallableType

from pythonscript.compiler.model import records, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program
from pythonscript.compiler.model.types import ANY, NONE, Ty, convert, is_engine

EVERY_FRAME = ("_process", "_physics_process", "_draw", "_integrate_forces")
TAKE_CALLBACKS = ("connect", "tween_callback")
"""The engine's methods that keep a function until some event."""
SET_UP = ("__init__", "__post_init__", "_ready")
DECLARATIONS = ("godot.signal", "godot.export", "godot.onready")


def initial_value(program: Program, info: n.TypeInfo, name: str) -> n.Expression | None:
    """What this very class assigns in its body, unless that declares a field, a signal or an export."""
    symbol = info.names.get(name)
    value = program.values.get(symbol.node) if symbol and symbol.node else None
    if syntax.callee_name(value) in DECLARATIONS:
        return None
    return None if value is None or records.is_field(program, info, name) else value


def holders(program: Program, info: n.TypeInfo, name: str) -> list[n.TypeInfo]:
    return [member for member in program.family(info, name) if initial_value(program, member, name)]


def is_set_later(program: Program, info: n.TypeInfo, name: str) -> bool:
    """A ClassVar that no class body gives a value, and that is assigned on the class afterwards."""
    symbol = program.root(info, name).names.get(name)
    is_declared = symbol is not None and isinstance(symbol.node, n.Var) and symbol.node.is_classvar
    return is_declared and not holders(program, info, name) and any(program.stores_to(info, name))


def stands_for_property(program: Program, info: n.TypeInfo, name: str) -> bool:
    """Whether the class overrides a read-only property with a value that is never assigned again."""
    inherited = program.root(info, name).names[name].node
    is_read_only = is_property(inherited) and not setter_of(inherited)
    return (
        is_read_only and bool(initial_value(program, info, name)) and not any(program.stores_to(info, name))
    )


@remembered
def is_shared(program: Program, info: n.TypeInfo, name: str) -> bool:
    root = program.root(info, name)
    if holders(program, info, name) != [root] and not is_set_later(program, info, name):
        return False
    owners = {store.owner.kind for store in program.stores_to(info, name)}
    if owners:
        return owners == {"class"}
    if any(records.is_field(program, member, name) for member in program.family(info, name)):
        return False
    # GDScript and scenes may assign to a node's attribute, unless it is plainly meant as a constant.
    variable = root.names[name].node
    is_fixed = name.isupper() or (isinstance(variable, n.Var) and (variable.is_final or variable.is_classvar))
    return is_fixed or not any(map(is_engine, root.mro))


def is_overridden(program: Program, info: n.TypeInfo, name: str) -> bool:
    return any(holder is not program.root(info, name) for holder in holders(program, info, name))


def storage_name(info: n.TypeInfo, name: str) -> str:
    """The module's static variable for a value that is copied into objects, but is not a constant."""
    return f"_{info.name}_{name}"


def class_getter_name(name: str) -> str:
    """The static function that gives each class's value, where subclasses override it."""
    return f"_class_{name}"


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


def declared_type(info: n.TypeInfo, name: str) -> Ty:
    symbol = info[name]
    function = syntax.function_of(symbol.node)
    return return_type(function) if function else convert(symbol.type)


def setter_of(node: n.SymbolNode | None) -> n.FuncDef | None:
    return (
        syntax.function_of(node.items[1])
        if isinstance(node, n.OverloadedFuncDef) and is_property(node)
        else None
    )


def settable_type(info: n.TypeInfo, name: str) -> Ty:
    setter = setter_of(info[name].node)
    return convert(setter.arguments[1].variable.type) if setter else declared_type(info, name)


def getter_name(name: str) -> str:
    return f"_read_{name}"


def cache_name(name: str) -> str:
    return f"_cached_{name}"


def is_cached(node: n.SymbolNode | None) -> bool:
    given = node.original_decorators if isinstance(node, n.Decorator) else []
    return "functools.cached_property" in map(syntax.fullname, given)


def setter_name(name: str) -> str:
    return f"_write_{name}"


def return_type(function: n.FuncDef) -> Ty:
    if function.name == "__init__":
        return NONE
    ty = convert(function.type.ret_type) if isinstance(function.type, CallableType) else ANY
    return ty.args[-1] if function.is_coroutine and ty.kind == "coroutine" and ty.args else ty


def is_constructed(info: n.TypeInfo) -> bool:
    """Whether calling the class runs its `__init__`, in compiled code."""
    is_only_a_type = info.is_protocol or info.typeddict_type or info.has_base("builtins.BaseException")
    return not (is_only_a_type or info.is_enum)

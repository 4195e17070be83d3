"""Types for what a script declares with `signal(...)` and `export(...)`."""

from mypy.erasetype import erase_typevars
from mypy.nodes import (
    CallExpr,
    Decorator,
    Expression,
    MemberExpr,
    NameExpr,
    OverloadedFuncDef,
    get_member_expr_fullname,
)
from mypy.plugin import ClassDefContext, FunctionContext, FunctionSigContext
from mypy.types import (
    AnyType,
    CallableType,
    FunctionLike,
    Instance,
    NoneType,
    Type,
    TypeOfAny,
    TypeType,
    UnionType,
    get_proper_type,
)

from pythonscript.stubs.mypy_plugin.nullable import is_engine_object, is_none

_ANY = AnyType(TypeOfAny.special_form)


def _instance_of(class_object: Type) -> Type | None:
    """`int` for the type of the expression `int`; None if the expression is not a class."""
    proper = get_proper_type(class_object)
    if isinstance(proper, FunctionLike) and proper.is_type_obj():
        return erase_typevars(proper.items[0].ret_type)
    if isinstance(proper, TypeType):
        return proper.item
    return proper if isinstance(proper, AnyType) else None


def signal_type(ctx: FunctionContext) -> Type:
    signal = get_proper_type(ctx.default_return_type)
    assert isinstance(signal, Instance)
    # Any other form, such as `Node | None`, is an argument of unchecked type.
    return signal.copy_modified(args=[_instance_of(argument) or _ANY for argument in ctx.arg_types[0]])


def export_signature(decorators: set[CallExpr], ctx: FunctionSigContext) -> FunctionLike:
    """Fix the type from the first argument. Left to inference, a wrong default would only widen it."""
    signature = ctx.default_signature
    kinds, defaults = ctx.args[:2]
    exported = _instance_of(ctx.api.get_expression_type(kinds[0])) if kinds else None
    if exported is None:
        return signature
    if defaults and is_none(defaults[0]) and is_engine_object(exported):
        exported = UnionType([exported, NoneType()])
    accepted = [_ANY, _accepted_default(exported, ctx), *signature.arg_types[2:]]
    result = _identity_decorator(signature) if ctx.context in decorators else exported
    return signature.copy_modified(arg_types=accepted, ret_type=result, variables=[])


def _accepted_default(exported: Type, ctx: FunctionSigContext) -> Type:
    proper = get_proper_type(exported)
    name = proper.type.fullname if isinstance(proper, Instance) else ""
    if name == "godot.NodePath":
        return UnionType([exported, ctx.api.named_generic_type("builtins.str", [])])
    if name.startswith("godot.Packed") and name.endswith("Array"):
        return UnionType([exported, ctx.api.named_generic_type("typing.Sequence", [_ANY])])
    return exported


def _identity_decorator(export: CallableType) -> CallableType:
    [anything] = export.variables
    return CallableType(
        [anything], export.arg_kinds[:1], [None], anything, export.fallback, variables=[anything]
    )


def make_exports_properties(decorators: set[CallExpr], ctx: ClassDefContext) -> None:
    """Read `@export(...)` as `@property` over `@export(...)`, the one form mypy gives a setter to."""
    if ctx.api.is_stub_file:
        return
    for statement in ctx.cls.defs.body:
        getter = (
            statement.items[0] if isinstance(statement, OverloadedFuncDef) and statement.items else statement
        )
        if not isinstance(getter, Decorator):
            continue
        for call in list(getter.original_decorators):
            if isinstance(call, CallExpr) and call not in decorators and _is_export(call.callee, ctx):
                decorators.add(call)
                marker = NameExpr("property")
                marker.set_line(call)
                others = [
                    d
                    for d in getter.original_decorators
                    if not (isinstance(d, NameExpr) and d.name == "property")
                ]
                getter.original_decorators = [marker, *others]


def _is_export(callee: Expression, ctx: ClassDefContext) -> bool:
    name = (
        get_member_expr_fullname(callee) if isinstance(callee, MemberExpr) else getattr(callee, "name", None)
    )
    symbol = ctx.api.lookup_qualified(name, callee, suppress_errors=True) if name else None
    return symbol is not None and symbol.fullname == "godot.export"

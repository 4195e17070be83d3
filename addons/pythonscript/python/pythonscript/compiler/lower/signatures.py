"""What a project function takes and gives, and its default values."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from mypy import nodes as n
from mypy.types import CallableType

from pythonscript.compiler.emit.code import Code
from pythonscript.compiler.model import slots, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, INT, STR, Ty, convert
from pythonscript.compiler.refusals import Unsupported

from . import annotations, flows, references
from .context import Context


@dataclass(frozen=True)
class Parameter:
    name: str
    declared: Ty
    slot: Slot
    default: Callable[[Context], Code] | None = None
    keyword_only: bool = False
    starred: bool = False
    symbol: n.Var | None = None
    collects: bool = False
    """It is `**kwargs`."""


@dataclass(frozen=True)
class Signature:
    parameters: list[Parameter]
    result: Ty
    result_slot: Slot
    is_async: bool = False

    @property
    def required(self) -> int:
        """How many arguments a GDScript call must pass: defaults can only come last."""
        return max((at + 1 for at, p in enumerate(self.parameters) if not p.default), default=0)


def result_type(function: n.FuncDef) -> Ty:
    ty = convert(function.type.ret_type) if isinstance(function.type, CallableType) else ANY
    return ty.args[-1] if function.is_coroutine and ty.kind == "coroutine" and ty.args else ty


@remembered
def of_function(cx: Context, function: n.FuncDef, cls: n.TypeInfo | None = None) -> Signature:
    """For a method, `cls` is the class that it is reached through, and `self` is left out."""
    types = function.type.arg_types if isinstance(function.type, CallableType) else None
    skipped = int(cls is not None and not function.is_static)
    owner = function.info if cls and function.name == "__init__" else cls

    def slot(position: int) -> Slot:
        return (
            slots.member_slot(cx.program, owner, function.name, position)
            if cls
            else Slot(function, "", position)
        )

    parameters = []
    for position, argument in enumerate(function.arguments[skipped:]):
        declared = convert(types[position + skipped]) if types else ANY
        starred, collects = argument.kind == n.ARG_STAR, argument.kind == n.ARG_STAR2
        if collects and "Unpack" in str(argument.type_annotation):
            raise Unsupported("`**kwargs: Unpack[...]` cannot be compiled", "Name the parameters")
        declared = Ty("dict", (STR, declared)) if collects else declared
        parameter = Parameter(
            argument.variable.name,
            Ty("tuple", (declared,)) if starred else declared,
            slot(-1 if function.is_property or _is_setter(function, cls) else position),
            keyword_only=argument.kind.is_named(),
            starred=starred,
            collects=collects,
            symbol=argument.variable,
        )
        if argument.initializer:
            home = function.info.module_name if function.info else function.fullname.rpartition(".")[0]
            storage = default_storage(function, parameter.name)
            parameter = replace(
                parameter, default=partial(default, parameter, argument.initializer, home, storage)
            )
        parameters.append(parameter)
    return Signature(parameters, result_type(function), slot(-1), function.is_coroutine)


def _is_setter(function: n.FuncDef, cls: n.TypeInfo | None) -> bool:
    symbol = cls.get(function.name) if cls else None
    getter = syntax.function_of(symbol.node) if symbol else None
    return getter is not None and getter.is_property


def default_storage(function: n.FuncDef, parameter: str) -> str:
    owner = f"{function.info.name}_" if function.info else ""
    return f"_default_{owner}{function.name.strip('_')}_{parameter}"


def is_repeatable(cx: Context, expression: n.Expression) -> bool:
    """Whether evaluating it at each call gives what Python evaluates once."""
    info = syntax.class_named(expression.expr) if isinstance(expression, n.MemberExpr) else None
    return bool(info and info.is_enum) or references.as_constant(cx.unit, expression) is not None


def default(parameter: Parameter, initial: n.Expression, module: str, storage: str, cx: Context) -> Code:
    if is_repeatable(cx, initial):
        return flows.value_for(cx, initial, parameter.declared, parameter.slot)
    if module not in cx.program.modules:
        raise Unsupported(
            f"`{parameter.name}` is skipped and its default is not a constant", "Pass it as well"
        )
    return Code(annotations.global_reference(cx, cx.program.modules[module], storage), ANY, stable=True)


def escape(cx: Context, signature: Signature) -> None:
    """The function is used as a value, so its callers are unknown."""
    for parameter in signature.parameters:
        if parameter.starred or parameter.collects:
            raise Unsupported(
                "a function with *args or **kwargs cannot be used as a value", "Wrap it in a lambda"
            )
        slots.put(cx.facts, parameter.slot, INT)

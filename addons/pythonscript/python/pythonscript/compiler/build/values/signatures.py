"""What a project function takes and gives, and its default values."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.types import CallableType

from pythonscript.compiler import ir
from pythonscript.compiler.build import constants, static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import mappings
from pythonscript.compiler.immutable import immutable_value
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import layout, records, slots, syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.records import Field
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.special_methods import may_decline
from pythonscript.compiler.model.types import (
    ANY,
    INT,
    NONE,
    STR,
    Ty,
    convert,
    instance_of,
)
from pythonscript.compiler.refusals import Unsupported

AS_DECLARED = Ty("list")
"""Arguments to unpack, each of which is known to have its parameter's type."""
KEYWORDS_AS_DECLARED = Ty("dict")


@immutable_value
class Parameter:
    name: str
    declared: Ty
    slot: Slot
    default: Callable[[Builder], Expr] | None = None
    keyword_only: bool = False
    starred: bool = False
    symbol: n.Var | None = None
    collects: bool = False
    """It is `**kwargs`."""
    positional_only: bool = False
    initial: n.Expression | None = None
    """What `default` builds from."""

    @property
    def takes_keyword(self) -> bool:
        return not (self.positional_only or self.starred or self.collects)


@immutable_value
class Signature:
    parameters: list[Parameter]
    result: Ty
    result_slot: Slot
    is_async: bool = False
    is_variadic: bool = False
    """It is a decorated method's, which takes the arguments as they are written."""

    @property
    def required(self) -> int:
        """How many arguments a GDScript call must pass: defaults can only come last."""
        return max((at + 1 for at, p in enumerate(self.parameters) if not p.default), default=0)

    @property
    def star(self) -> int | None:
        """The position of `*args`."""
        return next((at for at, parameter in enumerate(self.parameters) if parameter.starred), None)


@immutable_value
class Version:
    """One class's version of a method, or with no function its constructor."""

    cls: n.TypeInfo
    function: n.FuncDef | None
    signature: Signature
    takes_class: bool = False


def version_in(builder: Builder, info: n.TypeInfo, name: str) -> Version | None:
    if name == "__init__":
        return Version(info, None, initialiser(builder, info) or Signature([], NONE, Slot(info)))
    symbol = info.get(name)
    function = syntax.function_of(symbol.node) if symbol and not symbol.plugin_generated else None
    if function is None or function.is_property or instance_of(info).kind != "object":
        return None
    holder = next((base for base in builder.program.lineage(info) if name in base.names), info)
    return Version(
        holder,
        function,
        of_function(builder, function, holder),
        not info.is_protocol and takes_class(builder, info, function),
    )


def versions(builder: Builder, info: n.TypeInfo | None, name: str) -> list[Version]:
    """Those that a call may reach, on an object of this class, or with None of any."""
    program = builder.program
    if info is None and name == "__init__":
        classes = [
            c for module in program.modules.values() for c in module.classes if layout.is_constructed(c)
        ]
    elif info is None or info.is_protocol:
        classes = program.implementers(info, name) if info else program.definers_of(name)
    else:
        classes = [info, *(c for c in program.descendants[info] if name == "__init__" or name in c.names)]
    return [version for each in classes if (version := version_in(builder, each, name))]


@remembered
def of_function(builder: Builder, function: n.FuncDef, cls: n.TypeInfo | None = None) -> Signature:
    """For a method, `cls` is the class that it is reached through, and `self` is left out."""
    types = function.type.arg_types if isinstance(function.type, CallableType) else None
    skipped = int(cls is not None and not function.is_static)
    # One that may return NotImplemented is given, and gives, what its annotations do not say.
    is_open = may_decline(builder.program, function)
    types = None if is_open and function.name.endswith("__") else types
    owner = function.info if cls and function.name == "__init__" else cls

    def slot(position: int) -> Slot:
        return (
            slots.member_slot(builder.program, owner, function.name, position)
            if cls
            else Slot(function, "", position)
        )

    parameters = []
    is_variadic = function in builder.program.decorators.methods and n.ARG_STAR in function.arg_kinds
    for position, argument in enumerate([] if is_variadic else function.arguments[skipped:]):
        declared = convert(types[position + skipped]) if types else ANY
        starred, collects = argument.kind == n.ARG_STAR, argument.kind == n.ARG_STAR2
        if collects and "Unpack" in str(argument.type_annotation):
            declared = ANY
        declared = Ty("dict", (STR, declared)) if collects else declared
        parameter = Parameter(
            argument.variable.name,
            Ty("tuple", (declared,)) if starred else declared,
            slot(-1 if function.is_property or _is_setter(function, cls) else position),
            keyword_only=argument.kind.is_named(),
            starred=starred,
            collects=collects,
            symbol=argument.variable,
            positional_only=argument.pos_only,
            initial=argument.initializer,
        )
        if starred or collects:
            parameter = replace(parameter, default=partial(nothing_more, parameter))
        if argument.initializer:
            home = function.info.module_name if function.info else function.fullname.rpartition(".")[0]
            storage = default_storage(function, parameter.name)
            parameter = replace(
                parameter, default=partial(default, parameter, argument.initializer, home, storage)
            )
        parameters.append(parameter)
    # An `__eq__` must match any that is generated for a dataclass.
    result = ANY if is_open or function.name == "__eq__" else layout.return_type(function)
    return Signature(parameters, result, slot(-1), function.is_coroutine, is_variadic)


def nothing_more(parameter: Parameter, builder: Builder) -> Expr:
    return (ir.tuple_literal([]) if parameter.starred else ir.dictionary([])).typed(parameter.declared)


def _is_setter(function: n.FuncDef, cls: n.TypeInfo | None) -> bool:
    symbol = cls.get(function.name) if cls else None
    getter = syntax.function_of(symbol.node) if symbol else None
    return getter is not None and getter.is_property


def default_storage(function: n.FuncDef, parameter: str) -> str:
    owner = f"{function.info.name}_" if function.info else ""
    return f"_default_{owner}{function.name.strip('_')}_{parameter}"


def is_repeatable(builder: Builder, expression: n.Expression) -> bool:
    """Whether evaluating it at each call gives what Python evaluates once."""
    info = syntax.class_named(expression.expr) if isinstance(expression, n.MemberExpr) else None
    return bool(info and info.is_enum) or constants.as_constant(builder, expression) is not None


def default(parameter: Parameter, initial: n.Expression, module: str, storage: str, builder: Builder) -> Expr:
    if is_repeatable(builder, initial):
        return builder.expr_as(initial, parameter.declared, parameter.slot)
    if module not in builder.program.modules:
        raise Unsupported(
            f"`{parameter.name}` is skipped and its default is not a constant", "Pass it as well"
        )
    return static_names.global_reference(
        builder, builder.program.modules[module], storage, purity=ir.Purity.STABLE
    )


def escape(builder: Builder, signature: Signature) -> None:
    """The function is used as a value, so its callers are unknown."""
    builder.facts.tell("escapes", signature.result_slot)
    mappings.escape(
        builder, signature.result_slot, *(p.slot for p in signature.parameters if p.declared.has("dict"))
    )
    for parameter in signature.parameters:
        slots.record_store(builder.facts, parameter.slot, INT)
    if signature.result.without_none.kind == "int":
        result = slots.actual_type(builder.facts, signature.result_slot, signature.result)
        slots.record_store(builder.facts, slots.CALLABLE_RESULT, result)


def placeholder(builder: Builder, function: Expr, signature: Signature) -> n.Expression:
    """Stands for a lambda that takes one value for each parameter, and is called as Python would call it."""
    node = builder.placeholder(function)
    builder.memo[placeholder, node] = signature
    return node


def of_placeholder(builder: Builder, callee: n.Expression) -> Signature | None:
    return builder.memo.get((placeholder, callee))


def initialiser(builder: Builder, info: n.TypeInfo) -> Signature | None:
    for base in builder.program.lineage(info):
        symbol = base.names.get("__init__")
        if symbol and not symbol.plugin_generated and (function := syntax.function_of(symbol.node)):
            return of_function(builder, function, base)
        if records.has_initialiser(base):
            return record_initialiser(builder, base)
    return None


def takes_class(builder: Builder, info: n.TypeInfo, function: n.FuncDef) -> bool:
    """A class method gets its class as an argument only if there is more than one that it could be."""
    return function.is_class and bool(builder.program.descendants[builder.program.root(info, function.name)])


def field_parameter(builder: Builder, info: n.TypeInfo, field: Field) -> Parameter:
    slot = slots.member_slot(builder.program, info, field.name)
    found = Parameter(
        field.name,
        layout.declared_type(info, field.name),
        slot,
        keyword_only=field.keyword_only,
        initial=field.default or field.factory,
    )
    if field.default:
        return replace(
            found,
            default=partial(default, found, field.default, field.owner.module_name, field.storage),
        )
    return replace(found, default=partial(_made, found, field)) if field.factory else found


def _made(found: Parameter, field: Field, builder: Builder) -> Expr:
    assert field.factory is not None
    if isinstance(field.factory, n.LambdaExpr):
        return ir.call(static_names.static_member(builder, field.owner, f"_new_{field.name}"), effects=True)
    return builder.expr_as(syntax.call_of(field.factory, []), found.declared, found.slot)


def record_initialiser(builder: Builder, info: n.TypeInfo) -> Signature:
    given = sorted(
        (f for f in records.fields(builder.program, info) if f.in_init), key=lambda field: field.keyword_only
    )
    return Signature([field_parameter(builder, info, field) for field in given], NONE, slots.Slot(info))

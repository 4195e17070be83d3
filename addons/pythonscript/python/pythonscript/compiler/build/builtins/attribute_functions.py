"""hasattr(), getattr() and callable()."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.engine import edge
from pythonscript.compiler.build.expressions import members
from pythonscript.compiler.build.values import displays, logic, type_tests
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import records, syntax
from pythonscript.compiler.model.types import ANY, BOOL, STR, is_engine
from pythonscript.compiler.refusals import Unsupported

UNSET: Expr = ir.StringName("unset attribute", ty=ANY, purity=ir.Purity.CONSTANT)
"""What a field holds until it is assigned, if the program ever asks whether it has been."""

_BUILTINS = (bool, int, float, str, bytes, list, tuple, dict, set)
_SPECIAL = {f"__{name}__" for name in ("len", "iter", "getitem", "setitem", "contains", "add", "mul")}


def may_be_unset(builder: Builder, name: str) -> bool:
    return builder.facts.ask("may be unset", name)


def hasattr_call(builder: Builder, site: n.CallExpr) -> Expr:
    owner, name = _operands(builder, site)
    if isinstance(name.value, str):
        return _has(builder, owner, name.value)
    return _by_name(builder, site, owner, name, partial(_has, builder, owner), lambda: ir.literal(False))


def getattr_call(builder: Builder, site: n.CallExpr) -> Expr:
    owner, name, *default = _operands(builder, site)

    def missing() -> Expr:
        message = ir.binary(ir.literal("the object has no attribute '%s'"), "%", name, STR)
        failure = ir.primitive("Py.failed", [ir.literal("AttributeError"), message], effects=True)
        return default[0] if default else failure

    def get(member: str) -> Expr:
        if _is_certain(builder, owner, member):
            return builder.get_attribute(owner, member)
        test = _has(builder, owner, member)
        if test.value is False:
            return missing()
        if not all(option.kind in ("any", "object", "value", "none") for option in owner.ty.options):
            raise Unsupported(f"getattr() cannot be compiled for a `{owner.ty}`", f"Write `.{member}`")
        found = builder.detached(partial(builder.get_attribute, ir.primitive("Py.live", [owner]), member))
        return logic.choose(builder, test, found, ([], missing()))

    if isinstance(name.value, str):
        return get(name.value)
    return _by_name(builder, site, owner, name, get, missing)


def require(builder: Builder, owner: Expr, name: str) -> Expr:
    """Raise AttributeError unless it has the attribute. Gives the owner."""
    if not owner.ty.has("any", "object") or _is_certain(builder, owner, name):
        return owner
    owner = builder.spill(owner, "target")
    with suppress(Unsupported):
        is_missing = ir.negated(_has(builder, owner, name))
        with builder.if_(is_missing):
            kind = ir.array([type_tests.type_name(builder, owner.typed(ANY))])
            message = ir.binary(ir.literal(f"'%s' object has no attribute '{name}'"), "%", kind, STR)
            builder.add(ir.Raise("AttributeError", message))
    return owner


def callable_call(builder: Builder, site: n.CallExpr) -> Expr:
    return ir.primitive("PyAny.is_callable", [builder.expr(site.args[0])], BOOL)


def _operands(builder: Builder, site: n.CallExpr) -> list[Expr]:
    if len(syntax.positionals(site)) < len(site.args) or builder.type_of(site.args[0]).has(
        "class", "callable"
    ):
        raise Unsupported("only an object's attributes can be looked up by name", "Keep the values in a dict")
    return [builder.spill(displays.unnarrowed(builder, argument)) for argument in site.args]


def _is_certain(builder: Builder, owner: Expr, name: str) -> bool:
    """Whether every object of the type has it from the start."""
    info = owner.ty.info
    symbol = info.get(name) if info and not info.is_protocol else None
    if info is None or symbol is None:
        return False
    is_given = symbol.node in builder.program.values or records.is_field(builder.program, info, name)
    return is_given or not isinstance(symbol.node, n.Var) or not builder.program.owns(symbol.node.info)


def _has(builder: Builder, owner: Expr, name: str) -> Expr:
    program, info = builder.program, owner.ty.without_none.info
    if hasattr(object, name) or _is_certain(builder, owner, name):
        return ir.literal(True)
    is_plain = info and program.owns(info) and not info.is_protocol and not any(map(is_engine, info.mro))
    if info and is_plain and not info.get(name) and not program.may_define(info, name):
        return ir.literal(False)
    spelling = members.dynamic_name(builder, name)
    is_internal = name.startswith("__") and name.endswith("__") and name not in _SPECIAL
    if is_internal or (spelling in program.engine["RefCounted"].names and not (info and info.get(name))):
        raise Unsupported(f"compiled code cannot tell which values have `{name}`", "Use `isinstance(...)`")
    builder.facts.tell("may be unset", name)
    types = [each.__name__ for each in _BUILTINS if hasattr(each, name)]
    types += [each for each in sorted(ir.VALUE_TYPES) if name in program.engine[each].names]
    operands = [owner, ir.StringName(spelling), ir.array(map(ir.literal, types))]
    return ir.primitive("PyAny.has_attribute", operands, BOOL, effects=True)


def _by_name(
    builder: Builder,
    site: n.CallExpr,
    owner: Expr,
    name: Expr,
    of_member: Callable[[str], Expr],
    missing: Callable[[], Expr],
) -> Expr:
    """The name is known only at run time, so it is compared with each that the class has."""
    program, info = builder.program, owner.ty.info
    if owner.ty.kind != "object" or info is None or info.is_protocol:
        raise Unsupported(
            f"the attributes of a `{owner.ty}` are not known", "Annotate its class, or write the name out"
        )
    classes, prefix = [*program.lineage(info), *program.descendants[info]], _prefix(site.args[1])
    names = sorted({each for cls in classes for each in cls.names if each.isidentifier()})
    names = [each for each in names if each.startswith(prefix) and not each.startswith("__")]
    result = builder.new_local("attribute", ANY)
    otherwise = builder.detached(missing)
    if any(map(is_engine, info.mro)):
        is_test = syntax.callee_name(site) == "builtins.hasattr"
        native = ir.literal(True) if is_test else edge.from_engine(ir.method(owner, "get", [name]))
        test = ir.binary(name, "in", owner)
        otherwise = builder.detached(partial(logic.choose, builder, test, ([], native), otherwise))
    builder.assign(result, ir.NULL)
    with builder.if_(ir.binary(name, "not in", ir.array(map(ir.literal, names)))):
        builder.statements += otherwise[0]
        builder.assign(result, otherwise[1])
    for each in names:
        with builder.if_(ir.binary(name, "==", ir.literal(each))):
            builder.assign(result, of_member(each))
    return ir.ref(result)


def _prefix(text: n.Expression) -> str:
    """What it is sure to start with, given `"on_" + event` or `f"on_{event}"`."""
    match text:
        case n.StrExpr():
            return text.value
        case n.OpExpr(op="+"):
            return _prefix(text.left)
        case n.CallExpr(callee=n.MemberExpr(name="join"), args=[n.ListExpr(items=[first, *_])]):
            return _prefix(first)
    return ""

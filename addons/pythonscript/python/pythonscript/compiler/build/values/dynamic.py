"""Items and members of a value whose type is known only at run time."""

from contextlib import suppress
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import closures, coercion, logic, signatures, special_methods, unions
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL
from pythonscript.compiler.refusals import Unsupported

_MOST_ARGUMENTS = 2


def store_item(builder: Builder, base: Expr, index: Expr, value: Expr) -> None:
    special_methods.note_operands(builder, "__setitem__", index, value)
    builder.evaluate(ir.void(ir.primitive("PyAny.store", [base, index, value])))


def member(builder: Builder, owner: Expr, name: str, spelling: str) -> Expr | None:
    """`owner.name`, where reading the GDScript member of that name would not do."""
    definers, versions = builder.program.definers_of(name), signatures.versions(builder, None, name)
    if name in ("name", "value") and (expr := _of_enum(builder, owner, name)):
        return expr
    if definers and not versions:
        return None  # Only fields have this name.
    for version in versions:
        signatures.escape(builder, version.signature)
    is_builtin = name in closures.BUILTIN_METHODS
    held = builder.temporary(owner, "target") if is_builtin else owner
    if versions:
        own = ir.primitive("PyAny.member", [held, ir.StringName(spelling)], effects=True)
    elif is_builtin:
        own = ir.primitive("PyEngine.received", [ir.field(held, spelling, ANY, ir.Purity.IMPURE)])
    else:
        return None
    if not is_builtin:
        return own
    method = builder.detached(partial(_builtin_method, builder, held, name))
    return logic.choose(builder, ir.has_type(held, "OBJECT"), ([], own), method).typed(ANY)


def _of_enum(builder: Builder, owner: Expr, name: str) -> Expr | None:
    """A member of an IntEnum or a StrEnum is held as its value."""
    enums = coercion.enums_held_as_any(builder)
    if name == "value":
        return ir.primitive("PyAny.value_of", [owner], effects=True) if enums else None
    if len({info.has_base("builtins.str") for info in enums}) < len(enums):
        if builder.is_annotated:
            return None  # Here an Any is far more likely the engine's object.
        raise Unsupported(
            f"this may be a `{enums[0].name}` or a `{enums[-1].name}`, and each is held as its value",
            "Annotate it, or derive the classes from `Enum`",
        )
    tables = [static_names.static_member(builder, info, "_NAMES") for info in enums]
    return ir.primitive("PyAny.name_of", [owner, *([ir.array(tables)] if tables else [])], effects=True)


def _builtin_method(builder: Builder, owner: Expr, name: str) -> Expr:
    """A method of a str or a container as a value, such as `key=scores.get`."""
    inner = closures.inner_context(builder)
    given = inner.new_local("arguments", signatures.AS_DECLARED, declare=False)
    callee = n.MemberExpr(inner.placeholder(owner), name)
    for count in range(_MOST_ARGUMENTS + 1):
        site = syntax.call_of(callee, [inner.placeholder(ir.index(ir.ref(given), at)) for at in range(count)])
        with suppress(Unsupported):
            statements, result = unions.build_branch(inner, partial(inner.call, site))
            with inner.if_(ir.binary(ir.method(ir.ref(given), "size"), "==", ir.literal(count), BOOL)):
                inner.statements += statements
                inner.add(ir.Return(result))
    message = ir.literal(f"{name}() cannot take these arguments")
    inner.add(ir.Return(ir.primitive("Py.failed", [ir.literal("TypeError"), message], effects=True)))
    return closures.finish(builder, inner, [ir.Param(given, is_rest=True)])

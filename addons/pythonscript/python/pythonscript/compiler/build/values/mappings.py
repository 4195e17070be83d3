"""`defaultdict`, `Counter` and `OrderedDict` where a `dict` is declared.

They are objects that hold a Dictionary. A slot that one reaches holds their base class, and a plain dict is
wrapped in that on its way in and unwrapped on its way out.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.build import static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.check.stdlib_index import is_library
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import slots
from pythonscript.compiler.model.mappings import is_mapping, may_be_plain
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.stdlib import is_library_class
from pythonscript.compiler.model.types import ANY, INT, Ty, loosened, may_loosen, union
from pythonscript.compiler.refusals import Unsupported


def _may_be_hidden(builder: Builder) -> bool:
    """Whether a value whose type is not known here may be one."""
    facts = builder.facts
    return bool(facts.mapping_class) and not is_library(facts.module) and facts.ask("mapping as Any")


def entries(builder: Builder, expr: Expr) -> Expr:
    """The Dictionary, for an operation that never looks up a missing key. Other values pass through."""
    ty = expr.ty.without_none
    if not is_mapping(ty):
        return expr
    key, value = [*ty.args, INT][:2] if ty.args else (ANY, ANY)
    value = ANY if value.has("dict") and _may_be_hidden(builder) else value
    return ir.field(expr, "_entries", Ty("dict", (key, value)), ir.Purity.STABLE)


def plain(builder: Builder, expr: Expr) -> Expr:
    """As `entries`, for a value that may also be None or of unknown type."""
    if is_mapping(expr.ty):
        return entries(builder, expr)
    if any(map(is_mapping, expr.ty.options)) or (expr.ty == ANY and _may_be_hidden(builder)):
        ty = expr.ty.map(lambda option: entries(builder, expr.typed(option)).ty)
        return ir.primitive("PyObjects.entries", [expr], union([ty]))
    return expr


def unwrapped(expr: Expr) -> Expr:
    """The value as Python has it: a plain dict is taken out of its wrapper."""
    is_wrapped = any(map(may_be_plain, expr.ty.options))
    return ir.primitive("PyObjects.unwrapped", [expr], ANY) if is_wrapped else expr


def _wrapped(builder: Builder, expr: Expr, declared: Ty) -> Expr:
    info = builder.facts.mapping_class
    assert info is not None
    declared = loosened(declared) if may_loosen(expr.ty, declared) else declared
    ty = declared.map(lambda option: Ty("object", option.args, info) if option.kind == "dict" else option)
    return ir.call(static_names.static_member(builder, info, "_wrapping"), [expr], ty)


def narrowed(builder: Builder, expr: Expr, seen: Ty) -> Expr | None:
    """A value of unknown type that mypy knows for a dict."""
    is_unknown = expr.ty.kind == "any" and seen.without_none.kind == "dict"
    return _wrapped(builder, expr, seen) if is_unknown and _may_be_hidden(builder) else None


def coerce(builder: Builder, expr: Expr, declared: Ty, slot: Slot | None) -> Expr:
    facts = builder.facts
    if facts.mapping_class is None:
        return expr
    if slot and declared.has("dict") and not is_library(facts.module):
        if any(map(is_mapping, expr.ty.options)) or (expr.ty == ANY and _may_be_hidden(builder)):
            facts.tell("mapping", slot)
        if facts.ask("mapping", slot) and expr.ty.has("dict", "any"):
            return _wrapped(builder, expr, declared)
        if any(map(is_mapping, slots.actual_type(facts, slot, declared).options)):
            return expr
    if any(map(may_be_plain, expr.ty.options)) and not any(map(is_mapping, declared.options)):
        if declared.has("dict") and not is_library(facts.module):
            return ir.primitive("PyObjects.expect_dict", [expr], declared)
        note_erasure(builder, expr.ty, declared)
        return unwrapped(expr)
    note_erasure(builder, expr.ty, declared)
    return expr


def note_erasure(builder: Builder, source: Ty, target: Ty) -> None:
    def holds_one(ty: Ty) -> bool:
        return is_mapping(ty) or any(map(holds_one, ty.args))

    def has_unknown(ty: Ty) -> bool:
        return ty.kind == "any" or any(map(has_unknown, ty.args))

    if holds_one(source) and has_unknown(target) and not is_library(builder.facts.module):
        builder.facts.tell("mapping as Any")


def check(source: Ty, target: Ty, *, tracked: bool) -> None:
    """Refuse one of the library's containers where the engine's own is needed."""
    if not is_library_class(source) or target.has("object", "iterable"):
        return
    if target.has("dict") and not tracked:
        advice = f"Annotate it as `{source}[...]` there too, or convert it with dict(...)"
        raise Unsupported(f"a `{source}` would be kept as a plain dict", advice)
    if target.has("list", "sequence"):
        advice = f"Annotate it as `{source}[...]` or `Iterable[...]`, or convert it with list(...)"
        raise Unsupported(f"a `{source}` is used as a list", advice)


def escape(builder: Builder, *escaping: Slot) -> None:
    """Unknown callers would pass, and expect, a plain Dictionary."""
    if builder.facts.mapping_class and any(builder.facts.ask("mapping", slot) for slot in escaping):
        raise Unsupported(
            "a function whose `dict` may be a defaultdict, Counter or OrderedDict cannot be used as a value",
            "Annotate it with that class, or convert the value with dict(...)",
        )

"""When the engine's own equality and hashing give Python's answer."""

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, call
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.refusals import Unsupported

from . import calls, flows, records
from .context import Context


@remembered
def has_own_equality(cx: Context, ty: Ty) -> bool:
    info = ty.info
    if ty.kind != "object" or info is None:
        return False
    program = cx.program
    candidates = [c for m in program.modules.values() for c in m.classes] if info.is_protocol else [info]
    classes = {
        base for c in candidates for kin in (c, *program.descendants[c]) for base in program.lineage(kin)
    }
    return any("__eq__" in c.names or records.compares_fields(c) for c in classes)


def _is_lonely(cx: Context, ty: Ty) -> bool:
    """Equal to nothing but what the engine takes for the same value."""
    if ty.kind == "object":
        return not has_own_equality(cx, ty) and not (ty.info and ty.info.is_protocol)
    return ty.kind in ("str", "none", "bytes", "value", "class", "callable", "random")


def is_exact(cx: Context, held: Ty, probe: Ty) -> bool:
    """Whether the engine finds `probe` among values of type `held` exactly when Python does."""
    return all(_agree(cx, a, b) for a in held.options for b in probe.options)


def _agree(cx: Context, a: Ty, b: Ty) -> bool:
    if has_own_equality(cx, a) or has_own_equality(cx, b):
        return False
    if _is_lonely(cx, a) or _is_lonely(cx, b):
        return True
    if a.kind in ("int", "bool") and b.kind == a.kind:
        return a.is_exact and b.is_exact
    if a.kind != b.kind or a.kind not in ("list", "tuple", "range", "dict"):
        return (a.is_number and b.kind in ("list", "tuple")) or (b.is_number and a.kind in ("list", "tuple"))
    if a.fixed and b.fixed:
        return all(is_exact(cx, x, y) for x, y in zip(a.args, b.args, strict=False))
    return is_exact(cx, a.item, b.item) and (a.kind != "dict" or is_exact(cx, a.value, b.value))


def key_in(cx: Context, container: Code, key: Code) -> tuple[Code, Code]:
    """A dict or set and the key to use on it. The two must be ready to evaluate in either order."""
    key = _as_held(cx, container.ty.solid.item.solid, key)
    if is_exact(cx, container.ty.solid.item, key.ty):
        return container, key
    container = cx.reusable(container)
    return container, call("PyDicts.key", [container, key], key.ty)


def _as_held(cx: Context, held: Ty, key: Code) -> Code:
    """A NamedTuple and a plain tuple of the same items are one key."""
    if held.kind == "tuple" and flows.is_named_tuple(key.ty):
        return records.as_tuple(cx, key)
    if key.ty.kind != "tuple" or not flows.is_named_tuple(held) or held.info is None:
        return key
    if not key.ty.fixed or len(key.ty.args) != len(records.fields(cx.program, held.info)):
        raise Unsupported(f"a plain tuple is looked up among `{held}` keys", f"Write `{held}(...)`")
    site = n.CallExpr(n.NameExpr(held.name), [cx.given(key)], [n.ARG_STAR], [None])
    return calls.construct(cx, site, held.info)

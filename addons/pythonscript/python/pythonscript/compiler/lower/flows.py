"""What happens when a value goes into a variable, a parameter, a result or a container."""

from dataclasses import replace

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, call, derived
from pythonscript.compiler.model import slots
from pythonscript.compiler.model.slots import Slot
from pythonscript.compiler.model.types import ANY, INT, Ty, narrow
from pythonscript.compiler.refusals import Unsupported

from . import closures, displays, narrowing
from .context import Context


def value_for(cx: Context, expression: n.Expression, declared: Ty, slot: Slot | None = None) -> Code:
    """Lower an expression that goes into a slot, or into a container if there is none."""
    if declared.solid.kind == "callable":
        code = closures.callable_value(
            cx, expression, declared.solid.args[:-1] if declared.solid.args else None
        )
    else:
        narrowing.check_copy(cx, expression, declared)
        code = displays.as_written(cx, expression)
    return store(cx, code, declared, slot)


def store(cx: Context, code: Code, declared: Ty, slot: Slot | None = None) -> Code:
    _check(code.ty, declared, tracked=slot is not None)
    _note_disguise(cx, code.ty, declared, in_container=slot is None)
    if code.ty.kind in ("any", "float") and declared.kind == "int":
        # A typed variable would silently truncate a float.
        code = derived(f"PyValues.expect({code.text}, TYPE_INT)", INT, [code])
    elif slot is None and code.ty.maybe_bool and declared.kind in ("int", "float"):
        code = call("PyValues.not_bool", [code], replace(code.ty, maybe_bool=False))
    if slot is not None:
        slots.put(cx.facts, slot, code.ty)
    return code


def _note_disguise(cx: Context, source: Ty, target: Ty, *, in_container: bool) -> None:
    """An IntEnum's member is held as an int, and a range as a tuple: only their types say otherwise."""
    for option in source.options:
        is_member = option.kind in ("int", "str") and option.info is not None
        if (is_member or option.kind == "range") and option not in target.options:
            if target.has("any"):
                cx.facts.tell("disguised as", "any", cx.unit.module)
            elif in_container or option.kind == "range":
                cx.facts.tell("disguised as", target.solid.kind, cx.unit.module)


def may_be_disguised(cx: Context, ty: Ty) -> bool:
    """Whether a related module stores such a value under this type, so that repr() could not tell."""
    module = cx.unit.module
    related = [
        m for m in cx.program.modules.values() if m is module or m in module.reach or module in m.reach
    ]
    return ty.info is None and any(cx.facts.ask("disguised as", ty.kind, other) for other in related)


def _check(source: Ty, target: Ty, *, tracked: bool = False) -> None:
    """Refuse what Python allows by subtyping, but would be held differently here."""
    if target.has("any"):
        return
    for option in source.options:
        fits = [candidate for candidate in target.options if candidate.kind == option.kind]
        if option.kind == "bool" and not fits and not tracked and target.has("int", "float"):
            advice = "Convert it with int(...), or annotate the items as `int | bool`"
            raise Unsupported("a bool would be stored among numbers", advice)
        if option.kind == "set" and not fits and target.has("iterable"):
            raise set_order()
        if is_named_tuple(option) and not fits and target.has("tuple", "sequence"):
            raise Unsupported(
                f"the NamedTuple `{option}` is used as a plain tuple", "Convert it with tuple(...)"
            )
        is_builtin = option.kind in ("int", "float", "str", "bytes", "list", "tuple", "dict", "set")
        if is_builtin and all(
            o.info and o.info.is_protocol and o.kind == "object" for o in target.solid.options
        ):
            raise Unsupported(
                f"a `{option}` is used as the Protocol `{target.solid}`", "Use a union of types"
            )
        if option.kind in ("class", "object") and not fits and target.has("callable"):
            raise Unsupported(f"a `{option}` is used as a function", "Wrap it in a lambda")
        for candidate in (fits or target.options)[:1]:
            _check_parts(option, candidate)


def set_order() -> Unsupported:
    return Unsupported("the order of a set's items differs between runtimes", "Use sorted(...) on it")


def _check_parts(source: Ty, target: Ty) -> None:
    if not source.args or not target.args or source.kind in ("object", "coroutine"):
        return
    if source.kind == "callable":
        _check(source.args[-1], target.args[-1])
    elif source.kind == target.kind and len(source.args) == len(target.args):
        for part, wanted in zip(source.args, target.args, strict=True):
            _check(part, wanted)
    else:
        _check(source.item, target.item)


def is_named_tuple(ty: Ty) -> bool:
    return ty.kind == "object" and ty.info is not None and ty.info.is_named_tuple


def tested(held: Ty, seen: Ty) -> Ty:
    """The type after isinstance() or a pattern, which take a bool for an int."""
    if held != ANY:
        return narrow(held, seen)
    has_int = seen.has("int") or seen.solid.maybe_int
    return seen.map(
        lambda o: replace(o, maybe_bool=has_int) if o.kind in ("int", "float") and not o.info else o
    )

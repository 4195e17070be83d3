"""Functions of `builtins`, `math`, `random`, `dataclasses` and `godot`."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, array, call, derived, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BYTES, FLOAT, INT, STR, Ty
from pythonscript.compiler.refusals import Unsupported

from . import (
    arguments,
    conversions,
    coroutines,
    engine,
    enums,
    expressions,
    flows,
    iterators,
    loops,
    methods,
    number_functions,
    operators,
    records,
    reductions,
    rules,
    shortcuts,
    statements,
    strings,
    tables,
    type_tests,
)
from .context import Context

_RANDOM = Ty("random")


_ADVICE = {
    "getattr": "Use a dict, or the engine's get()",
    "setattr": "Use a dict, or the engine's set()",
    "hasattr": "Use isinstance(), or the engine's has_method()",
    "open": "Use the engine's FileAccess",
    "id": "Compare objects with `is`",
    "bytearray": "Use PackedByteArray, or a list of ints",
    "callable": "Test for None, or use isinstance()",
}


def lower(cx: Context, site: n.CallExpr, name: str) -> Code:
    module, _, short = name.rpartition(".")
    if name in _special():
        return _special()[name](cx, site)
    if name == "math.sqrt":
        return shortcuts.square_root(cx, site)
    if name in tables.FUNCTIONS:
        return rules.apply(cx, tables.FUNCTIONS[name], site)
    if module == "godot" and engine.api_name(short) in cx.program.engine.functions:
        return engine.function_call(cx, site, engine.api_name(short))
    if module == "random" and short in tables.RANDOM:
        return methods.lower(cx, site, Code("PyRandom.shared()", _RANDOM, stable=True), short)
    if name in ("godot.export", "godot.signal", "dataclasses.field"):
        raise Unsupported(f"{short}() declares a member of a class", "Assign it to a name in the class body")
    advice = _ADVICE.get(short, "Write out what it does, with the functions listed in docs/compiler.md")
    raise Unsupported(f"`{name.removeprefix('builtins.')}` cannot be compiled", advice)


def values(cx: Context, site: n.CallExpr) -> list[Code]:
    return cx.ordered(expressions.later(cx, *(value for _, value in arguments.spread(cx, site))))


def _len(cx: Context, site: n.CallExpr) -> Code:
    if isinstance(site.args[0], n.ListComprehension) or syntax.callee_name(site.args[0]) == "builtins.list":
        site = syntax.call_of(site.callee, [cx.given(loops.array_of(cx, site.args[0], ordered=False))])
    info = syntax.class_named(site.args[0])
    subject = enums.members(cx, info) if info else expressions.value(cx, loops.dict_view(cx, site.args[0])[0])
    if subject.ty.kind == "class" and subject.ty.info:
        subject = enums.members(cx, subject.ty.info)
    ty = subject.ty.solid
    if ty.kind == "object" and not flows.is_named_tuple(ty):
        return operators.special_method(cx, subject, "__len__")
    if ty.kind in ("str", "list", "tuple", "range", "dict", "set", "bytes", "value"):
        code = derived(f"{subject.plain.atom}.{'length' if ty.kind == 'str' else 'size'}()", INT, [subject])
    else:
        code = call("len" if ty.kind == "sequence" else "PyValues.size", [subject], INT)
    return replace(code, natural=True)


def _str(cx: Context, site: n.CallExpr) -> Code:
    if len(site.args) > 1:
        return call("PyText.decode", values(cx, site), STR)
    return strings.text(cx, expressions.unnarrowed(cx, site.args[0])) if site.args else literal("")


def _format(cx: Context, site: n.CallExpr) -> Code:
    value, *spec = values(cx, site)
    return strings.formatted(cx, value, spec[0] if spec else literal(""))


def _bytes(cx: Context, site: n.CallExpr) -> Code:
    ty = cx.type_of(site.args[0]) if site.args else None
    if ty is None:
        return call("PackedByteArray", [], BYTES)
    if ty.kind == "str":
        return call("PyText.encode", values(cx, site), BYTES)
    if ty.is_number:
        return call(
            "PyLists.repeat",
            [Code("PackedByteArray([0])", BYTES), *number_functions.numbers(cx, site)],
            BYTES,
        )
    if ty.kind == "bytes" or ty.name == "PackedByteArray":
        code = expressions.value(cx, site.args[0])
        return derived(f"{code.atom}.duplicate()", BYTES, [code])
    if ty.is_packed or ty.has("any"):
        raise Unsupported(
            f"bytes() of a `{ty}` cannot be compiled", "Use to_byte_array(), or annotate the value"
        )
    return call("PyLists.to_bytes", [loops.array_of(cx, site.args[0])], BYTES)


def _ord(cx: Context, site: n.CallExpr) -> Code:
    code = expressions.value(cx, site.args[0])
    if isinstance(code.value, str) and len(code.value) == 1:
        return literal(ord(code.value))
    if code.ty.kind == "bytes":
        return derived(f"{code.atom}[0]", INT, [code])
    return replace(call("PyText.ord_", [code], INT), natural=True)


def _range(cx: Context, site: n.CallExpr) -> Code:
    plain = syntax.call_of(site.callee, [value for _, value in arguments.spread(cx, site)])
    return call("Py.tuple", [loops.array_of(cx, plain)], Ty("range"))


def _hash(cx: Context, site: n.CallExpr) -> Code:
    if cx.function != "__hash__":
        raise Unsupported("hash() gives other numbers in compiled code", "Use it only inside __hash__")
    return call("PyValues.hash_of", values(cx, site), INT)


def _type(cx: Context, site: n.CallExpr) -> Code:
    return type_tests.class_of(cx, expressions.value(cx, site.args[0]))


def _new_random(cx: Context, site: n.CallExpr) -> Code:
    methods.check_seed(cx, site)
    return call("PyRandom.new", values(cx, site), _RANDOM)


def _assert_never(cx: Context, site: n.CallExpr) -> Code:
    statements.fail(cx, "AssertionError", literal("expected code to be unreachable"))
    return expressions.statement()


@cache
def _special() -> dict[str, Callable[[Context, n.CallExpr], Code]]:
    """Built on first use, because it names functions of modules that import this one."""
    builtins: dict[str, Callable[[Context, n.CallExpr], Code]] = {
        "abs": number_functions.abs_call,
        "all": reductions.any_or_all,
        "any": reductions.any_or_all,
        "bool": reductions.truth_call,
        "bytes": _bytes,
        "dict": reductions.dict_call,
        "divmod": number_functions.divmod_call,
        "enumerate": iterators.enumerate_call,
        "filter": iterators.map_or_filter,
        "float": number_functions.float_call,
        "format": _format,
        "frozenset": reductions.set_call,
        "hash": _hash,
        "int": number_functions.int_call,
        "isinstance": type_tests.isinstance_call,
        "issubclass": type_tests.issubclass_call,
        "iter": iterators.iter_call,
        "len": _len,
        "list": reductions.list_call,
        "map": iterators.map_or_filter,
        "max": reductions.min_or_max,
        "min": reductions.min_or_max,
        "next": reductions.next_call,
        "object": lambda cx, site: Code("RefCounted.new()", ANY),
        "ord": _ord,
        "pow": number_functions.pow_call,
        "print": strings.print_call,
        "range": _range,
        "repr": lambda cx, site: strings.representation(cx, expressions.unnarrowed(cx, site.args[0])),
        "reversed": iterators.reversed_call,
        "round": number_functions.round_call,
        "set": reductions.set_call,
        "sorted": reductions.sorted_call,
        "str": _str,
        "sum": reductions.sum_call,
        "tuple": reductions.tuple_call,
        "type": _type,
        "zip": iterators.zip_call,
    }
    return {f"builtins.{name}": function for name, function in builtins.items()} | {
        "dataclasses.asdict": conversions.record_call,
        "dataclasses.astuple": conversions.record_call,
        "dataclasses.replace": records.replace_call,
        "godot.load": engine.load,
        "godot.spawn": coroutines.spawn,
        "math.ceil": partial(number_functions.rounding, "ceil_"),
        "math.floor": partial(number_functions.rounding, "floor_"),
        "math.gcd": partial(number_functions.chained, "gcd", 0),
        "math.hypot": lambda cx, site: call(
            "PyNumbers.hypot", [array(number_functions.numbers(cx, site), ANY)], FLOAT
        ),
        "math.lcm": partial(number_functions.chained, "lcm", 1),
        "math.prod": number_functions.prod,
        "math.trunc": partial(number_functions.rounding, "to_int"),
        "random.Random": _new_random,
        "typing.assert_never": _assert_never,
    }

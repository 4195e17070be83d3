"""Functions of `builtins`, `math`, `random`, `dataclasses` and `godot`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import (
    attribute_functions,
    builtin_methods,
    formatting,
    library_functions,
    number_functions,
    printing,
    record_functions,
    reductions,
    table_calls,
)
from pythonscript.compiler.build.engine import edge, engine_calls, partials
from pythonscript.compiler.build.expressions import coroutines
from pythonscript.compiler.build.loops import iterators
from pythonscript.compiler.build.values import (
    displays,
    enum_members,
    exception_objects,
    flags,
    function_attributes,
    ranges,
    special_methods,
    strings,
    type_tests,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import decorators, exceptions, stdlib, syntax
from pythonscript.compiler.model.types import ANY, BYTES, FLOAT, INT, Ty, is_named_tuple
from pythonscript.compiler.primitives import tables
from pythonscript.compiler.refusals import Unsupported

_RANDOM = Ty("random")
_ADVICE = {
    "setattr": "Use a dict, or the engine's `set(...)`",
    "id": "Compare objects with `is`",
    "bytearray": "Use PackedByteArray, or a list of ints",
}


def call_function(builder: Builder, site: n.CallExpr, name: str) -> Expr:
    module, _, short = name.rpartition(".")
    if name in _SPECIAL:
        return _SPECIAL[name](builder, site)
    if name == "math.sqrt":
        return table_calls.square_root(builder, site)
    if name in tables.FUNCTIONS:
        return table_calls.apply(builder, tables.FUNCTIONS[name], site)
    if module == "godot" and edge.api_name(short) in builder.program.engine.functions:
        return engine_calls.function_call(builder, site, edge.api_name(short))
    if module == "random" and short in tables.RANDOM:
        return builtin_methods.call_method(
            builder, site, ir.Primitive("PyRandom.shared", (), ty=_RANDOM, purity=ir.Purity.STABLE), short
        )
    if name in ("godot.export", "godot.onready", "godot.signal", "dataclasses.field"):
        raise Unsupported(f"{short}() declares a member of a class", "Assign it to a name in the class body")
    if short.endswith(("Error", "Exception")):
        raise Unsupported("an exception can only be made in a `raise`", f"Write `raise {short}(...)`")
    stdlib.refuse_if_missing(name)
    advice = _ADVICE.get(short, "Write out what it does, with the functions listed in docs/compiler.md")
    raise Unsupported(f"`{name.removeprefix('builtins.')}` cannot be compiled", advice)


def _len(builder: Builder, site: n.CallExpr) -> Expr:
    if isinstance(site.args[0], n.ListComprehension) or syntax.callee_name(site.args[0]) == "builtins.list":
        site = syntax.call_of(
            site.callee, [builder.placeholder(iteration.array_of(builder, site.args[0], ordered=False))]
        )
    info = syntax.class_named(site.args[0])
    subject = (
        enum_members.members(builder, info)
        if info
        else builder.expr(iteration.dict_view(builder, site.args[0])[0])
    )
    if subject.ty.kind == "class" and subject.ty.info:
        subject = enum_members.members(builder, subject.ty.info)
    ty = subject.ty.without_none
    if flags.class_of(ty):
        return flags.size(subject.typed(ty))
    if ty.kind == "object" and not is_named_tuple(ty):
        return special_methods.call_special(builder, subject, "__len__")
    if ty.kind == "range":
        return ir.field(subject, "size", INT)
    if ty.kind in ("str", "list", "tuple", "dict", "set", "bytes", "value"):
        expr = ir.method(subject.plain, "length" if ty.kind == "str" else "size", [], INT)
    elif ty.kind == "sequence" and not ranges.may_be_range(builder, ty):
        expr = ir.native("len", [subject], INT)
    else:
        expr = ir.primitive("PyValues.size", [subject], INT)
    return replace(expr, natural=True)


def _str(builder: Builder, site: n.CallExpr) -> Expr:
    if len(site.args) > 1:
        return _converted(builder, site, "decode")
    return strings.text(builder, formatting.shown(builder, site.args[0])) if site.args else ir.literal("")


def _converted(builder: Builder, site: n.CallExpr, name: str) -> Expr:
    """`str(data, ...)` and `bytes(text, ...)`."""
    rest = n.CallExpr(site.callee, site.args[1:], site.arg_kinds[1:], site.arg_names[1:])
    return table_calls.apply(builder, (tables.STR | tables.BYTES)[name], rest, builder.expr(site.args[0]))


def _format(builder: Builder, site: n.CallExpr) -> Expr:
    value, *spec = arguments.values(builder, site)
    return strings.formatted(builder, value, spec[0] if spec else ir.literal(""))


def _bytes(builder: Builder, site: n.CallExpr) -> Expr:
    ty = builder.type_of(site.args[0]) if site.args else None
    if ty is None:
        return ir.native("PackedByteArray", [], BYTES)
    if ty.kind == "str":
        return _converted(builder, site, "encode")
    if ty.is_number:
        return ir.primitive(
            "PyLists.repeat",
            [
                ir.native("PackedByteArray", [ir.array([ir.literal(0)])], BYTES),
                *number_functions.numbers(builder, site),
            ],
            BYTES,
        )
    if ty.kind == "bytes" or ty.name == "PackedByteArray":
        expr = builder.expr(site.args[0])
        return ir.method(expr, "duplicate", [], BYTES)
    if ty.is_packed or ty.has("any"):
        raise Unsupported(
            f"bytes() of a `{ty}` cannot be compiled", "Use to_byte_array(), or annotate the value"
        )
    return ir.primitive("PyLists.to_bytes", [iteration.array_of(builder, site.args[0])], BYTES)


def _ord(builder: Builder, site: n.CallExpr) -> Expr:
    expr = builder.expr(site.args[0])
    if isinstance(expr.value, str) and len(expr.value) == 1:
        return ir.literal(ord(expr.value))
    if expr.ty.kind == "bytes":
        expr = builder.spill(expr)
        with builder.if_(ir.binary(ir.method(expr, "size", [], INT), "!=", ir.literal(1))):
            builder.add(ir.Raise("TypeError", ir.literal("ord() expected a character")))
        return ir.index(expr, 0, INT)
    return replace(ir.primitive("PyText.ord_", [expr], INT), natural=True)


def _range(builder: Builder, site: n.CallExpr) -> Expr:
    builder.facts.tell("ranges are objects")
    return ranges.make(ranges.bounds_of(builder, [value for _, value in arguments.spread(builder, site)]))


def _hash(builder: Builder, site: n.CallExpr) -> Expr:
    if builder.function != "__hash__":
        raise Unsupported("hash() gives other numbers in compiled code", "Use it only inside __hash__")
    return ir.primitive("PyValues.hash_of", arguments.values(builder, site), INT)


def _type(builder: Builder, site: n.CallExpr) -> Expr:
    if exceptions.classes_of(builder.program.types.get(site.args[0])):
        return exception_objects.class_of(builder.expr(site.args[0]))
    return type_tests.class_of(builder, builder.expr(site.args[0]))


def _new_random(builder: Builder, site: n.CallExpr) -> Expr:
    builtin_methods.check_seed(builder, site)
    builder.facts.tell("makes a Random")
    return ir.primitive("PyRandom.new", arguments.values(builder, site), _RANDOM)


def _assert_never(builder: Builder, site: n.CallExpr) -> Expr:
    builder.add(ir.Raise("AssertionError", ir.literal("expected code to be unreachable")))
    return ir.NOTHING


_SPECIAL: dict[str, Callable[[Builder, n.CallExpr], Expr]] = {
    "builtins.abs": number_functions.abs_call,
    "builtins.all": reductions.any_or_all,
    "builtins.any": reductions.any_or_all,
    "builtins.bool": reductions.truth_call,
    "builtins.bytes": _bytes,
    "builtins.callable": attribute_functions.callable_call,
    "builtins.dict": reductions.dict_call,
    "builtins.divmod": number_functions.divmod_call,
    "builtins.enumerate": iterators.enumerate_call,
    "builtins.filter": iterators.map_or_filter,
    "builtins.float": number_functions.float_call,
    "builtins.format": _format,
    "builtins.frozenset": reductions.set_call,
    "builtins.getattr": attribute_functions.getattr_call,
    "builtins.hasattr": attribute_functions.hasattr_call,
    "builtins.hash": _hash,
    "builtins.input": printing.input_call,
    "builtins.int": number_functions.int_call,
    "builtins.isinstance": type_tests.isinstance_call,
    "builtins.issubclass": type_tests.issubclass_call,
    "builtins.iter": iterators.iter_call,
    "builtins.len": _len,
    "builtins.list": reductions.list_call,
    "builtins.map": iterators.map_or_filter,
    "builtins.max": reductions.min_or_max,
    "builtins.min": reductions.min_or_max,
    "builtins.next": reductions.next_call,
    "builtins.object": lambda builder, site: ir.new(ir.Global("RefCounted"), effects=False),
    "builtins.ord": _ord,
    "builtins.pow": number_functions.pow_call,
    "builtins.print": printing.print_call,
    "builtins.range": _range,
    "builtins.repr": lambda builder, site: strings.representation(
        builder, displays.unnarrowed(builder, site.args[0])
    ),
    "builtins.reversed": iterators.reversed_call,
    "builtins.round": number_functions.round_call,
    "builtins.set": reductions.set_call,
    "builtins.sorted": reductions.sorted_call,
    "builtins.str": _str,
    "builtins.sum": reductions.sum_call,
    "builtins.tuple": reductions.tuple_call,
    "builtins.type": _type,
    "builtins.zip": iterators.zip_call,
    "dataclasses.asdict": record_functions.record_call,
    "dataclasses.astuple": record_functions.record_call,
    "dataclasses.replace": record_functions.replace_call,
    "functools.partial": partials.partial_call,
    "godot.defer": partials.defer,
    "functools.update_wrapper": function_attributes.update_wrapper,
    "functools.wraps": function_attributes.wraps,
    decorators.AWAITING: partial(function_attributes.around_plain_wrapper, "awaiting"),
    decorators.DEFERRED: partial(function_attributes.around_plain_wrapper, "deferred"),
    "godot.load": engine_calls.load,
    "godot.spawn": coroutines.spawn,
    "math.ceil": partial(number_functions.rounding, "ceil_"),
    "math.dist": table_calls.distance,
    "math.floor": partial(number_functions.rounding, "floor_"),
    "math.gcd": partial(number_functions.chained, "gcd", 0),
    "math.hypot": lambda builder, site: ir.primitive(
        "PyNumbers.hypot", [ir.array(number_functions.numbers(builder, site), ANY)], FLOAT
    ),
    "math.lcm": partial(number_functions.chained, "lcm", 1),
    "math.prod": number_functions.prod,
    "math.trunc": partial(number_functions.rounding, "to_int"),
    "operator.attrgetter": library_functions.attribute_getter,
    "operator.methodcaller": library_functions.method_caller,
    "random.Random": _new_random,
    "typing.assert_never": _assert_never,
}

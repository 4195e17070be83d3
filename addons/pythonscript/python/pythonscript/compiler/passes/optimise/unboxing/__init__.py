"""Holds a tuple of two ints in a Vector4i, where only compiled functions' variables can see it.

The engine allocates an Array, counts it at each copy and hashes it item by item. `flow` finds the pairs that
gain, and `vectors` has their form. GDScript may call any function, so one whose parameters or result would
change stays as it is, and compiled code calls a copy.
"""

from collections.abc import Container
from dataclasses import replace
from functools import cache

from pythonscript.compiler import ir
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.hidden import Hidden
from pythonscript.compiler.passes.optimise.splicing import UNCOPIED, duplicated
from pythonscript.compiler.passes.optimise.unboxing.conversion import Conversion
from pythonscript.compiler.passes.optimise.unboxing.flow import Flow, callee_of
from pythonscript.compiler.passes.optimise.unboxing.shapes import PAIR

_MENTIONS = (ir.LocalRef, ir.TupleLiteral, ir.Call, ir.MethodCall, ir.Field)
_IS_SAME = ir.Global("is_same")


def unbox_pairs(definitions: Definitions, hot: set[Definition], outside: Container[str] | None) -> None:
    functions = _with_pairs(definitions)
    if not functions:
        return
    hidden = Hidden(definitions, functions, outside)
    called = _called(definitions, functions)
    copyable = {each for each in called if _can_be_copied(each, definitions, hidden)}
    flow = Flow(definitions, copyable | (called & hidden.methods), hidden.fields)
    for function in functions:
        flow.add(function, is_hot=function in hot)
    flow.settle(may_box=not any(map(_may_compare_identities, definitions.functions)))
    originals = {
        each: duplicated(each.code) for each in functions if each in copyable and _changes(each, flow)
    }
    names = {each: f"_{each.script.name.alias}_{each.code.name}_unboxed" for each in originals}
    conversion = Conversion(flow, names)
    for function in functions:
        conversion.convert(function.code)
    for field in hidden.fields:
        conversion.redeclare(field)
    for function, original in originals.items():
        changed = replace(function.code, name=names[function], docstring="", marked=None)
        vars(function.code).update(vars(original))
        copy = definitions.add_copy(function, changed)
        if function in hot:
            hot.add(copy)


def _with_pairs(definitions: Definitions) -> list[Definition]:
    @cache
    def holds_pair(ty: Ty) -> bool:
        return ty == PAIR or any(map(holds_pair, ty.args))

    def mentions_pair(function: Definition) -> bool:
        nodes = (node for cls in _MENTIONS for node in function.nodes[cls])
        return any(node.ty.args and holds_pair(node.ty) for node in nodes)

    own = [each for each in definitions.functions if not each.is_library]
    mentioning = set(filter(mentions_pair, own))
    return [each for each in own if each in mentioning or not mentioning.isdisjoint(each.absorbed)]


def _may_compare_identities(function: Definition) -> bool:
    """`is` could tell that a pair was boxed again. It is refused between tuples, but types may be hidden."""
    if function.is_library or function.code.is_generated:
        return False
    tests = (node for node in function.nodes[ir.Call] if ir.same(node.callee, _IS_SAME))
    return any(
        all(each.ty.has("any", "tuple", "sequence", "iterable") for each in test.arguments) for test in tests
    )


def _called(definitions: Definitions, functions: list[Definition]) -> set[Definition]:
    """Those that another of them calls, or has absorbed."""
    called = {
        callee
        for caller in functions
        for node in ir.walk(*caller.code.body)
        if isinstance(node, ir.CALLS) and (callee := callee_of(node, caller, definitions)) is not caller
    }
    return set(functions) & called.union(*(each.absorbed for each in functions))


def _can_be_copied(function: Definition, definitions: Definitions, hidden: Hidden) -> bool:
    """And so can the original stay as it is, beside the copy."""

    def forbids(node: ir.Node) -> bool:
        if isinstance(node, ir.Field):
            return definitions.variable_of(node, function) in hidden.fields
        return isinstance(node, UNCOPIED) or callee_of(node, function, definitions) in hidden.methods

    return function.cls is function.script.body and not any(map(forbids, ir.walk(function.code)))


def _changes(function: Definition, flow: Flow) -> bool:
    code = function.code
    interface = [flow.shapes[code], *(flow.shapes[each.local] for each in code.parameters)]
    return any(shape.holds_unboxed() for shape in interface)

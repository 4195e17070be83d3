"""Holds a tuple of two ints in a Vector4i, where only compiled functions' variables can see it.

The engine allocates an Array, counts it at each copy and hashes it item by item. `flow` finds the pairs that
gain, and `vectors` has their form. GDScript may call any function, so one whose parameters or result would
change stays as it is, and compiled code calls a copy.
"""

from dataclasses import replace
from functools import cache

from pythonscript.compiler import ir
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.splicing import duplicated
from pythonscript.compiler.passes.optimise.unboxing.conversion import Conversion
from pythonscript.compiler.passes.optimise.unboxing.flow import Flow
from pythonscript.compiler.passes.optimise.unboxing.shapes import PAIR

_UNCOPIED = (ir.Lambda, ir.Await, ir.StartGenerator)
_IS_SAME = ir.Global("is_same")


def unbox_pairs(definitions: Definitions, hot: set[Definition]) -> None:
    functions = _with_pairs(definitions)
    if not functions:
        return
    private = _called_privately(definitions, functions)
    flow = Flow(definitions, private)
    for function in functions:
        flow.add(function, is_hot=function in hot)
    flow.settle(may_box=not any(map(_may_compare_identities, definitions.functions)))
    originals = {
        each: duplicated(each.code) for each in functions if each in private and _changes(each, flow)
    }
    names = {each: _free_name(each) for each in originals}
    for function in functions:
        Conversion(flow, names).convert(function.code)
    for function, original in originals.items():
        changed = replace(function.code, name=names[function], docstring="", marked=None)
        vars(function.code).update(vars(original))
        copy = definitions.add_copy(function, changed)
        hot.update([copy] * (function in hot))


def _with_pairs(definitions: Definitions) -> list[Definition]:
    @cache
    def holds_pair(ty: Ty) -> bool:
        return ty == PAIR or any(map(holds_pair, ty.args))

    def mentions_pair(function: Definition) -> bool:
        nodes = (node for cls in (ir.LocalRef, ir.TupleLiteral, ir.Call) for node in function.nodes[cls])
        return any(node.ty.args and holds_pair(node.ty) for node in nodes)

    return [each for each in definitions.functions if not each.is_library and mentions_pair(each)]


def _may_compare_identities(function: Definition) -> bool:
    """`is` could tell that a pair was boxed again. It is refused between tuples, but types may be hidden."""
    if function.is_library or function.code.is_generated:
        return False
    tests = (node for node in function.nodes[ir.Call] if ir.same(node.callee, _IS_SAME))
    return any(
        all(each.ty.has("any", "tuple", "sequence", "iterable") for each in test.arguments) for test in tests
    )


def _called_privately(definitions: Definitions, functions: list[Definition]) -> set[Definition]:
    """Those of the functions that can be copied, and that another of them calls."""
    called = {
        callee
        for caller in functions
        for node in ir.walk(*caller.code.body)
        if isinstance(node, ir.Call) and (callee := definitions.only_callee(node, caller)) is not caller
    }
    return {
        each
        for each in functions
        if each in called
        and each.cls is each.script.body
        and not any(isinstance(node, _UNCOPIED) for node in ir.walk(each.code))
    }


def _changes(function: Definition, flow: Flow) -> bool:
    code = function.code
    interface = [flow.shapes[code], *(flow.shapes[each.local] for each in code.parameters)]
    return any(shape.holds_unboxed() for shape in interface)


def _free_name(function: Definition) -> str:
    name = f"_{function.code.name}_unboxed"
    while any(member.name == name for member in (*function.cls.variables, *function.cls.definitions)):
        name += "_"
    return name

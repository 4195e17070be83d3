"""Holds a tuple of two ints in a Vector4i, where only compiled functions' variables can see it.

The engine allocates an Array, counts it at each copy and hashes it item by item. `flow` finds the pairs that
gain, and `vectors` has their form. GDScript may call any function, so one whose parameters or result would
change stays as it is, and compiled code calls a copy.
"""

from dataclasses import replace
from functools import cache

from pythonscript.compiler import ir
from pythonscript.compiler.model.stdlib import is_deque
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.deque_fields import holds_a_deque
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
    fields = _hidden_fields(definitions, functions)
    private = _called_privately(definitions, functions, fields)
    flow = Flow(definitions, private, fields)
    for function in functions:
        flow.add(function, is_hot=function in hot)
    flow.settle(may_box=not any(map(_may_compare_identities, definitions.functions)))
    originals = {
        each: duplicated(each.code) for each in functions if each in private and _changes(each, flow)
    }
    names = {each: f"_{each.script.name.alias}_{each.code.name}_unboxed" for each in originals}
    for function in functions:
        Conversion(flow, names).convert(function.code)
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
        nodes = (
            node for cls in (ir.LocalRef, ir.TupleLiteral, ir.Call, ir.Field) for node in function.nodes[cls]
        )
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


def _hidden_fields(definitions: Definitions, functions: list[Definition]) -> set[str]:
    """Of plain objects, with a `deque` that only these functions reach. GDScript cannot look into either."""
    members = [(cls, each) for cls in definitions.classes for each in cls.variables]
    names = {each.name for _, each in members if holds_a_deque(each)}
    if not names:
        return names
    names -= {each.name for cls, each in members if not holds_a_deque(each) or _is_of_the_engine(cls)}
    others = [each.code for each in definitions.functions if each not in functions]
    unseen = set(ir.walk(*others, *definitions.initial_values))
    for node in (*unseen, *ir.walk(*(each.code for each in functions))):
        if isinstance(node, ir.Field):
            if node in unseen or not node.stored or not is_deque(node.ty.without_none):
                names.discard(node.name)
        elif isinstance(node, ir.StringName | ir.Const):
            names.discard(node.name if isinstance(node, ir.StringName) else str(node.value))
    return names


def _is_of_the_engine(cls: ir.Class) -> bool:
    return not cls.ty.info or cls.ty.info.has_base("godot.Object")


def _called_privately(
    definitions: Definitions, functions: list[Definition], fields: set[str]
) -> set[Definition]:
    """Those that another of them calls, and whose original can stay as it is beside a copy."""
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
        and not any(
            isinstance(node, _UNCOPIED) or (isinstance(node, ir.Field) and node.name in fields)
            for node in ir.walk(each.code)
        )
    }


def _changes(function: Definition, flow: Flow) -> bool:
    code = function.code
    interface = [flow.shapes[code], *(flow.shapes[each.local] for each in code.parameters)]
    return any(shape.holds_unboxed() for shape in interface)

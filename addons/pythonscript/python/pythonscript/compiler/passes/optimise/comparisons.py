"""Compares objects of a class that has no subclass, without asking which special methods they have.

A dataclass or a NamedTuple is compared field by field, in line, and sorted by a key of its fields.
"""

from dataclasses import replace

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import BOOL, CALLABLE, INT, STR, Ty, is_plain_class, list_of
from pythonscript.compiler.passes.optimise.definitions import Definitions
from pythonscript.compiler.passes.optimise.keys import KEY_POSITIONS
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_SEARCHED = {
    "PyValues.contains": ("list", "tuple"),
    "PyLists.count": ("list", "tuple"),
    "PyLists.index": ("list",),
    "PyLists.remove": ("list",),
}


class Comparisons:
    def __init__(self, definitions: Definitions) -> None:
        self._definitions = definitions
        infos = filter(is_plain_class, (each.ty.info for each in definitions.classes))
        self._final = set(filter(definitions.final_class, infos))
        self._ties: dict[TypeInfo | None, Expr] = {}
        """What each generated `__eq__` gives for an object of its own class, before any pass."""
        self._fields: dict[TypeInfo | None, tuple[Expr, ...]] = {}
        """Those that it compares."""
        for function in (each for each in definitions.functions if each.code.is_generated):
            match function.code.name, function.code.body:
                case "__eq__", [ir.If([ir.Branch(body=[ir.Return(Expr() as tie)])]), *_]:
                    self._ties[function.cls.ty.info] = tie
                case _, [ir.Return(ir.TupleLiteral(fields))]:
                    self._fields[function.cls.ty.info] = fields
        self._expanding: set[TypeInfo] = set()

    def expand(self, rewriter: Rewriter, node: Expr) -> Expr | None:
        if not rewriter.is_hot or not isinstance(node, ir.Primitive | ir.MethodCall):
            return None
        match node:
            case ir.Primitive("PyValues.eq", [a, b]):
                info = self._class(a.ty.without_none, b.ty.without_none, "__eq__")
                is_known = info in self._ties or a.ty.kind == b.ty.kind == "object"
                return (
                    self._equal(rewriter, info, *map(rewriter.reusable, (a, b)))
                    if info and is_known
                    else None
                )
            case ir.Primitive("PyValues.less", [a, b, *options]) if len(options) < 2:
                return self._less(rewriter, a, "__le__" if options and options[0].value else "__lt__", b)
            case ir.MethodCall(a, "__lt__", [b]) if not b.effects:
                return self._less(rewriter, a, "__lt__", b)
            case ir.Primitive(name, [items, item]) if items.ty.kind in _SEARCHED.get(name, ()):
                info = self._class(items.ty.item, item.ty, "__eq__")
                return self._search(rewriter, info, node) if info else None
            case ir.Primitive(name, [items, *_]) if name in KEY_POSITIONS:
                return self._by_fields(rewriter, node) if items.ty.kind in ("list", "tuple", "set") else None
        return None

    def _class(self, first: Ty, second: Ty, method: str) -> TypeInfo | None:
        info = first.info
        if not info or not first.kind == second.kind == "object" or info is not second.info:
            return None
        is_settled = info in self._final and self._definitions.inherited(info.mro, method)
        return info if is_settled and info not in self._expanding else None

    def _equal(self, rewriter: Rewriter, info: TypeInfo, a: Expr, b: Expr) -> Expr:
        if info not in self._ties:
            return self._asked(rewriter, info, a, b)
        equal = _moved(self._ties[info], a.typed(a.ty.without_none), b.typed(b.ty.without_none))
        if not a.ty.kind == b.ty.kind == "object":
            equal = ir.choice(ir.joined("and", [a, b]), equal, ir.binary(a, "==", b), BOOL)
        self._expanding.add(info)  # A field may be of the same class.
        equal = rewriter.value(equal)
        self._expanding.remove(info)
        return equal

    def _asked(self, rewriter: Rewriter, info: TypeInfo, a: Expr, b: Expr) -> Expr:
        """By the class's own `__eq__`, which may decline."""
        answer = rewriter.temporary(ir.method(a, "__eq__", [b], effects=True))
        if self._definitions.inherited(info.mro, "__eq__")[0].code.result == ir.VARIANT:
            answer.local.is_opaque = True
            for other in (ir.method(b, "__eq__", [a], effects=True), ir.binary(a, "==", b)):
                rewriter.if_(ir.is_type(answer, "StringName"), [ir.Assign(answer, other)])
        return ir.Truth(answer, ty=BOOL)

    def _ordered_fields(self, first: Ty, second: Ty, method: str) -> tuple[Expr, ...]:
        """None, unless that is the generated method."""
        info = self._class(first, second, method)
        is_generated = info and self._definitions.inherited(info.mro, method)[0].code.is_generated
        is_own = info and self._definitions.inherited([info], method)
        return self._fields.get(info, ()) if is_generated and is_own else ()

    def _less(self, rewriter: Rewriter, a: Expr, method: str, b: Expr) -> Expr | None:
        if not (fields := self._ordered_fields(a.ty, b.ty, method)):
            return None
        a, b = rewriter.reusable(a), rewriter.reusable(b)
        by_method = ir.method(a, method, [b], BOOL, effects=True)
        if not _is_exact_scalar(fields[0].ty):
            return by_method
        ours, theirs = (rewriter.temporary(_moved(fields[0], each, each)) for each in (a, b))
        is_open, by_the_rest = ir.negated(ir.binary(theirs, "<", ours)), by_method
        if len(fields) == 2 and all(each.ty in (INT, STR) for each in fields):
            operator = "<" if method == "__lt__" else "<="
            by_the_rest = ir.binary(_moved(fields[1], a, a), operator, _moved(fields[1], b, b))
        return ir.joined("or", [ir.binary(ours, "<", theirs), ir.joined("and", [is_open, by_the_rest])])

    def _search(self, rewriter: Rewriter, info: TypeInfo, call: ir.Primitive) -> Expr:
        items, sought = map(rewriter.reusable, call.arguments)
        item, count = rewriter.new_local("item", sought.ty), rewriter.temporary(ir.literal(0))
        step = ir.Assign(count, ir.binary(count, "+", ir.literal(1), INT), augmented=True)
        is_equal = ir.primitive("PyValues.eq", [item, sought], BOOL, effects=True)
        if info not in self._ties:
            is_equal = ir.joined("or", [ir.binary(item, "==", sought), is_equal])
        is_counting = call.name == "PyLists.count"
        test = ir.If([ir.Branch(is_equal, [step if is_counting else ir.Break()])])
        rewriter.add(
            ir.For(item.local, items, rewriter.block([test, *[step] * (not is_counting)], is_loop=True))
        )
        if is_counting:
            return count
        is_found = ir.binary(count, "<", ir.method(items, "size", [], INT))
        if call.name == "PyValues.contains":
            return is_found
        failure = ir.with_operands(call, [ir.array([], items.ty), sought])
        if call.name == "PyLists.index":
            return ir.choice(is_found, count, failure, INT)
        rewriter.if_(is_found, [ir.Eval(ir.void(ir.method(items, "remove_at", [count])))], [ir.Eval(failure)])
        return ir.NOTHING

    def _by_fields(self, rewriter: Rewriter, call: ir.Primitive) -> Expr | None:
        arguments, at, ty = list(call.arguments), KEY_POSITIONS[call.name], call.arguments[0].ty.item
        fields = (
            self._ordered_fields(ty, ty, "__lt__") if all(map(ir.is_null, arguments[at : at + 1])) else ()
        )
        if not fields or not all(_is_exact_scalar(each.ty) for each in fields):
            return None
        if not self._ordered_fields(ty, ty, "__gt__"):
            return None
        item = ir.ref(local := ir.Local("item", is_temporary=True), ty)
        rank = ir.tuple_literal([_moved(each, item, item) for each in fields])
        arguments[at : at + 1] = [
            ir.Lambda([ir.Param(local)], [ir.Return(rank)], [], inline=True, ty=CALLABLE)
        ]
        if arguments[0].ty.kind == "set":
            arguments[0] = ir.method(arguments[0], "keys", [], list_of(ty))
        return rewriter.apply(replace(call, arguments=tuple(arguments)))


def _is_exact_scalar(ty: Ty) -> bool:
    return ty.kind in ("int", "float", "str") and ty.is_exact


def _moved(expression: Expr, this: Expr, other: Expr) -> Expr:
    """Out of a generated method, whose only objects are these two."""

    def moved(node: Expr) -> Expr:
        if not isinstance(node, ir.Field):
            return node
        return replace(node, owner=this if ir.is_self(node.owner) else other, implicit=False)

    return ir.rewrite(expression, moved)

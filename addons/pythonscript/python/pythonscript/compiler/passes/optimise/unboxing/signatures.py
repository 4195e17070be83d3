"""How values pass through the operations that never look inside a container's items.

A signature gives the operands, with a receiver first, and then the result. Those at the end may be left out.
`[a]` is a list, a set, a `deque` or a dict's keys, `{a: b}` a dict and `(a, b)` a tuple. The same letter is
held the same way. `_` is held as usual, and so is everything that an unlisted operation takes or gives.
"""

import ast
from dataclasses import dataclass

from pythonscript.compiler import ir
from pythonscript.compiler.model.stdlib import is_deque, is_library_object
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.definitions import Definition
from pythonscript.compiler.passes.optimise.unboxing.shapes import ITEM, VALUE, Shape, container, foreign


@dataclass(frozen=True)
class Signature:
    operands: tuple[ast.expr, ...]
    result: ast.expr
    searches: bool
    """It hashes or compares `a`."""
    may_give_none: bool


def shape_of(term: ast.expr, letters: dict[str, Shape]) -> Shape:
    parts: dict[str | int, ast.expr]
    match term:
        case ast.Name(letter):
            return foreign() if letter == "_" else letters.setdefault(letter, Shape())
        case ast.List([item]):
            parts = {ITEM: item}
        case ast.Dict([ast.expr() as key], [value]):
            parts = {ITEM: key, VALUE: value}
        case ast.Tuple(items):
            parts = dict(enumerate(items))
    shape = container()
    for key_or_index, part in parts.items():
        shape.part(key_or_index).join(shape_of(part, letters))
    return shape


def _table(*, moves: dict[str, str], searches: dict[str, str]) -> dict[str, Signature]:
    """From the names that have each signature. A `?` at its end says that the result may be None."""
    table: dict[str, Signature] = {}
    for rows in (moves, searches):
        for text, names in rows.items():
            whole = ast.parse(f"[{text.rstrip('?').replace('->', ',')}]", mode="eval").body
            assert isinstance(whole, ast.List)
            *operands, result = whole.elts
            signature = Signature(tuple(operands), result, rows is searches, text.endswith("?"))
            table |= dict.fromkeys(names.split(), signature)
    return table


_METHODS = _table(
    moves={
        "[a] -> _": "size is_empty clear reverse",
        "[a], _ -> _": "resize remove_at",
        "[a], a -> _": "append push_front fill",
        "[a], _, a -> _": "insert",
        "[a], [a] -> _": "append_array assign",
        "[a], _ -> a": "pop_back pop_front pop_at",
        "[a], _, _ -> [a]": "keys slice",
        "{a: b} -> {a: b}": "duplicate",
        "{a: b} -> [b]": "values",
        "{a: _}, _ -> a": "find_key",
        "{a: b}, {a: b}, _ -> {a: b}": "merge merged",
    },
    searches={
        "[a], a -> _": "has erase find count",
        "[a] -> _": "sort",
        "[a] -> a": "min max",
        "[a], a, _ -> _": "bsearch",
        "[a], [a] -> _": "has_all",
        "{a: b}, a, b -> b?": "get get_or_add",
    },
)
_DEQUE = _table(
    moves={
        "a -> a": "_slots _flat",
        "[a] -> [a]": "_items copy",
        "[a], _ -> _": """
            _first _room _short_room maxlen _make_room __len__ __bool__ reverse clear
            _close_up rotate _rotate _rotate_long _turn_left _turn_right _turn_left_by _turn_right_by
        """,
        "[a], a -> _": "append appendleft _put_first",
        "[a], [a] -> _": "extend extendleft _extend_by_list _append_each",
        "[a], _ -> a": "pop popleft _take_first _take_last _head _nth _tail _at __getitem__",
        "[a], _, a -> _": "__setitem__ _put_at insert",
    },
    searches={"[a], a -> _": "__contains__ count"},
)
_COUNTING = _table(
    moves={
        "a -> a": "_entries",
        "[a] -> _": "__len__ clear",
        "{a: _}, _ -> [(a, _)]": "most_common",
    },
    searches={"{a: _}, a, _ -> _": "__contains__ __getitem__ __setitem__ _missing get"},
)
_RANDOM = _table(
    moves={"_, [a] -> a": "choice", "_, [a] -> _": "shuffle", "_, [a], _ -> [a]": "sample"},
    searches={},
)
_HEAPS = _table(
    moves={},
    searches={
        "[a], a, _ -> a": "heappush heapreplace heappushpop",
        "[a], _ -> a": "heappop heapify",
    },
)
_PRIMITIVES = _table(
    moves={
        "[a], _ -> _": "PyLists.delete",
        "[a], _ -> a": "PyLists.pop",
        "[a], _, a -> _": "PyLists.insert",
        "[a], _, _, _ -> [a]": """
            PyLists.of PyLists.reversed PyLists.repeat PyLists.slice PyLists.by_ranks PyLists.by_rows
            PyRuns.items
        """,
        "[a], [a], _, _, _ -> _": "PyLists.splice",
        "a -> a": "PySets.frozen",
        "{a: b}, _ -> [(a, b)]": "PyDicts.items",
        "[a], b -> {a: b}?": "PyDicts.from_keys",
    },
    searches={
        "a, a, _, _ -> _": "PyValues.eq PyValues.less",
        "[a], a -> _": "PyLists.erase PyLists.remove PyLists.count",
        "[a], _ -> [a]": "PySets.of PyLists.sorted_natively PyLists.sort_natively",
        "[a], _ -> a": "PyLists.extreme_natively",
        "[a], [a], _ -> [a]": """
            PySets.common PySets.without PySets.union PySets.difference PySets.intersection
            PySets.symmetric_difference
        """,
        "[a], a -> a": "PyDicts.key",
        "[a], _, a -> a": "PyRuns.heapify PyRuns.push PyRuns.pop PyRuns.replace PyRuns.push_pop",
    },
)
_OPERATORS = _table(
    moves={"[a], [a] -> [a]": "+"},
    searches={"a, a -> _": "== != < <= > >=", "a, [a] -> _": "in"},
)
_OTHERS = _table(
    moves={"[a] -> _": "len", "[a], _ -> [a]": "deque", "_, _, _, _ -> {a: _}": "counting"},
    searches={"{a: b}, a, [b] -> b": "pop_or", "[a], _, _, [a] -> a": "extreme"},
)
_BUILT_IN = ("list", "tuple", "dict", "set")


def signature_of(node: ir.Expr, callee: Definition | None) -> Signature | None:
    match node:
        case ir.MethodCall(receiver=owner) | ir.Field(owner=owner):
            return _members(owner.ty).get(node.name) if not isinstance(owner, ir.SelfRef) else None
        case ir.Primitive("PyDicts.pop", [_, _, ir.ListLiteral([_])]):
            return _OTHERS["pop_or"]  # With no default, the error would show the key.
        case ir.Primitive("PyLists.extreme", [_, _] | [_, _, ir.Const(value=None), *_]):
            return _OTHERS["extreme"]
        case ir.Primitive():
            return _PRIMITIVES.get(node.name)
        case ir.Binary(operator="+") if node.left.ty.kind != "list":
            return None
        case ir.Binary():
            return _OPERATORS.get(node.operator.removeprefix("not "))
        case ir.Call(ir.Global("len", None)) if not callee:
            return _OTHERS["len"]
        case ir.Call() if callee and callee.is_of_heapq:
            return _HEAPS.get(callee.code.name.partition("_")[0])
        case ir.New() if is_deque(node.ty):
            return _OTHERS["deque"]
        case ir.New() if _is_new_and_never_raises(node):
            return _OTHERS["counting"]
    return None


def _members(ty: Ty) -> dict[str, Signature]:
    if ty.kind in _BUILT_IN:
        return _METHODS
    if ty.kind == "random":
        return _RANDOM
    if any(is_library_object(ty, f"mappings.{name}") for name in ("Counter", "defaultdict", "DictObject")):
        return _COUNTING
    return _DEQUE if is_deque(ty) else {}


def _is_new_and_never_raises(made: ir.New) -> bool:
    """An empty mapping that has a value for every key."""
    match made.arguments:
        case [ir.Const(value=None), ir.DictLiteral([])]:
            return is_library_object(made.ty, "mappings.Counter")
        case [factory, ir.TupleLiteral([]), _, ir.DictLiteral([])]:
            return is_library_object(made.ty, "mappings.defaultdict") and factory.ty.kind in (
                "callable",
                "class",
            )
    return False

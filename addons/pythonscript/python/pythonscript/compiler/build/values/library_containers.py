"""Quick forms of what is done most to a `deque`, `defaultdict`, `Counter` or `OrderedDict`."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import keys, logic, mappings
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.stdlib import is_library_object
from pythonscript.compiler.model.types import ANY, BOOL, Ty, list_of


def _call(builder: Builder, owner: Expr, name: str, *given: Expr) -> Expr:
    method = n.MemberExpr(builder.placeholder(owner), name)
    return builder.call(syntax.call_of(method, list(map(builder.placeholder, given))))


def deque_items(builder: Builder, deque: Expr) -> Expr:
    """The deque's own list."""
    return _call(builder, deque, "_flat").typed(list_of(deque.ty.args[0] if deque.ty.args else ANY))


def typed_entries(builder: Builder, mapping: Expr) -> Expr:
    """Its Dictionary. Values that unannotated code may have put there are not taken on trust."""
    entries = mappings.entries(builder, mapping)
    key, value = entries.ty.args
    return entries.typed(Ty("dict", (key, value if builder.is_annotated and key != ANY else ANY)))


def item_of(builder: Builder, mapping: Expr, index: Expr) -> Expr:
    mapping, index = builder.spill(mapping, "mapping"), builder.spill(index, "key")
    entries, key = keys.key_in(builder, typed_entries(builder, mapping), index)
    key, value = builder.spill(key, "key"), entries.ty.value
    info = mapping.ty.info
    if info and is_library_object(mapping.ty, "mappings.Counter") and not builder.program.descendants[info]:
        return ir.method(entries.plain, "get", [key.plain, ir.literal(0)], value)
    missing = builder.detached(partial(_call, builder, mapping, "_missing", key))
    found = ir.Index(entries.plain, key.plain, False, ty=ANY)
    return logic.choose(builder, ir.binary(key.plain, "in", entries, BOOL), ([], found), missing).typed(value)

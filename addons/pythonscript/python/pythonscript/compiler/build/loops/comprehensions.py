"""List, set and dict comprehensions."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.loops import derived_loops
from pythonscript.compiler.build.values import displays, keys, sets
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, Ty, list_of
from pythonscript.compiler.refusals import Unsupported


def build_comprehension(
    builder: Builder, display: n.ListComprehension | n.SetComprehension | n.DictionaryComprehension
) -> Expr:
    ty = builder.type_of(display)
    if isinstance(display, n.ListComprehension):
        result = builder.temporary(ir.array([], ty if ty.kind == "list" else list_of(ANY)), "items")
        displays.extend(builder, result, display.generator)
        return result
    if isinstance(display, n.SetComprehension):
        return sets.make(
            builder, iteration.array_of(builder, display.generator, ordered=False).typed(list_of(ty.item))
        )
    result = builder.temporary(
        ir.dictionary([], ty if ty.kind == "dict" else Ty("dict", (ANY, ANY))), "entries"
    )

    def put() -> None:
        if display.key is None:
            raise Unsupported("`**` in a comprehension cannot be compiled", "Use update() in a loop")
        parts = [
            partial(builder.expr_as, display.key, ty.item),
            partial(builder.expr_as, display.value, ty.value),
        ]
        key, value = builder.ordered(parts, any_order=True)
        builder.assign(ir.index(result, keys.key_in(builder, result, key)[1]), value)

    derived_loops.clauses(builder, display, put)
    return result

"""Joins the pieces of an f-string with `str()`, which is much faster than the engine's `%`."""

import re

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import INT, STR
from pythonscript.compiler.passes.optimise.rewriter import Rewriter

_DIRECTIVE = re.compile(r"(%%|%s|%0?\d*d)")


def expand(rewriter: Rewriter, node: Expr) -> Expr | None:
    match node:
        case ir.Binary(ir.Const(value=str(template)), "%", ir.ListLiteral(items)) if rewriter.is_hot:
            parts = _DIRECTIVE.split(template)
            directives = [each for each in parts[1::2] if each != "%%"]
            is_plain = "%" not in "".join(parts[::2]) and len(directives) == len(items)
            if is_plain and all(item.ty in (INT, STR) for item in items):
                return ir.native("str", _pieces(parts, list(items)), STR)
    return None


def _pieces(parts: list[str], items: list[Expr]) -> list[Expr]:
    return [
        ir.literal(part.replace("%%", "%")) if at % 2 == 0 or part == "%%" else _shown(part, items.pop(0))
        for at, part in enumerate(parts)
        if part
    ]


def _shown(directive: str, item: Expr) -> Expr:
    if directive in ("%s", "%d"):
        return item
    padding = [ir.literal(int(directive[1:-1])), ir.literal("0" if directive[1] == "0" else " ")]
    padded = ir.method(ir.native("str", [item], STR), "lpad", padding, STR)
    if directive[1] != "0" or item.natural:
        return padded
    signed = ir.binary(ir.literal(directive), "%", item, STR)  # A sign goes before the zeros.
    return (
        signed
        if not isinstance(item, ir.LocalRef | ir.Field) or item.effects
        else ir.choice(ir.binary(item, ">=", ir.literal(0)), padded, signed, STR)
    )

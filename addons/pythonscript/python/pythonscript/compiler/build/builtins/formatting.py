"""f-strings, str.format() and print()."""

import string
from collections.abc import Iterator
from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, iteration, sources
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.sources import Item
from pythonscript.compiler.build.values import displays, strings
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, STR, Ty, list_of
from pythonscript.compiler.refusals import Unsupported


def join_display(builder: Builder, items: list[n.Expression]) -> Expr:
    """`"".join([...])`, which is how mypy spells an f-string."""
    return strings.concatenated(builder.ordered(builder.thunks(*items)))


def format_call(builder: Builder, template: str, site: n.CallExpr) -> Expr:
    if (
        template in ("{:{}}", "{!r:{}}", "{!s:{}}", "{!a:{}}") and len(site.args) == 2
    ):  # A field of an f-string.
        conversion = template[2] if template[1] == "!" else None
        value, spec = builder.ordered(
            [
                lambda: strings.converted(builder, displays.unnarrowed(builder, site.args[0]), conversion),
                *builder.thunks(site.args[1]),
            ]
        )
        return strings.formatted(builder, value, spec)
    if n.ARG_STAR2 in site.arg_kinds:
        return format_unknown(builder, ir.literal(template), site)
    given = arguments.spread(builder, site)
    values = [builder.spill(displays.unnarrowed(builder, value)) for _, value in given]
    by_name = {name or str(at): expr for at, ((name, _), expr) in enumerate(zip(given, values, strict=True))}
    return _filled(builder, template, by_name, iter(range(len(values) + 1)))


def format_unknown(builder: Builder, template: Expr, site: n.CallExpr) -> Expr:
    """format() on a template that only the running program knows, such as a translated one."""
    template = builder.spill(template, "template")
    fields = builder.temporary(ir.dictionary([], Ty("dict", (STR, ANY))), "fields")
    for at, (kind, name, argument) in enumerate(zip(site.arg_kinds, site.arg_names, site.args, strict=True)):
        expr = displays.unnarrowed(builder, argument)
        strings.check_printable(builder, expr.ty)
        if kind == n.ARG_STAR or strings.enum_positions(builder, expr.ty) is not ir.NULL:
            raise Unsupported("format() needs a constant format string for this", "Pass plain values singly")
        if kind == n.ARG_STAR2:
            builder.evaluate(ir.void(ir.method(fields, "merge", [expr])))
        else:
            builder.assign(ir.index(fields, ir.literal(name or str(at))), expr)
    return ir.primitive("PyAny.format", [template, fields], STR, effects=True)


def _filled(builder: Builder, template: str, values: dict[str, Expr], positions: Iterator[int]) -> Expr:
    pieces = []
    for plain, name, spec, conversion in string.Formatter().parse(template):
        pieces.append(ir.literal(plain))
        if name is not None:
            value = values.get(name or str(next(positions)))
            if value is None:
                raise Unsupported(f"the format field `{{{name}}}` cannot be compiled", "Use an f-string")
            pieces.append(
                strings.formatted(
                    builder,
                    strings.converted(builder, value, conversion),
                    _filled(builder, spec or "", values, positions),
                )
            )
    return strings.concatenated(pieces)


def print_call(builder: Builder, site: n.CallExpr) -> Expr:
    keywords = syntax.keywords(site)
    keywords.pop("flush", None)
    separator = keywords.pop("sep", n.StrExpr(" "))
    if keywords or not isinstance(separator, n.StrExpr):
        raise Unsupported("print() writes whole lines, with a fixed `sep`", "Build the line, then print it")
    if n.ARG_STAR in site.arg_kinds:
        return _print_unpacked(builder, site, ir.literal(separator.value))
    values = builder.ordered(
        [partial(displays.unnarrowed, builder, v) for name, v in arguments.spread(builder, site) if not name],
        any_order=True,
    )
    pieces = [
        piece
        for value in _all_first(builder, values)
        for piece in (ir.literal(separator.value), strings.text(builder, value))
    ]
    return ir.void(ir.native("print", [strings.concatenated(pieces[1:])]))


def _all_first(builder: Builder, values: list[Expr]) -> list[Expr]:
    """Python evaluates every argument before it turns the first into text."""

    def is_disturbed(at: int, value: Expr) -> bool:
        is_fixed = all(o.kind in ("none", "bool", "int", "float", "str", "bytes") for o in value.ty.options)
        later = values[at + 1 :]
        if strings.runs_own_code(builder, value.ty):
            return not all(each.stable for each in later)
        return not is_fixed and any(each.effects for each in later)

    if any(is_disturbed(at, value) for at, value in enumerate(values)):
        return [builder.spill(value) for value in values]
    return values


def _print_unpacked(builder: Builder, site: n.CallExpr, separator: Expr) -> Expr:
    given: list[Expr | list[Expr]] = []
    for kind, argument in zip(site.arg_kinds, site.args, strict=True):
        if kind == n.ARG_STAR:
            given.append(builder.spill(iteration.array_of(builder, argument, new=True), "items"))
        elif kind == n.ARG_POS:
            given.append([builder.spill(displays.unnarrowed(builder, argument))])
    words = builder.temporary(ir.array([], list_of(STR)), "words")

    def add(item: Item) -> None:
        builder.append(words, strings.text(builder, sources.as_value(item)))

    for each in given:
        if isinstance(each, list):
            add(each[0])
        else:
            builder.iterate(builder.placeholder(each)).run(add)
    return ir.void(ir.native("print", [ir.method(separator, "join", [words], STR)]))

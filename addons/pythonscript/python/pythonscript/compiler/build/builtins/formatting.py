"""f-strings and str.format()."""

import string
from collections.abc import Iterator

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import displays, mappings, strings, type_tests
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.types import ANY, STR, Ty
from pythonscript.compiler.refusals import Unsupported


def join_display(builder: Builder, items: list[n.Expression]) -> Expr:
    """`"".join([...])`, which is how mypy spells an f-string."""
    return strings.concatenated(builder.ordered(builder.thunks(*items)))


def format_call(builder: Builder, template: str, site: n.CallExpr) -> Expr:
    if (
        template in ("{:{}}", "{!r:{}}", "{!s:{}}", "{!a:{}}") and len(site.args) == 2
    ):  # A field of an f-string.
        conversion = template[2] if template[1] == "!" else None
        build = displays.unnarrowed if conversion else shown
        value, spec = builder.ordered(
            [
                lambda: strings.converted(builder, build(builder, site.args[0]), conversion),
                *builder.thunks(site.args[1]),
            ]
        )
        return strings.formatted(builder, value, spec)
    starred = (each for kind, each in zip(site.arg_kinds, site.args, strict=True) if kind == n.ARG_STAR)
    if n.ARG_STAR2 in site.arg_kinds or not all(builder.type_of(each).fixed for each in starred):
        for _, name, _, _ in string.Formatter().parse(template):
            if name and {".", "["} & set(name):
                raise Unsupported(f"the format field `{{{name}}}` cannot be compiled", "Use an f-string")
        return format_unknown(builder, ir.literal(template), site)
    given = arguments.spread(builder, site)
    values = [builder.spill(displays.unnarrowed(builder, value)) for _, value in given]
    by_name = {name or str(at): expr for at, ((name, _), expr) in enumerate(zip(given, values, strict=True))}
    return _filled(builder, template, by_name, iter(range(len(values) + 1)))


def format_unknown(builder: Builder, template: Expr, site: n.CallExpr) -> Expr:
    """format() on a template that only the running program knows, such as a translated one."""
    template = builder.spill(template, "template")
    fields = builder.temporary(ir.dictionary([], Ty("dict", (STR, ANY))), "fields")
    for kind, name, argument in zip(site.arg_kinds, site.arg_names, site.args, strict=True):
        is_starred = kind == n.ARG_STAR
        expr = iteration.array_of(builder, argument) if is_starred else displays.unnarrowed(builder, argument)
        strings.check_printable(builder, expr.ty)
        if strings.enum_positions(builder, expr.ty) is not ir.NULL:
            raise Unsupported("format() needs a constant format string for this", "Pass plain values singly")
        if kind == n.ARG_STAR2 and is_mapping(expr.ty) and getattr(site.callee, "name", "") == "format_map":
            raise Unsupported(f"format_map() would not get the defaults of a `{expr.ty}`", "Use an f-string")
        if kind == n.ARG_STAR2:
            builder.evaluate(ir.void(ir.method(fields, "merge", [mappings.plain(builder, expr)])))
        elif name:
            builder.assign(ir.index(fields, ir.literal(name)), expr)
        else:
            values = expr if is_starred else ir.array([expr])
            builder.evaluate(ir.void(ir.primitive("PyAny.add_fields", [fields, values], effects=True)))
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


def shown(builder: Builder, expression: n.Expression) -> Expr:
    """A value that is about to become text. `type(x)` is no value in compiled code, but it has a text."""
    if subject := type_tests.subject_of_type(expression):
        return type_tests.type_text(builder, builder.expr(subject))
    return displays.unnarrowed(builder, expression)

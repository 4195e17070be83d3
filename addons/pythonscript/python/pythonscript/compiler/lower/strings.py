"""str(), repr(), f-strings, format() and `%`."""

import re
import string
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler.emit.code import NULL, Code, array, binary, call, derived, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, STR, Ty, list_of
from pythonscript.compiler.refusals import Unsupported

from . import annotations, arguments, displays, enums, expressions, flows, loops, records
from .context import Context

_TEXT_DIRECTIVE = re.compile(r"%%|(%[-+ #0]*\d*(?:\.\d*)?)([sr])")


def _check_printable(cx: Context, ty: Ty) -> None:
    for option in ty.options:
        if option.kind == "set":
            raise flows.set_order()
        if option.kind in ("range", "view", "iterator", "callable", "class"):
            advice = "Use its __name__" if option.kind == "class" else "Convert it with list(...)"
            raise Unsupported(f"the text of a {option.kind} differs between runtimes", advice)
        is_native = option.kind == "object" and option.info and option.info.has_base("godot.Object")
        if is_native and option.info and not cx.program.may_define(option.info, "__str__", "__repr__"):
            raise Unsupported("the text of an engine object differs between runtimes", "Use its name")
        for part in option.args if option.kind != "object" else ():
            _check_printable(cx, part)


def _check_undisguised(cx: Context, ty: Ty) -> None:
    if flows.may_be_disguised(cx, ty):
        raise Unsupported(
            f"the program keeps an IntEnum's member or a range as `{ty}`, and its repr() would differ here",
            "Give the value its own type, or convert it with int(...) or list(...) when storing it",
        )
    for part in ty.args if ty.kind != "object" else ():
        _check_undisguised(cx, part)


def _enum_positions(cx: Context, ty: Ty) -> Code:
    """For `PyRepr.repr`: a member of an IntEnum is held as a plain int, so its class must be told."""
    ty = ty.solid
    if ty.kind in ("int", "str") and ty.info:
        return Code(annotations.class_reference(cx, ty.info), ANY, stable=True)
    parts = [_enum_positions(cx, part) for part in ty.args if ty.kind != "object"]
    if all(part is NULL for part in parts):
        return NULL
    if ty.kind == "union":
        raise Unsupported(
            f"compiled code cannot tell an enum's member from the rest of `{ty}`", "Use its .name"
        )
    return array(parts, ANY)


def representation(cx: Context, code: Code) -> Code:
    if code.ty == INT:
        return replace(call("str", [code], STR), shown=code.text)
    if code.ty == STR:
        return call("PyText.repr", [code], STR)
    if code.ty == FLOAT:
        return call("PyFormat.float_repr", [code], STR)
    _check_printable(cx, code.ty)
    _check_undisguised(cx, code.ty)
    positions = _enum_positions(cx, code.ty)
    return call(
        "PyRepr.repr", [code] if positions is NULL else [code, positions], STR, _runs_own_code(cx, code.ty)
    )


def _runs_own_code(cx: Context, ty: Ty) -> bool:
    methods = ("__str__", "__repr__", "__format__")
    return any(
        o.info and not records.is_record(o.info) and cx.program.may_define(o.info, *methods)
        for o in ty.options
    )


def text(cx: Context, code: Code) -> Code:
    ty = code.ty
    if ty.kind in ("int", "str") and ty.info:
        return enums.text(cx, code, ty.info)
    if ty == STR:
        return code
    if ty.kind == "value":
        return call("str", [code], STR)
    if ty in (INT, FLOAT, BOOL) or all(
        option.kind in ("list", "tuple", "dict", "none") for option in ty.options
    ):
        return representation(cx, code)
    if any(o.kind in ("int", "str") and o.info and not enums.prints_as_value(cx, o.info) for o in ty.options):
        raise Unsupported(
            f"compiled code cannot tell an enum's member from the rest of `{ty}`", "Narrow it first"
        )
    _check_printable(cx, ty)
    return call("PyRepr.text", [code], STR, _runs_own_code(cx, ty))


def formatted(cx: Context, code: Code, spec: Code) -> Code:
    has_own_format = any(
        o.kind == "object" and o.info and cx.program.may_define(o.info, "__format__") for o in code.ty.options
    )
    if spec.value == "" and not has_own_format:
        return text(cx, code)
    if code.ty.kind in ("int", "str") and code.ty.info and not code.ty.info.has_base("enum.ReprEnum"):
        code = text(cx, code)
    if isinstance(spec.value, str) and (native := _natively_formatted(code, spec.value)):
        return native
    is_plain = all(option.kind in ("int", "float", "bool", "str") for option in code.ty.options)
    return call("PyFormat.spec" if is_plain else "PyRepr.format", [code, spec], STR, has_own_format)


def _natively_formatted(code: Code, spec: str) -> Code | None:
    """The commonest specifications, which then need no parsing at run time."""
    if code.ty == INT and (found := re.fullmatch(r"(0?[1-9]\d?)?d?", spec)):
        directive = f"%{found[1] or ''}d"
        return replace(binary(literal(directive), "%", code, STR), shown=code.text, directive=directive)
    if code.ty == FLOAT and (found := re.fullmatch(r"\.(\d)f", spec)):
        return call("PyFormat.fixed", [code, literal(int(found[1]))], STR)
    if code.ty == STR and (found := re.fullmatch(r"([<>]?)([1-9]\d?)", spec)):
        return derived(f"{code.atom}.{'lpad' if found[1] == '>' else 'rpad'}({found[2]})", STR, [code])
    return None


def concatenated(pieces: list[Code]) -> Code:
    """As a person would write it: `a + b`, or a format string once there is more to it."""
    pieces = [piece for piece in pieces if piece.value != ""]
    known = [piece.value for piece in pieces if isinstance(piece.value, str) and piece.text.startswith('"')]
    if len(known) == len(pieces):
        return literal("".join(known))
    if len(pieces) == 1:
        return pieces[0].typed(STR)
    if len(pieces) == 2 and not any(piece.shown for piece in pieces):
        return binary(pieces[0], "+", pieces[1], STR)
    template, fields = "", []
    is_quiet = not any(piece.effects for piece in pieces[1:])
    for piece in pieces:
        if isinstance(piece.value, str) and piece.text.startswith('"'):
            template += piece.value.replace("%", "%%")
        elif piece.shown and is_quiet:
            template += piece.directive
            fields.append(replace(piece, text=piece.shown))
        else:
            template += "%s"
            fields.append(piece)
    return binary(literal(template), "%", array(fields, ANY), STR)


def join_display(cx: Context, items: list[n.Expression]) -> Code:
    """`"".join([...])`, which is how mypy spells an f-string."""
    return concatenated(cx.ordered(expressions.later(cx, *items)))


def _converted(cx: Context, code: Code, conversion: str | None) -> Code:
    if conversion == "a":
        raise Unsupported("the !a conversion cannot be compiled", "Use !r")
    return representation(cx, code) if conversion == "r" else text(cx, code) if conversion else code


def format_call(cx: Context, template: str, site: n.CallExpr) -> Code:
    if (
        template in ("{:{}}", "{!r:{}}", "{!s:{}}", "{!a:{}}") and len(site.args) == 2
    ):  # A field of an f-string.
        conversion = template[2] if template[1] == "!" else None
        value, spec = cx.ordered(
            [
                lambda: _converted(cx, expressions.unnarrowed(cx, site.args[0]), conversion),
                *expressions.later(cx, site.args[1]),
            ]
        )
        return formatted(cx, value, spec)
    if n.ARG_STAR2 in site.arg_kinds:
        return format_unknown(cx, literal(template), site)
    given = arguments.spread(cx, site)
    values = [cx.hold(expressions.unnarrowed(cx, value)) for _, value in given]
    by_name = {name or str(at): code for at, ((name, _), code) in enumerate(zip(given, values, strict=True))}
    return _filled(cx, template, by_name, iter(range(len(values) + 1)))


def format_unknown(cx: Context, template: Code, site: n.CallExpr) -> Code:
    """format() on a template that only the running program knows, such as a translated one."""
    template = cx.hold(template, "template")
    fields = cx.temporary(Code("{}", Ty("dict", (STR, ANY))), "fields")
    for at, (kind, name, argument) in enumerate(zip(site.arg_kinds, site.arg_names, site.args, strict=True)):
        code = expressions.unnarrowed(cx, argument)
        _check_printable(cx, code.ty)
        if kind == n.ARG_STAR or _enum_positions(cx, code.ty) is not NULL:
            raise Unsupported("format() needs a constant format string for this", "Pass plain values singly")
        if kind == n.ARG_STAR2:
            cx.emit(f"{fields.text}.merge({code.text})")
        else:
            cx.emit(f"{fields.text}[{literal(name or str(at)).text}] = {code.text}")
    return call("PyAny.format", [template, fields], STR, effects=True)


def _filled(cx: Context, template: str, values: dict[str, Code], positions: Iterator[int]) -> Code:
    pieces = []
    for plain, name, spec, conversion in string.Formatter().parse(template):
        pieces.append(literal(plain))
        if name is not None:
            value = values.get(name or str(next(positions)))
            if value is None:
                raise Unsupported(f"the format field `{{{name}}}` cannot be compiled", "Use an f-string")
            pieces.append(
                formatted(cx, _converted(cx, value, conversion), _filled(cx, spec or "", values, positions))
            )
    return concatenated(pieces)


def percent_operation(cx: Context, template: n.Expression, values: n.Expression) -> Code:
    """CPython makes an f-string of a literal with only %s and %r, which shows each item at once."""
    if isinstance(template, n.StrExpr) and isinstance(values, n.TupleExpr):
        conversions = [letter for _, letter in _TEXT_DIRECTIVE.findall(template.value) if letter]
        is_f_string = (
            "%" not in _TEXT_DIRECTIVE.sub("", template.value)
            and len(conversions) == len(values.items)
            and not any(isinstance(item, n.StarExpr) for item in values.items)
        )
        later = (part for item in values.items[1:] for part in get_subexpressions(item))
        if is_f_string and any(isinstance(part, n.CallExpr | n.AwaitExpr | n.MemberExpr) for part in later):

            def shown(item: n.Expression, conversion: str) -> Code:
                return _converted(cx, expressions.unnarrowed(cx, item), conversion)

            texts = cx.ordered(
                [partial(shown, *pair) for pair in zip(values.items, conversions, strict=True)]
            )
            plain = _TEXT_DIRECTIVE.sub(lambda found: f"{found[1]}s" if found[1] else "%%", template.value)
            return percent(cx, literal(plain), displays.as_tuple(texts))
    return percent(cx, *cx.ordered(expressions.later(cx, template, values)))


def percent(cx: Context, template: Code, values: Code) -> Code:
    if flows.is_named_tuple(values.ty):
        values = records.as_tuple(cx, values)
    _check_printable(cx, values.ty)
    if _enum_positions(cx, values.ty) is not NULL or (
        values.ty.kind in ("any", "union", "sequence") and values.ty.has("any", "tuple", "sequence")
    ):
        raise Unsupported(f"`%` formatting of a `{values.ty}` cannot be compiled", "Use an f-string")
    is_named = values.ty.kind == "dict" and "%(" in str(template.value or "%(")
    given = values.plain if values.ty.kind == "tuple" or is_named else array([values], ANY)
    return derived(
        f"PyFormat.percent({template.text}, {given.text}, PyRepr.text, PyRepr.repr)", STR, [template, given]
    )


def print_call(cx: Context, site: n.CallExpr) -> Code:
    keywords = syntax.keywords(site)
    keywords.pop("flush", None)
    separator = keywords.pop("sep", n.StrExpr(" "))
    if keywords or not isinstance(separator, n.StrExpr):
        raise Unsupported("print() writes whole lines, with a fixed `sep`", "Build the line, then print it")
    if n.ARG_STAR in site.arg_kinds:
        return _print_unpacked(cx, site, literal(separator.value))
    values = cx.ordered(
        [partial(expressions.unnarrowed, cx, v) for name, v in arguments.spread(cx, site) if not name],
        any_order=True,
    )
    pieces = [piece for value in values for piece in (literal(separator.value), text(cx, value))]
    return expressions.statement(f"print({concatenated(pieces[1:]).text})")


def _print_unpacked(cx: Context, site: n.CallExpr, separator: Code) -> Code:
    words = cx.temporary(array([], list_of(STR)), "words")

    def add(item: "loops.Item") -> None:
        cx.emit(f"{words.text}.append({text(cx, loops.whole(item)).text})")

    for kind, argument in zip(site.arg_kinds, site.args, strict=True):
        if kind == n.ARG_STAR:
            loops.prepare(cx, argument).run(add)
        elif kind == n.ARG_POS:
            add(expressions.unnarrowed(cx, argument))
    return expressions.statement(f"print({separator.text}.join({words.text}))")

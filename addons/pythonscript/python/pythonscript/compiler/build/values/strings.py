"""The text of a value: str(), repr(), format() and `%`."""

import re
from functools import partial

from mypy import nodes as n
from mypy.server.subexpr import get_subexpressions

from pythonscript.compiler import ir
from pythonscript.compiler.build import static_names
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import coercion, displays, enum_members, unpacking
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import records, syntax
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.special_methods import may_have
from pythonscript.compiler.model.stdlib import is_library_class
from pythonscript.compiler.model.types import ANY, BOOL, FLOAT, INT, NUMBER, STR, Ty, is_named_tuple
from pythonscript.compiler.refusals import Unsupported

_TEXT_INSTEAD = {"class": "Use its `__name__`", "callable": "Use its `__name__`"}
_TEXT_DIRECTIVE = re.compile(r"%%|(%[-+ #0]*\d*(?:\.\d*)?)([sr])")


def check_printable(builder: Builder, ty: Ty) -> None:
    for option in ty.options:
        if is_library_class(option) and any(enum_positions(builder, p) is not ir.NULL for p in option.args):
            reason = f"an IntEnum's or StrEnum's members in a `{option}` would print as plain values"
            raise Unsupported(reason, "Convert it with `list(...)` or `dict(...)`")
        if option.kind == "set":
            raise coercion.set_order()
        if option.kind in ("view", "iterator", "callable", "class"):
            advice = _TEXT_INSTEAD.get(option.kind, "Convert it with `list(...)`")
            raise Unsupported(f"the text of a {option.kind} differs between runtimes", advice)
        is_native = option.kind == "object" and option.info and option.info.has_base("godot.Object")
        if is_native and option.info and not builder.program.may_define(option.info, "__str__", "__repr__"):
            raise Unsupported(
                "the text of an engine object differs between runtimes",
                "Show one of its properties, such as `name`",
            )
        for part in option.args if option.kind != "object" or is_library_class(option) else ():
            check_printable(builder, part)


def _check_not_erased(builder: Builder, ty: Ty) -> None:
    if coercion.may_be_erased(builder, ty):
        raise Unsupported(
            f"the program keeps an IntEnum's member as `{ty}`, and its repr() would differ here",
            "Give the value its own type, or convert it with `int(...)` when storing it",
        )
    for part in ty.args if ty.kind != "object" else ():
        _check_not_erased(builder, part)


def enum_positions(builder: Builder, ty: Ty) -> Expr:
    """For `PyRepr.repr`: a member of an IntEnum is held as a plain int, so its class must be told."""
    ty = ty.without_none
    if ty.kind in ("int", "str") and ty.info:
        return static_names.class_reference(builder, ty.info)
    parts = [enum_positions(builder, part) for part in ty.args if ty.kind != "object"]
    if all(part is ir.NULL for part in parts):
        return ir.NULL
    if ty.kind == "union":
        raise Unsupported(
            f"compiled code cannot tell an enum's member from the rest of `{ty}`", "Use its .name"
        )
    return ir.array(parts, ANY)


def representation(builder: Builder, expr: Expr) -> Expr:
    if expr.ty == INT:
        return ir.native("str", [expr], STR)
    if expr.ty == STR:
        return ir.primitive("PyText.repr", [expr], STR)
    if expr.ty == FLOAT:
        return ir.primitive("PyFormat.float_repr", [expr], STR)
    check_printable(builder, expr.ty)
    if not expr.ty.maybe_float:
        _check_not_erased(builder, expr.ty)
    positions = enum_positions(builder, expr.ty)
    return ir.primitive(
        "PyRepr.repr",
        [expr] if positions is ir.NULL else [expr, positions],
        STR,
        runs_own_code(builder, expr.ty),
    )


def runs_own_code(builder: Builder, ty: Ty) -> bool:
    methods = ("__str__", "__repr__", "__format__")
    return any(
        any(runs_own_code(builder, part) for part in option.args)
        if option.kind != "object" and option.args
        else not (
            option.info
            and records.is_record(option.info)
            and not builder.program.descendants[option.info]
            and all(
                records.is_generated(option.info, name) or name not in option.info.names for name in methods
            )
        )
        and any(may_have(builder.program, option, name) for name in methods)
        for option in ty.options
    )


def text(builder: Builder, expr: Expr) -> Expr:
    ty = expr.ty
    if ty.kind in ("int", "str") and ty.info:
        return _enum_text(builder, expr, ty.info)
    if ty == STR:
        return expr
    if ty.kind == "value":
        return ir.native("str", [expr], STR)
    if ty in (INT, FLOAT, BOOL) or all(
        option.kind in ("list", "tuple", "dict", "none") for option in ty.options
    ):
        return representation(builder, expr)
    if any(
        o.kind in ("int", "str") and o.info and not enum_members.prints_as_value(builder, o.info)
        for o in ty.options
    ):
        raise Unsupported(
            f"compiled code cannot tell an enum's member from the rest of `{ty}`", "Narrow it first"
        )
    check_printable(builder, ty)
    if ty.kind == "object" and ty.info and ty.info.has_base("builtins.BaseException"):
        return ir.method(expr, "__str__", [], STR, effects=True)
    return ir.primitive("PyRepr.text", [expr], STR, runs_own_code(builder, ty))


def formatted(builder: Builder, expr: Expr, spec: Expr) -> Expr:
    has_own_format = may_have(builder.program, expr.ty, "__format__")
    if spec.value == "" and not has_own_format:
        return text(builder, expr)
    if expr.ty.kind in ("int", "str") and expr.ty.info and not expr.ty.info.has_base("enum.ReprEnum"):
        expr = text(builder, expr)
    if isinstance(spec.value, str) and (native := _natively_formatted(expr, spec.value)):
        return native
    is_plain = all(option.kind in ("int", "float", "bool", "str") for option in expr.ty.options)
    return ir.primitive("PyFormat.spec" if is_plain else "PyRepr.format", [expr, spec], STR, has_own_format)


def _natively_formatted(expr: Expr, spec: str) -> Expr | None:
    """The commonest specifications, which then need no parsing at run time."""
    if expr.ty == INT and (found := re.fullmatch(r"(0?[1-9]\d?)?d?", spec)):
        return ir.binary(ir.literal(f"%{found[1] or ''}d"), "%", expr, STR)
    if expr.ty == INT and (found := re.fullmatch(r"([<>][1-9]\d?)d?", spec)):
        return _natively_formatted(ir.native("str", [expr], STR), found[1])
    if expr.ty == INT and re.fullmatch(r"\+d?", spec):
        return ir.binary(ir.literal("%+d"), "%", expr, STR)
    if expr.ty in (FLOAT, NUMBER) and (found := re.fullmatch(r"([<>]?)([1-9]\d?)?\.(\d)f", spec)):
        digits = ir.primitive("PyFormat.fixed", [expr, ir.literal(int(found[3]))], STR)
        return _natively_formatted(digits, (found[1] or ">") + found[2]) if found[2] else digits
    if expr.ty == STR and (found := re.fullmatch(r"([<>]?)([1-9]\d?)", spec)):
        return ir.method(expr, "lpad" if found[1] == ">" else "rpad", [ir.literal(int(found[2]))], STR)
    return None


def _as_directive(piece: Expr) -> tuple[str, Expr] | None:
    """For the text of an int, what shows it in a format string, and the int."""
    match piece:
        case ir.Call(callee=ir.Global(name="str", namespace=None), arguments=[number]) if number.ty == INT:
            return "%s", number
        case ir.Binary(left=ir.Const(value=str(directive)), operator="%", right=number) if number.ty == INT:
            return directive, number
    return None


def concatenated(pieces: list[Expr]) -> Expr:
    """As a person would write it: `a + b`, or a format string once there is more to it."""
    pieces = [piece for piece in pieces if piece.value != ""]
    known = [piece.value for piece in pieces if isinstance(piece, ir.Const) and isinstance(piece.value, str)]
    if len(known) == len(pieces):
        return ir.literal("".join(known))
    if len(pieces) == 1:
        return pieces[0].typed(STR)
    if len(pieces) == 2 and not any(map(_as_directive, pieces)):
        return ir.binary(pieces[0], "+", pieces[1], STR)
    template, fields = "", []
    is_quiet = not any(piece.effects for piece in pieces[1:])
    for piece in pieces:
        if isinstance(piece, ir.Const) and isinstance(piece.value, str):
            template += piece.value.replace("%", "%%")
        elif is_quiet and (shown := _as_directive(piece)):
            template += shown[0]
            fields.append(shown[1])
        else:
            template += "%s"
            fields.append(piece)
    return ir.binary(ir.literal(template), "%", ir.array(fields, ANY), STR)


def converted(builder: Builder, expr: Expr, conversion: str | None) -> Expr:
    if conversion == "a":
        return ir.primitive("PyText.escaped", [representation(builder, expr)], STR)
    return representation(builder, expr) if conversion == "r" else text(builder, expr) if conversion else expr


def percent_operation(builder: Builder, template: n.Expression, values: n.Expression) -> Expr:
    """CPython makes an f-string of a literal with only %s and %r, which shows each item at once."""
    if isinstance(template, n.StrExpr) and isinstance(values, n.TupleExpr):
        conversions = [letter for _, letter in _TEXT_DIRECTIVE.findall(template.value) if letter]
        is_f_string = (
            "%" not in _TEXT_DIRECTIVE.sub("", template.value)
            and len(conversions) == len(values.items)
            and not any(isinstance(item, n.StarExpr) for item in values.items)
        )
        later = (part for item in values.items[1:] for part in get_subexpressions(item))
        if is_f_string and any(
            isinstance(part, (n.CallExpr, n.MemberExpr, *syntax.SUSPENDING)) for part in later
        ):

            def shown(item: n.Expression, conversion: str) -> Expr:
                return converted(builder, displays.unnarrowed(builder, item), conversion)

            texts = builder.ordered(
                [partial(shown, *pair) for pair in zip(values.items, conversions, strict=True)]
            )
            plain = _TEXT_DIRECTIVE.sub(lambda found: f"{found[1]}s" if found[1] else "%%", template.value)
            return percent(builder, ir.literal(plain), ir.tuple_literal(texts))
    return percent(builder, *builder.ordered(builder.thunks(template, values)))


def _check_directives(template: Expr) -> None:
    if isinstance(template.value, str) and re.search(r"%\([^)]*\(", template.value.replace("%%", "")):
        raise Unsupported("a `%(...)` key that holds brackets cannot be compiled", "Use an f-string")


def percent(builder: Builder, template: Expr, values: Expr) -> Expr:
    if is_named_tuple(values.ty):
        values = unpacking.record_as_tuple(builder, values)
    check_printable(builder, values.ty)
    if values.ty == ANY:
        return ir.primitive("PyAny.percent", [template, values], STR, effects=True)
    is_by_name = is_mapping(values.ty) and "%(" in str(template.value or "%(")
    if (
        is_by_name
        or enum_positions(builder, values.ty) is not ir.NULL
        or (values.ty.kind in ("any", "union", "sequence") and values.ty.has("any", "tuple", "sequence"))
    ):
        raise Unsupported(f"`%` formatting of a `{values.ty}` cannot be compiled", "Use an f-string")
    _check_directives(template)
    is_named = values.ty.kind == "dict" and "%(" in str(template.value or "%(")
    given = values.plain if values.ty.kind == "tuple" or is_named else ir.array([values], ANY)
    converters = [ir.PrimitiveRef("PyRepr.text"), ir.PrimitiveRef("PyRepr.repr")]
    return ir.primitive("PyFormat.percent", [template, given, *converters], STR)


def _enum_text(builder: Builder, expr: Expr, info: n.TypeInfo) -> Expr:
    """str() of a member that is held as its value."""
    if enum_members.prints_as_value(builder, info):
        return text(builder, expr.typed(Ty(expr.ty.kind)))
    return ir.call(static_names.static_member(builder, info, "__str__"), [expr], STR)

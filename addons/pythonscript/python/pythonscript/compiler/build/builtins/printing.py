"""print() and input(). The log takes whole lines, so the start of one waits in support/console.gd."""

from functools import partial

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments, iteration, sources
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.builtins import formatting
from pythonscript.compiler.build.sources import Item
from pythonscript.compiler.build.values import logic, strings
from pythonscript.compiler.check.stdlib_index import PACKAGE
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.stdlib import is_library_class
from pythonscript.compiler.model.types import STR, list_of
from pythonscript.compiler.refusals import Unsupported

_STDOUT = f"{PACKAGE}.sys.stdout"
_CONSTANTS = ("builtins.None", "builtins.True", "builtins.False")
_DEFAULTS = {"sep": ir.literal(" "), "end": ir.literal("\n"), "flush": ir.literal(False)}


def print_call(builder: Builder, site: n.CallExpr) -> Expr:
    stream = syntax.fullname(syntax.keywords(site).get("file"))
    if stream in (_STDOUT, "sys.stderr"):
        kept = [at for at, name in enumerate(site.arg_names) if name != "file"]
        site = n.CallExpr(
            site.callee,
            [site.args[at] for at in kept],
            [site.arg_kinds[at] for at in kept],
            [site.arg_names[at] for at in kept],
        )
    keywords = syntax.keywords(site)
    is_to_stream = "file" in keywords and is_library_class(builder.type_of(keywords["file"]))
    if ("file" in keywords and not is_to_stream) or n.ARG_STAR2 in site.arg_kinds:
        raise Unsupported("print() writes only to the log, or to a text file", "Use the engine's `printerr`")
    if not all(
        isinstance(each, n.StrExpr) or syntax.fullname(each) in _CONSTANTS for each in keywords.values()
    ):
        site = arguments.evaluated(builder, site)
    options = _DEFAULTS | {
        name: _option(builder, name, value) for name, value in syntax.keywords(site).items()
    }
    text, end = _line(builder, site, options["sep"]), options["end"]
    if is_to_stream:
        return _write(builder, options["file"], strings.concatenated([text, end]), options["flush"])
    if stream == "sys.stderr":
        if end.value != "\n":
            raise Unsupported("only whole lines can be printed to `sys.stderr`", "Leave out `end`")
        return ir.void(ir.native("printerr", [text]))
    if not (isinstance(end.value, str) and end.value.endswith("\n")):
        builder.facts.tell("lines are left unfinished")
    if builder.facts.ask("lines are left unfinished"):
        return ir.void(ir.primitive("PyConsole.write", [strings.concatenated([text, end]), options["flush"]]))
    rest = str(end.value).removesuffix("\n")
    return ir.void(ir.native("print", [ir.binary(text, "+", ir.literal(rest), STR) if rest else text]))


def _write(builder: Builder, stream: Expr, text: Expr, flush: Expr) -> Expr:
    owner = builder.placeholder(stream)
    builder.discard(builder.call(syntax.call_of(n.MemberExpr(owner, "write"), [builder.placeholder(text)])))
    if flush.value is not False:
        with builder.if_(flush):
            builder.discard(builder.call(syntax.call_of(n.MemberExpr(owner, "flush"), [])))
    return ir.NOTHING


def input_call(builder: Builder, site: n.CallExpr) -> Expr:
    builder.facts.tell("lines are left unfinished")
    prompt = strings.text(builder, formatting.shown(builder, site.args[0])) if site.args else ir.literal("")
    return ir.primitive("PyConsole.read_line", [prompt], STR, effects=True)


def _option(builder: Builder, name: str, value: n.Expression) -> Expr:
    if name == "flush":
        return builder.spill(logic.as_bool(logic.condition(builder, value)))
    given = builder.spill(builder.expr(value))
    if not given.ty.has("none", "any"):
        return given
    chosen = partial(logic.choose, builder, logic.is_none(given), ([], _DEFAULTS[name]), ([], given))
    return _DEFAULTS[name] if ir.is_null(given) else builder.spill(chosen().typed(STR))


def _line(builder: Builder, site: n.CallExpr, separator: Expr) -> Expr:
    if n.ARG_STAR in site.arg_kinds:
        return _unpacked(builder, site, separator)
    given = [partial(formatting.shown, builder, value) for value in syntax.positionals(site)]
    values = _all_first(builder, builder.ordered(given, any_order=True))
    pieces = [piece for value in values for piece in (separator, strings.text(builder, value))]
    return strings.concatenated(pieces[1:])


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


def _unpacked(builder: Builder, site: n.CallExpr, separator: Expr) -> Expr:
    given: list[Expr | list[Expr]] = []
    for kind, argument in zip(site.arg_kinds, site.args, strict=True):
        if kind == n.ARG_STAR:
            given.append(builder.spill(iteration.array_of(builder, argument, new=True), "items"))
        elif kind == n.ARG_POS:
            given.append([builder.spill(formatting.shown(builder, argument))])
    words = builder.temporary(ir.array([], list_of(STR)), "words")

    def add(item: Item) -> None:
        builder.append(words, strings.text(builder, sources.as_value(item)))

    for each in given:
        if isinstance(each, list):
            add(each[0])
        else:
            builder.iterate(builder.placeholder(each)).run(add)
    return ir.method(separator, "join", [words], STR)

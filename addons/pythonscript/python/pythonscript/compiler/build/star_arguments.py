"""`*items` of unknown length and `**entries`, given to the project's own functions."""

from functools import partial, reduce

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import iteration
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import displays, logic, mappings, unpacking
from pythonscript.compiler.build.values.signatures import (
    AS_DECLARED,
    KEYWORDS_AS_DECLARED,
    Parameter,
    Signature,
)
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, INT, STR, Ty, list_of, union


def is_needed(builder: Builder, site: n.CallExpr, signature: Signature) -> bool:
    """Whether only the running program can tell which parameter an argument goes to."""
    if n.ARG_STAR2 in site.arg_kinds:
        return True
    position = 0
    for kind, value in zip(site.arg_kinds, site.args, strict=True):
        size = (
            unpacking.length(builder, builder.type_of(value))
            if kind == n.ARG_STAR
            else int(kind == n.ARG_POS)
        )
        if size is None and signature.star is not None:
            required = {each.name for each in signature.parameters if each.keyword_only and not each.default}
            return position < signature.star or not required.issubset(syntax.keywords(site))
        if size is None:
            is_counted = signature.required == len(signature.parameters) and not syntax.keywords(site)
            return not is_counted or site.arg_kinds.count(n.ARG_STAR) > 1
        position += size
    return False


def bind_at_run_time(builder: Builder, site: n.CallExpr, signature: Signature) -> list[Expr]:
    """A value for every parameter. Each takes its default if what is unpacked lacks it."""
    given = _Given(builder, site, signature)
    given.check(signature)
    values = [
        builder.detached(partial(given.value_for, at, parameter))
        for at, parameter in enumerate(signature.parameters)
    ]
    return builder.sequence(values)


class _Given:
    """A call's arguments, evaluated in order."""

    def __init__(self, builder: Builder, site: n.CallExpr, signature: Signature) -> None:
        self.builder = builder
        self.named = [parameter.name for parameter in signature.parameters if parameter.takes_keyword]
        pairs = list(zip(site.arg_kinds, site.args, strict=True))
        first = site.arg_kinds.index(n.ARG_STAR) if n.ARG_STAR in site.arg_kinds else len(pairs)
        self.leading = [self._evaluated(value) for kind, value in pairs[:first] if kind == n.ARG_POS]
        self.rest = self._array([pair for pair in pairs[first:] if pair[0] in (n.ARG_POS, n.ARG_STAR)])
        self.keywords: dict[str, n.Expression] = {}
        entries: list[tuple[n.Expression | None, n.Expression]] = []
        for (kind, value), name in zip(pairs, site.arg_names, strict=True):
            if name and name in self.named:
                self.keywords[name] = self._evaluated(value)
            elif name:
                entries.append((n.StrExpr(name), self._evaluated(value)))
            elif kind == n.ARG_STAR2:
                mapping = mappings.plain(builder, builder.expr(value))
                copy = ir.method(mapping, "duplicate", [], mapping.ty)
                entries.append((None, builder.placeholder(builder.temporary(copy, "given"))))
        self.entries = self._dictionary(entries) if entries else None

    def _evaluated(self, value: n.Expression) -> n.Expression:
        if isinstance(value, n.LambdaExpr) or syntax.class_named(value):
            return value
        return self.builder.placeholder(self.builder.spill(self.builder.expr(value)))

    def _array(self, pairs: list[tuple[n.ArgKind, n.Expression]]) -> Expr | None:
        if not pairs:
            return None
        types = [(kind, self.builder.type_of(value)) for kind, value in pairs]
        ty = list_of(union(each.item if kind == n.ARG_STAR else each for kind, each in types))
        items = [n.StarExpr(value) if kind == n.ARG_STAR else value for kind, value in pairs]
        array = displays.collection(self.builder, n.ListExpr(items), list_of(ANY))
        return array.typed(types[0][1] if types[0][1] == AS_DECLARED else ty)

    def _dictionary(self, entries: list[tuple[n.Expression | None, n.Expression]]) -> Expr:
        builder = self.builder
        if len(entries) == 1 and entries[0][0] is None:
            return builder.expr(entries[0][1])
        ty = Ty(
            "dict", (STR, union(builder.type_of(v) if k else builder.type_of(v).value for k, v in entries))
        )
        return builder.spill(displays.dictionary(builder, n.DictExpr(entries), ty), "given")

    def check(self, signature: Signature) -> None:
        """mypy cannot tell how long a list is, or what keys a dict has."""
        parameters = [each for each in signature.parameters if not (each.starred or each.collects)]
        positional = [each.name if each.takes_keyword else "" for each in parameters if not each.keyword_only]
        others = ir.array(ir.literal(each.name) for each in parameters if each.keyword_only)
        collects = any(each.collects for each in signature.parameters)
        count = ir.literal(len(self.leading))
        count = ir.binary(count, "+", ir.method(self.rest, "size", [], INT), INT) if self.rest else count
        if self.rest and self.rest.ty != AS_DECLARED and signature.star is None:
            failure = [ir.literal("TypeError"), ir.literal("too many positional arguments")]
            with self.builder.if_(ir.binary(count, ">", ir.literal(len(positional)))):
                self.builder.evaluate(ir.void(ir.primitive("Py.fail", failure)))
        if self.entries is None:
            return
        checked = [
            count,
            self.entries,
            ir.array(map(ir.literal, positional)),
            ir.NULL if collects else others,
        ]
        if positional or not collects:
            self.builder.evaluate(ir.void(ir.primitive("PyFunctions.check", checked)))

    def value_for(self, at: int, parameter: Parameter) -> Expr:
        builder = self.builder
        is_positional = not (parameter.keyword_only or parameter.collects)
        if parameter.starred:
            value = builder.placeholder(self._remaining_items(at, parameter))
        elif parameter.collects:
            value = builder.placeholder(self._remaining_entries(parameter))
        elif is_positional and at < len(self.leading):
            value = self.leading[at]
        elif parameter.takes_keyword and parameter.name in self.keywords:
            value = self.keywords[parameter.name]
        else:
            value = builder.placeholder(
                self._searched(at - len(self.leading) if is_positional else None, parameter)
            )
        return builder.expr_as(value, parameter.declared, parameter.slot)

    def _searched(self, index: int | None, parameter: Parameter) -> Expr:
        builder, key = self.builder, ir.literal(parameter.name)
        candidates: list[tuple[Expr, Expr]] = []
        if self.rest and index is not None:
            ty = parameter.declared if self.rest.ty == AS_DECLARED else self.rest.ty.item
            is_there = ir.binary(ir.literal(index), "<", ir.method(self.rest, "size", [], INT))
            candidates.append((is_there, ir.index(self.rest, index, ty)))
        if self.entries and parameter.takes_keyword:
            ty = parameter.declared if self.entries.ty == KEYWORDS_AS_DECLARED else self.entries.ty.value
            candidates.append((ir.binary(key, "in", self.entries), ir.index(self.entries, key, ty)))
        if parameter.default:
            last = builder.detached(partial(parameter.default, builder))
        else:
            missing = [ir.literal("TypeError"), ir.literal(f"missing argument: '{parameter.name}'")]
            last = (
                [],
                ir.primitive(
                    "Py.failed", missing, candidates[0][1].ty if candidates else parameter.declared, True
                ),
            )

        def before(
            later: tuple[list[ir.Stmt], Expr], candidate: tuple[Expr, Expr]
        ) -> tuple[list[ir.Stmt], Expr]:
            return builder.detached(partial(logic.choose, builder, candidate[0], ([], candidate[1]), later))

        statements, value = reduce(before, reversed(candidates), last)
        builder.statements += statements
        return value

    def _remaining_items(self, at: int, parameter: Parameter) -> Expr:
        builder = self.builder
        items = builder.ordered(
            [partial(builder.expr_as, each, parameter.declared.item) for each in self.leading[at:]]
        )
        if self.rest is None:
            return ir.tuple_literal(items).typed(parameter.declared)
        rest = ir.method(self.rest, "slice", [ir.literal(max(at - len(self.leading), 0))])
        return ir.primitive(
            "Py.tuple", [ir.binary(ir.array(items), "+", rest, ANY) if items else rest], parameter.declared
        )

    def _remaining_entries(self, parameter: Parameter) -> Expr:
        if self.entries is None:
            return ir.dictionary([], parameter.declared)
        taken = ir.array(map(ir.literal, self.named))
        others = [ir.method(self.entries, "duplicate"), taken, ir.literal(True)]
        return ir.primitive("PySets.difference", others, parameter.declared)


def collected(builder: Builder, site: n.CallExpr, signature: Signature) -> n.CallExpr:
    """The same call, with the keywords that name no parameter gathered for `**kwargs`."""
    last = signature.parameters[-1]
    names = {parameter.name for parameter in signature.parameters if parameter.takes_keyword}
    kept: list[tuple[n.Expression, n.ArgKind, str | None]] = []
    extra: list[tuple[n.Expression | None, n.Expression]] = []
    for value, kind, name in zip(site.args, site.arg_kinds, site.arg_names, strict=True):
        if kind == n.ARG_STAR and builder.type_of(value).kind not in ("tuple", "object"):
            value = builder.placeholder(iteration.array_of(builder, value, new=True))
        held = (
            value
            if isinstance(value, n.LambdaExpr) or syntax.class_named(value)
            else builder.placeholder(builder.spill(builder.expr(value)))
        )
        if name and name not in names:
            extra.append((n.StrExpr(name), held))
        else:
            kept.append((held, kind, name))
    entries = displays.dictionary(builder, n.DictExpr(extra), last.declared)
    kept.append((builder.placeholder(entries), n.ARG_NAMED, last.name))
    values, kinds, keywords = zip(*kept, strict=True)
    return n.CallExpr(site.callee, list(values), list(kinds), list(keywords))

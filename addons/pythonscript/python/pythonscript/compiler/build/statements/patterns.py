"""`match`, as a chain of `if`s. GDScript's own `match` compares more strictly than Python's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from mypy import nodes as n
from mypy import patterns as p
from mypy.typeops import try_getting_str_literals_from_type
from mypy.types import TupleType, get_proper_type

from pythonscript.compiler import ir
from pythonscript.compiler.build.analysis import equality
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.expressions import comparisons, targets
from pythonscript.compiler.build.values import displays, logic, mappings, ranges, type_tests, unpacking
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import (
    ANY,
    BOOL,
    INT,
    Ty,
    after_type_test,
    convert,
    instance_of,
    is_named_tuple,
    list_of,
    union,
)
from pythonscript.compiler.refusals import Unsupported


@dataclass
class Match:
    """Tests that must all pass, in order, and then the names to assign."""

    tests: list[Expr] = field(default_factory=list)
    captures: dict[n.NameExpr, Expr] = field(default_factory=dict)


def build_match(builder: Builder, statement: n.MatchStmt) -> None:
    subject = builder.temporary(displays.unnarrowed(builder, statement.subject), "subject")
    _cases(builder, subject, list(zip(statement.patterns, statement.guards, statement.bodies, strict=True)))


def _cases(
    builder: Builder, subject: Expr, cases: list[tuple[p.Pattern, n.Expression | None, n.Block]]
) -> None:
    pattern, guard, body = cases[0]
    found = Match()
    with builder.refusing(pattern):
        _match(builder, subject, pattern, found)

    def capture() -> None:
        for name, expr in found.captures.items():
            declared = convert(name.node.type) if isinstance(name.node, n.Var) else ANY
            targets.assign(builder, name, expr.typed(after_type_test(expr.ty, declared)))

    def guarded(condition: n.Expression) -> Expr:
        capture()
        return logic.condition(builder, condition)

    test = ir.joined("and", found.tests)
    if guard:
        statements, allowed = builder.detached(partial(guarded, guard))
        test = logic.short_circuit(builder, test, "and", statements, allowed)
    elif not found.tests:
        capture()
        return builder.block(body)
    with builder.if_(test):
        if not guard:
            capture()
        builder.block(body)
    if cases[1:]:
        with builder.into([]) as rest:
            _cases(builder, subject, cases[1:])
        builder.otherwise(rest)


def _match(builder: Builder, subject: Expr, pattern: p.Pattern, found: Match) -> None:
    match pattern:
        case p.AsPattern():
            if pattern.pattern:
                _match(builder, subject, pattern.pattern, found)
            if pattern.name:
                found.captures[pattern.name] = subject
        case p.OrPattern():
            _alternatives(builder, subject, pattern.patterns, found)
        case p.ValuePattern():
            found.tests.append(comparisons.equal(builder, subject, builder.expr(pattern.expr)))
        case p.SingletonPattern() if pattern.value is None:
            found.tests.append(logic.is_none(subject))
        case p.SingletonPattern():
            found.tests.append(ir.native("is_same", [subject, ir.literal(bool(pattern.value))], BOOL))
        case p.SequencePattern():
            _sequence(builder, subject, pattern.patterns, found)
        case p.MappingPattern():
            _mapping(builder, subject, pattern, found)
        case p.ClassPattern():
            _class(builder, subject, pattern, found)


def _alternatives(builder: Builder, subject: Expr, patterns: Sequence[p.Pattern], found: Match) -> None:
    options = [Match() for _ in patterns]
    for pattern, option in zip(patterns, options, strict=True):
        _match(builder, subject, pattern, option)
    tests = [ir.joined("and", option.tests) for option in options]
    found.tests.append(ir.joined("or", tests))
    for name in options[0].captures:
        exprs = [
            expr for option in options for other, expr in option.captures.items() if other.name == name.name
        ]
        chosen = exprs[-1]
        for test, expr in reversed(list(zip(tests, exprs, strict=True))[:-1]):
            chosen = logic.choose(builder, test, ([], expr), ([], chosen))
        found.captures[name] = chosen


def _untyped(subject: Expr) -> Expr:
    """GDScript does not parse an access that the subject's declared type lacks."""
    return (
        subject
        if subject.ty.without_none.kind in ("any", "union", "object")
        else ir.primitive("PyValues.number", [subject], ANY)
    )


def _sequence(builder: Builder, subject: Expr, patterns: Sequence[p.Pattern], found: Match) -> None:
    if is_named_tuple(subject.ty):
        subject = unpacking.record_as_tuple(builder, subject)
    if ranges.may_be_range(builder, subject.ty):
        listed = subject.ty.map(lambda option: list_of(INT) if option.kind == "range" else option)
        subject = ir.primitive("PyAny.listed", [subject], listed)
    options = [o for o in subject.ty.options if o.kind in ("list", "tuple", "sequence", "any")]
    if subject.ty.has("any") or any(map(is_named_tuple, subject.ty.options)):
        found.tests.append(
            ir.joined(
                "or", [ir.primitive(f"PyValues.is_{kind}", [subject], BOOL) for kind in ("list", "tuple")]
            )
        )
        subject = ir.primitive("PyValues.each", [subject], ANY)
    elif len(options) < len(subject.ty.options) or subject.ty.has("sequence"):
        found.tests.append(ir.has_type(subject, "ARRAY"))
        subject = _untyped(subject) if not options else subject
    star = next((at for at, part in enumerate(patterns) if isinstance(part, p.StarredPattern)), None)
    size = ir.method(subject, "size", [], INT)
    if star is not None:
        found.tests.append(ir.binary(size, ">=", ir.literal(len(patterns) - 1), BOOL))
    elif not all(option.fixed and len(option.args) == len(patterns) for option in options) or not options:
        found.tests.append(ir.binary(size, "==", ir.literal(len(patterns)), BOOL))
    for at, part in enumerate(patterns):
        index = at if star is None or at <= star else at - len(patterns)
        if isinstance(part, p.StarredPattern):
            ends = [at, at + 1 - len(patterns)] if at + 1 < len(patterns) else [at]
            if part.capture:
                found.captures[part.capture] = ir.method(
                    subject, "slice", map(ir.literal, ends), list_of(ANY)
                )
        else:
            item = union(
                o.args[index] if o.fixed and -len(o.args) <= index < len(o.args) else o.item for o in options
            )
            _match(builder, ir.index(subject, index, item), part, found)


def _mapping(builder: Builder, subject: Expr, pattern: p.MappingPattern, found: Match) -> None:
    subject = mappings.plain(builder, subject)
    ty = subject.ty if subject.ty.kind == "dict" else Ty("dict", (ANY, ANY))
    if subject.ty.kind != "dict":
        found.tests.append(ir.primitive("PyValues.is_dict", [subject], BOOL))
        subject = _untyped(subject)
    used = []
    for key, part in zip(pattern.keys, pattern.values, strict=True):
        expr = builder.expr(key)
        used.append(
            expr
            if equality.compares_natively(builder, ty.item, expr.ty)
            else ir.primitive("PyDicts.key", [subject, expr], ANY)
        )
        found.tests.append(ir.binary(used[-1], "in", subject, BOOL))
        _match(builder, ir.index(subject, used[-1], ty.value), part, found)
    if pattern.rest:
        copy = ir.method(subject, "duplicate", [], ty)
        found.captures[pattern.rest] = ir.primitive(
            "PySets.difference", [copy, ir.array(used), ir.literal(True)], ty
        )


def _class(builder: Builder, subject: Expr, pattern: p.ClassPattern, found: Match) -> None:
    info = syntax.class_named(pattern.class_ref)
    if info is None:
        raise Unsupported("a class pattern must name a class", "Name it directly")
    found.tests.append(type_tests.is_instance(builder, subject, info))
    ty = next(
        (
            o
            for o in subject.ty.options
            if o.info is info or (o.kind == instance_of(info).kind and not o.info)
        ),
        instance_of(info),
    )
    narrowed = (subject if subject.ty.without_none.kind == ty.kind else _untyped(subject)).typed(ty)
    if info.module_name == "builtins":
        for part in pattern.positionals:
            _match(builder, narrowed.typed(after_type_test(subject.ty, ty)), part, found)
        return
    named = [*zip(_positional_names(builder, info), pattern.positionals, strict=False)]
    for name, part in [*named, *zip(pattern.keyword_keys, pattern.keyword_values, strict=True)]:
        _match(builder, builder.get_attribute(narrowed, name), part, found)


def _positional_names(builder: Builder, info: n.TypeInfo) -> list[str]:
    symbol = info.get("__match_args__")
    declared = get_proper_type(symbol.type) if symbol else None
    items = declared.items if isinstance(declared, TupleType) else []
    return [name for item in items for name in try_getting_str_literals_from_type(item) or []]

"""`match`, as a chain of `if`s. GDScript's own `match` compares more strictly than Python's."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial

from mypy import nodes as n
from mypy import patterns as p
from mypy.typeops import try_getting_str_literals_from_type
from mypy.types import TupleType, get_proper_type

from pythonscript.compiler.emit.code import Code, binary, call, derived, joined, literal
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY, BOOL, INT, Ty, convert, instance_of, list_of, union
from pythonscript.compiler.refusals import Unsupported

from . import (
    assignments,
    comparisons,
    expressions,
    flows,
    keys,
    logic,
    members,
    records,
    statements,
    type_tests,
)
from .context import Context


@dataclass
class Match:
    """Tests that must all pass, in order, and then the names to assign."""

    tests: list[Code] = field(default_factory=list)
    captures: dict[n.NameExpr, Code] = field(default_factory=dict)


def lower(cx: Context, statement: n.MatchStmt) -> None:
    subject = cx.temporary(expressions.unnarrowed(cx, statement.subject), "subject")
    _cases(cx, subject, list(zip(statement.patterns, statement.guards, statement.bodies, strict=True)))


def _cases(cx: Context, subject: Code, cases: list[tuple[p.Pattern, n.Expression | None, n.Block]]) -> None:
    pattern, guard, body = cases[0]
    found = Match()
    with cx.refusing(pattern):
        _match(cx, subject, pattern, found)

    def capture() -> None:
        for name, code in found.captures.items():
            declared = convert(name.node.type) if isinstance(name.node, n.Var) else ANY
            assignments.assign(cx, name, code.typed(flows.tested(code.ty, declared)))

    def guarded(condition: n.Expression) -> Code:
        capture()
        return logic.condition(cx, condition)

    test = joined("and", found.tests)
    if guard:
        lines, allowed = cx.aside(partial(guarded, guard))
        test = logic.short_circuit(cx, test, "and", lines, allowed)
    elif not found.tests:
        capture()
        return statements.block(cx, body)
    with cx.block(f"if {test.text}:"):
        if not guard:
            capture()
        statements.block(cx, body)
    if cases[1:]:
        with cx.into([]) as rest:
            _cases(cx, subject, cases[1:])
        statements.otherwise(cx, rest)


def _match(cx: Context, subject: Code, pattern: p.Pattern, found: Match) -> None:
    match pattern:
        case p.AsPattern():
            if pattern.pattern:
                _match(cx, subject, pattern.pattern, found)
            if pattern.name:
                found.captures[pattern.name] = subject
        case p.OrPattern():
            _alternatives(cx, subject, pattern.patterns, found)
        case p.ValuePattern():
            found.tests.append(comparisons.equal(cx, subject, expressions.value(cx, pattern.expr)))
        case p.SingletonPattern() if pattern.value is None:
            found.tests.append(comparisons.is_none(subject))
        case p.SingletonPattern():
            found.tests.append(call("is_same", [subject, literal(bool(pattern.value))], BOOL))
        case p.SequencePattern():
            _sequence(cx, subject, pattern.patterns, found)
        case p.MappingPattern():
            _mapping(cx, subject, pattern, found)
        case p.ClassPattern():
            _class(cx, subject, pattern, found)


def _alternatives(cx: Context, subject: Code, patterns: Sequence[p.Pattern], found: Match) -> None:
    options = [Match() for _ in patterns]
    for pattern, option in zip(patterns, options, strict=True):
        _match(cx, subject, pattern, option)
    tests = [joined("and", option.tests) for option in options]
    found.tests.append(joined("or", tests))
    for name in options[0].captures:
        codes = [
            code for option in options for other, code in option.captures.items() if other.name == name.name
        ]
        chosen = codes[-1]
        for test, code in reversed(list(zip(tests, codes, strict=True))[:-1]):
            chosen = logic.choose(cx, test, ([], code), ([], chosen))
        found.captures[name] = chosen


def _untyped(subject: Code) -> Code:
    """GDScript does not parse an access that the subject's declared type lacks."""
    return (
        subject
        if subject.ty.solid.kind in ("any", "union", "object")
        else call("PyValues.number", [subject], ANY)
    )


def _sequence(cx: Context, subject: Code, patterns: Sequence[p.Pattern], found: Match) -> None:
    if flows.is_named_tuple(subject.ty):
        subject = records.as_tuple(cx, subject)
    options = [o for o in subject.ty.options if o.kind in ("list", "tuple", "range", "sequence", "any")]
    if subject.ty.has("any") or any(map(flows.is_named_tuple, subject.ty.options)):
        found.tests.append(
            derived(f"(PyValues.is_list({subject.text}) or PyValues.is_tuple({subject.text}))", BOOL, [])
        )
        subject = call("PyValues.each", [subject], ANY)
    elif len(options) < len(subject.ty.options) or subject.ty.has("sequence"):
        found.tests.append(derived(f"(typeof({subject.text}) == TYPE_ARRAY)", BOOL, []))
        subject = _untyped(subject) if not options else subject
    star = next((at for at, part in enumerate(patterns) if isinstance(part, p.StarredPattern)), None)
    size = derived(f"{subject.atom}.size()", INT, [subject])
    if star is not None:
        found.tests.append(binary(size, ">=", literal(len(patterns) - 1), BOOL))
    elif not all(option.fixed and len(option.args) == len(patterns) for option in options) or not options:
        found.tests.append(binary(size, "==", literal(len(patterns)), BOOL))
    for at, part in enumerate(patterns):
        index = at if star is None or at <= star else at - len(patterns)
        if isinstance(part, p.StarredPattern):
            end = f", {at + 1 - len(patterns)}" if at + 1 < len(patterns) else ""
            if part.capture:
                found.captures[part.capture] = Code(f"{subject.atom}.slice({at}{end})", list_of(ANY))
        else:
            item = union(
                o.args[index] if o.fixed and -len(o.args) <= index < len(o.args) else o.item for o in options
            )
            _match(cx, Code(f"{subject.atom}[{index}]", item), part, found)


def _mapping(cx: Context, subject: Code, pattern: p.MappingPattern, found: Match) -> None:
    ty = subject.ty if subject.ty.kind == "dict" else Ty("dict", (ANY, ANY))
    if subject.ty.kind != "dict":
        found.tests.append(call("PyValues.is_dict", [subject], BOOL))
        subject = _untyped(subject)
    used = []
    for key, part in zip(pattern.keys, pattern.values, strict=True):
        code = expressions.value(cx, key)
        used.append(
            code if keys.is_exact(cx, ty.item, code.ty) else call("PyDicts.key", [subject, code], code.ty)
        )
        found.tests.append(binary(used[-1], "in", subject, BOOL))
        _match(cx, Code(f"{subject.atom}[{used[-1].text}]", ty.value), part, found)
    if pattern.rest:
        names = f"[{', '.join(code.text for code in used)}]"
        found.captures[pattern.rest] = Code(
            f"PySets.difference({subject.atom}.duplicate(), {names}, true)", ty
        )


def _class(cx: Context, subject: Code, pattern: p.ClassPattern, found: Match) -> None:
    info = syntax.class_named(pattern.class_ref)
    if info is None:
        raise Unsupported("a class pattern must name a class", "Name it directly")
    found.tests.append(type_tests.is_instance(cx, subject, info))
    ty = next(
        (
            o
            for o in subject.ty.options
            if o.info is info or (o.kind == instance_of(info).kind and not o.info)
        ),
        instance_of(info),
    )
    narrowed = (subject if subject.ty.solid.kind == ty.kind else _untyped(subject)).typed(ty)
    if info.module_name == "builtins":
        for part in pattern.positionals:
            _match(cx, narrowed.typed(flows.tested(subject.ty, ty)), part, found)
        return
    named = [*zip(_positional_names(cx, info), pattern.positionals, strict=False)]
    for name, part in [*named, *zip(pattern.keyword_keys, pattern.keyword_values, strict=True)]:
        _match(cx, members.of_value(cx, narrowed, name), part, found)


def _positional_names(cx: Context, info: n.TypeInfo) -> list[str]:
    symbol = info.get("__match_args__")
    declared = get_proper_type(symbol.type) if symbol else None
    items = declared.items if isinstance(declared, TupleType) else []
    return [name for item in items for name in try_getting_str_literals_from_type(item) or []]

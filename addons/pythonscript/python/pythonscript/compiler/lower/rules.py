"""Library functions and methods that one line of a table can describe."""

import re
from dataclasses import replace
from functools import partial

from mypy import nodes as n

from pythonscript.compiler.emit.code import Code, Prec, array, call, listed
from pythonscript.compiler.model.types import ANY, BOOL, BYTES, FLOAT, INT, NUMBER, STR, Ty, list_of, union
from pythonscript.compiler.refusals import Unsupported

from . import arguments, expressions, flows, keys, logic, loops, operators
from .context import Context
from .tables import Rule

_FIELD = re.compile(r"\{(\w+|\*)\}(?=([.\[]?))")
_RESULTS = {
    "int": INT,
    "size": INT,
    "float": FLOAT,
    "number": NUMBER,
    "bool": BOOL,
    "str": STR,
    "bytes": BYTES,
}


def _prepared(cx: Context, expression: n.Expression, role: str, receiver: Ty) -> Code:
    if role in ("items", "bag") and cx.type_of(expression).kind != "none":
        return loops.array_of(cx, expression, ordered=role == "items").plain
    if role in ("item", "entry"):
        return flows.value_for(cx, expression, receiver.item if role == "item" else receiver.value)
    if role == "flag":
        return logic.as_bool(logic.condition(cx, expression))
    code = expressions.value(cx, expression)
    if role == "sequence" and code.ty.has("object"):
        raise Unsupported(f"a `{code.ty}` is used as a sequence", "Convert it with list(...)")
    return (
        operators.number(code)
        if role == "number"
        else array([code], list_of(code.ty))
        if role == "boxed"
        else code
    )


def _result(name: str, receiver: Ty, given: dict[str, Code]) -> Ty:
    kind, _, item = name.partition(" of ")
    if item:
        return Ty("list" if kind == "list" else "tuple", (_result(item, receiver, given),))
    if name == "entry":
        default = given.get("default")
        boxed = default is not None and default.text.startswith("[") and default.ty.kind == "list"
        return union([receiver.value, *([ANY if boxed else default.ty] if default else [])])
    return _RESULTS.get(name) or {"self": receiver, "item": receiver.item}.get(name, ANY)


def apply(cx: Context, rule: Rule, site: n.CallExpr, receiver: Code | None = None) -> Code:
    formals = [re.fullmatch(r"(\w+)(?::(\w+))?(?:=(.*))?", text) for text in rule.parameters.split()]
    roles = {formal[1]: formal[2] or "" for formal in formals if formal}
    defaults = {formal[1]: formal[3] for formal in formals if formal}
    names = list(roles)
    owner = receiver.ty.solid if receiver else ANY
    if receiver and n.ARG_STAR in site.arg_kinds:
        receiver = cx.hold(receiver)
    spread = arguments.spread(cx, site, room=None if any(defaults.values()) else len(names))
    if len(spread) > len(names) or any(name and name not in names for name, _ in spread):
        raise Unsupported(
            "this call has an argument that cannot be compiled", f"Pass only: {', '.join(names) or 'nothing'}"
        )
    order = [name or names[at] for at, (name, _) in enumerate(spread)]
    lowered = [
        cx.aside(partial(_prepared, cx, v, roles[name], owner))
        for name, (_, v) in zip(order, spread, strict=True)
    ]
    fields = [found[0] for found in _FIELD.findall(rule.template)]
    is_shuffled = order != sorted(order, key=names.index) or "key" in roles.values()
    receiver, codes = arguments.in_order(cx, receiver, lowered, reordered=is_shuffled)
    given = dict(zip(order, codes, strict=True))
    for name in order:
        if roles[name] == "key" and receiver:
            receiver, given[name] = keys.key_in(cx, receiver, given[name])
    if receiver:
        given["self"] = receiver
    given = {name: cx.reusable(code) if fields.count(name) > 1 else code for name, code in given.items()}
    every = {name: Code(text, ANY) for name, text in defaults.items() if text} | given
    count = max((names.index(name) + 1 for name in order), default=0)
    has_operator = bool(re.search(r"^[^(]* |\) ", rule.template))

    def fill(found: re.Match[str]) -> str:
        if found[1] == "*":
            return listed(every[name] for name in names[:count])
        return every[found[1]].atom if found[2] or has_operator else every[found[1]].text

    text = _FIELD.sub(fill, rule.template if count else rule.template.replace(", {*}", ""))
    if rule.result == "none":
        return expressions.statement(text)
    effects = rule.effects or any(code.effects for code in given.values())
    code = Code(
        text, _result(rule.result, owner, given), Prec.TERNARY if has_operator else Prec.ATOM, effects
    )
    return (
        call("Py.tuple", [code], code.ty)
        if rule.result.startswith("tuple")
        else replace(code, natural=rule.result == "size")
    )

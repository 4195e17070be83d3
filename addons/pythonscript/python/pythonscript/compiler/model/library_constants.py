"""Constant arguments to `stdlib/`, and the work on them that need not wait until the game runs."""

from collections import Counter

from mypy import nodes as n

from pythonscript.compiler.check.stdlib_index import PACKAGE
from pythonscript.compiler.check.unannotated import walking
from pythonscript.compiler.model import syntax
from pythonscript.compiler.stdlib import re_syntax


class Constants:
    """Works out a str or an int from literals, and from module variables that are assigned once."""

    def __init__(self, trees: list[n.MypyFile]) -> None:
        stores = Counter(each.node for part in walking.statements(trees) for each in walking.targets(part))
        self._assigned = {
            target.node: statement.rvalue
            for tree in trees
            for statement in tree.defs
            if isinstance(statement, n.AssignmentStmt)
            for target in statement.lvalues
            if isinstance(target, n.NameExpr) and stores[target.node] == 1
        }

    def value(self, expression: n.Expression, depth: int = 0) -> str | int | None:
        def each(parts: list[n.Expression]) -> list[str | int | None]:
            return [self.value(part, depth + 1) for part in parts]

        match expression if depth < 20 else None:
            case n.StrExpr(value=value) | n.IntExpr(value=value):
                return value
            case n.RefExpr(node=node) if node in self._assigned:
                return each([self._assigned[node]])[0]
            case n.OpExpr(op="|" | "+" as operator, left=left, right=right):
                match operator, *each([left, right]):
                    case "+", str(first), str(second):
                        return first + second
                    case "|", int(low), int(high):
                        return low | high
            # mypy writes an f-string as these two calls.
            case n.CallExpr(
                callee=n.MemberExpr(expr=n.StrExpr(value="{:{}}"), name="format"),
                args=[shown, n.StrExpr(value="")],
            ):
                return None if (found := each([shown])[0]) is None else str(found)
            case n.CallExpr(
                callee=n.MemberExpr(expr=n.StrExpr(value=glue), name="join"), args=[n.ListExpr(items=items)]
            ):
                return None if None in (parts := each(items)) else glue.join(map(str, parts))
        return None


def translate_pattern(
    site: n.CallExpr, given: dict[str, n.Expression], constants: Constants, trees: dict[str, n.MypyFile]
) -> None:
    """`re.search("a", text)` becomes a method call on a ready pattern, so that no translator ships."""
    source = constants.value(given["pattern"])
    flags = constants.value(given["flags"]) if "flags" in given else 0
    if not isinstance(source, str) or not isinstance(flags, int) or any(k.is_star() for k in site.arg_kinds):
        return
    try:
        done = re_syntax.Translation(source, flags)
    except re_syntax.error:
        return
    parts = [
        n.StrExpr(source),
        n.IntExpr(done.flags),
        n.StrExpr(done.body),
        n.TupleExpr([n.StrExpr(name) for name in done.group_names()]),
        n.TupleExpr([n.IntExpr(number) for number in done.closing_order]),
    ]
    ready = syntax.call_of(syntax.reference_to(trees[f"{PACKAGE}.re"].names["_translated"]), parts)
    ready.set_line(site)
    name = syntax.callee_name(site).rpartition(".")[2]
    if name == "compile":
        site.callee, site.args = ready.callee, parts
        site.arg_kinds, site.arg_names = ready.arg_kinds, ready.arg_names
        return
    kept = [at for at, each in enumerate(site.args) if each not in (given["pattern"], given.get("flags"))]
    site.callee = n.MemberExpr(ready, name)
    site.args = [site.args[at] for at in kept]
    site.arg_kinds = [site.arg_kinds[at] for at in kept]
    site.arg_names = [site.arg_names[at] for at in kept]

"""What `stdlib/` cannot say in Python."""

import sys

from mypy import nodes as n

from pythonscript.compiler import ir
from pythonscript.compiler.build import arguments
from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.build.values import closures
from pythonscript.compiler.check.stdlib_index import PACKAGE
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.types import ANY
from pythonscript.compiler.refusals import Unsupported

INTRINSICS = f"{PACKAGE}.intrinsics"


def intrinsic(builder: Builder, site: n.CallExpr) -> Expr:
    name = syntax.callee_name(site).rpartition(".")[2]
    if name == "python_minor":
        return ir.literal(sys.version_info.minor)
    return ir.primitive(f"PyObjects.{name}", arguments.values(builder, site), ANY, effects=True)


def _names(site: n.CallExpr, given: list[n.Expression]) -> list[str]:
    names = [each.value for each in given if isinstance(each, n.StrExpr)]
    if len(names) < len(given):
        function = syntax.callee_name(site).rpartition(".")[2]
        raise Unsupported(f"`{function}` needs its names written out", "Use a lambda")
    return names


def attribute_getter(builder: Builder, site: n.CallExpr) -> Expr:
    paths = _names(site, site.args)

    def body(inner: Builder, items: list[Expr]) -> Expr:
        values = []
        for path in paths:
            values.append(items[0])
            for name in path.split("."):
                values[-1] = inner.get_attribute(values[-1], name)
        return ir.tuple_literal(values) if values[1:] else values[0]

    return closures.synthetic(builder, [ANY], body)


def method_caller(builder: Builder, site: n.CallExpr) -> Expr:
    [name] = _names(site, site.args[:1])
    given = [builder.placeholder(builder.temporary(builder.expr(each))) for each in site.args[1:]]

    def body(inner: Builder, items: list[Expr]) -> Expr:
        method = n.MemberExpr(inner.placeholder(items[0]), name)
        return inner.call(n.CallExpr(method, given, site.arg_kinds[1:], site.arg_names[1:]))

    return closures.synthetic(builder, [ANY], body)

"""Calls of `__len__`, `__add__` and the like."""

from mypy import nodes as n

from pythonscript.compiler.build.builder import Builder
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import syntax
from pythonscript.compiler.refusals import Unsupported


def call_special(builder: Builder, receiver: Expr, name: str, *operands: Expr) -> Expr:
    if not all(
        option.info and builder.program.defines(option.info, name)
        for option in receiver.ty.without_none.options
    ):
        raise Unsupported(
            f"`{receiver.ty}` does not define `{name}`", "Define it, or convert the value first"
        )
    return builder.call(
        syntax.call_of(
            n.MemberExpr(builder.placeholder(receiver), name), list(map(builder.placeholder, operands))
        )
    )

"""A generator expression, a `map` or a `filter` that was built to be kept, as the body of a generator.

It is `PyIterator.flat(source, expand)`: see build/loops/iterators.py.
"""

from copy import copy
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import Ty
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.splicing import replace_statements, with_locals

FLAT = "PyIterator.flat"


def is_plain(expand: ir.Lambda) -> bool:
    returns = [each for block in ir.blocks(expand.body) for each in block if isinstance(each, ir.Return)]
    return all(each.value and _is_known(each.value) for each in returns)


def _is_known(items: Expr) -> bool:
    if isinstance(items, ir.Choice):
        return _is_known(items.then) and _is_known(items.otherwise)
    return isinstance(items, ir.ListLiteral) or ir.is_primitive(items, FLAT)


def lift_returned(definitions: Definitions) -> None:
    """One that a function returns becomes a generator, which the callers' loops may be fused with."""
    for function in [each for each in definitions.functions if each.has(ir.Lambda) and not each.is_generator]:
        for block in list(ir.blocks(function.code.body)):
            match block[-2:]:
                case [
                    ir.Assign(ir.LocalRef(held), ir.Lambda() as expand),
                    ir.Return(ir.Primitive(name, [source, given])),
                ]:
                    if name == FLAT and ir.local_of(given) is held and is_plain(expand):
                        block[-2:] = _lifted(definitions, function, source, expand, block[-1].line)
                        function.refresh()


def _lifted(
    definitions: Definitions, function: Definition, source: Expr, expand: ir.Lambda, line: int
) -> list[ir.Stmt]:
    code, result = function.code, Ty("iterator")
    name = f"_{function.cls.name or function.script.name.alias}_{code.name}_{line}"
    made = ir.Function(name, [], ir.VARIANT, [], is_static=code.is_static, line=line)
    start, loop = as_generator(source, expand, made, line)
    assert start.local
    made.locals.remove(start.local)
    code.locals.append(start.local)
    outer = {*code.locals, *(each.local for each in code.parameters)}
    passed = {
        node.local: node for node in ir.walk(loop) if isinstance(node, ir.LocalRef) and node.local in outer
    }
    own = {local: copy(local) for local in passed}
    made.parameters = list(map(ir.Param, own.values()))
    made.body = [ir.StartGenerator(False, line=line), ir.rewrite(loop, partial(with_locals, own))]
    definitions.add_copy(function, made)
    callee = ir.Global(name) if code.is_static else ir.member(ir.self_ref(function.cls.ty), name)
    return [start, ir.Return(ir.call(callee, passed.values(), result, effects=True), line=line)]


def as_generator(source: Expr, expand: ir.Lambda, scope: ir.Scope, line: int) -> tuple[ir.Assign, ir.For]:
    """What runs where it is made, and the loop that yields. They take over the lambda's statements."""

    def new_local(name: str) -> ir.Local:
        scope.locals.append(ir.Local(name, is_temporary=True))
        return scope.locals[-1]

    def yields(items: Expr, at: int) -> list[ir.Stmt]:
        if isinstance(items, ir.Choice):
            arms = [(items.test, items.then), (None, items.otherwise)]
            return [ir.If([ir.Branch(test, yields(arm, at), line=at) for test, arm in arms], line=at)]
        if isinstance(items, ir.ListLiteral):
            return [ir.Yield(item, line=at) for item in items.items]
        item = new_local("item")
        return [ir.For(item, items, [ir.Yield(ir.ref(item, items.ty.item), line=at)], line=at)]

    def replaced(statement: ir.Stmt) -> list[ir.Stmt] | None:
        if not isinstance(statement, ir.Return) or not statement.value:
            return None
        return yields(statement.value, statement.line or line)

    body, [parameter] = list(expand.body), expand.parameters
    replace_statements(body, replaced)
    scope.locals.extend([parameter.local, *expand.locals])
    expand.body.clear()
    expand.locals.clear()
    iterator = Ty("iterator", (source.ty.item,))
    held = ir.ref(new_local("items"), iterator)
    start = ir.Assign(held, ir.primitive("PyIterator.iter", [source], iterator, effects=True), line=line)
    return start, ir.For(parameter.local, held, body, line=line)

"""Turns a generator that walks a tree by recursion into one with a stack of its own, which can be fused.

It must end with a loop over a list, perhaps in an `if`, whose last step is `yield from` itself. Otherwise
each node needs a generator, and each item is passed up through all that are above it.
"""

from collections.abc import Iterator
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, INT, list_of
from pythonscript.compiler.passes.declarations import is_self_contained
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.exits import Exit, jumps_of, without_exits
from pythonscript.compiler.passes.optimise.splicing import Splice, renamed, replace_statements
from pythonscript.compiler.passes.uses import Uses

_PAST_THE_END = ir.literal(2**62)


def remove_recursion(definitions: Definitions, function: Definition) -> None:
    code = function.code
    if not any(each.delegates for each in function.nodes[ir.Yield]) or not function.is_generator:
        return
    if function.is_of_engine_object:
        return
    body = function.steps
    if isinstance(last := body[-1], ir.Return) and ir.is_null(last.value or ir.NULL):
        body.pop()
    body = _with_early_returns(body)
    callee = (
        ir.Global(code.name) if code.is_static else ir.field(ir.ref(ir.Local(""), function.cls.ty), code.name)
    )
    arguments = [ir.ref(each.local) for each in code.parameters]
    splice = Splice(ir.call(callee, arguments), function, function, code)
    if _is_a_walk(definitions, function, body) and splice.is_possible(body):
        _Walk(definitions, function, splice).build(body)


def _with_early_returns(body: list[ir.Stmt]) -> list[ir.Stmt]:
    """The same steps, with a loop that ends the last branch of a final `if` brought out to the top level."""
    match body[-1:]:
        case [ir.If([*others, last], line=line)]:
            exits = [ir.Branch(each.test, _returning(each.body, line), line=each.line) for each in others]
            if last.test:
                exits.append(ir.Branch(ir.negated(last.test), [ir.Return(line=line)], line=last.line))
            return (
                _with_early_returns([*body[:-1], ir.If(exits, line=line), *last.body]) if last.body else body
            )
    return body


def _returning(body: list[ir.Stmt], line: int) -> list[ir.Stmt]:
    return body if ir.leaves_block(body) else [*body, ir.Return(line=line)]


def _recursive_call(
    definitions: Definitions, function: Definition, node: ir.Node
) -> ir.Call | ir.MethodCall | None:
    match node:
        case ir.Yield(
            ir.Primitive("PyGenerator.over", [ir.Call() | ir.MethodCall() as call]), None, None, True
        ):
            is_given_all = len(call.arguments) == len(function.code.parameters)
            return call if is_given_all and definitions.only_callee(call, function) is function else None
    return None


def _is_a_walk(definitions: Definitions, function: Definition, body: list[ir.Stmt]) -> bool:
    loop, nodes = body[-1], ir.walk(*body)
    if not isinstance(loop, ir.For) or loop.items.ty.kind not in ("list", "tuple"):
        return False
    calls = {node for node in nodes if _recursive_call(definitions, function, node)}
    gives_a_value = any(
        isinstance(node, ir.Return) and node.value and not ir.is_null(node.value) for node in nodes
    )
    return bool(calls) and calls <= set(_last_steps(loop.body)) and not gives_a_value


def _last_steps(block: list[ir.Stmt]) -> Iterator[ir.Stmt]:
    for clause in ir.clauses(block[-1:]):
        yield from _last_steps(clause.body) if isinstance(clause, ir.Branch) else [clause]


class _Walk:
    def __init__(self, definitions: Definitions, function: Definition, splice: Splice) -> None:
        self._definitions, self._function, self._splice = definitions, function, splice
        self._line = function.code.line
        self._stack = self._new_local("stack", ir.NativeType("Array")).typed(list_of(ANY))
        self._items = self._new_local("items", ir.NativeType("Array")).typed(list_of(ANY))
        self._at = self._new_local("at", ir.NativeType("int")).typed(INT)
        self._is_entering = self._new_local("is_entering", ir.NativeType("bool")).typed(BOOL)

    def _new_local(self, name: str, annotation: ir.NativeType) -> Expr:
        self._function.code.locals.append(ir.Local(name, annotation, is_temporary=True, is_opaque=True))
        return ir.ref(self._function.code.locals[-1])

    def _set(self, target: Expr, value: Expr) -> ir.Stmt:
        return ir.Assign(target, value, line=self._line)

    def build(self, original: list[ir.Stmt]) -> None:
        code, line = self._function.code, self._line
        bindings = [
            each for each in self._splice.bindings(line, is_immediate=False) if isinstance(each, ir.Assign)
        ]
        if not code.is_static:
            bindings[0].value = ir.self_ref(self._function.cls.ty)
        *entry, loop = self._splice.body(original, line)
        assert isinstance(loop, ir.For)
        kept = self._own_variables(loop, [*bindings, *entry])
        stacked = [self._items, self._at, *map(ir.ref, kept.values())]
        pops = [self._set(each, ir.method(self._stack, "pop_back", effects=True)) for each in stacked[::-1]]
        has_more = ir.binary(self._at, "<", ir.method(self._items, "size", [], INT))
        entering = self._entering(entry, loop, stacked, kept)
        turn = [
            ir.Branch(has_more, self._step(loop, [each.target for each in bindings]), line=line),
            ir.Branch(self._stack, pops, line=line),
            ir.Branch(None, [ir.Break(line=line)], line=line),
        ]
        code.body[:] = [
            *(each for each in code.body if isinstance(each, ir.StartGenerator)),
            *bindings,
            *(self._set(each, ir.array([])) for each in (self._stack, self._items)),
            self._set(self._at, ir.literal(0)),
            self._set(self._is_entering, ir.literal(True)),
            ir.While(
                ir.literal(True),
                [ir.if_then(self._is_entering, entering, line), ir.If(turn, line=line)],
                line=line,
            ),
        ]
        self._function.refresh()

    def _own_variables(self, loop: ir.For, before: list[ir.Stmt]) -> dict[ir.Local, ir.Local]:
        """Gives the loop its own copy of each local whose value must outlast a recursive call."""
        uses, inherited = Uses(), set(ir.walk(*before))
        mentioned = dict.fromkeys(node for node in ir.walk(*loop.body) if isinstance(node, ir.Local))
        kept = {
            local: replace(local)
            for local in mentioned
            if local is not loop.local
            and (local in inherited or not is_self_contained(loop.body, local, uses))
        }
        self._function.code.locals += kept.values()
        loop.body = renamed(loop.body, kept)
        return kept

    def _entering(
        self, entry: list[ir.Stmt], loop: ir.For, stacked: list[Expr], kept: dict[ir.Local, ir.Local]
    ) -> list[ir.Stmt]:
        """What the generator does before its loop. A leaf leaves the stack alone."""
        children = self._new_local("children", ir.VARIANT).typed(loop.items.ty)
        descent = [
            *(
                ir.Eval(ir.void(ir.method(self._stack, "append", [each])), line=self._line)
                for each in stacked
            ),
            *(self._set(ir.ref(own), ir.ref(given)) for given, own in kept.items()),
            self._set(self._items, children),
            self._set(self._at, ir.literal(0)),
        ]
        body = [
            *entry,
            ir.Assign(children, loop.items, line=loop.line),
            ir.if_then(children, descent, loop.line),
        ]
        replace_statements(
            body, lambda each: [Exit(self, line=each.line)] if isinstance(each, ir.Return) else None
        )
        return [
            self._set(self._is_entering, ir.literal(False)),
            *without_exits(body, self, self._function.code),
        ]

    def _step(self, loop: ir.For, parameters: list[Expr]) -> list[ir.Stmt]:
        """One turn of the loop. `parameters` starts with the receiver, if there is one."""
        for home, jump in list(jumps_of(loop.body)):
            if isinstance(jump, ir.Break):
                home[home.index(jump)] = ir.Return(line=jump.line)

        def replaced(statement: ir.Stmt) -> list[ir.Stmt] | None:
            if isinstance(statement, ir.Return):
                return [self._set(self._at, _PAST_THE_END), Exit(self, line=statement.line)]
            if not (call := _recursive_call(self._definitions, self._function, statement)):
                return None
            given = [*([call.receiver] if isinstance(call, ir.MethodCall) else []), *call.arguments]
            return [
                *(ir.Assign(*pair, line=statement.line) for pair in zip(parameters, given, strict=True)),
                self._set(self._is_entering, ir.literal(True)),
            ]

        replace_statements(loop.body, replaced)
        return [
            ir.Assign(ir.ref(loop.local), ir.index(self._items, self._at), line=loop.line),
            ir.Assign(self._at, ir.binary(self._at, "+", ir.literal(1), INT), augmented=True, line=loop.line),
            *without_exits(loop.body, self, self._function.code),
        ]

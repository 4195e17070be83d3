"""Sends an error straight to the handler that is sure to get it, as a returned code would.

It then needs no object, no traceback and no pending state. Within the `try` it is a jump. A function that the
`try` calls gets a copy, which puts the handler's number in an Array that it is passed, and returns. A copy of
the handler goes in the `else`, where the same `finally` follows it. Any other error unwinds as usual.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions
from pythonscript.compiler.model.types import ANY, INT, list_of
from pythonscript.compiler.passes import bounds
from pythonscript.compiler.passes.optimise import sure_failures
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions, class_of
from pythonscript.compiler.passes.optimise.error_parts import HandlerBody, values_of
from pythonscript.compiler.passes.optimise.exits import Exit, without_exits
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, annotation_of
from pythonscript.compiler.passes.optimise.splicing import copied

_MOST_HANDLER_NODES = 200
_MOST_COPIED_NODES = 1200
"""Of all the functions that are copied for one list of handlers."""
_UNCOPIED = (ir.Lambda, ir.Await, ir.StartGenerator)
_ARRAY = ir.NativeType("Array")


@dataclass(frozen=True)
class _Catch:
    """What a `raise` must know of a handler."""

    classes: frozenset[str]
    parts: tuple[str, ...] | None
    """What it reads of the error. None if the error must reach it as usual."""


_Catches = tuple[_Catch, ...]


def handle_directly(definitions: Definitions, hot: set[Definition]) -> None:
    functions = list(definitions.functions)
    if any(field.name == "__context__" for function in functions for field in function.nodes[ir.Field]):
        return
    copies: dict[_Catches, _Copies] = {}
    for function in (each for each in functions if each.has(ir.Try) and not each.has(ir.Await)):
        for scope in ir.scopes(function.code):
            for statement in list(_hot_tries(scope.body, function in hot or scope is not function.code)):
                bodies = [HandlerBody(each, statement.error) for each in statement.handlers]
                catches = tuple(map(_catch, statement.handlers, bodies))
                if any(each.parts is not None for each in catches):
                    own = copies.setdefault(catches, _Copies(definitions, catches, len(copies) + 1))
                    _TryBody(own, function, scope).divert(statement, bodies)


def _hot_tries(block: list[ir.Stmt], is_hot: bool) -> Iterator[ir.Try]:
    for clause in ir.clauses(block):
        if isinstance(clause, ir.Try):
            yield from _hot_tries([*clause.body, *clause.orelse], is_hot)
            yield from [clause] * is_hot
        else:
            yield from _hot_tries(ir.body_of(clause), is_hot or isinstance(clause, ir.For | ir.While))


def _catch(handler: ir.Handler, body: HandlerBody) -> _Catch:
    is_too_much = len(body.nodes) > _MOST_HANDLER_NODES or any(
        isinstance(node, ir.Lambda | ir.Try) for node in body.nodes
    )
    is_direct = handler.classes and not body.needs_object and not is_too_much
    return _Catch(handler.classes or exceptions.UNKNOWN, tuple(body.parts) if is_direct else None)


class _Copies:
    """Of the functions that are called where one list of handlers is in force."""

    def __init__(self, definitions: Definitions, catches: _Catches, number: int) -> None:
        self.definitions, self.catches, self._suffix = definitions, catches, f"_caught_{number}"
        self._room = _MOST_COPIED_NODES
        self._built: dict[Definition, tuple[ir.Function, set[int]] | None] = {}
        self._added: set[Definition] = set()

    def name(self, original: str) -> str:
        return f"_{original}{self._suffix}"

    def request(self, callees: list[Definition]) -> set[int]:
        """The handlers that their copies may ask for. With none, the originals must be called."""
        built = [each for each in map(self._build, callees) if each]
        numbers = {number for _, asked in built for number in asked} if len(built) == len(callees) else set()
        for callee, (code, _) in zip(callees, built, strict=True) if numbers else ():
            if callee not in self._added:
                self._added.add(callee)
                self.definitions.add_copy(callee, code)
        return numbers

    def _build(self, function: Definition) -> tuple[ir.Function, set[int]] | None:
        if function not in self._built:
            self._built[function] = None  # A recursion calls the original.
            nodes = ir.walk(function.code)
            if len(nodes) <= self._room and not any(isinstance(each, _UNCOPIED) for each in nodes):
                self._room -= len(nodes)
                code = _duplicate(function.code, self.name(function.code.name))
                body = _CopyBody(self, function, code)
                body.run(is_hot=False)
                self._room += 0 if body.numbers else len(nodes)
                self._built[function] = code, body.numbers
        return self._built[function]


def _duplicate(code: ir.Function, name: str) -> ir.Function:
    own = {local: copy(local) for local in (*(each.local for each in code.parameters), *code.locals)}

    def change(node: Expr) -> Expr:
        return replace(node, local=own[node.local]) if isinstance(node, ir.LocalRef) else node

    return replace(
        code,
        name=name,
        parameters=[ir.rewrite(replace(each, local=own[each.local]), change) for each in code.parameters],
        body=copied(code.body, change, own.__getitem__),
        locals=[own[local] for local in code.locals],
        docstring="",
        marked=None,
    )


class _Diversion(Rewriter, ABC):
    """Rewrites code whose errors the handlers see first. That leaves out any `try` within it."""

    def __init__(self, copies: _Copies, function: Definition, scope: ir.Scope) -> None:
        super().__init__(copies.definitions, function, scope, [lambda _, node: self._operation(node)])
        self.copies = copies
        self.channel = ir.Local("fault", _ARRAY, is_temporary=True)
        """Gets the parts that the handler reads, and from a copy then its number."""
        self.fault = ir.ref(self.channel, list_of(ANY))
        self.numbers: set[int] = set()
        """Of the handlers that it may ask for, from 1."""

    @abstractmethod
    def leave(self, number: Expr | None) -> list[ir.Stmt]:
        """With no number, a copy has just put one in the channel."""

    def put(self, value: Expr) -> ir.Stmt:
        return ir.Eval(ir.void(ir.method(self.fault, "append", [value])), line=self.line)

    def _statement(self, statement: ir.Stmt) -> None:
        if isinstance(statement, ir.Raise):
            statement.message = self.value(statement.message)
            self._raise(statement)
        elif isinstance(statement, ir.Try):
            self.add(statement)
        else:
            super()._statement(statement)

    def _catcher(self, ancestry: exceptions.Ancestry) -> tuple[int, tuple[str, ...] | None]:
        found = (
            (at, each.parts) for at, each in enumerate(self.copies.catches, 1) if each.classes & ancestry
        )
        return next(found, (0, None))

    def _parts_for(self, kind: str) -> tuple[str, ...] | None:
        return self._catcher(exceptions.built_in_ancestry(kind))[1]

    def _raise(self, statement: ir.Raise) -> None:
        kind = statement.kind
        number, parts = self._catcher(exceptions.built_in_ancestry(kind) if kind else statement.ancestry)
        values = None if parts is None else values_of(self, statement, parts)
        if values is None:
            return self.add(statement)
        self.numbers.add(number)
        self.statements += [*map(self.put, values), *self.leave(ir.literal(number))]

    def _raise_if(self, test: Expr, kind: str, message: Expr) -> None:
        with self.into([]) as body:
            self._raise(ir.Raise(kind, message))
        self.if_(test, body)

    def _operation(self, node: Expr) -> Expr | None:
        match node:
            case ir.Index(may_fail=True) if (kind := bounds.failure_of(node)) and self._parts_for(kind) == ():
                is_at_hand = node.base.late and not node.index.effects
                base, at = node.base if is_at_hand else self.reusable(node.base), self.reusable(node.index)
                self._raise_if(bounds.is_missing(base, at, is_natural=node.index.natural), kind, ir.NULL)
                return replace(node, base=base, index=at, may_fail=False)
            case ir.Primitive() if (sure := sure_failures.failure_of(node)) and self._parts_for(
                sure.kind
            ) == ():
                arguments = list(map(self.reusable, node.arguments))
                self._raise_if(sure.test(*arguments), sure.kind, ir.NULL)
                return ir.with_operands(node, arguments)
            case ir.Call() | ir.MethodCall():
                return self._call(node)
        return None

    def _call(self, call: ir.Call | ir.MethodCall) -> Expr | None:
        if isinstance(call, ir.MethodCall) and not isinstance(call.receiver, ir.SelfRef):
            info = class_of(call.receiver, self.function)
            if not info or info.has_base("godot.Object"):
                return None  # It may have been given another script.
        callees = self.definitions.callees(call, self.function)
        if not (numbers := self.copies.request(callees)):
            return None
        self.numbers |= numbers
        name, arguments = self.copies.name(callees[0].code.name), (self.fault, *call.arguments)
        renamed = (
            {"name": name}
            if isinstance(call, ir.MethodCall)
            else {"callee": call.callee.with_fields({"name": name})}
        )
        made = call.with_fields({**renamed, "arguments": arguments, "purity": ir.Purity.IMPURE})
        results = {each.code.result for each in callees}
        if call.void or ir.VOID in results:
            self.add(ir.Eval(made))
            result = ir.NOTHING if call.void else ir.NULL
        else:
            is_typed = results in ({annotation_of(call.ty)}, {_ARRAY})
            result = self.temporary(made, results.pop() if is_typed else ir.VARIANT)
        self.if_(self.fault, self.leave(None))
        return result


class _CopyBody(_Diversion):
    def __init__(self, copies: _Copies, function: Definition, code: ir.Function) -> None:
        super().__init__(copies, function, code)
        code.parameters.insert(0, ir.Param(self.channel))
        self._empty = None if code.result == ir.VOID else ir.zero_of(code.result)

    def leave(self, number: Expr | None) -> list[ir.Stmt]:
        return [*([self.put(number)] if number else []), ir.Return(self._empty, line=self.line)]


class _TryBody(_Diversion):
    def __init__(self, copies: _Copies, function: Definition, scope: ir.Scope) -> None:
        super().__init__(copies, function, scope)
        self._number = ir.Local("caught", ir.NativeType("int"), is_temporary=True)
        self._caught = ir.ref(self._number, INT)

    def leave(self, number: Expr | None) -> list[ir.Stmt]:
        return [ir.Assign(self._caught, number or self._take(), line=self.line), Exit(self, line=self.line)]

    def _take(self) -> Expr:
        return ir.method(self.fault, "pop_back", effects=True)

    def divert(self, statement: ir.Try, bodies: list[HandlerBody]) -> None:
        self.line = line = statement.line
        statement.body[:] = self.block(statement.body)
        if not self.numbers:
            return
        statement.body[:] = without_exits(statement.body, self, self.scope)
        branches = [self._handler(number, bodies[number - 1]) for number in sorted(self.numbers)]
        branches[-1].test = None
        chosen = ir.Branch(
            self._caught, [ir.If(branches, line=line)] if branches[1:] else branches[0].body, line=line
        )
        rest = [ir.Branch(None, statement.orelse, line=line)] if statement.orelse else []
        statement.orelse = [ir.If([chosen, *rest], line=line)]
        self.scope.locals.append(self._number)
        statement.body.insert(0, ir.Assign(self._caught, ir.literal(0), line=line))
        if self.channel in ir.walk(statement):
            self.scope.locals.append(self.channel)
            self.scope.body.insert(0, ir.Assign(self.fault, ir.array([]), line=line))

    def _handler(self, number: int, body: HandlerBody) -> ir.Branch:
        with self.into([]) as statements:
            values = {
                part: self.temporary(self._take().typed(ty)) for part, ty in reversed(body.parts.items())
            }
        is_chosen = ir.binary(self._caught, "==", ir.literal(number))
        return ir.Branch(is_chosen, [*statements, *body.reading(values)], line=self.line)

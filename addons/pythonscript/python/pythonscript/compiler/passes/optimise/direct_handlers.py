"""Sends an error straight to the handler that is sure to get it, as a returned code would.

It then needs no object, no traceback and no pending state. Within the `try` it is a jump to the end, with the
handler's number in a local, and a copy of the handler follows. A function that the `try` calls gets a copy
too, which puts the number in an Array that it is passed, and returns. Any other error unwinds as usual.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model import exceptions
from pythonscript.compiler.model.types import ANY, INT, Ty, is_plain_class, list_of
from pythonscript.compiler.passes import bounds
from pythonscript.compiler.passes.optimise import sure_failures
from pythonscript.compiler.passes.optimise.catches import Catch, Catches, Classes
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions, class_of
from pythonscript.compiler.passes.optimise.error_parts import HandlerBody, values_of
from pythonscript.compiler.passes.optimise.exits import Exit, without_exits
from pythonscript.compiler.passes.optimise.rewriter import Rewriter, annotation_of
from pythonscript.compiler.passes.optimise.splicing import UNCOPIED, duplicated

_MOST_HANDLER_NODES = 200
_MOST_COPIED_NODES = 1500
"""Of all the functions that are copied for one list of handlers."""
_ARRAY = ir.NativeType("Array")

_Leave = Callable[[Expr | None, int], list[ir.Stmt]]
"""Goes on towards the handler of that number, from that line. With none, the number is in the channel."""


def handle_directly(definitions: Definitions, hot: set[Definition]) -> None:
    functions = list(definitions.functions)
    if any(field.name == "__context__" for function in functions for field in function.nodes[ir.Field]):
        return
    copies = _Copies(definitions)
    for function in (each for each in functions if each.has(ir.Try) and not each.has(ir.Await)):
        for scope in ir.scopes(function.code):
            is_hot = function in hot or scope is not function.code
            if is_hot or function.has(ir.For, ir.While):
                copies.keep_original(function)
                _Diversion(copies, function, scope, (), lambda *_: []).run(is_hot=is_hot)


@dataclass
class _Copy:
    code: ir.Function
    numbers: set[int]
    """Of the handlers that it may ask for."""
    is_added: bool = False


class _Copies:
    """Of each function, for each list of handlers that is in force where it is called."""

    def __init__(self, definitions: Definitions) -> None:
        self.definitions, self.classes = definitions, Classes(definitions)
        self._originals: dict[Definition, ir.Function | None] = {}
        self._room: dict[Catches, int] = {}
        self._built: dict[tuple[Definition, Catches], _Copy] = {}
        self._guesses: dict[tuple[Definition, Catches], bool] = {}
        self._building: set[Definition] = set()

    def keep_original(self, function: Definition) -> ir.Function | None:
        """As it is before this pass changes it, if it can be copied."""
        if function not in self._originals:
            nodes = ir.walk(function.code)
            can_copy = len(nodes) <= _MOST_COPIED_NODES and not any(isinstance(n, UNCOPIED) for n in nodes)
            self._originals[function] = duplicated(function.code) if can_copy else None
        return self._originals[function]

    def request(self, callees: list[Definition], catches: Catches) -> tuple[str, set[int]]:
        """The name of their copies, and the handlers that those may ask for. If none, there are no copies."""
        if not any(self._may_ask(callee, catches) for callee in callees):
            return "", set()
        built = [each for callee in callees if (each := self._build(callee, catches))]
        numbers = {number for each in built for number in each.numbers}
        if not numbers or len(built) < len(callees):
            return "", set()
        for callee, each in zip(callees, built, strict=True):
            if not each.is_added:
                each.is_added = True
                self.definitions.add_copy(callee, each.code)
        return built[0].code.name, numbers

    def _may_ask(self, function: Definition, catches: Catches) -> bool:
        """Whether a copy could be of any use. That is far quicker to guess than to find out by making one."""
        if (function, catches) not in self._guesses:
            self._guesses[function, catches] = False
            trial = _Diversion(self, function, ir.Function("", [], ir.VOID, []), catches, lambda *_: [])
            calls = (*function.nodes[ir.Call], *function.nodes[ir.MethodCall])
            callees = (callee for call in calls for callee in self.definitions.callees(call, function))
            self._guesses[function, catches] = trial.diverts_any(function.nodes) or any(
                self._may_ask(callee, catches) for callee in callees
            )
        return self._guesses[function, catches]

    def _build(self, function: Definition, catches: Catches) -> _Copy | None:
        if (function, catches) in self._built or function in self._building:
            return self._built.get((function, catches))  # A recursion calls the original.
        original, room = self.keep_original(function), self._room.setdefault(catches, _MOST_COPIED_NODES)
        if not original or (size := len(ir.walk(original))) > room:
            return None
        self._room[catches] -= size
        name = f"_{original.name}_caught_{list(self._room).index(catches) + 1}"
        code = replace(duplicated(original), name=name, docstring="", marked=None)
        empty = None if code.result == ir.VOID else ir.zero_of(code.result)

        def leave(number: Expr | None, line: int) -> list[ir.Stmt]:
            return [*([body.put(number, line)] if number else []), ir.Return(empty, line=line)]

        body = _Diversion(self, function, code, catches, leave)
        code.parameters.insert(0, ir.Param(body.channel))
        self._building.add(function)
        body.run(is_hot=True)
        self._building.remove(function)
        self._room[catches] += 0 if body.numbers else size
        self._built[function, catches] = _Copy(code, body.numbers)
        return self._built[function, catches]


@dataclass
class _Handler:
    catch: Catch
    parts: list[Expr]
    """The locals that its copy reads them from."""
    copy: list[ir.Stmt]
    numbers: set[int]
    """Of the handlers around it that the copy may ask for."""


class _Diversion(Rewriter):
    """Rewrites code whose errors these handlers see, the innermost first."""

    def __init__(
        self, copies: _Copies, function: Definition, scope: ir.Scope, catches: Catches, leave: _Leave
    ) -> None:
        rules = [lambda _, node: self._operation(node)] if any(each.is_direct for each in catches) else []
        super().__init__(copies.definitions, function, scope, rules)
        self.copies, self.catches, self._leave = copies, catches, leave
        self.channel = ir.Local("fault", _ARRAY, is_temporary=True)
        """Gets the parts that the handler reads, and from a function's copy then its number."""
        self.fault = ir.ref(self.channel, list_of(ANY))
        self.numbers: set[int] = set()
        """Of the handlers that it may ask for, from 1."""
        self._prologue: list[ir.Stmt] = []
        """Makes the channel of each `try`, once for all of its runs."""
        self._handled: dict[ir.Local | None, frozenset[str]] = {}
        """In the copy of a handler, the classes of the error that each local would hold."""

    def run(self, *, is_hot: bool) -> None:
        super().run(is_hot=is_hot)
        self.scope.body[:0] = self._prologue

    def diverts_any(self, nodes: ir.ByClass) -> bool:
        for statement in nodes[ir.Raise]:
            self._raise(statement)
        kinds = {bounds.failure_of(each) for each in nodes[ir.Index] if each.may_fail}
        kinds.update(sure.kind for sure in map(sure_failures.failure_of, nodes[ir.Primitive]) if sure)
        return bool(self.numbers) or any(map(self._is_dropped, filter(None, kinds)))

    def put(self, value: Expr, line: int) -> ir.Stmt:
        return ir.Eval(ir.void(ir.method(self.fault, "append", [value])), line=line)

    def _statement(self, statement: ir.Stmt) -> None:
        if isinstance(statement, ir.Raise):
            statement.message = self.value(statement.message)
            self._raise(statement)
        elif isinstance(statement, ir.Try) and (self.is_hot or self.catches):
            self._try(statement)
        else:
            super()._statement(statement)

    def _raise(self, statement: ir.Raise) -> None:
        classes = self.copies.classes
        values: list[Expr] | None = None
        if handled := self._handled.get(ir.local_of(statement.message)):
            number = classes.catcher_of_all(self.catches, handled)
            values = [] if number and self.catches[number - 1].parts == () else None
        else:
            kind = statement.kind
            number = classes.catcher(
                self.catches, exceptions.built_in_ancestry(kind) if kind else statement.ancestry
            )
            if number and (parts := self.catches[number - 1].parts) is not None:
                values = values_of(self, statement, parts)
        if values is None:
            return self.add(statement)
        self.numbers.add(number)
        self.statements += [self.put(value, self.line) for value in values]
        self.statements += self._leave(ir.literal(number), self.line)

    def _is_dropped(self, kind: str) -> bool:
        number = self.copies.classes.catcher(self.catches, exceptions.built_in_ancestry(kind))
        return number > 0 and self.catches[number - 1].parts == ()

    def _raise_if(self, test: Expr, kind: str) -> None:
        with self.into([]) as body:
            self._raise(ir.Raise(kind, ir.NULL))
        self.if_(test, body)

    def _operation(self, node: Expr) -> Expr | None:
        match node:
            case ir.Index(may_fail=True) if (kind := bounds.failure_of(node)) and self._is_dropped(kind):
                is_at_hand = node.base.late and not node.index.effects
                base, at = node.base if is_at_hand else self.reusable(node.base), self.reusable(node.index)
                self._raise_if(bounds.is_missing(base, at, is_natural=node.index.natural), kind)
                return replace(node, base=base, index=at, may_fail=False)
            case ir.Primitive() if (sure := sure_failures.failure_of(node)) and self._is_dropped(sure.kind):
                arguments = list(map(self.reusable, node.arguments))
                self._raise_if(sure.test(*arguments), sure.kind)
                return ir.with_operands(node, arguments)
            case ir.Call() | ir.MethodCall():
                return self._call(node)
        return None

    def _call(self, call: ir.Call | ir.MethodCall) -> Expr | None:
        if isinstance(call, ir.MethodCall) and not isinstance(call.receiver, ir.SelfRef):
            info = class_of(call.receiver, self.function)
            if not is_plain_class(info):
                return None  # It may have been given another script.
        callees = self.definitions.callees(call, self.function)
        name, numbers = self.copies.request(callees, self.catches)
        if not numbers:
            return None
        self.numbers |= numbers
        made = replace(call, arguments=(self.fault, *call.arguments), purity=ir.Purity.IMPURE)
        if isinstance(made, ir.Call):
            made = replace(made, callee=made.callee.with_fields({"name": name}))
        else:
            made = replace(made, name=name)
        results = {each.code.result for each in callees}
        if call.void or ir.VOID in results:
            self.add(ir.Eval(made))
            result = ir.NOTHING if call.void else ir.NULL
        else:
            is_typed = results in ({annotation_of(call.ty)}, {_ARRAY})
            result = self.temporary(made, results.pop() if is_typed else ir.VARIANT)
        self.if_(self.fault, self._leave(None, self.line))
        return result

    def _try(self, statement: ir.Try) -> None:
        line, label = self.line, object()
        if statement.handlers and statement.final:
            statement = ir.Try(
                statement.error, [replace(statement, final=[])], final=statement.final, line=line
            )
        handlers = [self._handler(each, statement.error) for each in statement.handlers]
        caught = self.new_local("caught", INT)

        def leave(number: Expr | None, at: int) -> list[ir.Stmt]:
            return [ir.Assign(caught, number or _taken(body.fault, INT), line=at), Exit(label, line=at)]

        catches = (*(each.catch for each in handlers), *self.catches)
        body = _Diversion(self.copies, self.function, self.scope, catches, leave)
        body.is_hot, body.line = True, line
        statement.body = without_exits(body.block(statement.body), label, self.scope)
        self._prologue += body._prologue
        if not body.numbers:
            return self.add(statement)
        if statement.orelse:
            statement.orelse = [ir.if_then(ir.negated(caught), statement.orelse, line)]
        self.add(ir.Assign(caught, ir.literal(0)))
        self.add(statement)
        self.if_(caught, self._chosen(caught, body, handlers))
        if body.channel in ir.walk(*self.statements[-2:]):
            self._declare(body, statement)

    def _declare(self, body: "_Diversion", statement: ir.Try) -> None:
        self.scope.locals.append(body.channel)
        self._prologue.append(ir.Assign(body.fault, ir.array([]), line=self.line))
        if statement.final:  # That may have ended the last error's way to its handler.
            statement.body.insert(0, ir.Eval(ir.void(ir.method(body.fault, "clear")), line=self.line))

    def _handler(self, handler: ir.Handler, error: ir.Local) -> _Handler:
        body, classes = HandlerBody(handler, error), handler.classes
        as_usual = _Handler(Catch(classes or exceptions.UNKNOWN, None), [], [], set())
        is_too_much = len(body.nodes) > _MOST_HANDLER_NODES or any(
            isinstance(node, ir.Lambda) for node in body.nodes
        )
        if not classes or is_too_much or body.changes_error:
            return as_usual
        parts: dict[str, Expr] = {
            part: self.new_local(part.strip("_"), ty) for part, ty in body.parts.items()
        }
        before, self.numbers, self._handled = self.numbers, set(), dict.fromkeys(body.holders, classes)
        copy = self.block(body.reading(parts))
        numbers, self.numbers, self._handled = self.numbers, before, {}
        if not body.holders.isdisjoint(ir.walk(*copy)):
            return as_usual
        return _Handler(Catch(classes, tuple(parts)), list(parts.values()), copy, numbers)

    def _chosen(self, caught: Expr, body: "_Diversion", handlers: list[_Handler]) -> list[ir.Stmt]:
        """Runs the handler that was asked for, or passes the error on to one further out."""
        branches, line = [], self.line
        for number, handler in enumerate(handlers, 1):
            if number in body.numbers:
                self.numbers |= handler.numbers
                reads = [
                    ir.Assign(part, _taken(body.fault, part.ty), line=line) for part in handler.parts[::-1]
                ]
                branches.append(
                    ir.Branch(ir.binary(caught, "==", ir.literal(number)), [*reads, *handler.copy], line=line)
                )
        if outer := {number - len(handlers) for number in body.numbers if number > len(handlers)}:
            self.numbers |= outer
            moves = [ir.method(self.fault, "append_array", [body.fault]), ir.method(body.fault, "clear")]
            has_parts = any(self.catches[number - 1].parts for number in outer)
            passing: list[ir.Stmt] = [ir.Eval(ir.void(move), line=line) for move in moves if has_parts]
            passing += self._leave(ir.binary(caught, "-", ir.literal(len(handlers)), INT), line)
            branches.append(ir.Branch(None, passing, line=line))
        branches[-1].test = None
        return [ir.If(branches, line=line)] if branches[1:] else branches[0].body


def _taken(channel: Expr, ty: Ty) -> Expr:
    return ir.method(channel, "pop_back", [], ty, effects=True)

"""Turns a generator that delegates to itself into one with a stack of its own, which can be fused.

Otherwise each level needs a generator, and each item is passed up through all that are above it.

The body is cut into parts, at each recursive call and at the head of each loop that holds one. One loop then
runs whichever part is due. The first part has variables of its own, so a level that ends within it leaves the
stack alone. Any other level stacks its caller's variables, and takes them over.
"""

from dataclasses import dataclass, field, replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.types import ANY, BOOL, INT, Ty, list_of
from pythonscript.compiler.passes.declarations import is_only_in_loops, is_self_contained
from pythonscript.compiler.passes.loops import as_while
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.delegation import delegate_of
from pythonscript.compiler.passes.optimise.exits import Exit, jumps_of, without_exits
from pythonscript.compiler.passes.optimise.splicing import Splice, renamed, replace_statements, written_locals
from pythonscript.compiler.passes.uses import Uses, count_mentions


@dataclass(eq=False)
class _Part:
    body: list[ir.Stmt] = field(default_factory=list)


_END = _Part()


@dataclass(eq=False)
class _Jump(ir.Stmt):
    to: _Part
    call: ir.Call | ir.MethodCall | None = None
    """The recursive call that runs first."""


def remove_recursion(definitions: Definitions, function: Definition) -> None:
    code = function.code
    if not function.is_generator or function.is_of_engine_object or not _calls(definitions, function):
        return
    if any(each.gives_a_value for each in function.nodes[ir.Return]):
        return
    callee = (
        ir.Global(code.name) if code.is_static else ir.field(ir.ref(ir.Local(""), function.cls.ty), code.name)
    )
    splice = Splice(
        ir.call(callee, [ir.ref(each.local) for each in code.parameters]), function, function, code
    )
    if not splice.is_possible(function.steps):
        return
    bindings = [
        each for each in splice.bindings(code.line, is_immediate=False) if isinstance(each, ir.Assign)
    ]
    if not code.is_static:
        bindings[0].value = ir.self_ref(function.cls.ty)
    start = [each for each in code.body if isinstance(each, ir.StartGenerator)]
    code.body[:] = splice.body(function.steps, code.line)
    cutter = _Cutter(code, _calls(definitions, function))
    first = cutter.cut(code.body, _END)
    machine = _Machine(code, [each.target for each in bindings], first, cutter.parts)
    code.body[:] = [*start, *bindings, *machine.build()]
    function.refresh()


def _calls(definitions: Definitions, function: Definition) -> dict[ir.Stmt, ir.Call | ir.MethodCall]:
    """The statements that yield all that a recursive call does."""
    found = {}
    for statement in (each for block in ir.blocks(function.code.body) for each in block):
        call = _passed_on(statement, function)
        if isinstance(call, ir.Call | ir.MethodCall) and definitions.only_callee(call, function) is function:
            omitted = function.code.parameters[len(call.arguments) :]
            defaults = tuple(each.default for each in omitted if each.default and each.default.constant)
            if len(defaults) == len(omitted) and isinstance(call, ir.Call) == function.code.is_static:
                found[statement] = replace(call, arguments=call.arguments + defaults)
    return found


def _passed_on(statement: ir.Stmt, function: Definition) -> Expr | None:
    match statement:
        case ir.For(item, items, [ir.Yield(ir.LocalRef(given), None, None, False)]) if given is item:
            # Unlike `yield from`, a loop does not pass on what is sent in.
            listens = any(each.sent or each.delegates for each in function.nodes[ir.Yield])
            return items if not listens and is_only_in_loops(function.code.body, item) else None
    return delegate_of(statement)


class _Cutter:
    def __init__(self, code: ir.Function, calls: dict[ir.Stmt, ir.Call | ir.MethodCall]) -> None:
        self._code, self._calls = code, calls
        self.parts: list[_Part] = []
        replace_statements(
            code.body, lambda each: [_Jump(_END, line=each.line)] if isinstance(each, ir.Return) else None
        )

    def cut(self, block: list[ir.Stmt], after: _Part) -> list[ir.Stmt]:
        """What runs of the block before it jumps."""
        at = next((at for at, each in enumerate(block) if self._recurs(each)), None)
        if at is None:
            return block if ir.leaves_block(block, (_Jump,)) else [*block, _Jump(after, line=self._code.line)]
        before, statement, rest = block[:at], block[at], block[at + 1 :]
        if call := self._calls.get(statement):
            return [*before, _Jump(self._part(rest, after), call, line=statement.line)]
        if isinstance(statement, ir.For):
            return self.cut([*before, *as_while(statement, self._code.locals), *rest], after)
        if isinstance(statement, ir.While):
            return [*before, self._loop(statement, self._part(rest, after))]
        assert isinstance(statement, ir.If)
        branches = [*statement.branches]
        branches += [ir.Branch(None, line=statement.line)] if branches[-1].test else []
        leading = [each for each in branches if not ir.leaves_block(each.body, (_Jump,))]
        if len(leading) == 1:
            leading[0].body, rest = [*leading[0].body, *rest], []
        joined = self._part(rest, after)
        return [
            *before,
            replace(statement, branches=[replace(e, body=self.cut(e.body, joined)) for e in branches]),
        ]

    def _recurs(self, statement: ir.Stmt) -> bool:
        return any(each in self._calls for block in ir.blocks([statement]) for each in block)

    def _part(self, block: list[ir.Stmt], after: _Part) -> _Part:
        match self.cut(block, after):
            case [_Jump(to, None), *_]:
                return to
            case body:
                self.parts.append(_Part(body))
                return self.parts[-1]

    def _loop(self, loop: ir.While, after: _Part) -> ir.Stmt:
        head, line = _Part(), loop.line
        self.parts.insert(0, head)
        for home, jump in list(jumps_of(loop.body)):
            home[home.index(jump)] = _Jump(after if isinstance(jump, ir.Break) else head, line=jump.line)

        def tested(body: list[ir.Stmt]) -> ir.Stmt:
            leaving = ir.Branch(None, [_Jump(after, line=line)], line=line)
            return ir.If([ir.Branch(loop.test, body, line=line), leaving], line=line)

        head.body = [tested(self.cut(loop.body, head))]
        entry = _Jump(head, line=line)
        return tested([entry]) if after is _END and not loop.test.effects else entry


class _Machine:
    def __init__(
        self, code: ir.Function, parameters: list[Expr], first: list[ir.Stmt], parts: list[_Part]
    ) -> None:
        """`parameters` starts with the receiver, if there is one."""
        self._code, self._parameters, self._first, self._parts = code, parameters, first, parts
        self._stack = self._new_local("stack", "Array", list_of(ANY))
        self._due = self._new_local("due", "int", INT)
        self._has_more = self._new_local("has_more", "bool", BOOL)
        uses, later = Uses(), [statement for part in parts for statement in part.body]
        jumps = [node for node in ir.walk(*first, *later) if isinstance(node, _Jump)]
        fixed = set(map(ir.local_of, parameters)).difference(written_locals([*first, *later]))
        for jump in jumps:
            fixed.difference_update(ir.local_of(target) for target, _ in self._changes(jump))
        mentioned = [local for local in count_mentions(ir.walk(*later)) if local not in fixed]
        self._later = {local: replace(local) for local in mentioned}
        """Each variable of the later parts, with the copy that they use."""
        code.locals += self._later.values()
        self._kept = [
            local for local in mentioned if not all(is_self_contained(p.body, local, uses) for p in parts)
        ]
        self._given = set(ir.walk(*parameters, *first))
        self._resumed = list(dict.fromkeys(jump.to for jump in jumps if jump.call))
        """Where a level goes on from after a call."""

    def _new_local(self, name: str, annotation: str, ty: Ty) -> Expr:
        self._code.locals.append(ir.Local(name, ir.NativeType(annotation), is_temporary=True, is_opaque=True))
        return ir.ref(self._code.locals[-1], ty)

    def _set(self, target: Expr, value: Expr) -> ir.Stmt:
        return ir.Assign(target, value, line=self._code.line)

    def _number(self, part: _Part) -> Expr:
        return ir.literal([_END, *self._parts].index(part))

    def build(self) -> list[ir.Stmt]:
        """Each turn of the outer loop enters a level."""
        line = self._code.line
        first = self._lowered(self._first, None)
        turns = [
            ir.Branch(
                ir.binary(self._due, "==", self._number(part)),
                self._lowered(renamed(part.body, self._later), part),
                line=line,
            )
            for part in self._parts
        ]
        ending = [self._set(self._has_more, ir.literal(False)), ir.Break(line=line)]
        turns += [ir.Branch(self._stack, self._pops(), line=line), ir.Branch(None, ending, line=line)]
        resuming = ir.While(ir.literal(True), [ir.If(turns, line=line)], line=line)
        return [
            self._set(self._stack, ir.array([])),
            self._set(self._due, self._number(_END)),
            self._set(self._has_more, ir.literal(True)),
            ir.While(self._has_more, [*first, resuming], line=line),
        ]

    def _stacked(self) -> list[Expr]:
        kept: list[Expr] = [ir.ref(self._later[local]) for local in self._kept]
        places = [part for part in self._resumed if part is not _END]
        return kept if kept and len(places) == 1 else [*kept, self._due]

    def _pops(self) -> list[ir.Stmt]:
        stacked = self._stacked()
        pops = [self._set(each, ir.method(self._stack, "pop_back", effects=True)) for each in stacked[::-1]]
        if self._due not in stacked:
            pops.append(self._set(self._due, self._number(next(p for p in self._resumed if p is not _END))))
        return pops

    def _descent(self) -> list[ir.Stmt]:
        """A caller that has nothing left to do is not stacked."""
        line = self._code.line
        pushes: list[ir.Stmt] = [
            ir.Eval(ir.void(ir.method(self._stack, "append", [each])), line=line) for each in self._stacked()
        ]
        return [
            ir.if_then(ir.binary(self._due, "!=", self._number(_END)), pushes, line),
            *(
                self._set(ir.ref(self._later[each]), ir.ref(each))
                for each in self._kept
                if each in self._given
            ),
        ]

    def _lowered(self, body: list[ir.Stmt], part: _Part | None) -> list[ir.Stmt]:
        """Of that part, or else of the first."""

        def lower(jump: ir.Stmt) -> list[ir.Stmt] | None:
            if not isinstance(jump, _Jump):
                return None
            steps: list[ir.Stmt] = []
            if jump.to is not (part or _END):
                steps += [*([] if part else self._descent()), self._set(self._due, self._number(jump.to))]
            if not jump.call:
                return [*steps, Exit(self, line=jump.line)]
            return [*steps, *self._entry(jump), (ir.Break if part else ir.Continue)(line=jump.line)]

        replace_statements(body, lower)
        return without_exits(body, self, self._code)

    def _changes(self, jump: _Jump) -> list[tuple[Expr, Expr]]:
        """The parameters to which its call gives new values, in the order of evaluation."""
        if not jump.call:
            return []
        split = len(self._parameters) - len(self._code.parameters)
        targets = self._parameters[split:] + self._parameters[:split]
        pairs = zip(targets, jump.call.operands(), strict=True)
        return [(target, value) for target, value in pairs if ir.local_of(target) is not ir.local_of(value)]

    def _entry(self, jump: _Jump) -> list[ir.Stmt]:
        """Each parameter changes once no later argument needs its old value."""
        changes, steps, delayed = self._changes(jump), list[ir.Stmt](), list[ir.Stmt]()
        for at, (target, value) in enumerate(changes):
            if (local := ir.local_of(target)) and local in ir.walk(*(each for _, each in changes[at + 1 :])):
                self._code.locals.append(held := replace(local))
                delayed.append(ir.Assign(target, ir.ref(held, value.ty), line=jump.line))
                target = ir.ref(held)
            steps.append(ir.Assign(target, value, line=jump.line))
        return steps + delayed

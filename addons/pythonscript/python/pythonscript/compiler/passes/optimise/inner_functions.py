"""Lambda lifting: an inner function that is only ever called becomes a function of its class.

What it captured is passed to it instead, and the other passes can then inline or fuse it. A variable that
changes after it is captured is in a box, so what is passed is the same at the call as at the `def`.
"""

from copy import copy
from dataclasses import dataclass
from functools import partial

from pythonscript.compiler import ir
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.splicing import with_locals
from pythonscript.compiler.passes.uses import count_mentions


@dataclass
class _Inner:
    statement: ir.Assign
    code: ir.Lambda
    is_boxed: bool


def lift_inner_functions(definitions: Definitions) -> None:
    for function in definitions.functions:  # It grows, and what was lifted may have inner functions too.
        if any(each.result for each in function.nodes[ir.Lambda]) and not function.has(ir.Await):
            _Lifter(definitions, function).lift()


def _holder(storage: Expr) -> ir.Local | None:
    """The variable, or its box."""
    return ir.local_of(storage.base if isinstance(storage, ir.Index) else storage)


def _unwrapped(statement: ir.Stmt) -> list[ir.Stmt]:
    """A generator's body may be in a `try`: see `stop_guards`."""
    if isinstance(statement, ir.Try):
        return [*statement.body, *statement.handlers, *statement.orelse, *statement.final]
    return [statement]


def _called(node: ir.Node) -> ir.Local | None:
    return _holder(node.function) if isinstance(node, ir.CallValue) else None


class _Lifter:
    def __init__(self, definitions: Definitions, function: Definition) -> None:
        self._definitions, self._function, self._code = definitions, function, function.code
        self._inner: dict[ir.Local, _Inner] = {}
        self._upkeep: dict[ir.Stmt, ir.Local] = {}
        """The statements that break the cycles of recursive functions, each with the local that it is for."""
        self._statements = [part for each in self._code.body for part in _unwrapped(each)]
        for statement in self._statements:
            match statement:
                case ir.Assign(storage, ir.Lambda(result=ir.NativeType()) as code):
                    if (local := _holder(storage)) in self._code.locals and local:
                        self._inner[local] = _Inner(statement, code, isinstance(storage, ir.Index))
                case ir.Assign(ir.LocalRef(local), ir.Primitive("PyValues.Release.new")):
                    self._upkeep[statement] = local
                case ir.Assign(ir.LocalRef(local), ir.Call(ir.Global("weakref"), [ir.LocalRef(release)])):
                    self._upkeep |= {statement: local} if release in self._upkeep.values() else {}
                case ir.Eval(ir.MethodCall(ir.Field(ir.LocalRef(release)), "append", [ir.LocalRef(local)])):
                    self._upkeep |= {statement: local} if release in self._upkeep.values() else {}

    def lift(self) -> None:
        released = {local for each, local in self._upkeep.items() if isinstance(each, ir.Eval)}
        self._inner = {
            local: each for local, each in self._inner.items() if self._is_only_called(local, each)
        }
        if not self._inner or not released <= self._inner.keys() or self._is_captured_early():
            return
        self._remove_definitions()
        reach = {local: self._reach(local) for local in self._inner}
        captured = {local: self._captured(nodes) for local, nodes in reach.items()}
        # A lambda that called a method would hold `self`.
        static = {
            local for local, nodes in reach.items() if not any(isinstance(n, ir.SelfRef) for n in nodes)
        }
        alias = self._function.script.name.alias
        names = {local: f"_{alias}_{local.name}_{each.statement.line}" for local, each in self._inner.items()}

        def direct(node: Expr) -> Expr:
            if not (local := _called(node)) or local not in names:
                return node
            own = ir.member(ir.self_ref(self._function.cls.ty), names[local])
            callee = ir.Global(names[local]) if local in static else own
            call = ir.call(callee, [*captured[local].values(), *node.operands()[:-1]], node.ty, effects=True)
            return call.with_fields({"void": node.void})

        ir.rewrite(self._code, direct)
        for local, inner in self._inner.items():
            own = {each: copy(each) for each in captured[local]}
            made = ir.Function(
                names[local],
                [*map(ir.Param, own.values()), *inner.code.parameters],
                inner.code.result or ir.VARIANT,
                inner.code.body,
                inner.code.locals,
                local in static,
                line=inner.statement.line,
            )
            ir.rewrite(ir.rewrite(made, direct), partial(with_locals, own))
            self._definitions.add_copy(self._function, made)
        self._function.refresh()

    def _is_keeper(self, parameter: ir.Param) -> bool:
        return any(node in self._upkeep.values() for node in ir.walk(parameter))

    def _is_only_called(self, local: ir.Local, inner: _Inner) -> bool:
        parameters = [each for each in inner.code.parameters if not self._is_keeper(each)]
        if any(each.is_rest or (each.default and not each.default.constant) for each in parameters):
            return False
        nodes = ir.walk(*self._code.body)
        if any(isinstance(node, ir.SelfRef) and node.is_super for node in ir.walk(inner.code)):
            return False
        calls = sum(_called(node) is local for node in nodes)
        upkeep = list(self._upkeep.values()).count(local)
        return count_mentions(nodes)[local] == calls + 1 + inner.is_boxed + upkeep

    def _is_captured_early(self) -> bool:
        """Whether a lambda that stays would have to capture a later `def`'s variables too soon."""
        defined = [each.statement for each in self._inner.values()]
        last = max(map(self._statements.index, defined))
        earlier = ir.walk(*(each for each in self._statements[:last] if each not in defined))
        within = ir.walk(*(node for node in earlier if isinstance(node, ir.Lambda)))
        return any(_called(node) in self._inner for node in within)

    def _remove_definitions(self) -> None:
        for code in self._function.nodes[ir.Lambda]:
            code.parameters[:] = [each for each in code.parameters if not self._is_keeper(each)]
        gone = {*self._inner, *self._upkeep.values()}
        for block in ir.blocks(self._code.body):
            block[:] = [
                each
                for each in block
                if each not in self._upkeep
                and not (isinstance(each, ir.Assign) and _holder(each.target) in gone)
            ]
        self._code.locals[:] = [each for each in self._code.locals if each not in gone]

    def _passed(self, local: ir.Local) -> Expr:
        ty, *narrowed = {each.ty for each in self._function.nodes[ir.LocalRef] if each.local is local}
        is_sure = not narrowed and ty.kind in ("list", "dict", "set") and local.annotation != ir.VARIANT
        return ir.ref(local, ty) if is_sure else ir.ref(local)

    def _reach(self, function: ir.Local) -> list[ir.Node]:
        """Its nodes, and those of the inner functions that it may call."""

        def nodes(local: ir.Local) -> list[ir.Node]:
            return ir.walk(*self._inner[local].code.body)

        def callees(local: ir.Local) -> list[ir.Local]:
            return [node for node in nodes(local) if isinstance(node, ir.Local) and node in self._inner]

        return [node for local in reached([function], callees) for node in nodes(local)]

    def _captured(self, nodes: list[ir.Node]) -> dict[ir.Local, Expr]:
        outer = {*self._code.locals, *(each.local for each in self._code.parameters)}
        return {
            node: self._passed(node)
            for node in dict.fromkeys(nodes)
            if isinstance(node, ir.Local) and node in outer
        }

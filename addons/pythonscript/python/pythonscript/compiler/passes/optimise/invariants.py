"""Reads a container into a local before a loop, where the place that holds it is never assigned again.

A module's variable or another object's field costs the engine as much to read as several additions.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_library_class
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.uses import written

_CONTAINERS = (ir.NativeType("Array"), ir.NativeType("Dictionary"))


class Invariants:
    def __init__(self, scripts: list[ir.Script], definitions: Definitions) -> None:
        targets = [
            (node.target, function)
            for function in definitions.functions
            for node in function.nodes
            if isinstance(node, ir.Assign) and isinstance(node.target, ir.Global | ir.Field)
        ]
        assigned = {
            target.name
            for target, function in targets
            if not (isinstance(target, ir.Field) and function.is_library and function.code.name == "_init")
        }

        def fixed(cls: ir.Class) -> list[ir.VarDef]:
            plain = (each for each in cls.variables if not (each.getter or each.setter))
            return [each for each in plain if each.annotation in _CONTAINERS and each.name not in assigned]

        self._variables = {
            (script.name, each.name): each.annotation
            for script in scripts
            for each in fixed(script.body)
            if each.is_static and each.value and not (script.is_cyclic or script.name.is_deferred)
        }
        classes = {function.cls for function in definitions.functions if function.is_library}
        self._fields = {(cls.ty.info, each.name): each.annotation for cls in classes for each in fixed(cls)}

    def hoist(self, function: Definition, scope: ir.Scope) -> None:
        writes = Counter(written(each) for block in ir.blocks(scope.body) for each in block)
        writes.update(parameter.local for parameter in scope.parameters)
        for block in ir.blocks(scope.body):  # Outer loops come first.
            for loop in [each for each in block if isinstance(each, ir.For | ir.While)]:
                at = block.index(loop)
                block[at:at] = self._out_of(loop, function, scope, writes)

    def _out_of(
        self, loop: ir.For | ir.While, function: Definition, scope: ir.Scope, writes: Counter[ir.Local | None]
    ) -> list[ir.Stmt]:
        repeated = ir.walk(*loop.body, *([loop.test] if isinstance(loop, ir.While) else []))
        if any(isinstance(node, ir.Lambda | ir.Await) for node in repeated):
            return []
        changed = {written(node) for node in (loop, *repeated) if isinstance(node, ir.Stmt)}
        held: dict[Hashable, ir.Local] = {}
        loads: list[ir.Stmt] = []
        for node in repeated:
            if isinstance(node, ir.Global) and (kind := self._variable(node, function)):
                value: Expr = node
            elif isinstance(node, ir.Field) and (kind := self._field(node)):
                # With another value later, the copy would keep the first one's items alive.
                if (owner := ir.local_of(node.owner)) in changed or writes[owner] != 1:
                    continue
                # The loop may never reach it, so the owner may be unassigned.
                value = ir.choice(node.owner, replace(node, alive=True), ir.zero_of(kind), node.ty)
            else:
                continue
            if ir.shape(node) not in held:
                local = held[ir.shape(node)] = ir.Local(node.name.strip("_").lower(), kind, is_temporary=True)
                scope.locals.append(local)
                loads.append(ir.Assign(ir.ref(local, node.ty), value, line=loop.line))

        def read(node: Expr) -> Expr:
            local = held.get(ir.shape(node)) if isinstance(node, ir.Global | ir.Field) else None
            return ir.ref(local, node.ty) if local else node

        if held:
            ir.rewrite(loop, read)
        return loads

    def _variable(self, node: ir.Global, function: Definition) -> ir.NativeType | None:
        if isinstance(node.namespace, ir.ScriptRef):
            return self._variables.get((node.namespace.script, node.name))
        is_own = node.namespace is None and function.cls is function.script.body
        return self._variables.get((function.script.name, node.name)) if is_own else None

    def _field(self, node: ir.Field) -> ir.NativeType | None:
        """Of one of the library's objects, in a variable that can hold no other class."""
        owner, ty = node.owner, node.owner.ty
        if not isinstance(owner, ir.LocalRef) or not owner.stable or not is_library_class(ty) or not ty.info:
            return None
        declared = [each for each in ty.info.mro if each.name == owner.local.annotation.name]
        classes = declared[0].mro if declared else ()
        return next(filter(None, (self._fields.get((each, node.name)) for each in classes)), None)

"""Reads a variable or a field into a local before a loop that cannot change it.

A module's variable or another object's field costs the engine as much to read as several additions.
"""

from collections import Counter
from collections.abc import Hashable
from dataclasses import replace

from pythonscript.compiler import ir
from pythonscript.compiler.ir import Expr
from pythonscript.compiler.model.stdlib import is_deque, is_library_class
from pythonscript.compiler.model.types import is_plain_class
from pythonscript.compiler.passes.optimise.definitions import Definition, Definitions
from pythonscript.compiler.passes.optimise.splicing import may_be_resource
from pythonscript.compiler.passes.uses import written

_CONTAINERS = {ir.NativeType("Array"), ir.NativeType("Dictionary")}
_HOISTED = _CONTAINERS | ir.SCALARS
_NATIVE = ("list", "tuple", "dict", "set", "str", "range", "int", "float", "bool")
"""The kinds of value whose methods and loops run none of the program's code."""

_Places = list[tuple[ir.Global | ir.Field, ir.NativeType]]


class Invariants:
    def __init__(self, scripts: list[ir.Script], definitions: Definitions) -> None:
        self._assigned = {
            node.target.name
            for function in definitions.functions
            for node in function.nodes[ir.Assign]
            if isinstance(node.target, ir.Global | ir.Field) and not _is_first_value(node.target, function)
        }
        self._variables = {
            (script.name, each.name): each.annotation
            for script in scripts
            if not (script.is_cyclic or script.name.is_deferred)
            for each in _plain(script.body)
            if each.is_static and each.name not in self._assigned and each.annotation in _HOISTED
        }
        self._fields = {
            (cls.ty.info, each.name): each.annotation
            for cls in {function.cls for function in definitions.functions}
            for each in _plain(cls)
            if not each.is_static and each.annotation and not each.annotation.script
        }

    def hoist(self, function: Definition, scope: ir.Scope) -> None:
        writes = Counter(written(each) for block in ir.blocks(scope.body) for each in block)
        writes.update(parameter.local for parameter in scope.parameters)
        if function.code.is_hot and not function.has(ir.Lambda, ir.Await, ir.StartGenerator):
            scope.body[:0] = _load_before(scope.body, self._lists_of_parameters(scope, writes), scope)
        for block in ir.blocks(scope.body):  # Outer loops come first.
            for loop in [each for each in block if isinstance(each, ir.For | ir.While)]:
                at = block.index(loop)
                block[at:at] = _load_before([loop], self._unchanged(loop, function, writes), scope)

    def _lists_of_parameters(self, scope: ir.Scope, writes: Counter[ir.Local | None]) -> _Places:
        """Of each `deque` that it is given and uses more than once. Its list is never replaced."""
        given = {each.local for each in scope.parameters if writes[each.local] == 1}
        fields = ir.by_class(ir.walk(*scope.body))[ir.Field] if given else []
        lists = [each for each in fields if each.name == "_slots" and is_deque(each.owner.ty)]
        uses = Counter(ir.local_of(each.owner) for each in lists)
        wanted = (each for each in lists if (owner := ir.local_of(each.owner)) in given and uses[owner] > 1)
        return [(each, native) for each in wanted if (native := self._field(each))]

    def _unchanged(
        self, loop: ir.For | ir.While, function: Definition, writes: Counter[ir.Local | None]
    ) -> _Places:
        whole = ir.walk(loop)
        if any(isinstance(node, ir.Lambda | ir.Await) for node in whole):
            return []
        may_wait = any(isinstance(node, ir.Yield) for node in whole)
        changed = {written(node) for node in whole if isinstance(node, ir.Stmt)}
        targets = (node.target for node in whole if isinstance(node, ir.Assign))
        stored = {target.name for target in targets if isinstance(target, ir.Field)}
        # A `while` may be waiting for another thread.
        is_quiet = isinstance(loop, ir.For) and not any(map(may_run_other_code, whole))

        def is_fixed(field: ir.Field) -> bool:
            owner = ir.local_of(field.owner)
            if is_library_class(field.owner.ty) and field.name not in self._assigned:
                # Were the owner given another value later, the copy would keep the first one's items alive.
                return owner not in changed and writes[owner] == 1
            is_untouched = is_quiet and owner not in changed and field.name not in stored
            return is_untouched and field.ty.kind in _NATIVE and not may_be_resource(field.ty)

        def annotation(node: ir.Global | ir.Field) -> ir.NativeType | None:
            if isinstance(node, ir.Global):
                return None if may_wait else self._variable(node, function)
            return self._field(node) if is_fixed(node) else None

        repeated = ir.walk(*loop.body) if isinstance(loop, ir.For) else whole
        places = (node for node in repeated if isinstance(node, ir.Global | ir.Field))
        return [(place, native) for place in places if (native := annotation(place))]

    def _variable(self, node: ir.Global, function: Definition) -> ir.NativeType | None:
        if function.code.name == "_static_init":
            return None
        if isinstance(node.namespace, ir.ScriptRef):
            return self._variables.get((node.namespace.script, node.name))
        is_own = node.namespace is None and function.cls is function.script.body
        return self._variables.get((function.script.name, node.name)) if is_own else None

    def _field(self, node: ir.Field) -> ir.NativeType | None:
        """Of a plain object, in a variable that can hold no class without it."""
        owner, info = node.owner, node.owner.ty.info
        if not isinstance(owner, ir.LocalRef) or not owner.stable or not is_plain_class(info):
            return None
        declared = [each for each in info.mro if each.name == owner.local.annotation.name]
        classes = declared[0].mro if declared else ()
        return next(filter(None, (self._fields.get((each, node.name)) for each in classes)), None)


def _is_first_value(target: ir.Global | ir.Field, function: Definition) -> bool:
    """Whether it is assigned only while no loop elsewhere can be reading it."""
    if isinstance(target, ir.Field):
        return function.is_library and function.code.name == "_init"
    is_own = target.namespace is None and function.cls is function.script.body
    return is_own and function.code.name == "_static_init"


def _plain(cls: ir.Class) -> list[ir.VarDef]:
    return [each for each in cls.variables if not (each.getter or each.setter)]


def may_run_other_code(node: ir.Node) -> bool:
    match node:
        case ir.For():
            return node.items.ty.kind not in _NATIVE
        case ir.MethodCall() if node.receiver.ty.kind in _NATIVE:
            return False
        case ir.Field():
            return not node.stored and node.owner.ty.kind != "value"
    return isinstance(node, ir.Yield | ir.Spawn) or (
        isinstance(node, Expr) and node.purity is ir.Purity.IMPURE
    )


def _load_before(block: list[ir.Stmt], places: _Places, scope: ir.Scope) -> list[ir.Stmt]:
    """Has the block read locals instead. Gives the statements that fill them."""
    held: dict[Hashable, ir.Local] = {}
    loads: list[ir.Stmt] = []
    for place, annotation in places:
        if ir.shape(place) not in held:
            local = ir.Local(place.name.strip("_").lower(), annotation, is_temporary=True, is_opaque=True)
            held[ir.shape(place)] = local
            scope.locals.append(local)
            value: Expr = place
            if isinstance(place, ir.Field):  # The loop may never reach it, so the owner may be unassigned.
                value = ir.choice(place.owner, replace(place, alive=True), ir.zero_of(annotation), place.ty)
            loads.append(ir.Assign(ir.ref(local, place.ty), value, line=block[0].line))

    def read(node: Expr) -> Expr:
        local = held.get(ir.shape(node)) if isinstance(node, ir.Global | ir.Field) else None
        return ir.ref(local, node.ty) if local else node

    for statement in block if held else ():
        ir.rewrite(statement, read)
    return loads

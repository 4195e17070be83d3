"""What each expression may run of the program's own code, and how it may fail by itself."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.immutable import immutable_value
from pythonscript.compiler.model.types import ANY, Kind, Ty
from pythonscript.compiler.passes.method_index import MethodIndex
from pythonscript.compiler.primitives import failures

_LAZY: tuple[Kind, ...] = ("iterator", "iterable")
_OPEN: tuple[Kind, ...] = ("any", "object", "class", "iterator", "iterable")
"""The kinds of value whose methods may be the program's own."""
_ITERATION_METHODS = ("__iter__", "_iter_next")
_LIBRARY_CLASSES = {"random": "PyRandom", "range": "PyRange"}
_CALL_BY_NAME = ("call", "callv")


@dataclass(eq=False)
class Routine:
    """A function or a lambda."""

    scope: ir.Scope
    script: ir.Script
    owner: TypeInfo | None
    name: str = ""
    is_entry: bool = False
    """The engine or GDScript may call it."""
    is_generator: bool = False
    nodes: ir.ByClass = field(init=False)
    """Those of its body, but not of the lambdas there."""
    sites: dict[ir.Expr, "Site"] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.nodes = ir.by_class(own_nodes(*self.scope.parameters, *self.scope.body))

    @property
    def is_static(self) -> bool:
        return isinstance(self.scope, ir.Function) and self.scope.is_static


@dataclass(eq=False)
class Callees:
    """The routines that one call may run. Calls that are alike share the object."""

    routines: list[Routine]


@immutable_value
class Site:
    """An operation that may raise."""

    failures: frozenset[str] = frozenset()
    """The built-in classes that the operation itself may fail with."""
    callees: tuple[Callees, ...] = ()


_NOTHING = Site()
OPERATIONS = frozenset({ir.Index, ir.Assign, ir.Field, ir.For, *ir.CALLS})
"""The classes of node that may have a site."""
_FUNCTION_VALUES = (ir.Lambda, ir.LocalRef, ir.Global, ir.Field, ir.Primitive)


def own_nodes(*roots: ir.Node) -> list[ir.Node]:
    """As `ir.walk`, but it does not enter a lambda."""
    found = list(roots)
    for node in found:
        if not isinstance(node, ir.Lambda):
            found += node.children
    return found


def _parts(ty: Ty) -> Iterator[Ty]:
    yield ty
    for part in ty.args if ty.kind != "callable" else ():
        yield from _parts(part)


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


class CallGraph:
    def __init__(self, scripts: list[ir.Script]) -> None:
        self.routines: dict[ir.Scope, Routine] = {}
        self.has_exceptions = False
        self.reads_context = False
        self._named: defaultdict[str, list[Routine]] = defaultdict(list)
        self._index = MethodIndex[Routine]()
        self._accessors: dict[tuple[str, bool], str] = {}
        """By a property's name, and whether it is assigned."""
        self._values: defaultdict[ir.Local, list[ir.Expr | None]] = defaultdict(list)
        self._groups: dict[Hashable, Callees] = {}
        self._stored = Callees([])
        """What a Callable of unknown origin may be."""
        self._producers = Callees([])
        """What advancing an iterator may run."""
        for script in scripts:
            self._add_class(script, script.body)
        if self.has_exceptions:
            self._find_function_values()

    def _add_class(self, script: ir.Script, cls: ir.Class) -> None:
        owner = cls.ty.info
        for variable in cls.variables:
            for accessor, is_store in ((variable.getter, False), (variable.setter, True)):
                if isinstance(accessor, ir.Field):
                    self._accessors[variable.name, is_store] = accessor.name
        for member in cls.definitions:
            if isinstance(member, ir.Class):
                self._add_class(script, member)
            elif isinstance(member, ir.Function):
                is_native = bool(owner and owner.has_base("godot.Object")) and not member.is_static
                is_entry = is_native and not _is_special(member.name)
                routine = self._add(Routine(member, script, owner, member.name, is_entry))
                self._named[member.name].append(routine)
                if owner:
                    self._index.add(owner, member.name, routine)

    def _add(self, routine: Routine) -> Routine:
        nodes = routine.nodes
        self.routines[routine.scope] = routine
        for inner in nodes[ir.Lambda]:
            if inner not in self.routines:
                self._add(Routine(inner, routine.script, routine.owner))
        for assignment in nodes[ir.Assign]:
            if local := assignment.local:
                self._values[local].append(assignment.value)
        for node in (*nodes[ir.Param], *nodes[ir.For]):
            self._values[node.local].append(None)
        self.has_exceptions |= bool(nodes[ir.Raise] or nodes[ir.Try] or nodes[ir.Spawn])
        self.reads_context |= any(node.name == "__context__" for node in nodes[ir.Field])
        routine.is_generator = bool(nodes[ir.StartGenerator])
        return routine

    def _find_function_values(self) -> None:
        """Sort the functions that are used as values by who may call them."""
        stored: dict[Routine, None] = {}
        producers = [routine for routine in self.routines.values() if routine.is_generator]
        for routine in self.routines.values():
            for spawn in routine.nodes[ir.Spawn]:
                for callees in self._site(spawn.operand, routine).callees:
                    for callee in callees.routines:
                        callee.is_entry = True
            for parent, found in self._passed_functions(routine):
                if isinstance(parent, ir.Primitive) and parent.ty.kind == "iterator":
                    producers += found
                    continue
                for callee in found:
                    callee.is_entry = True
                    if not self._is_engine_call(parent):
                        stored[callee] = None
        self._stored.routines += [routine for routine in stored if not routine.is_generator]
        self._producers.routines += [
            *producers,
            *(r for name in _ITERATION_METHODS for r in self._named[name]),
        ]

    def _passed_functions(self, routine: Routine) -> Iterator[tuple[ir.Node, list[Routine]]]:
        """Each node that has a function for a value, with what that may be."""
        candidates = (node for cls in _FUNCTION_VALUES for node in routine.nodes[cls])
        functions = {node: found for node in candidates if (found := self._functions_in(node, routine))}
        for cls, parents in routine.nodes.items() if functions else ():
            for parent in () if cls is ir.Lambda else parents:
                for child in parent.children:
                    if child in functions and not self._only_names_or_calls(parent, child):
                        yield parent, functions[child]

    def _only_names_or_calls(self, parent: ir.Node, child: ir.Node) -> bool:
        match parent:
            case ir.Assign(local=ir.Local() as local):
                return child is parent.target or (
                    isinstance(child, ir.Lambda) and len(self._values[local]) == 1
                )
            case ir.Call(callee=called) | ir.CallValue(function=called):
                return child is called and child not in parent.arguments
        return (
            isinstance(parent, ir.Primitive) and isinstance(child, ir.Expr) and is_key_function(parent, child)
        )

    def _is_engine_call(self, node: ir.Node) -> bool:
        """Whether it hands a Callable to the engine, to be called from there."""
        if not isinstance(node, ir.MethodCall) or self._named.get(node.name):
            return False
        return node.name.endswith("connect") or node.name.startswith(
            ("is_connected", "tween_", "call_deferred")
        )

    def _functions_in(self, value: ir.Expr, routine: Routine) -> list[Routine] | None:
        """What a value is, if it is plainly a function of the program's."""
        match value:
            case ir.Lambda():
                return [self.routines[value]]
            case ir.LocalRef():
                given = self._values[value.local]
                only = given[0] if len(given) == 1 else None
                return [self.routines[only]] if isinstance(only, ir.Lambda) else None
            case ir.Global() if value.name in self._named:
                return self._static(value, routine).routines or None
            case ir.Field(stored=False) if value.name in self._named:
                return self._methods(value.owner.ty, value.name).routines or None
            case ir.Primitive(name="PyValues.bound", arguments=(owner, ir.StringName(name=name))):
                return self._methods(owner.ty, name).routines or None
        return None

    def _group(self, key: Hashable, find: Callable[[], Iterable[Routine]]) -> Callees:
        if key not in self._groups:
            self._groups[key] = Callees([routine for routine in find() if not routine.is_generator])
        return self._groups[key]

    def _static(self, function: ir.Global, routine: Routine) -> Callees:
        name, namespace = function.name, function.namespace
        if namespace is None:
            homes = frozenset(script.path for script in (routine.script.name, *routine.script.parents))
        elif isinstance(namespace, ir.ScriptRef) and namespace.ty.info is None:
            homes = frozenset({namespace.script.path})
        else:
            return self._methods(namespace.ty, name)
        named = self._named.get(name, [])
        return self._group(
            (name, homes),
            lambda: (each for each in named if each.is_static and each.script.name.path in homes),
        )

    def _methods(self, receiver: Ty, name: str) -> Callees:
        classes = tuple(option.info for option in receiver.options if option.kind in _OPEN)
        found = (routine for info in classes for routine in self._related(info, name))
        return self._group((name, frozenset(classes)), lambda: dict.fromkeys(found))

    def _related(self, info: TypeInfo | None, name: str) -> list[Routine]:
        """The methods of that name that an object of the class may have."""
        if info is None or info.is_protocol:
            return [routine for routine in self._named.get(name, []) if routine.owner]
        return self._index.defined_in(info.mro, name) + self._index.below(info, name)

    def _called(self, function: ir.Expr, routine: Routine) -> Callees:
        found = self._functions_in(function, routine)
        return self._stored if found is None else self._group(tuple(found), lambda: found)

    def site(self, node: ir.Node, routine: Routine) -> Site:
        """What the node itself does, apart from its operands. An `Assign` stands for the storing."""
        if node.__class__ not in OPERATIONS:
            return _NOTHING
        if not isinstance(node, ir.Expr):
            return self._site(node, routine)
        if node not in routine.sites:
            routine.sites[node] = self._site(node, routine)
        return routine.sites[node]

    def _site(self, node: ir.Node, routine: Routine) -> Site:
        match node:
            case ir.Index(may_fail=True):
                return Site(index_failures(node.base.ty, is_store=False))
            case ir.Assign(target=ir.Index(may_fail=True) as target):
                return Site(index_failures(target.base.ty, is_store=True))
            case ir.Field(stored=False):
                return self._property(node, is_store=False)
            case ir.Assign(target=ir.Field(stored=False) as target):
                return self._property(target, is_store=True)
            case ir.Call() if is_square(node):
                return Site(frozenset({"OverflowError"}))
            case ir.Call(callee=ir.Global() as function):
                return Site(callees=(self._static(function, routine),))
            case ir.Call(callee=ir.SelfRef()):
                return Site(callees=(self._methods(Ty("object", info=routine.owner), "_init"),))
            case ir.New():
                return Site(callees=(self._methods(node.cls.ty, "_init"),))
            case ir.CallValue():
                return Site(callees=(self._called(node.function, routine),))
            case ir.MethodCall():
                return self._method_call(node, routine)
            case ir.Primitive(name="Py.fail" | "Py.failed"):
                return Site(frozenset({str(node.arguments[0].value)}))
            case ir.Primitive(name="PyAny.item" | "PyAny.store"):
                return Site(index_failures(ANY, is_store=False), self._primitive(node, routine).callees)
            case ir.Primitive(name="PyLists.slice" | "PyText.slice" | "PyText.split") if _cannot_fail(node):
                return Site()
            case ir.Primitive():
                return self._primitive(node, routine)
            case ir.For() if node.items.ty.has(*_OPEN):
                return Site(callees=(self._producers,))
        return _NOTHING

    def _property(self, member: ir.Field, *, is_store: bool) -> Site:
        accessor = self._accessors.get((member.name, is_store))
        return Site(callees=(self._methods(member.owner.ty, accessor),)) if accessor else _NOTHING

    def _method_call(self, node: ir.MethodCall, routine: Routine) -> Site:
        receiver, first = node.receiver.ty, node.arguments[0] if node.arguments else None
        if isinstance(node.receiver, ir.SelfRef) and routine.owner:
            receiver = Ty("object", info=routine.owner)
        if library_class := _LIBRARY_CLASSES.get(receiver.without_none.kind):
            return Site(failures.behaviour(f"{library_class}.{node.name}").kinds)
        if receiver.has(*_LAZY):
            return Site(failures.behaviour(f"PyGenerator.{node.name}").kinds, (self._producers,))
        if receiver.has("any") and node.name in ("send", "close"):
            callees = (self._producers, self._methods(receiver, node.name))
            return Site(failures.behaviour(f"PyGenerator.{node.name}").kinds, callees)
        is_by_name = node.name in _CALL_BY_NAME and isinstance(first, ir.StringName)
        name = first.name if is_by_name and isinstance(first, ir.StringName) else node.name
        return Site(callees=(self._methods(receiver, name),))

    def _primitive(self, node: ir.Primitive, routine: Routine) -> Site:
        references = [each.name for each in node.arguments if isinstance(each, ir.PrimitiveRef)]
        behaviours = [failures.behaviour(name) for name in (node.name, *references)]
        callees = [
            self._called(each, routine)
            for each in node.arguments
            if is_key_function(node, each)
            or (node.name.startswith("PyAny.call") and each is node.arguments[0])
        ]
        types = {part for each in node.arguments for part in _parts(each.ty) if part.kind in _OPEN}
        names: set[str] = set()
        for each in behaviours if types else []:
            names.update(
                filter(_is_special, self._named) if each.special_methods is None else each.special_methods
            )
        callees += [self._methods(ty, name) for ty in types for name in names if self._named.get(name)]
        is_iterated = "__iter__" in names and any(map(self._may_be_iterable, types))
        if is_iterated or any(ty.kind in _LAZY for ty in types):
            callees.append(self._producers)
        return Site(frozenset().union(*(each.kinds for each in behaviours)), tuple(dict.fromkeys(callees)))

    def _may_be_iterable(self, ty: Ty) -> bool:
        """Whether it may have an `__iter__` that gives more than a NamedTuple's fields."""
        return (
            any(
                not (each.owner and each.owner.is_named_tuple)
                for name in _ITERATION_METHODS
                for each in self._related(ty.info, name)
            )
            or ty.kind == "any"
        )


def _cannot_fail(node: ir.Primitive) -> bool:
    """A slice with no step, or a split with no separator."""
    return node.arguments[0].ty.kind in ("list", "str") and len(node.arguments) <= (
        3 if "slice" in node.name else 1
    )


def is_square(node: ir.Node) -> bool:
    """Of a float. It is the engine's `pow`, which does not fail, unless it is tested."""
    match node:
        case ir.Call(ir.Global("pow", None), [_, ir.Const(value=2.0)], least=0):
            return True
    return False


def is_key_function(primitive: ir.Primitive, argument: ir.Expr) -> bool:
    is_function = isinstance(argument, ir.Lambda) or argument.ty.kind == "callable"
    return is_function and primitive.name in ("PyLists.sort", "PyLists.sorted", "PyLists.extreme")


def index_failures(base: Ty, *, is_store: bool) -> frozenset[str]:
    if base.without_none.kind == "dict":
        return frozenset(() if is_store else {"KeyError"})
    if base.has("any", "dict"):
        return frozenset({"IndexError", "KeyError", "TypeError"})
    return frozenset({"IndexError"})

"""The program's functions, and which of them an expression may run."""

from collections import defaultdict
from dataclasses import dataclass, field

from mypy.nodes import TypeInfo

from pythonscript.compiler import ir
from pythonscript.compiler.check.stdlib_index import SHIPPED
from pythonscript.compiler.model.types import is_plain_class
from pythonscript.compiler.passes.method_index import MethodIndex


@dataclass(eq=False)
class Definition:
    code: ir.Function
    cls: ir.Class
    script: ir.Script
    nodes: ir.ByClass = field(init=False)
    """As they were before any pass, or at the last `refresh`."""
    absorbed: set["Definition"] = field(default_factory=set)
    """The functions whose bodies have been copied into it."""

    def __post_init__(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.nodes = ir.by_class(ir.walk(*self.code.parameters, *self.code.body))

    def has(self, *classes: type[ir.Node]) -> bool:
        return any(self.nodes[cls] for cls in classes)

    def waits_in(self, statements: list[ir.Stmt]) -> bool:
        return self.has(ir.Await) and any(isinstance(node, ir.Await) for node in ir.walk(*statements))

    @property
    def is_generator(self) -> bool:
        return self.has(ir.StartGenerator) and any(
            isinstance(each, ir.StartGenerator) for each in self.code.body
        )

    @property
    def steps(self) -> list[ir.Stmt]:
        """A generator's statements, without the one that marks it as such."""
        return [each for each in self.code.body if not isinstance(each, ir.StartGenerator)]

    @property
    def is_of_engine_object(self) -> bool:
        """Whether its `self` may be one, which could be freed or given another script."""
        return not self.code.is_static and not is_plain_class(self.cls.ty.info)

    @property
    def is_library(self) -> bool:
        return self.script.source.startswith(f"{SHIPPED}/")

    @property
    def is_of_heapq(self) -> bool:
        return self.script.source == f"{SHIPPED}/heapq.py"


class Definitions:
    def __init__(self, scripts: list[ir.Script]) -> None:
        self.functions: list[Definition] = []
        self.classes: list[ir.Class] = []
        self.initial_values: list[ir.Expr] = []
        """Of variables outside any function."""
        self._classes: dict[TypeInfo, ir.Class] = {}
        self._bases: set[TypeInfo] = set()
        self._named: defaultdict[str, list[Definition]] = defaultdict(list)
        self._methods = MethodIndex[Definition]()
        self._getters: defaultdict[str, list[tuple[ir.Class, str]]] = defaultdict(list)
        for script in scripts:
            self._add_class(script, script.body)

    def _add_class(self, script: ir.Script, cls: ir.Class) -> None:
        self.classes.append(cls)
        if cls.ty.info:
            self._classes[cls.ty.info] = cls
            self._bases.update(cls.ty.info.mro[1:])
        for member in (*cls.variables, *cls.definitions):
            if isinstance(member, ir.Class):
                self._add_class(script, member)
            elif isinstance(member, ir.Function):
                self.add(Definition(member, cls, script))
            elif isinstance(member.getter, ir.Field):
                self._getters[member.name].append((cls, member.getter.name))
            elif member.value:
                self.initial_values.append(member.value)

    def add(self, function: Definition) -> None:
        self.functions.append(function)
        self._named[function.code.name].append(function)
        if function.cls.ty.info:
            self._methods.add(function.cls.ty.info, function.code.name, function)

    def add_copy(self, original: Definition, code: ir.Function) -> Definition:
        """A pass has made it from the original, beside which it goes."""
        original.cls.definitions.append(code)
        self.add(Definition(code, original.cls, original.script))
        return self.functions[-1]

    def final_class(self, info: TypeInfo) -> ir.Class | None:
        """If it is one of the program's, and none extends it."""
        return None if info in self._bases else self._classes.get(info)

    def variable_of(self, field: ir.Field, reader: Definition) -> ir.VarDef | None:
        """If the owner's class is known, and is one of the program's."""
        info = class_of(field.owner.typed(field.owner.ty.without_none), reader)
        classes = filter(None, map(self._classes.get, info.mro if info else ()))
        return next((each for cls in classes for each in cls.variables if each.name == field.name), None)

    def as_call(self, node: ir.Expr, caller: Definition) -> ir.Expr:
        """The reading of a property as the call of its getter. Anything else is given back."""
        if isinstance(node, ir.Field) and not node.stored and node.effects:
            info = class_of(node.owner, caller)
            for cls, getter in self._getters.get(node.name, []) if info else ():
                if info and cls.ty.info in info.mro:
                    return ir.method(node.owner, getter, [], node.ty, effects=True)
        return node

    def callees(self, node: ir.Node, caller: Definition) -> list[Definition]:
        """All that a call may run, or none if that is not known."""
        match node:
            case ir.Call(callee=ir.Global(name=name, namespace=None)):
                is_the_engines = name in caller.script.body.reserved[0]
                named = () if is_the_engines else self._named.get(name, ())
                return [each for each in named if each.cls is caller.cls and each.code.is_static]
            case ir.Call(callee=ir.Global(name=name, namespace=ir.ScriptRef(script=script))):
                own = (each for each in self._named.get(name, ()) if each.script.name == script)
                return [each for each in own if each.cls is each.script.body and each.code.is_static]
            case ir.Call(callee=ir.Global(name=name, namespace=ir.Global() as cls)) if cls.ty.info:
                return [each for each in self.inherited(cls.ty.info.mro, name) if each.code.is_static]
            case ir.MethodCall(receiver=ir.SelfRef(is_super=True)) if caller.cls.ty.info:
                return self.inherited(caller.cls.ty.info.mro[1:], node.name)
            case ir.MethodCall() if node.name in self._named and (info := class_of(node.receiver, caller)):
                return self.versions(info, node.name)
        return []

    def only_callee(self, node: ir.Node, caller: Definition) -> Definition | None:
        found = self.callees(node, caller)
        return found[0] if len(found) == 1 else None

    def versions(self, info: TypeInfo, name: str) -> list[Definition]:
        """The method of the class, and those that override it."""
        inherited = self.inherited(info.mro, name)
        return inherited + self.overrides(info, name) if inherited else []

    def overrides(self, info: TypeInfo, name: str) -> list[Definition]:
        return self._methods.below(info, name)

    def inherited(self, classes: list[TypeInfo], name: str) -> list[Definition]:
        """The method of the first of the classes that has it, or nothing."""
        return self._methods.defined_in(classes, name)[:1]


def class_of(receiver: ir.Expr, caller: Definition) -> TypeInfo | None:
    """The class that it is sure to be an object of."""
    ty = caller.cls.ty if isinstance(receiver, ir.SelfRef) else receiver.ty
    return ty.info if ty.kind == "object" and ty.info and not ty.info.is_protocol else None

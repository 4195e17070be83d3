"""The project's modules and classes, and who assigns to what."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from mypy import nodes as n
from mypy.subtypes import is_subtype
from mypy.typevars import fill_typevars_with_any

from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.check.typed_trees import TypedTrees
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.model import mappings, named_iterators, named_tuples, syntax
from pythonscript.compiler.model.decorators import Decorators
from pythonscript.compiler.model.engine import Engine, EngineClass
from pythonscript.compiler.model.facts import Facts
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.types import Ty, convert, is_engine


@dataclass(eq=False)
class Module:
    source: Source
    tree: n.MypyFile
    exposed: n.TypeInfo | None = None
    classes: list[n.TypeInfo] = field(default_factory=list)
    imports: list["Module"] = field(default_factory=list)
    early_imports: list["Module"] = field(default_factory=list)

    @property
    def script(self) -> str:
        return self.source.path.removesuffix(".py") + ".gd"

    def option(self, name: str) -> n.Expression | None:
        """What `@exposed(...)` is given."""
        decorators = self.exposed.defn.decorators if self.exposed else []
        given = (syntax.keywords(d) for d in decorators if syntax.callee_name(d) == "godot.exposed")
        return next(given, {}).get(name)

    @property
    def class_name(self) -> str:
        given = self.option("class_name")
        return given.value if isinstance(given, n.StrExpr) else ""

    @cached_property
    def reach(self) -> frozenset["Module"]:
        """Every module that this one imports, directly or not. Itself too, if it is in a cycle."""
        return frozenset(reached(self.imports, lambda module: module.imports))

    @cached_property
    def early_reach(self) -> frozenset["Module"]:
        """Those of `reach` that run as this module loads."""
        return frozenset(reached(self.early_imports, lambda module: module.early_imports))

    def load_early(self, imports: list["Module"]) -> None:
        """Replace `early_imports`. Do so for every module before asking for an `early_reach` again."""
        self.early_imports = imports
        vars(self).pop("early_reach", None)

    def defers(self, other: "Module") -> bool:
        """Whether `other` is loaded only when a function needs it. A cycle is always loaded whole."""
        return other in self.reach and other not in self.early_reach and self not in other.reach


@dataclass(frozen=True)
class Store:
    """An assignment to an attribute."""

    owner: Ty
    function: str
    """The method that assigns to its own object; empty if another object is assigned to."""


class Program:
    def __init__(
        self, sources: list[Source], typed: TypedTrees, engine: Engine, global_names: frozenset[str]
    ) -> None:
        self.foreign_names = global_names
        """The project's autoloads, and the `class_name`s of its GDScript."""
        self.engine = engine
        self.memo: dict[Hashable, Any] = {}
        self.facts = Facts()
        self.types = typed.types
        self.dynamic_receivers, self.unannotated_modules = typed.dynamic_receivers, typed.unannotated_modules
        self._stubs = typed.trees.get("godot")
        self.modules = {source.module: Module(source, typed.trees[source.module]) for source in sources}
        self.descendants: defaultdict[n.TypeInfo, list[n.TypeInfo]] = defaultdict(list)
        self.values: dict[n.SymbolNode, n.Expression] = {}
        """What each module or class variable is first assigned, by a plain statement at its own level."""
        self.assignments: Counter[n.SymbolNode] = Counter()
        self.rebound: set[n.SymbolNode] = set()
        """Variables that may be assigned after their module has been imported."""
        self.stores: defaultdict[str, list[Store]] = defaultdict(list)
        self.definers: defaultdict[str, list[n.TypeInfo]] = defaultdict(list)
        """The classes that have a member of each name."""
        self.decorators = Decorators([module.tree for module in self.modules.values()], self.types)
        for method in self.decorators.methods.values():
            self.values[method.variable], self.assignments[method.variable] = method.value, 1
        for module in self.modules.values():
            names = sorted(module.source.imports - {module.source.module})
            module.imports = [self.modules[name] for name in names if name in self.modules]
            module.early_imports = [
                m for m in module.imports if m.source.module in module.source.early_imports
            ]
            module.tree.defs[:] = list(named_tuples.with_classes(module.tree.defs))
            self._scan(module, module.tree.defs, "")
        self.global_names = global_names | {m.class_name for m in self.modules.values() if m.class_name}
        if mappings.MODULE in self.modules:
            self.facts.mapping_class = self.modules[mappings.MODULE].classes[0]

    def _scan(self, module: Module, body: list[n.Statement], function: str) -> None:
        if not function:
            body[:] = [part for statement in body for part in syntax.one_by_one(statement)]
        for statement in [] if function else body:
            if isinstance(statement, n.AssignmentStmt) and len(statement.lvalues) == 1:
                target = statement.lvalues[0]
                if isinstance(target, n.NameExpr) and target.node and syntax.targets(statement):
                    self.values.setdefault(target.node, statement.rvalue)
        for statement in syntax.statements(body):
            for target in syntax.targets(statement):
                if isinstance(target, n.RefExpr) and target.node and target.kind is not None:
                    self.assignments[target.node] += 1
                    if function or isinstance(target, n.MemberExpr):
                        self.rebound.add(target.node)
                elif isinstance(target, n.MemberExpr):
                    owner = convert(self.types.get(target.expr))
                    is_own = isinstance(target.expr, n.NameExpr) and target.expr.name == "self"
                    stores = [Store(option, function if is_own else "") for option in owner.options]
                    self.stores[target.name] += stores
            if isinstance(statement, n.ClassDef) and not function:
                self._add_class(module, statement)
            parts = statement.items if isinstance(statement, n.OverloadedFuncDef) else []
            for part in {statement, *parts}:
                if definition := syntax.function_of(part):
                    named_iterators.forward_iterators(definition)
                    self._scan(module, definition.body.body, definition.name)

    def _add_class(self, module: Module, definition: n.ClassDef) -> None:
        info = definition.info
        if not info:  # mypy gave up on it, and has said why.
            return
        module.classes.append(info)
        if any("godot.exposed" in (syntax.fullname(d), syntax.callee_name(d)) for d in definition.decorators):
            module.exposed = module.exposed or info
        self._adopt_from_protocols(info)
        for ancestor in info.mro[1:]:
            self.descendants[ancestor].append(info)
        for name in info.names:
            self.definers[name].append(info)
        self._scan(module, definition.defs.body, "")

    def _adopt_from_protocols(self, info: n.TypeInfo) -> None:
        """A Protocol is not compiled, so a class that names one as a base takes its members as its own."""
        protocols = [base for base in info.mro if base.is_protocol and self.owns(base)]
        for protocol in [] if info.is_protocol else protocols:
            for name, symbol in protocol.names.items():
                if not any(name in base.names for base in self.lineage(info)):
                    info.names[name] = symbol

    def owns(self, info: n.TypeInfo | None) -> bool:
        return info is not None and info.module_name in self.modules

    def module_of(self, node: n.SymbolNode) -> Module | None:
        """Where a class or a module-level name is defined, if in the project."""
        name = node.module_name if isinstance(node, n.TypeInfo) else node.fullname.rpartition(".")[0]
        return self.modules.get(name)

    @remembered
    def lineage(self, info: n.TypeInfo) -> list[n.TypeInfo]:
        """The class and those of its ancestors that become GDScript classes, nearest first."""
        return [base for base in info.mro if self.owns(base) and not base.is_protocol]

    def engine_stub(self, name: str) -> n.TypeInfo | None:
        symbols = [self._stubs.names.get(spelling) for spelling in (name, f"_{name}")] if self._stubs else []
        return next((s.node for s in symbols if s and isinstance(s.node, n.TypeInfo)), None)

    def engine_constant(self, name: str) -> int:
        node = self._stubs.names[name].node if self._stubs else None
        assert isinstance(node, n.Var) and isinstance(node.final_value, int)
        return node.final_value

    def exports_by_name(self, info: n.TypeInfo, name: str) -> bool:
        """Whether the member is an exported plain Enum. The engine then has the name, for the stored text."""
        symbol = info.get(name)
        if not (
            symbol and symbol.node and syntax.callee_name(self.values.get(symbol.node)) == "godot.export"
        ):
            return False
        ty = convert(symbol.type)
        return ty.kind == "object" and ty.info is not None and ty.info.is_enum

    def engine_base(self, info: n.TypeInfo) -> str:
        return next((base.name.removeprefix("_") for base in info.mro if is_engine(base)), "RefCounted")

    @remembered
    def api(self, info: n.TypeInfo) -> EngineClass:
        return self.engine[self.engine_base(info)]

    @remembered
    def root(self, info: n.TypeInfo, name: str) -> n.TypeInfo:
        """The furthest ancestor that has the member."""
        return next((base for base in reversed(self.lineage(info)) if name in base.names), info)

    @remembered
    def family(self, info: n.TypeInfo, name: str) -> list[n.TypeInfo]:
        """The classes whose versions of a member override each other."""
        root = self.root(info, name)
        return [member for member in (root, *self.descendants[root]) if name in member.names]

    def definers_of(self, name: str) -> list[n.TypeInfo]:
        return [info for info in self.definers[name] if not info.is_protocol]

    @remembered
    def implementers(self, protocol: n.TypeInfo, name: str) -> list[n.TypeInfo]:
        """The classes whose member `name` may be reached through the Protocol."""
        return [info for info in self.definers_of(name) if self._may_fit(info, protocol)]

    def _may_fit(self, info: n.TypeInfo, protocol: n.TypeInfo) -> bool:
        wanted = fill_typevars_with_any(protocol)
        return any(is_subtype(fill_typevars_with_any(c), wanted) for c in (info, *self.descendants[info]))

    def defines(self, info: n.TypeInfo, name: str) -> bool:
        return any(name in base.names for base in info.mro if self.owns(base))

    @remembered
    def may_define(self, info: n.TypeInfo, *names: str) -> bool:
        """Whether an object of this static type could have one of these members."""
        if info.is_protocol:
            return any(self.definers[name] for name in names)
        return any(self.defines(c, name) for c in (info, *self.descendants[info]) for name in names)

    @remembered
    def stores_to(self, info: n.TypeInfo, name: str) -> list[Store]:
        """The assignments that could reach this member."""
        root = self.root(info, name)
        found = []
        for store in self.stores[name]:
            owner = store.owner.info
            is_related = owner is None or root in owner.mro or owner in root.mro
            if is_related or (owner and owner.is_protocol and self._may_fit(root, owner)):
                found.append(store)
        return found


def is_freeable(ty: Ty) -> bool:
    """Whether the value could be an object that has been freed."""
    return any(
        option.kind == "object"
        and option.info is not None
        and (option.info.is_protocol or option.info.has_base("godot.Object"))
        and not option.info.has_base("godot.RefCounted")
        for option in ty.options
    )

"""GDScript names for Python's. A name changes only where GDScript would reject or misread it."""

import re
from collections import Counter
from collections.abc import Container

from mypy import nodes as n

from pythonscript.compiler.model import syntax
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Module, Program
from pythonscript.compiler.model.types import is_engine

_KEYWORDS = """
    _ abstract and as assert await break breakpoint class class_name const continue elif else enum extends
    false for func if in is match namespace not null or pass preload return self signal static super trait
    true var void when while yield INF NAN PI TAU Variant _init _static_init
"""
_LANGUAGE_FUNCTIONS = """
    Color8 char convert dict_to_inst get_stack inst_to_dict is_instance_of len load ord print_debug
    print_stack range type_exists
"""
# The engine calls these on any object, so a plain class or a module must not have them by accident.
_HOOKS = """
    _get _set _get_property_list _validate_property _property_can_revert _property_get_revert
    _notification _to_string _iter_init _iter_next _iter_get
"""
HOOKS = frozenset(_HOOKS.split())


def unused(name: str, *taken: Container[str]) -> str:
    while any(name in names for names in taken):
        name += "_"
    return name


class Names:
    def __init__(self, program: Program, of_library: set[str]) -> None:
        self._program = program
        self.memo = program.memo
        engine = program.engine
        self.forbidden = frozenset({*_KEYWORDS.split(), *engine.type_names, *of_library})
        self.builtins = frozenset({*_LANGUAGE_FUNCTIONS.split(), *engine.functions})
        self._globals: dict[Module, dict[n.SymbolNode, str]] = {}
        self._members: dict[n.TypeInfo, frozenset[str]] = {}
        self.aliases = self._aliases()
        self.reserved = self.forbidden | self.builtins | engine.constants | set(self.aliases.values())

    def _aliases(self) -> dict[Module, str]:
        """The constant that each script is preloaded as. It is the same in every file."""
        modules = self._program.modules.values()
        taken = {name for name, classes in self._program.definers.items() if classes}
        taken |= self._program.global_names
        for module in modules:
            taken.update(node.name for node in self._own_symbols(module) if node is not module.exposed)

        def spelling(module: Module, folders: int) -> str:
            *parents, stem = module.source.module.split(".")
            words = [
                *parents[max(len(parents) - folders, 0) :],
                module.exposed.name if module.exposed else stem,
            ]
            name = "".join(word[:1].upper() + word[1:] for word in re.split(r"[\W_]+", "_".join(words)))
            return name if name.isidentifier() else f"Module{name}"

        counts = [Counter(spelling(module, folders) for module in modules) for folders in range(3)]
        aliases = {}
        for module in modules:
            folders = next((f for f in range(3) if counts[f][spelling(module, f)] == 1), 3)
            name = spelling(module, folders)
            if name in taken or name in self.forbidden:
                name += "Script" if module.exposed else "Module"
            aliases[module] = unused(name, taken, self.forbidden)
            taken.add(aliases[module])
        return aliases

    def _own_symbols(self, module: Module) -> list[n.SymbolNode]:
        nodes = (symbol.node for symbol in module.tree.names.values() if symbol.node)
        own = [node for node in nodes if not isinstance(node, n.MypyFile | n.TypeInfo)]
        return [*(node for node in own if self._program.module_of(node) is module), *module.classes]

    def of_global(self, node: n.SymbolNode) -> str:
        module = self._program.module_of(node)
        assert module is not None
        names = self.globals(module)
        return names.get(node) or names[module.tree.names[node.name].node or node]

    def globals(self, module: Module) -> dict[n.SymbolNode, str]:
        """A module's names share one scope with its exposed class's members, which keep theirs."""
        if module not in self._globals:
            names: dict[n.SymbolNode, str] = {}
            taken = set(self.inherited(module))
            for node in self._own_symbols(module):
                name = node.name
                if isinstance(node, n.TypeInfo):
                    name = re.sub("[.@]", "_", node.fullname.removeprefix(f"{node.module_name}."))
                    name = unused(name, self._program.global_names)
                # Using these through the script's constant would reach the script resource's own.
                script = self._program.engine["GDScript"].names
                names[node] = unused(name, taken, self.forbidden, HOOKS, script, ["new"])
                taken.add(names[node])
            self._globals[module] = names
        return self._globals[module]

    @remembered
    def spellings(self, module: Module) -> frozenset[str]:
        return frozenset(self.globals(module).values())

    def inherited(self, module: Module) -> frozenset[str]:
        """The names in a script's scope that are not the module's own."""
        if module.exposed is None:
            return self._program.engine["RefCounted"].names
        names = set(self.members(module.exposed))
        for descendant in self._program.descendants[module.exposed]:
            names |= self.members(descendant)
        for base in self._program.lineage(module.exposed)[1:]:
            parent = self._program.modules[base.module_name]
            if parent.exposed is base:
                names.update(self.globals(parent).values())
        return frozenset(names)

    def members(self, info: n.TypeInfo) -> frozenset[str]:
        if info not in self._members:
            own = {self.of_member(info, name) for base in self._program.lineage(info) for name in base.names}
            self._members[info] = self._program.api(info).names | own
        return self._members[info]

    @remembered
    def of_member(self, info: n.TypeInfo | None, name: str) -> str:
        """`info` is None when the object's class is not known."""
        program = self._program
        if name == "__init__":
            return name if info and info.is_enum else "_init"
        if info is None or info.is_protocol:
            spellings = {self.of_member(c, name) for c in program.definers_of(name)}
            return spellings.pop() if len(spellings) == 1 else name
        if name not in self.forbidden and name != "new" and not self._clashes(info, name):
            return name
        return unused(f"{name}_", *(base.names for base in program.root(info, name).mro))

    def is_wrapped_for_gdscript(self, info: n.TypeInfo, name: str) -> bool:
        """A script's class method that takes its class as an argument, which GDScript would not pass."""
        function = syntax.function_of(info[name].node) if info.get(name) else None
        if function is None or not function.is_class or name.startswith("_"):
            return False
        return info.has_base("godot.Object") and bool(
            self._program.descendants[self._program.root(info, name)]
        )

    def _clashes(self, info: n.TypeInfo, name: str) -> bool:
        if self._program.exports_by_name(info, name) or self.is_wrapped_for_gdscript(info, name):
            return True
        api = self._program.api(info)
        node = info[name].node if info.get(name) else None
        function = syntax.function_of(node)
        is_on_class = (function.is_static or function.is_class) if function else node in self._program.values
        if is_on_class and name in self._program.engine["GDScript"].names - api.names:
            return bool(function) or name in self._program.engine["GDScript"].non_methods
        if not any(map(is_engine, info.mro)):
            return name in api.names or name in HOOKS
        if name in api.methods:  # A field may shadow a method, and a virtual is there to be overridden.
            is_method = function is not None and not function.is_property
            return is_method and not api.methods[name].get("is_virtual")
        return name in api.names

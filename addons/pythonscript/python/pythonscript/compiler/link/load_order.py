"""Which scripts each one preloads, and in what order."""

from collections.abc import Iterable

from pythonscript.compiler import ir
from pythonscript.compiler.graphs import reached


class LoadOrder:
    def __init__(self, scripts: Iterable[ir.Script]) -> None:
        self._scripts = {script.name: script for script in scripts}
        self.preloads = {name: self._preloads(script) for name, script in self._scripts.items()}

    def _loaded_by(self, script: ir.Script) -> set[ir.ScriptName]:
        """The other scripts that loading this one loads; itself too if it is in a cycle."""
        return reached(script.uses - {script.name}, lambda other: self._scripts[other].uses - {other})

    def _preloads(self, script: ir.Script) -> list[ir.ScriptName]:
        # `link.support` says why a script holds itself. An exposed one has another way: see `holder`.
        needed = script.uses | (set() if script.is_exposed else {script.name})
        if script.is_cyclic:
            # Whichever script of a cycle loads first runs the others' code, so needs what they need.
            needed |= self._loaded_by(script) - {script.name}
        # The engine runs the scripts in this order, so it is that of the imports.
        imported = [other for other in script.imports if other in needed]
        return list(dict.fromkeys([*imported, *sorted(needed, key=lambda other: other.alias)]))

    def is_independent(self, script: ir.Script) -> bool:
        """Whether it may load at any time: it is in no cycle, and nothing that it loads has effects."""
        loaded = reached(self.preloads[script.name], self.preloads.__getitem__)
        has_effects = any(self._scripts[each].has_effects for each in (script.name, *loaded))
        return script.name not in loaded and not has_effects


def holder(script: ir.Script) -> list[ir.VarDef]:
    """A lambda holds its script.

    Were a script that others extend to preload itself instead, the engine would keep the syntax trees of it
    and of all that it preloads until exit.
    """
    if not script.is_exposed or script.name in script.uses:
        return []
    return [
        ir.VarDef(f"_holds_{script.name.alias}", value=ir.Lambda([], [], [], inline=True), is_static=True)
    ]

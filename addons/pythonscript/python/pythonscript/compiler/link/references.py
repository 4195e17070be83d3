"""What each member of a script names, read from its IR."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pythonscript.compiler import ir
from pythonscript.compiler.primitives import library

_BUILT_IN = ("str", "bytes", "list", "tuple", "dict", "set")
"""The kinds of value whose members are the engine's."""
_BY_CLASS_NAME = (".fail", ".failed", ".throw_new")


@dataclass
class References:
    support: set[str] = field(default_factory=set)
    """The support library's parts, by the constants that they are preloaded as."""
    attributes: set[str] = field(default_factory=set)
    """Members of objects whose class may not be known, and so may be the library's."""
    unqualified: set[str] = field(default_factory=set)
    """The names that it uses bare, such as those of its own methods."""
    globals: set[tuple[str | None, str]] = field(default_factory=set)
    """What may be members of scripts, each with the script's path, or with None if that is its own."""
    scripts: set[ir.ScriptName] = field(default_factory=set)
    loaded: set[str] = field(default_factory=set)
    """The paths of scripts that it loads as it runs, or extends."""
    warnings: set[str] = field(default_factory=set)
    """What GDScript's parser would warn of needlessly."""

    def include(self, other: "References") -> None:
        for own, others in zip(vars(self).values(), vars(other).values(), strict=True):
            own |= others


def members(cls: ir.Class) -> list[ir.SignalDef | ir.ConstDef | ir.VarDef | ir.Function | ir.Class]:
    return [*cls.signals, *cls.constants, *cls.variables, *cls.definitions]


class ReferenceIndex:
    """It reads a member only once, so the passes must be over."""

    def __init__(self) -> None:
        self._known: dict[ir.Stmt, References] = {}

    def of_member(self, member: ir.Stmt) -> References:
        """For a class, only what its first line names."""
        if member not in self._known:
            below = filter(None, [member.base]) if isinstance(member, ir.Class) else member.children
            self._known[member] = _references_in([member, *ir.walk(*below)])
        return self._known[member]

    def of_script(self, script: ir.Script) -> References:
        found = self._of_class(script.body)
        found.warnings |= script.ignored_warnings
        if script.has_code:
            found.support.add("Py")  # Loading it is what adds Python's lines to the engine's errors.
        return found

    def _of_class(self, cls: ir.Class) -> References:
        found = References()
        found.include(self.of_member(cls))
        for member in members(cls):
            found.include(self._of_class(member) if isinstance(member, ir.Class) else self.of_member(member))
        # Other scripts may use these.
        if any(signal.name not in found.unqualified for signal in cls.signals):
            found.warnings.add("unused_signal")
        if any(each.name.startswith("_") and each.name not in found.unqualified for each in cls.variables):
            found.warnings.add("unused_private_class_variable")
        return found


def _references_in(walked: list[ir.Node]) -> References:
    found, nodes = References(), ir.by_class(walked)
    locals_ = set(nodes[ir.Local])
    annotations = ir.by_class(ir.walk(*{local.annotation for local in locals_}))
    types = {*nodes[ir.NativeType], *annotations[ir.NativeType]}
    found.scripts = {*nodes[ir.ScriptName], *annotations[ir.ScriptName]}
    _note_members(nodes, found)
    _note_globals(nodes[ir.Global], types, found)
    _note_loads(nodes, found)
    names = [getattr(walked[0], "name", ""), *(each.name for each in (*locals_, *types))]
    names += [*found.attributes, *found.unqualified, *(name for _, name in found.globals)]
    if not "".join(names + [script.alias for script in found.scripts]).isascii():
        found.warnings.add("confusable_identifier")
    return found


def _note_members(nodes: ir.ByClass, found: References) -> None:
    for node in (*nodes[ir.Field], *nodes[ir.MethodCall]):
        if node.implicit:
            found.unqualified.add(node.name)
        elif node.children[-1].ty.kind not in _BUILT_IN or node.children[-1].ty.info:
            found.attributes.add(node.name)
    found.attributes.update(node.name for node in nodes[ir.StringName])


def _note_globals(names: Iterable[ir.Global], types: Iterable[ir.NativeType], found: References) -> None:
    for node in names:
        if isinstance(node.namespace, ir.ScriptRef):
            found.globals.add((node.namespace.script.path, node.name))
        elif not _note_library_class(node.name, found):
            found.globals.add((None, node.name))
            (found.attributes if node.namespace else found.unqualified).add(node.name)
    for native in types:
        if not _note_library_class(native.name, found):
            found.globals.add((native.script.path if native.script else None, native.name))


def _note_library_class(name: str, found: References) -> bool:
    if is_class := library.is_class(name):
        file, *inner = name.split(".")
        found.support.add(file)
        found.attributes.update(inner)
    return is_class


def _note_loads(nodes: ir.ByClass, found: References) -> None:
    for name in {node.name for node in (*nodes[ir.Primitive], *nodes[ir.PrimitiveRef])}:
        found.support.add(library.part_of(name))
        found.attributes.update(name.split(".")[1:])
    for node in nodes[ir.Primitive]:
        if node.name.endswith(_BY_CLASS_NAME):
            found.attributes.add(str(node.arguments[0].value))
        elif node.name == "PyEngine.method":
            found.attributes.add(str(node.arguments[1].value))
    deferred = {script.path for script in found.scripts if script.is_deferred}
    found.loaded = deferred.union(node.path for node in nodes[ir.ScriptPath])
    if deferred or nodes[ir.TupleLiteral] or not all(map(library.is_preloaded, found.support)):
        found.support.add("Py")

"""What a script names, read from its IR."""

from dataclasses import dataclass, field

from pythonscript.compiler import ir
from pythonscript.compiler.primitives import library


@dataclass
class References:
    support: set[str] = field(default_factory=set)
    """The support library's parts, by the constants that they are preloaded as."""
    attributes: set[str] = field(default_factory=set)
    """Members of objects whose class may not be known, and so may be the library's."""
    unqualified: set[str] = field(default_factory=set)
    """The names that it uses bare, such as those of its own methods."""
    loaded: set[str] = field(default_factory=set)
    """The paths of scripts that it loads as it runs, or extends."""
    warnings: set[str] = field(default_factory=set)
    """What GDScript's parser would warn of needlessly."""


def references_of(script: ir.Script) -> References:
    found = References(warnings=set(script.ignored_warnings))
    found.unqualified = _note_class(script.body, found)
    if script.has_code:
        found.support.add("Py")  # Loading it is what adds Python's lines to the engine's errors.
    return found


def _note_class(cls: ir.Class, found: References) -> set[str]:
    """Gives the names that its code uses unqualified."""
    inner = [each for each in cls.definitions if isinstance(each, ir.Class)]
    bare = {name for each in inner for name in _note_class(each, found)}
    for node in [cls, *ir.walk(*(part for part in ir.children(cls) if part not in inner))]:
        name = getattr(node, "alias" if isinstance(node, ir.ScriptName) else "name", "")
        if not name.isascii():
            found.warnings.add("confusable_identifier")
        if isinstance(node, (ir.Field, ir.MethodCall)):
            (bare if node.implicit else found.attributes).add(name)
        elif isinstance(node, ir.Global) and not node.namespace and not library.is_class(name):
            bare.add(name)
        else:
            _note_loads(node, found)
    # Other scripts may use these.
    if any(signal.name not in bare for signal in cls.signals):
        found.warnings.add("unused_signal")
    if any(variable.name.startswith("_") and variable.name not in bare for variable in cls.variables):
        found.warnings.add("unused_private_class_variable")
    return bare


def _note_loads(node: ir.Node, found: References) -> None:
    match node:
        case ir.Primitive() | ir.PrimitiveRef():
            found.support.add(library.part_of(node.name))
            found.attributes.update(node.name.split(".")[1:])
            if node.name.endswith((".fail", ".failed", ".throw_new")) and isinstance(node, ir.Primitive):
                found.attributes.add(str(node.arguments[0].value))  # A class that is looked up by name.
        case ir.TupleLiteral():
            found.support.add("Py")
        case ir.NativeType() | ir.Global() if library.is_class(node.name):
            file, *inner = node.name.split(".")
            found.support.add(file)
            found.attributes.update(inner)
        case ir.ScriptName(is_deferred=True):
            found.support.add("Py")
            found.loaded.add(node.path)
        case ir.ScriptPath():
            found.loaded.add(node.path)
        case ir.StringName():
            found.attributes.add(node.name)

"""Leaves out the `__repr__` of dataclasses and NamedTuples, in a program that prints none.

One with a float in it would bring a third of what a small game ships of the support library.
"""

from pythonscript.compiler import ir
from pythonscript.compiler.link.references import ReferenceIndex
from pythonscript.compiler.link.support import support_files

_NAME = "__repr__"


def drop_if_unused(scripts: list[ir.Script], index: ReferenceIndex) -> None:
    classes = [cls for script in scripts for cls in _classes(script.body)]
    whole = [cls.definitions for cls in classes]
    for cls in classes:
        cls.definitions = [each for each in cls.definitions if not _is_generated_repr(each)]
    if all(len(cls.definitions) == len(each) for cls, each in zip(classes, whole, strict=True)):
        return
    if _may_call_it(scripts, index):
        for cls, definitions in zip(classes, whole, strict=True):
            cls.definitions = definitions


def _classes(cls: ir.Class) -> list[ir.Class]:
    inner = (each for each in cls.definitions if isinstance(each, ir.Class))
    return [cls, *(found for each in inner for found in _classes(each))]


def _is_generated_repr(definition: ir.Node) -> bool:
    return isinstance(definition, ir.Function) and definition.is_generated and definition.name == _NAME


def _may_call_it(scripts: list[ir.Script], index: ReferenceIndex) -> bool:
    parts: set[str] = set()
    attributes: set[str] = set()
    for script in scripts:
        found = index.of_script(script)
        parts |= found.support
        attributes |= found.attributes
        if _NAME in found.attributes | found.unqualified or "PyRepr_repr" in parts:
            return True
    return any(_NAME in text for text in support_files(parts, attributes).values())

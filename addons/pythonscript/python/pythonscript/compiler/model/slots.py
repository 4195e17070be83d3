"""Variables, fields, parameters and results, and whether one of a number type ever holds another number."""

from collections.abc import Hashable

from mypy.nodes import TypeInfo

from pythonscript.compiler.immutable import immutable_value
from pythonscript.compiler.model.facts import Facts
from pythonscript.compiler.model.mappings import is_mapping
from pythonscript.compiler.model.memo import remembered
from pythonscript.compiler.model.program import Program
from pythonscript.compiler.model.types import Ty, loosened


@immutable_value
class Slot:
    """A variable, a field, a parameter or a result. Members that override each other share theirs."""

    owner: Hashable
    """A variable, a function or a class; None for a member of an object whose class is unknown."""
    member: str = ""
    parameter: int = -1


CALLABLE_RESULT = Slot("the result of any Callable")


@remembered
def member_slot(program: Program, info: TypeInfo | None, name: str, parameter: int = -1) -> Slot:
    if info is None or info.is_protocol:
        return Slot(None, name, parameter)
    return Slot(info if name == "__init__" else program.root(info, name), name, parameter)


def actual_type(facts: Facts, slot: Slot, declared: Ty) -> Ty:
    """The declared type, with what really reaches the slot."""
    if not declared.args and declared.kind not in ("int", "float", "dict"):
        return declared

    def reaches(kind: str) -> bool:
        if slot.owner is None:
            return kind == "int" or facts.ask(kind, slot.member, slot.parameter)
        unknown = Slot(None, slot.member, slot.parameter)
        return facts.ask(kind, slot) or (bool(slot.member) and facts.ask(kind, unknown))

    def refine(option: Ty) -> Ty:
        if option.items and loosened(option) != option and reaches("loose items"):
            option = loosened(option)
        if option.kind == "dict" and facts.mapping_class and facts.ask("mapping", slot):
            return Ty("object", option.args, facts.mapping_class)
        if option.kind not in ("int", "float") or option.info:
            return option
        maybe_int = option.kind == "float" and reaches("int")
        maybe_float = option.kind == "int" and reaches("float")
        return Ty(option.kind, maybe_int=maybe_int, maybe_bool=reaches("bool"), maybe_float=maybe_float)

    return declared.map(refine)


def record_store(facts: Facts, slot: Slot, value: Ty) -> None:
    if value.has_loose_items:
        facts.tell("loose items", slot)
        facts.tell("loose items", slot.member, slot.parameter)
    for option in value.options:
        if is_mapping(option):
            facts.tell("mapping", slot)
        if option.kind in ("int", "any") or option.maybe_int:
            facts.tell("int", slot)
        if option.kind in ("float", "any") or option.maybe_float:
            facts.tell("float", slot)
            facts.tell("float", slot.member, slot.parameter)
        if option.kind == "bool" or option.maybe_bool:
            facts.tell("int", slot)
            facts.tell("bool", slot)
            facts.tell("bool", slot.member, slot.parameter)

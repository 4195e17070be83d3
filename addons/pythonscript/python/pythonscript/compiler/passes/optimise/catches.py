"""Which of the handlers in force gets an error."""

from dataclasses import dataclass

from pythonscript.compiler.model import exceptions
from pythonscript.compiler.model.exceptions import Ancestry
from pythonscript.compiler.passes.optimise.definitions import Definitions


@dataclass(frozen=True)
class Catch:
    """What a `raise` must know of a handler."""

    classes: frozenset[str]
    parts: tuple[str, ...] | None
    """What it reads of the error. None if the error must unwind to it."""

    @property
    def is_direct(self) -> bool:
        return self.parts is not None


Catches = tuple[Catch, ...]
"""The innermost first. They are numbered from 1, and 0 stands for none."""


class Classes:
    def __init__(self, definitions: Definitions) -> None:
        infos = {each.cls.ty.info for each in definitions.functions if not each.is_library}
        self._own = {
            info.fullname: exceptions.ancestry(info)
            for info in infos
            if info and exceptions.is_exception(info)
        }

    def catcher(self, catches: Catches, ancestry: Ancestry) -> int:
        """For an error of exactly that class."""
        return next((number for number, each in enumerate(catches, 1) if each.classes & ancestry), 0)

    def catcher_of_all(self, catches: Catches, classes: frozenset[str]) -> int:
        """For every error of these classes and of their subclasses."""
        numbers = {self.catcher(catches, self._ancestry(name)) for name in classes}
        number = numbers.pop() if len(numbers) == 1 else 0
        earlier = [self._ancestry(name) for each in catches[: max(number - 1, 0)] for name in each.classes]
        return number if all(ancestry and not ancestry & classes for ancestry in earlier) else 0

    def _ancestry(self, name: str) -> Ancestry:
        """Empty if it is not known."""
        module, _, own = name.rpartition(".")
        return exceptions.built_in_ancestry(own) if module == "builtins" else self._own.get(name, frozenset())

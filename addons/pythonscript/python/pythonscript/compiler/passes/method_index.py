"""Finds methods by class and name, in a time that does not grow with the program."""

from collections import defaultdict
from typing import Generic, TypeVar

from mypy.nodes import TypeInfo

Method = TypeVar("Method")


class MethodIndex(Generic[Method]):
    def __init__(self) -> None:
        self._own: defaultdict[tuple[TypeInfo, str], list[Method]] = defaultdict(list)
        self._below: defaultdict[tuple[TypeInfo, str], list[Method]] = defaultdict(list)

    def add(self, info: TypeInfo, name: str, method: Method) -> None:
        self._own[info, name].append(method)
        for base in info.mro[1:]:
            self._below[base, name].append(method)

    def defined_in(self, classes: list[TypeInfo], name: str) -> list[Method]:
        return [method for info in classes for method in self._own.get((info, name), ())]

    def below(self, info: TypeInfo, name: str) -> list[Method]:
        """Those that its subclasses define."""
        return self._below.get((info, name), [])

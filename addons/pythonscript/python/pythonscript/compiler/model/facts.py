"""Whole-program facts that come to light while building.

A fact starts false and can only turn true. Whatever relied on it being false is built again, until
nothing changes. This is how a `float` stays a typed float unless an int reaches it.
"""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from mypy.nodes import TypeInfo


class Facts:
    def __init__(self) -> None:
        self._true: set[Hashable] = set()
        self._askers: defaultdict[Hashable, set[tuple[str, Hashable]]] = defaultdict(set)
        self._lists: defaultdict[Hashable, dict[Any, None]] = defaultdict(dict)
        self.module = ""
        """The module being built."""
        self.function: Hashable = None
        """The function being built, if any."""
        self.mapping_class: TypeInfo | None = None
        """What a `dict` slot holds once a defaultdict or the like reaches it, if the program has those."""
        self.stale: set[str] = set()
        self.stale_functions: set[Hashable] = set()

    def ask(self, *fact: Hashable) -> bool:
        if fact in self._true:
            return True
        self._askers[fact].add((self.module, self.function))
        return False

    def tell(self, *fact: Hashable) -> None:
        if fact not in self._true:
            self._true.add(fact)
            self._changed(fact)

    def listed(self, subject: Hashable) -> list[Any]:
        """A list that can only grow."""
        self._askers[subject].add((self.module, self.function))
        return list(self._lists[subject])

    def enlist(self, subject: Hashable, item: Hashable) -> None:
        if item not in self._lists[subject]:
            self._lists[subject][item] = None
            self._changed(subject)

    def _changed(self, subject: Hashable) -> None:
        for module, function in self._askers.pop(subject, ()):
            self.stale.add(module)
            self.stale_functions.add(function)

"""Whole-program facts that come to light while lowering.

A fact starts false and can only turn true. Each module that relied on it being false is lowered
again, until nothing changes. This is how a `float` stays a typed float unless an int reaches it.
"""

from collections import defaultdict
from collections.abc import Hashable


class Facts:
    def __init__(self) -> None:
        self._true: set[Hashable] = set()
        self._askers: defaultdict[Hashable, set[str]] = defaultdict(set)
        self.module = ""
        """The module being lowered."""
        self.stale: set[str] = set()

    def ask(self, *fact: Hashable) -> bool:
        if fact in self._true:
            return True
        self._askers[fact].add(self.module)
        return False

    def tell(self, *fact: Hashable) -> None:
        if fact not in self._true:
            self._true.add(fact)
            self.stale |= self._askers.pop(fact, set())

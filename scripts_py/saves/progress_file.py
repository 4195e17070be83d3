"""`high_scores.cfg` when it is not tidy: edited, damaged, written by the hub, or changed while we ran."""

from typing import Protocol

from scripts_py.config_text.document import Document
from scripts_py.config_text.reader import parse_text
from scripts_py.saves.progress import Progress, usual_document
from scripts_py.saves.store import SaveStore
from scripts_py.saves.tidy import TidyFile


class Holder(Protocol):
    high_scores: dict[str, int]
    coins: int
    inventory: list[str]
    equipped_items: dict[str, str]


class ProgressFile:
    def __init__(self, tidy: TidyFile) -> None:
        """Carries on from where `tidy` gave up."""
        self._store = SaveStore(tidy.path)
        self._store.usual = usual_document()
        # The file as last seen: all of it, and the part that is ours.
        self._document = parse_text(tidy.text)
        self._saved = Progress()
        self._saved.read_from(self._document, Document())
        self._store.take_as_known(tidy.text)

    def load(self, holder: Holder) -> None:
        self._read()
        _copy(self._saved, holder)

    def save(self, holder: Holder) -> None:
        if self._store.has_changed():
            self._take_outside_changes(holder)
        current = _snapshot(holder)
        current.write_into(self._document)
        if self._store.write(self._document):
            self._saved = current

    def _take_outside_changes(self, holder: Holder) -> None:
        before = self._saved
        self._read()
        merged = _snapshot(self._saved)
        merged.apply_changes(before, _snapshot(holder))
        _copy(merged, holder)

    def _read(self) -> None:
        self._document = self._store.read()
        self._saved = Progress()
        for problem in self._saved.read_from(self._document, self._store.copy):
            self._store.report(problem)
        if self._saved.has_lost_a_record(self._store.copy):
            self._store.keep_earlier_save()


def _snapshot(holder: Holder) -> Progress:
    progress = Progress()
    _copy(holder, progress)
    return progress


def _copy(source: Holder, target: Holder) -> None:
    target.high_scores = dict(source.high_scores)
    target.coins = source.coins
    target.inventory = list(source.inventory)
    target.equipped_items = dict(source.equipped_items)

"""The `ScoreManager` autoload: records, coins and shop items, with the hub's API and save file."""

from typing import Final

from godot import Node, exposed, signal
from scripts_py.config_text.document import Document
from scripts_py.saves.progress import Progress, add_within_64_bits
from scripts_py.saves.store import SaveStore

ALWAYS_OWNED = ["default", "none"]
WORN_SLOTS = ["caparazon", "accesorio"]


@exposed
class ScoreManager(Node):
    """Every change is on disk when its call returns."""

    SAVE_PATH: Final = "user://high_scores.cfg"

    skin_updated = signal()

    def __init__(self) -> None:
        first = Progress()
        self.high_scores = first.high_scores
        self.coins = first.coins
        self.inventory = first.inventory
        self.equipped_items = first.equipped_items
        self._store = SaveStore(self.SAVE_PATH)
        first.write_into(self._store.usual)
        # The file as last seen: all of it, and the part that is ours.
        self._document = Document()
        self._saved = Progress()

    def _ready(self) -> None:
        self.load_high_scores()

    def save_high_score(self, game: str, score: int) -> bool:
        if game not in self.high_scores or int(score) <= self.high_scores[game]:
            return False
        self.high_scores[game] = int(score)
        self.save_to_file()
        return True

    def get_high_score(self, game: str) -> int:
        return self.high_scores.get(game, 0)

    def get_all_scores(self) -> dict[str, int]:
        return dict(self.high_scores)

    def add_coins(self, amount: int) -> None:
        self.coins = add_within_64_bits(self.coins, int(amount))
        self.save_to_file()

    def get_coins(self) -> int:
        return self.coins

    def add_to_inventory(self, item: str) -> None:
        if item not in self.inventory:
            self.inventory.append(item)
            self.save_to_file()

    def get_inventory(self) -> list[str]:
        return list(self.inventory)

    def equip_item(self, category: str, item: str) -> None:
        if item in self.inventory or item in ALWAYS_OWNED:
            self.equipped_items[category] = item
            self.save_to_file()
            self.skin_updated.emit()

    def get_equipped_item(self, category: str) -> str:
        return self.equipped_items.get(category, "none")

    def is_equipped(self, item: str) -> bool:
        return any(self.get_equipped_item(slot) == item for slot in WORN_SLOTS)

    def load_high_scores(self) -> None:
        self._read()
        self._take(self._saved)
        # The hub's progress panel reads the file itself, and needs it whole and in plain UTF-8.
        self.save_to_file()

    def save_to_file(self) -> None:
        if self._store.has_changed():
            before, ours = self._saved, self._snapshot()
            self._read()
            self._take(self._saved)
            merged = self._snapshot()
            merged.apply_changes(before, ours)
            self._take(merged)
        current = self._snapshot()
        current.write_into(self._document)
        if self._store.write(self._document):
            self._saved = current

    def _read(self) -> None:
        self._document = self._store.read()
        self._saved = Progress()
        for problem in self._saved.read_from(self._document, self._store.copy):
            self._store.report(problem)
        if self._saved.has_lost_a_record(self._store.copy):
            self._store.keep_earlier_save()

    def _snapshot(self) -> Progress:
        return Progress(dict(self.high_scores), self.coins, list(self.inventory), dict(self.equipped_items))

    def _take(self, progress: Progress) -> None:
        self.high_scores = dict(progress.high_scores)
        self.coins = progress.coins
        self.inventory = list(progress.inventory)
        self.equipped_items = dict(progress.equipped_items)

"""The `ScoreManager` autoload: records, coins and shop items, with the hub's API and save file."""

from typing import TYPE_CHECKING, Final

from godot import ConfigFile, Node, exposed, signal
from scripts_py.saves.progress_keys import (
    COINS,
    EQUIPPED,
    FIRST_EQUIPPED,
    GAMES,
    INVENTORY,
    ITEMS,
    PLAYER,
    SCORES,
    TIDY_SHAPE,
    add_within_64_bits,
)
from scripts_py.saves.tidy import TidyFile

if TYPE_CHECKING:
    from scripts_py.saves.progress_file import ProgressFile

ALWAYS_OWNED = ["default", "none"]
WORN_SLOTS = ["caparazon", "accesorio"]


@exposed
class ScoreManager(Node):
    """Every change is on disk when its call returns."""

    SAVE_PATH: Final = "user://high_scores.cfg"

    skin_updated = signal()

    def __init__(self) -> None:
        self.high_scores: dict[str, int] = {game: 0 for game in GAMES}
        self.coins: int = 0
        self.inventory: list[str] = []
        self.equipped_items: dict[str, str] = dict(FIRST_EQUIPPED)
        self._tidy = TidyFile(self.SAVE_PATH, TIDY_SHAPE)
        self._untidy: ProgressFile | None = None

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
        if self._untidy is None and self._tidy.read():
            self._take(self._tidy.config)
        else:
            self._open_untidy().load(self)
        # The hub's progress panel reads the file itself, and needs it whole and in plain UTF-8.
        self.save_to_file()

    def save_to_file(self) -> None:
        if self._untidy is not None or not self._save_tidy():
            self._open_untidy().save(self)

    def _take(self, config: ConfigFile) -> None:
        self.high_scores = {game: config.get_value(SCORES, game, 0) for game in GAMES}
        self.coins = config.get_value(PLAYER, COINS, 0)
        worn: dict[str, str] = config.get_value(PLAYER, EQUIPPED, {})
        self.equipped_items = FIRST_EQUIPPED | worn
        self.inventory = []
        items: list[str] = config.get_value(INVENTORY, ITEMS, [])
        for item in items:
            if item not in self.inventory:
                self.inventory.append(item)

    def _save_tidy(self) -> bool:
        config = self._tidy.config
        for game in self.high_scores:
            config.set_value(SCORES, game, self.high_scores[game])
        config.set_value(PLAYER, COINS, self.coins)
        config.set_value(PLAYER, EQUIPPED, self.equipped_items)
        config.set_value(INVENTORY, ITEMS, self.inventory)
        return self._tidy.write()

    def _open_untidy(self) -> "ProgressFile":
        from scripts_py.saves.progress_file import ProgressFile

        if self._untidy is None:
            self._untidy = ProgressFile(self._tidy)
        return self._untidy

"""A child's records, coins and items, taken from a document and put back."""

from dataclasses import dataclass, field

from scripts_py.config_text.document import Document, Entry, Problem, excerpt
from scripts_py.config_text.godot_types import is_constant
from scripts_py.config_text.numerals import LARGEST_INT, dot_warning
from scripts_py.config_text.value import Kind, Value, int_value, list_value, table_value, text_value
from scripts_py.config_text.writer import literal

GAMES = ["memorice", "turtle_runner", "worm_catch", "food_catch", "counting_animals", "nyuron_color"]
SCORES = "high_scores"
PLAYER = "player_data"
INVENTORY = "inventory"
COINS = "coins"
EQUIPPED = "equipped_items"
ITEMS = "items"
FIRST_OUTFIT = {"caparazon": "default", "accesorio": "none"}


@dataclass
class Progress:
    high_scores: dict[str, int] = field(default_factory=lambda: dict.fromkeys(GAMES, 0))
    coins: int = 0
    inventory: list[str] = field(default_factory=list)
    equipped_items: dict[str, str] = field(default_factory=lambda: dict(FIRST_OUTFIT))

    def write_into(self, document: Document) -> None:
        for game, score in self.high_scores.items():
            document.put(SCORES, game, int_value(score))
        document.put(PLAYER, COINS, int_value(self.coins))
        slots = {slot: text_value(self.equipped_items[slot]) for slot in sorted(self.equipped_items)}
        document.put(PLAYER, EQUIPPED, table_value(slots))
        document.put(INVENTORY, ITEMS, list_value([text_value(item) for item in self.inventory]))

    def read_from(self, document: Document, copy: Document) -> list[Problem]:
        """Take the document's values. A bad one is replaced by the copy's, or else removed."""
        problems: list[Problem] = []
        for entry in document.entries():
            if (wanted := self._take(entry)) is None:
                continue
            typed, wanted = excerpt(literal(entry.value)), wanted + dot_warning(entry.value.text)
            problems.append(Problem(entry.line, f"{entry.label()}={typed} is not {wanted}"))
            old = copy.find(entry.section, entry.key)
            if old is not None and self._take(old) is None:
                # The good slots of a bad table are newer than the copy's.
                self._take(entry)
                entry.value = old.value
            elif entry.section == SCORES and entry.key not in GAMES:
                document.remove(entry.section, entry.key)
        return problems

    def has_lost_a_record(self, copy: Document) -> bool:
        """Playing never lowers one, but the hub's ScoreManager zeroes them all if it meets an empty file."""
        earlier = Progress()
        earlier.read_from(copy, Document())
        return any(self.high_scores[game] < earlier.high_scores[game] for game in GAMES)

    def apply_changes(self, before: "Progress", after: "Progress") -> None:
        """Repeat here what turned `before` into `after`."""
        for game, score in after.high_scores.items():
            was = before.high_scores.get(game, 0)
            if score != was:
                self.high_scores[game] = score if score < was else max(score, self.high_scores.get(game, 0))
        self.coins = add_within_64_bits(self.coins, add_within_64_bits(after.coins, -before.coins))
        gone = set(before.inventory) - set(after.inventory)
        self.inventory = [item for item in self.inventory if item not in gone]
        self._own([item for item in after.inventory if item not in before.inventory])
        for slot, item in after.equipped_items.items():
            if before.equipped_items.get(slot) != item:
                self.equipped_items[slot] = item

    def _take(self, entry: Entry) -> str | None:
        """Take what is good in an entry. Gives what the value should have been, or None if it was."""
        if entry.section == SCORES or (entry.section == PLAYER and entry.key == COINS):
            return None if self._take_number(entry) else "a whole number"
        if entry.section == PLAYER and entry.key == EQUIPPED:
            return None if self._take_equipped(entry.value) else "a table of item names"
        if entry.section == INVENTORY and entry.key == ITEMS:
            return None if self._take_items(entry.value) else "a list of item names"
        return None

    def _take_number(self, entry: Entry) -> bool:
        number = entry.value.as_int()
        if number is None:
            return False
        # The progress panel reads every entry of the section, even those of games that we do not know.
        entry.value = int_value(number)
        if entry.section == PLAYER:
            self.coins = number
        elif entry.key in GAMES:
            self.high_scores[entry.key] = number
        return True

    def _take_equipped(self, value: Value) -> bool:
        pairs = zip(value.keys, value.items, strict=False)
        good = [(slot.text, item.text) for slot, item in pairs if _is_name(slot) and _is_name(item)]
        self.equipped_items.update(good)
        return value.kind == Kind.TABLE and len(good) == len(value.keys)

    def _take_items(self, value: Value) -> bool:
        names = [item.text for item in value.items if value.kind == Kind.LIST and _is_name(item)]
        self._own(names)
        return value.kind == Kind.LIST and len(names) == len(value.items)

    def _own(self, items: list[str]) -> None:
        self.inventory = list(dict.fromkeys([*self.inventory, *items]))


def add_within_64_bits(first: int, second: int) -> int:
    if second > 0 and first > LARGEST_INT - second:
        return LARGEST_INT
    return -LARGEST_INT if second < 0 and first < -LARGEST_INT - second else first + second


def _is_name(value: Value) -> bool:
    return value.kind == Kind.TEXT or (value.kind == Kind.WORD and not is_constant(value.text))

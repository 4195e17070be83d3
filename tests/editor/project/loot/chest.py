from enum import Enum

from godot import Label, Node2D, export, exposed, tool_button

from .item import Item


class Lid(Enum):
    SHUT = "shut"
    OPEN = "open"


@exposed(tool=True, class_name="Chest")
class Chest(Node2D):
    """Holds one item."""

    item = export(Item)
    lid = export(Lid)
    locks = export(int, flags=["Key", "Spell"], group="Safety")
    weight = export(float, range=(0, 50), suffix="kg", group="Safety/Thieves")
    prices = export(dict[str, int])

    @tool_button("Open")
    def open(self) -> None:
        self.lid = Lid.OPEN

    def describe(self, label: Label, coins: int) -> str:
        label.text = "A chest"
        label.tooltip_text = "chest_1"  # NO_TRANSLATE
        # TRANSLATORS: Of a lid.
        state = self.tr("Open", context="state")
        return state + self.tr_n("One coin", "Some coins", coins)

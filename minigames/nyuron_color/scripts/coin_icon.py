"""A coin that stays just left of its parent label's centred text."""

from godot import Control, exposed

GAP = 2.0


@exposed
class CoinIcon(Control):
    def _follow_text(self) -> None:
        label = self.get_node("..", Control)
        text_starts = round((label.size.x - label.get_minimum_size().x) / 2.0)
        self.position = self.position.replace(x=text_starts - self.size.x - GAP)

from functools import partial

from godot import Label, Node2D, exposed, onready

from pickup import Pickup
from records import load_records
from treat import Treat


@exposed
class Level(Node2D):
    """Keeps the score and the time, until every treat is eaten."""

    status = onready("Status", Label)

    def _ready(self) -> None:
        self.score = 0
        self.seconds = 0.0
        pickups = self.get_children(Pickup)
        self.left = len(pickups)
        for pickup in pickups:
            pickup.eaten.connect(partial(self.count, pickup.treat))

    def _process(self, delta: float) -> None:
        self.seconds += delta
        self.status.text = self.tr("{} points, {:.1f} s").format(self.score, self.seconds)

    async def count(self, treat: Treat) -> None:
        self.score += treat.points
        self.left -= 1
        if self.left:
            return
        self.set_process(False)
        records = load_records()
        records.add(self.seconds)
        records.save()
        self.status.text = self.tr("All eaten! Best: {:.1f} s").format(records.best_seconds)
        await self.get_tree().create_timer(3).timeout
        self.get_tree().reload_current_scene()

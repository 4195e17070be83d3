"""What stands in the board's place at the gate and in a pause."""

from godot import Control, exposed
from minigames.memory.frame import texts
from minigames.memory.frame.screen.language import say
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.session import Phase, Session

GOLD = 2


@exposed
class Dialog(Control):
    def _ready(self) -> None:
        self.go = self.get_node("Go", Tile)
        self.give_up = self.get_node("GiveUp", Tile)
        self._picture = self.get_node("Picture", Tile)
        self._heading = self.get_node("Heading", Plate)
        self._body = self.get_node("Body", Plate)
        self._picture.takes_input = False

    def refresh(self, session: Session) -> None:
        self.visible = session.paused or session.phase == Phase.GATE
        if not self.visible:
            return
        self.give_up.visible = session.options.flag("canCancel")
        self._picture.present(Look.PLAIN, shape=session.game.icon, color=GOLD)
        self._heading.present(say(texts.PAUSE if session.paused else texts.HOW_TO))
        self._body.present(say(session.game.how_to))
        self.go.present(Look.GO, say(texts.RESUME if session.paused else texts.START))
        self.give_up.present(Look.BUTTON, say(texts.GIVE_UP))

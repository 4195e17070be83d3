"""What stands in the board's place at the gate and in a pause."""

from godot import Control, exposed
from minigames.memory.frame import texts
from minigames.memory.frame.screen.demonstration import Demonstration
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.session import Phase, Session
from scripts_py.language.speech import say

GOLD = 2


@exposed
class Dialog(Control):
    def _ready(self) -> None:
        self.go = self.get_node("Buttons/Go", Tile)
        self.give_up = self.get_node("Buttons/GiveUp", Tile)
        self._demonstration = self.get_node("Demonstration", Demonstration)
        self._picture = self.get_node("Picture", Tile)
        self._heading = self.get_node("Heading", Plate)
        self._body = self.get_node("Body", Plate)

    def refresh(self, session: Session) -> None:
        is_gate = session.phase == Phase.GATE
        self.visible = session.paused or is_gate
        self._demonstration.visible = is_gate
        if is_gate:
            self._demonstration.run(session.game)
        else:
            self._demonstration.stop()
        if self.visible:
            self._show_pause(session)
            self._show_buttons(session)

    def _show_pause(self, session: Session) -> None:
        self._picture.visible = session.paused
        self._heading.visible = session.paused
        self._body.visible = session.paused
        self._picture.present(Look.PLAIN, shape=session.game.icon, color=GOLD)
        self._heading.present(say(texts.PAUSE))
        self._body.present(say(session.game.how_to))

    def _show_buttons(self, session: Session) -> None:
        self.give_up.visible = session.options.flag("canCancel")
        self.go.present(Look.GO, say(texts.RESUME if session.paused else texts.START))
        self.give_up.present(Look.BUTTON, say(texts.GIVE_UP))

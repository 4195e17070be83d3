"""What stands in the board's place at the gate, in a pause and at the end."""

from godot import Control, exposed
from minigames.memory.frame import outcome, texts
from minigames.memory.frame.screen.language import say
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.session import Phase, Session
from minigames.memory.frame.symbols import shape_named

GOLD = 2
RED = 0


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
        is_result = session.phase == Phase.RESULT
        self.visible = is_result or session.paused or session.phase == Phase.GATE
        if not self.visible:
            return
        self.go.visible = not is_result
        self.give_up.visible = not is_result and session.options.flag("canCancel")
        if is_result:
            self._show_result(session.reason)
            return
        self._picture.present(Look.PLAIN, shape=session.game.icon, color=GOLD)
        self._heading.present(say(texts.PAUSE if session.paused else texts.HOW_TO))
        self._body.largest_font = 16
        self._body.present(say(session.game.how_to))
        self.go.present(Look.GO, say(texts.RESUME if session.paused else texts.START))
        self.give_up.present(Look.BUTTON, say(texts.GIVE_UP))

    def _show_result(self, reason: str) -> None:
        if reason == outcome.WON:
            self._picture.present(Look.RIGHT, shape=shape_named("crown"), color=GOLD)
        else:
            self._picture.present(Look.PLAIN, shape=shape_named("crab"), color=RED)
        self._heading.present(say(texts.WON if reason == outcome.WON else texts.LOST))
        self._body.largest_font = 32
        self._body.present(say(texts.ENDINGS[reason]))

"""The win or the loss, shown in the board's place."""

from godot import AnimatedSprite2D, Control, CPUParticles2D, Sprite2D, exposed
from minigames.memory.frame import outcome, texts
from minigames.memory.frame.screen.plate import Plate
from minigames.memory.frame.session import Phase, Session
from scripts_py.language.speech import say
from scripts_py.settings import SETTINGS


@exposed
class Ending(Control):
    def refresh(self, session: Session) -> None:
        if self.visible or session.phase != Phase.RESULT or session.reason is None:
            return
        self.show()
        is_win = session.reason == outcome.WON
        self.get_node("Heading", Plate).present(say(texts.WON if is_win else texts.LOST))
        self.get_node("Body", Plate).present(say(texts.ENDINGS[session.reason]))
        self.get_node("Trophy", Sprite2D).visible = is_win
        self.get_node("Confetti", CPUParticles2D).emitting = is_win and not SETTINGS.reduced_motion
        self.get_node("Crab", AnimatedSprite2D).play("talk" if is_win else "idle")

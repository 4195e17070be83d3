"""A view that knows the class of its game's rules."""

from typing import Generic, TypeVar, cast

from godot import exposed
from minigames.memory.frame.rules import Rules
from minigames.memory.frame.screen.view import View
from minigames.memory.frame.session import Session

OwnRules = TypeVar("OwnRules", bound=Rules)


@exposed
class GameView(View, Generic[OwnRules]):
    rules: OwnRules

    def open(self, session: Session) -> None:
        self.rules = cast(OwnRules, session.rules)
        super().open(session)

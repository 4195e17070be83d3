"""Fills the part of the end panel that shows what a lost game has earned."""

from godot import Control, Label, Node, Node2D
from minigames.nyuron_color.scripts.feedback import RECORD, TROPHIES, tip_for, trophy_ahead, trophy_reached
from minigames.nyuron_color.scripts.rules import Game
from minigames.nyuron_color.scripts.scores import Standing
from scripts_py.language.speech import say, say_count
from scripts_py.language.text import Text

NEW_RECORD = Text("¡Nuevo récord!")
NO_RECORD = Text("Modo tranquilo: sin récord")
ALL_TROPHIES = Text("¡Los tienes todos!")


def show_earnings(earned: Node, game: Game, standing: Standing) -> None:
    record = say(NEW_RECORD) if standing.is_new_record else say_count(RECORD, standing.record)
    earned.get_node("Record", Label).text = say(NO_RECORD) if game.relaxed else record
    earned.get_node("Stars", Node2D).visible = standing.is_new_record
    earned.get_node("Tip", Label).text = say(tip_for(game.score))
    _show_trophies(earned, standing.record)


def _show_trophies(earned: Node, record: int) -> None:
    for trophy in TROPHIES:
        earned.get_node(f"{trophy.name}/Won", Control).visible = trophy.score <= record
        earned.get_node(f"{trophy.name}/Locked", Control).visible = trophy.score > record
    reached = trophy_reached(record)
    ahead = trophy_ahead(record)
    lines: list[str] = []
    if reached is not None:
        lines.append(say(reached.reached))
    lines.append(say(ALL_TROPHIES) if ahead is None else say_count(ahead.ahead, ahead.score))
    earned.get_node("Trophy", Label).text = "\n".join(lines)

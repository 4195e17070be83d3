"""The base of a game's view: a 264x264 board that shows the rules and forwards the player's choices."""

from godot import KEY_1, Control, GridContainer, Label, PackedScene, Rect2, Vector2, exposed, load, signal
from minigames.memory.frame import texts
from minigames.memory.frame.quiz import QuizRules
from minigames.memory.frame.rules import NO_CHOICE, Verdict
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.widget import widgets_under
from minigames.memory.frame.session import Phase, Session
from scripts_py.language.speech import say, say_count

BOARD = 264
TILE_SCENE = "res://minigames/memory/frame/screen/tile.tscn"
GRID_SCENE = "res://minigames/memory/frame/screen/grid.tscn"
SLIP_MS = 500.0


@exposed
class View(Control):
    """A game's view extends `GameView`, and overrides `build` and `refresh`. It never changes the rules."""

    chosen = signal(choice=int)
    session: Session

    def __init__(self) -> None:
        self.is_silent = False  # For a view that makes sounds of its own.

    def open(self, session: Session) -> None:
        self.session = session
        self.build()
        for widget in widgets_under(self):
            if isinstance(widget, Tile) and widget.choice != NO_CHOICE:
                widget.chosen.connect(self.choose)

    def build(self) -> None:
        """Called once a stage. Tiles that have a `choice` are connected afterwards."""

    def refresh(self) -> None:
        """Called on every frame and after every choice."""

    def prompt(self) -> str | None:
        """A line to show in place of the frame's own."""
        return None

    def progress(self) -> str:
        won = self.session.rounds_done
        is_settled = self.session.phase == Phase.SUCCESS or won == self.session.rules.rounds
        return say_count(texts.ROUND, won if is_settled else won + 1, self.session.rules.rounds)

    def budget(self) -> str:
        """The mistakes made, out of the number that loses."""
        return say_count(texts.MISTAKES, self.session.mistakes, self.session.rules.mistakes_allowed + 1)

    def sounding(self) -> int:
        """The cell whose note belongs to this moment of the study phase."""
        return NO_CHOICE

    def choose(self, choice: int) -> None:
        self.chosen.emit(choice)

    def is_in(self, phase: Phase) -> bool:
        return self.session.phase == phase

    def is_judged(self) -> bool:
        return self.is_in(Phase.SUCCESS) or self.is_in(Phase.FAILURE)

    def was_wrong(self, choice: int) -> bool:
        """Whether this choice is the mistake that is being shown."""
        if choice != self.session.last_choice:
            return False
        is_fresh_slip = self.session.last_verdict == Verdict.SLIP and self.session.since_choice_ms < SLIP_MS
        return is_fresh_slip or self.is_in(Phase.FAILURE)

    def answer_look(self, rules: QuizRules, choice: int, otherwise: Look) -> Look:
        if self.is_judged() and choice == rules.right:
            return Look.RIGHT
        return Look.WRONG if self.was_wrong(choice) else otherwise

    def add_tile(self, name: str, area: Rect2, choice: int) -> Tile:
        """With `NO_CHOICE` the tile is only a picture."""
        tile = _new_tile(name, choice)
        tile.position = area.position
        tile.size = area.size
        self.add_child(tile)
        return tile

    def add_grid(self, side: int, takes_input: bool = True) -> list[Tile]:
        """In place of the samples in the scene's `Grid`, if it has one."""
        if not self.has_node("Grid"):
            self.add_child(load(GRID_SCENE, PackedScene).instantiate())
        grid = self.get_node("Grid", GridContainer)
        for sample in grid.get_children():
            sample.free()
        grid.columns = side
        pitch = BOARD // side
        grid.position = Vector2.ONE * ((BOARD - pitch * side) // 2)
        tiles = [_new_tile(f"Cell{cell}", cell if takes_input else NO_CHOICE) for cell in range(side * side)]
        for cell, tile in enumerate(tiles):
            tile.custom_minimum_size = Vector2(pitch, pitch)
            tile.name_as(say_count(texts.CELL, cell + 1))
            grid.add_child(tile)
        return tiles

    def find_answers(self, count: int) -> list[Tile]:
        """The scene's `Answers/Answer0`, `Answer1`..., which the number keys also press."""
        answers = [self.get_node(f"Answers/Answer{index}", Tile) for index in range(count)]
        for index, answer in enumerate(answers):
            answer.hotkey = KEY_1 + index
        return answers

    def find_slider(self, name: str, dial: int, title: str, confirm: int) -> DialSlider:
        """The scene's slider of that name, with its `<name>Less` and `<name>More` buttons."""
        slider = self.get_node(name, DialSlider)
        slider.dial = self.session.rules.dials[dial]
        slider.max_value = slider.dial.top
        slider.get_node("Caption", Label).text = title
        slider.accessibility_name = title
        slider.moved.connect(lambda value: self.move_dial(dial, value))
        slider.confirmed.connect(lambda: self.choose(confirm))
        self._connect_fine_step(self.get_node(name + "Less", Tile), slider, -1)
        self._connect_fine_step(self.get_node(name + "More", Tile), slider, 1)
        return slider

    def move_dial(self, dial: int, value: int) -> None:
        self.session.set_dial(dial, value)
        self.refresh()

    def _connect_fine_step(self, button: Tile, slider: DialSlider, step: int) -> None:
        button.name_as(slider.accessibility_name + ", " + say(texts.MORE if step > 0 else texts.LESS))
        button.chosen.connect(lambda choice: slider.nudge(step))


def open_view(session: Session, name: str, tray: Control) -> View:
    view = load(session.game.view, PackedScene).instantiate(View)
    view.name = name
    view.position = Vector2(3.0, 3.0)
    view.theme = None  # Its scene has one only to be seen in the editor.
    tray.add_child(view)
    view.open(session)
    return view


def _new_tile(name: str, choice: int) -> Tile:
    tile = load(TILE_SCENE, PackedScene).instantiate(Tile)
    tile.name = name
    tile.choice = choice
    tile.takes_input = choice != NO_CHOICE
    return tile

"""The base of a game's view: a 264x264 board that shows the rules and forwards the player's choices."""

from godot import KEY_1, Control, Rect2, Vector2, exposed, signal
from minigames.memory.frame import texts
from minigames.memory.frame.quiz import QuizRules
from minigames.memory.frame.rules import NO_CHOICE, Verdict
from minigames.memory.frame.screen.look import Look
from minigames.memory.frame.screen.palette import Tone
from minigames.memory.frame.screen.slider import DialSlider
from minigames.memory.frame.screen.tile import Tile
from minigames.memory.frame.screen.widget import Widget, widgets_under
from minigames.memory.frame.session import Phase, Session
from scripts_py.language.speech import say, say_count

BOARD = 264
PLANK = 44
SLIP_MS = 500.0


@exposed
class View(Widget):
    """A subclass overrides `build` and `refresh`. It never changes the rules; it emits `chosen`."""

    chosen = signal(choice=int)
    session: Session

    def __init__(self) -> None:
        super().__init__()
        self.is_silent = False  # For a view that makes sounds of its own.

    def open(self, session: Session) -> None:
        self.session = session
        self.build()
        for widget in widgets_under(self):
            if isinstance(widget, Tile) and widget.choice != NO_CHOICE:
                widget.pressed.connect(self.choose)

    def build(self) -> None:
        """Called once a stage. Tiles that have a `choice` are connected afterwards."""

    def refresh(self) -> None:
        """Called on every frame and after every choice."""

    def prompt(self) -> str:
        """Replaces the frame's own line, unless empty."""
        return ""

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

    def tray_tone(self) -> Tone:
        return self.palette.tray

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
        tile = Tile()
        tile.name = name
        tile.position = area.position
        tile.size = area.size
        tile.choice = choice
        tile.takes_input = choice != NO_CHOICE
        tile.focus_mode = Control.FOCUS_ALL
        self.add_child(tile)
        return tile

    def add_grid(self, side: int, takes_input: bool = True) -> list[Tile]:
        pitch = BOARD // side
        margin = (BOARD - pitch * side) // 2
        tiles: list[Tile] = []
        for cell in range(side * side):
            corner = Vector2(margin + cell % side * pitch, margin + cell // side * pitch)
            choice = cell if takes_input else NO_CHOICE
            tile = self.add_tile(f"Cell{cell}", Rect2(corner, Vector2(pitch, pitch)), choice)
            tile.name_as(say_count(texts.CELL, cell + 1))
            tiles.append(tile)
        return tiles

    def find_answers(self, count: int) -> list[Tile]:
        """The scene's `Answer0`, `Answer1`..., which the number keys also press."""
        answers = [self.get_node(f"Answer{index}", Tile) for index in range(count)]
        for index in range(count):
            answers[index].hotkey = KEY_1 + index
        return answers

    def find_slider(self, name: str, dial: int, title: str, confirm: int) -> DialSlider:
        """The scene's slider of that name, with its `<name>Less` and `<name>More` buttons."""
        slider = self.get_node(name, DialSlider)
        slider.dial = self.session.rules.dials[dial]
        slider.title = title
        slider.accessibility_name = title
        slider.moved.connect(lambda value: self.move_dial(dial, value))
        slider.confirmed.connect(lambda: self.choose(confirm))
        self._connect_fine_step(self.get_node(name + "Less", Tile), slider, -1)
        self._connect_fine_step(self.get_node(name + "More", Tile), slider, 1)
        return slider

    def move_dial(self, dial: int, value: int) -> None:
        self.session.set_dial(dial, value)
        self.refresh()

    def _draw(self) -> None:
        tone = self.tray_tone()
        if tone is self.palette.tray:
            for top in range(PLANK, BOARD, PLANK):
                self.draw_rect(Rect2(-2.0, top, BOARD + 4.0, 1.0), tone.shade)
                self.draw_rect(Rect2(-2.0, top + 1.0, BOARD + 4.0, 1.0), tone.light)

    def _connect_fine_step(self, button: Tile, slider: DialSlider, step: int) -> None:
        button.name_as(slider.title + ", " + say(texts.MORE if step > 0 else texts.LESS))
        button.pressed.connect(lambda choice: slider.nudge(step))

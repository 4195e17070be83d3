"""One call of a game: resolves its options, shows the frame over the caller's scene, and tidies up."""

from godot import (
    CanvasLayer,
    Control,
    Node,
    PackedScene,
    PackedStringArray,
    exposed,
    instance_from_id,
    load,
    push_error,
    push_warning,
    randi,
    signal,
)
from minigames.memory.catalog import find_game, game_names
from minigames.memory.frame.options.config_file import configured
from minigames.memory.frame.options.names import unknown_name
from minigames.memory.frame.options.plan import Plan
from minigames.memory.frame.screen.frame import Frame
from minigames.memory.frame.screen.themes import is_theme
from minigames.memory.frame.session import Phase, Session
from scripts_py.settings import SETTINGS

FRAME_PATH = "res://minigames/memory/frame/screen/frame.tscn"

# Options, then stages, then one stage, then its words.
DEEPEST_WORDS = 3


@exposed
class Host(CanvasLayer):
    ended = signal(host_id=int, details=dict, achieved=int)
    session: Session

    def __init__(self) -> None:
        self._has_ended = False
        self._scene_id = 0
        self._focus_id = 0

    def take(self, plan: Plan, scene: Node | None) -> None:
        """The game lasts only as long as that scene is the current one."""
        self.session = Session(plan.game, plan.stages, randi())
        self._scene_id = 0 if scene is None else scene.get_instance_id()

    def is_running(self) -> bool:
        if self.is_inside_tree() and self._scene_id != 0:
            scene = self.get_tree().current_scene
            if scene is None or scene.get_instance_id() != self._scene_id:
                self._end()
        return not self._has_ended

    def _ready(self) -> None:
        # A scene that is swapped in by hand calls from its `_ready`, and only then becomes the current one.
        scene = self.get_tree().current_scene
        if scene is not None:
            self._scene_id = scene.get_instance_id()
        frame = load(FRAME_PATH, PackedScene).instantiate(Frame)
        frame.session = self.session
        self._borrow_focus()
        self.add_child(frame)

    def _process(self, delta: float) -> None:
        if not self.is_running():
            return
        if self.session.phase == Phase.OVER:
            self._end()
        elif self.get_index() != self.get_parent().get_child_count() - 1:
            # The last node in the tree is the first to be offered input.
            self.get_parent().move_child(self, -1)

    def _exit_tree(self) -> None:
        self._end()

    def _borrow_focus(self) -> None:
        focused = self.get_viewport().gui_get_focus_owner()
        if focused is not None:
            self._focus_id = focused.get_instance_id()
            focused.release_focus()

    def _give_focus_back(self) -> None:
        focused = instance_from_id(self._focus_id)
        if isinstance(focused, Control) and focused.is_inside_tree() and focused.is_visible_in_tree():
            focused.grab_focus()

    def _end(self) -> None:
        if self._has_ended:
            return
        self._has_ended = True
        self.session.abandon()
        self.visible = False
        self.name = "EndedMemoryGame"  # The next game may open before this one is freed.
        self._give_focus_back()
        self.ended.emit(self.get_instance_id(), self.session.details(), self.session.achieved)
        self.queue_free()


def plan_for(game_name: str, options: object, config_path: str) -> Plan | None:
    """None, and an error in the log, if the options are bad."""
    game = find_game(game_name)
    if game is None:
        push_error("Minigames: " + unknown_name("game", game_name, game_names()))
        return None
    SETTINGS.read()
    defaults = configured(game, config_path)
    if SETTINGS.relaxed:
        defaults["relaxed"] = True
    plan = Plan(game, _unpacked(options, DEEPEST_WORDS), defaults, SETTINGS.language)
    themes = sorted({stage.text("theme") for stage in plan.stages})
    plan.errors += [
        f"theme is {name}, which is not a Theme resource" for name in themes if not is_theme(name)
    ]
    if plan.errors:
        push_error(f"Minigames.{game.name}: " + "; ".join(plan.errors))
        return None
    for warning in plan.warnings:
        push_warning(f"Minigames.{game.name}: {warning}")
    return plan


def _unpacked(value: object, depth: int) -> object:
    """GDScript's `"a,b".split(",")` is a packed array; the checker knows only lists."""
    if isinstance(value, PackedStringArray):
        return list(value)
    if depth > 0 and isinstance(value, dict):
        return {str(key): _unpacked(item, depth - 1) for key, item in value.items()}
    if depth > 0 and isinstance(value, list | tuple):
        return [_unpacked(item, depth - 1) for item in value]
    return value

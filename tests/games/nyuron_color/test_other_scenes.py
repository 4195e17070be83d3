"""`main.py` needs the original's nodes, any crabs, and nothing that our scene adds."""

import re

import pytest

from games.hub.hubs import GAME, STAND_IN
from games.nyuron_color.player import COLORS, MENU, SCENE, Player
from games.nyuron_color.trees import edited, original_scene, without
from godot import (
    KEY_DOWN,
    KEY_ESCAPE,
    MOUSE_BUTTON_RIGHT,
    MOUSE_BUTTON_WHEEL_UP,
    GDScript,
    Label,
    Node,
    Vector2,
    Vector2i,
    Window,
)
from minigames.nyuron_color.scripts.required_nodes import MAIN_NODES
from support.files import ROOT

pytestmark = pytest.mark.both_runtimes

BARE_CRAB = """
extends Area2D
signal crab_pressed
var flashes := 0
func _input_event(_viewport: Viewport, event: InputEvent, _shape: int) -> void:
	if event.is_pressed():
		crab_pressed.emit()
func _flash() -> void:
	flashes += 1
"""


def nodes_of(scene):
    """Each node that the scene's own file lists, and whether it is an instance of another scene."""
    found = re.findall(
        r'^\[node name="(\w+)".*? parent="([^"]+)"( instance=)?', scene.read_text("utf-8"), re.M
    )
    return {f"{parent}/{name}".removeprefix("./"): bool(instance) for name, parent, instance in found}


ORIGINAL = nodes_of(STAND_IN / GAME / "scenes/Main.tscn")
OURS = nodes_of(ROOT / GAME / "scenes/Main.tscn")
PARTS = [path for path in OURS if path not in ORIGINAL and not path.startswith("Crabs/")]


class Stranger(Player):
    """For crabs that have no `flashed` signal."""

    def listen(self):
        pass


async def play_a_whole_game(player):
    """Wins a round, pauses in the playback and in the turn, loses, retries and leaves from a pause."""
    engine = player.engine
    main = await player.enter()
    await engine.key(KEY_DOWN)
    await engine.tap(main.intro_button)
    await player.hurry_to("Tu turno")
    await player.answer()
    for message in ("Observa...", "Tu turno"):
        await player.hurry_to(message)
        await engine.tap(main.backButton)
        assert player.panel() == ["Pausa", "Puntaje: 1"]
        await engine.tap(player.resume_button)
    await player.tap(main.sequence[0])
    await player.miss()
    await engine.seconds(0.5)
    assert player.panel() == ["Fallaste", "Puntaje: 2", "Monedas obtenidas: +40"]
    await engine.tap(main.retry_btn)
    await engine.frames(2)
    assert player.main.intro_panel.visible
    await engine.key(KEY_ESCAPE)
    await engine.tap(player.main.back_btn)
    await engine.frames(2)
    assert engine.scene.scene_file_path == MENU


def test_all_that_our_scene_adds_is_a_scene_of_its_own():
    assert len(ORIGINAL) + 1 == 24
    assert {"Cue", "CanvasLayer/Progress", "KeyHints", "Sounds", "Host"} < set(PARTS)
    assert [path for path in PARTS if not OURS[path]] == []


@pytest.mark.parametrize("paths", [*([path] for path in PARTS), PARTS], ids=[*PARTS, "all"])
async def test_deleting_a_part_leaves_a_working_game(engine, tmp_path, score_spy, paths):
    await play_a_whole_game(Player(engine, without(SCENE, tmp_path, paths)))
    assert score_spy.calls == [["save_high_score", "nyuron_color", 2], ["add_coins", 40]]


async def test_a_careless_gdscript_crab_plays_the_whole_game(engine, tmp_path):
    script = (STAND_IN / GAME / "scripts/Crab.gd").read_text(encoding="utf-8")
    (tmp_path / "Crab.gd").write_text(script, encoding="utf-8")
    player = Stranger(engine, original_scene(engine, tmp_path, (tmp_path / "Crab.gd").as_posix()))
    await play_a_whole_game(player)

    main = await player.start(2)
    assert player.lit() == main.sequence[:1]
    await player.hurry_to("Tu turno")
    for button in (MOUSE_BUTTON_RIGHT, MOUSE_BUTTON_WHEEL_UP):
        await engine.click(player.crab(main.sequence[0]), button)
    assert main.player_input == []
    await player.tap(main.sequence[0])
    assert main.player_input == main.sequence[:1]
    await engine.seconds(0.5)


async def test_a_crab_needs_no_sprite_no_sound_and_no_colour_in_its_signal(engine, tmp_path):
    script = GDScript()
    script.source_code = BARE_CRAB
    script.reload()

    def strip(root):
        for crab in root.get_node("Crabs").get_children():
            crab.set_script(script)
            crab.get_node("AnimatedSprite2D").free()
            crab.get_node("AudioStreamPlayer").free()

    player = Stranger(engine, edited(SCENE, tmp_path, strip))
    await play_a_whole_game(player)
    main = await player.start_turn(5)
    assert [player.crab(color).flashes for color in COLORS] == [main.sequence.count(c) for c in COLORS]


async def test_one_error_names_every_node_that_is_missing(engine, tmp_path):
    def spoil(root):
        root.get_node("CanvasLayer/InfoLabel").free()
        root.get_node("CanvasLayer/GameOverPanel/Buttons").free()
        root.get_node("Crabs/CrabRed").set_script(None)
        root.get_node("intro_panel/Button").free()
        root.get_node("intro_panel").add_child(label := Label())
        label.name, label.owner = "Button", root

    engine.expect_error(
        r"Under Main, it needs: Crabs/CrabRed \(a script with .*\); CanvasLayer/InfoLabel \(Label\); "
        r"\S+/RetryButton \(TextureButton\); \S+/BackButton \(TextureButton\); "
        r"intro_panel/Button \(Button, not Label\)\."
    )
    await engine.load_scene(edited(SCENE, tmp_path, spoil))
    await engine.key(KEY_ESCAPE)
    engine.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
    await engine.seconds(1)


@pytest.mark.parametrize("path", ["CanvasLayer", *MAIN_NODES])
async def test_any_required_node_is_missed_with_that_error_alone(engine, tmp_path, path):
    engine.expect_error(f"Nyuron Color cannot start.* {path}")
    await engine.load_scene(without(SCENE, tmp_path, [path]))
    await engine.frames(3)


async def test_the_hubs_scene_keeps_its_scaling_and_its_crabs_their_look(engine, tmp_path):
    root = engine.root
    before = root.content_scale_aspect, root.content_scale_stretch, root.size
    root.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP
    root.content_scale_stretch = Window.CONTENT_SCALE_STRETCH_INTEGER
    root.size = Vector2i(720, 1600)
    scene = original_scene(engine, tmp_path)
    crab = tmp_path / "Crab.tscn"
    crab.write_text(
        crab.read_text().replace('Sprite2D" parent="."]', 'Sprite2D" parent="."]\nscale = Vector2(2, 2)')
    )
    try:
        player = Player(engine, scene)
        main = await player.start()
        assert root.get_final_transform().get_scale() == Vector2(2, 2)
        assert (player.sounding(), root.gui_get_focus_owner()) == (main.sequence, None)
        await player.hurry_to("Tu turno")
        assert (player.sounding(), player.sprite(main.sequence[0]).scale) == ([], Vector2(2, 2))
    finally:
        root.content_scale_aspect, root.content_scale_stretch, root.size = before

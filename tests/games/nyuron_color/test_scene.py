"""The tree and names that the hub and GDScript callers rely on, the screen, and the menu."""

import pytest

from games.nyuron_color.player import COLORS, MENU, SCENE
from godot import Rect2, Vector2, Vector2i, Window

pytestmark = pytest.mark.both_runtimes

PANEL = "CanvasLayer/GameOverPanel"
TREE = {
    ".": "Node2D",
    "Background": "AnimatedSprite2D",
    "CanvasLayer/ScoreLabel": "Label",
    "CanvasLayer/InfoLabel": "Label",
    "CanvasLayer/backButton": "Button",
    PANEL: "Panel",
    f"{PANEL}/Title": "Label",
    f"{PANEL}/Score": "Label",
    f"{PANEL}/CoinsEarned": "Label",
    f"{PANEL}/Buttons": "HBoxContainer",
    f"{PANEL}/Buttons/RetryButton": "TextureButton",
    f"{PANEL}/Buttons/BackButton": "TextureButton",
    "intro_panel": "Panel",
    "intro_panel/Titulo": "Label",
    "intro_panel/Label": "Label",
    "intro_panel/Button": "Button",
}
REFERENCES = {
    "score_label": "ScoreLabel",
    "info_label": "InfoLabel",
    "intro_panel": "intro_panel",
    "intro_button": "Button",
    "backButton": "backButton",
    "panel": "GameOverPanel",
    "title": "Title",
    "score_lbl": "Score",
    "back_btn": "BackButton",
    "retry_btn": "RetryButton",
}
METHODS = (
    "_ready _on_intro_pressed _start_game _add_color_to_sequence _play_sequence _on_crab_pressed _next_round "
    "_game_over _on_back_pressed _on_retry_pressed _on_backButton_pressed pause_game resume_game"
)
CRABS = {
    "blue": (59, 191, "do"),
    "green": (204, 191, "re"),
    "yellow": (57, 294, "fa"),
    "red": (203, 294, "ti"),
}


@pytest.fixture
def window(engine):
    before = engine.root.size
    yield engine.root
    engine.root.size = before


async def test_the_original_tree_and_names(player):
    main = await player.enter()
    assert main.name == "Main"
    assert {path: main.get_node(path).get_class() for path in TREE} == TREE
    assert {field: main.get(field).name for field in REFERENCES} == REFERENCES
    assert [method for method in METHODS.split() if not main.has_method(method)] == []
    assert main.get("colors") == COLORS
    assert (main.get("sequence"), main.get("player_input"), main.get("last_coins_gained")) == ([], [], 0)
    for color, (x, y, note) in CRABS.items():
        crab = main.get("crabs")[color]
        assert (crab.get_class(), crab.color_name, crab.position) == ("Area2D", color, Vector2(x, y))
        assert crab.get_node("CollisionShape2D").shape.size == Vector2(78, 74)
        assert crab.get_node("AudioStreamPlayer").stream.resource_path.endswith(f"/{note}.wav")
        assert list(player.sprite(color).sprite_frames.get_animation_names()) == ["idle", "talk"]


async def test_entry_shows_only_the_intro_and_keeps_the_window_size(player, tree, window):
    window.size = Vector2i(810, 1440)
    window.content_scale_size = Vector2i(480, 270)
    main = await player.enter()
    assert (window.size, window.content_scale_size) == (Vector2i(810, 1440), Vector2i(270, 480))
    assert main.intro_panel.visible
    assert [child.name for child in main.get_node("CanvasLayer").get_children() if child.visible] == []


async def test_leaving_puts_the_hosts_settings_back(engine, player, window):
    window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP
    window.content_scale_stretch = Window.CONTENT_SCALE_STRETCH_INTEGER
    window.size = Vector2i(720, 1600)
    await player.start_turn()
    assert (window.get_final_transform() * window.get_visible_rect()).size.round() == Vector2(720, 1600)
    await player.miss()
    await engine.tap(player.main.retry_btn)
    await engine.frames(2)
    assert not engine.tree.quit_on_go_back
    left = []
    player.main.back_to_menu.connect(lambda: left.append(True))
    await engine.tap(player.main.get_node("intro_panel/MenuButton"))
    await engine.frames(2)
    assert (left, engine.scene.scene_file_path) == ([True], MENU)
    assert engine.tree.quit_on_go_back
    assert not engine.tree.paused
    assert window.content_scale_aspect == Window.CONTENT_SCALE_ASPECT_KEEP
    assert window.content_scale_stretch == Window.CONTENT_SCALE_STRETCH_INTEGER
    assert window.content_scale_size == Vector2i(270, 480)


@pytest.mark.parametrize(
    ("size", "cutout"), [((1080, 2400), 140), ((1080, 2520), 140), ((1536, 2048), 0), ((2560, 1080), 0)]
)
async def test_any_screen_is_filled_and_playable_clear_of_a_cutout(engine, player, window, size, cutout):
    window.size = Vector2i(*size)
    main = await player.start_turn()

    def on_screen(item, rect):
        return window.get_final_transform() * item.get_global_transform_with_canvas() * rect

    safe = Rect2(0, cutout, size[0], size[1] - 2 * cutout)
    for control in (main.score_label, main.info_label, main.backButton, main.panel, main.intro_panel):
        assert safe.encloses(on_screen(control, Rect2(Vector2.ZERO, control.size))), control.name
    sea = on_screen(main.get_node("Background"), Rect2(main.get_node("Background").offset, Vector2(1350, 68)))
    sand = on_screen(main.get_node("Background/Sand"), main.get_node("Background/Sand").get_rect())
    assert sea.position.x <= 0 and sea.end.x >= size[0] and sand.end.y >= size[1]
    await player.answer()
    assert main.player_input == main.sequence


async def test_the_menu_shows_coins_and_record_and_opens_the_game(engine, score_spy):
    menu = await engine.load_scene(MENU)
    assert menu.find_child("Coins").text == "1234"
    assert menu.find_child("Record").text == "Récord: 7"
    await engine.tap(menu.find_child("NyuronColor"))
    await engine.frames(2)
    assert engine.scene.scene_file_path == SCENE

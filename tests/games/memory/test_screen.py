import itertools

import pytest

from games.memory.sessions import NAMES
from godot import Rect2, StyleBoxFlat, Theme, ThemeDB, Vector2, Vector2i
from minigames.memory.catalog import find_game
from minigames.memory.frame.options.option import THEMES
from minigames.memory.frame.screen.look import Look

pytestmark = pytest.mark.both_runtimes

LARGEST = {"gridSize", "blocks", "items", "colors"}


def on_screen(control):
    return control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)


def touchable(table):
    controls = table.frame.find_children("*", "Control", True, False)
    return [control for control in controls if control.get("takes_input") and control.is_visible_in_tree()]


def assert_every_text_fits(table):
    for label in table.frame.find_children("*", "Label", True, False):
        if label.is_visible_in_tree() and label.text:
            assert label.get_visible_line_count() == label.get_line_count(), label.text
            assert on_screen(table.frame).encloses(on_screen(label)), label.text


@pytest.mark.parametrize("size", [(270, 480), (480, 270), (1920, 1080)], ids=str)
@pytest.mark.parametrize("name", NAMES)
async def test_the_largest_board_fits_with_targets_big_enough(table, name, size):
    table.engine.root.size = table.engine.root.content_scale_size = Vector2i(*size)
    largest = {option.name: option.high for option in find_game(name).options if option.name in LARGEST}
    await table.open(name, **largest)
    assert_every_text_fits(table)
    await table.until("answer")
    await table.engine.frames(2)  # Until every card has turned.
    assert_every_text_fits(table)
    areas = [on_screen(control) for control in touchable(table)]
    least = (33 if largest.get("gridSize") == 8 else 36) * min(size) / 270
    assert len(areas) >= 3
    assert all(Rect2(0, 0, *size).encloses(area) and min(area.size.x, area.size.y) >= least for area in areas)
    assert not any(a.intersects(b) for a, b in itertools.combinations(areas, 2))
    await table.player.right()
    assert table.phase != "failure"


@pytest.mark.parametrize("name", ["NumberedSequence", "VarHack", "Memory", "SimonSays", "Recall", "Pairs"])
async def test_nothing_tells_hidden_cells_apart(table, name):
    await table.open(name)
    await table.until("answer")
    assert len({(t.look, t.text, t.shape, t.color, t.size) for t in table.cells()}) == 1


@pytest.mark.parametrize("text", ["[b]x[/b] {n} %s <i>", "largo " * 14, "W" * 90])
async def test_titles_and_words_are_plain_text_and_fit(table, text):
    await table.open("VerbalMemory", title=text, words=[text], wordsToShow=1)
    await table.until("answer")
    assert (table.says("Title"), table.says("Word")) == (text, text.strip().upper())
    assert_every_text_fits(table)


async def test_an_endless_title_stays_on_its_plate(table):
    await table.open("Pairs", title="sin fin " * 50_000)
    assert (table.find("Title").size.y, table.find("Title").clip_text) == (40, True)
    assert table.says("Title").endswith("…")


async def test_a_blank_separates_words(table):
    await table.open("VerbalMemory")
    await table.answer()
    await table.until("ready")
    assert table.says("Word") == ""


async def test_a_missed_count_shows_the_grid_and_the_truth(table):
    await table.open("Tally")
    await table.answer(right=False)
    shown = [tile for tile in table.cells() if tile.visible and tile.look == Look.PAINTED]
    assert table.says("Prompt") == f"Había {len(shown)}"
    assert len(shown) == table.player.colors.count(shown[0].color)


async def test_a_missed_colour_shows_both_colours(table):
    await table.open("ChromaLock")
    await table.until("answer")
    target, attempt = table.find("Target"), table.find("Attempt")
    assert (target.visible, attempt.visible) == (False, True)
    await table.answer(right=False)
    assert target.visible and attempt.visible
    assert target.color != attempt.color
    assert not on_screen(target).intersects(on_screen(attempt))


def contrast(first, second):
    dark, light = sorted(color.srgb_to_linear().get_luminance() for color in (first, second))
    return (light + 0.05) / (dark + 0.05)


def face_of(theme, style, variation):
    box = theme.get_stylebox(style, variation)
    return box.texture.get_image().get_pixelv(Vector2i(box.region_rect.get_center()))


@pytest.mark.parametrize("name", THEMES)
async def test_text_is_readable_and_lit_differs_from_unlit_in_greyscale(table, name):
    await table.open("Pairs", theme=name)
    theme = table.frame.theme
    for kind in ("Plate", "PlainTile", "LitTile", "RightTile", "WrongTile", "Button", "GoButton", "HoleTile"):
        assert contrast(theme.get_color("font_color", kind), face_of(theme, "normal", kind)) >= 4.5, kind
    assert contrast(face_of(theme, "normal", "LitTile"), face_of(theme, "normal", "PlainTile")) >= 3


@pytest.fixture
def hubs_theme():
    """Only a font and a look for buttons, as an app's own theme might have."""
    theme, path = Theme(), "res://tests/memory/hubs_theme.tres"
    theme.default_font = ThemeDB.fallback_font
    theme.set_stylebox("normal", "Button", StyleBoxFlat())
    theme.take_over_path(path)
    return theme


@pytest.mark.parametrize("name", ["VerbalMemory", "ChromaLock"])
async def test_a_hubs_own_theme_gives_its_font_and_buttons_and_the_game_plays(table, hubs_theme, name):
    await table.open(name, preset="Kids", theme=hubs_theme.resource_path)
    assert table.find("Rules").get_theme_font("font") == hubs_theme.default_font
    assert table.find("GiveUp").get_theme_stylebox("normal") == hubs_theme.get_stylebox("normal", "Button")
    assert_every_text_fits(table)
    assert (await table.win())["won"]


@pytest.mark.parametrize("path", ["res://no_such.tres", "res://scenes/main_menu.tscn"])
def test_a_path_that_is_no_theme_is_named(table, path):
    table.engine.expect_error(f"theme is {path}, which is not a Theme")
    assert table.minigames.options_for("Pairs", {"stages": [{}, {"theme": path}]}) == {}

from pathlib import Path

import pytest

from games.memory.sessions import NAMES, SPEC
from godot import KEY_ENTER, KEY_ESCAPE, Node, ProjectSettings, Rect2

pytestmark = pytest.mark.both_runtimes

MENU = "res://scenes/main_menu.tscn"
PICKER = "res://minigames/memory/picker/picker.tscn"


@pytest.fixture
def results():
    path = Path(ProjectSettings.globalize_path("user://memory_results.cfg"))
    for old in path.parent.glob("memory_results.cfg*"):
        old.unlink()
    return path


def find(table, name):
    return table.engine.scene.find_child(name, True, False)


async def open_presets(table, game):
    for button in (game, "ShowPresets"):
        await table.press(find(table, button))
        await table.engine.frames(2)


async def choose(table, game, preset):
    await table.engine.load_scene(MENU)
    await open_presets(table, game)
    await table.press(find(table, preset))
    await table.join(game)


async def finish(table, wrong=0):
    for _ in range(wrong):
        await table.answer(right=False)
    while await table.until("answer"):
        await table.player.right()
    await table.engine.frames(3)


def coins(table):
    return table.engine.root.get_node("ScoreManager").get_coins()


async def test_all_thirteen_games_show_at_once_and_each_lists_its_presets(table):
    await table.engine.load_scene(MENU)
    screen = Rect2(0, 0, 270, 480)
    assert all(screen.encloses(find(table, name).get_global_rect()) for name in ["NyuronColor", *NAMES])
    for name in NAMES:
        await open_presets(table, name)
        buttons = find(table, "Presets").get_children()
        assert [button.name for button in buttons] == ["Kids", *SPEC[name]["presets"]]
        assert find(table, "PresetPage").get_global_rect().encloses(buttons[-1].get_global_rect())
        assert find(table, "HowTo").get_line_count() <= 4
        for _ in range(2):
            await table.engine.key(KEY_ESCAPE)
        assert find(table, name).has_focus()


async def test_a_win_pays_and_only_a_better_one_replaces_the_record(table, results):
    before = coins(table)
    for wrong, news, best in [
        (2, "¡Nuevo récord!", "2 fallos"),
        (3, "¡Ganaste!", "2 fallos"),
        (1, "¡Nuevo récord!", "1 fallo"),
    ]:
        await choose(table, "Memory", "Forgiving")
        await finish(table, wrong)
        assert find(table, "News").text == news + " +40 monedas"
        await table.engine.key(KEY_ESCAPE)
        assert find(table, "Forgiving").get_node("Best").text.endswith(best)
    assert coins(table) == int(find(table, "Coins").text) == before + 120
    assert "version=1" in results.read_text()


async def test_a_tutorial_and_a_loss_pay_nothing(table, results):
    before = coins(table)
    await choose(table, "Memory", "Hard")
    await finish(table, wrong=1)
    assert (find(table, "News").text, results.exists()) == ("¡Prueba otra vez!", False)
    await choose(table, "Memory", "Tutorial")
    await finish(table)
    assert (find(table, "News").text, coins(table)) == ("¡Nuevo récord!", before)


@pytest.mark.parametrize(("game", "preset"), [("Memory", "(defaults)"), ("Pairs", "Attempt limit")])
async def test_a_record_is_there_when_the_menu_is_next_opened(table, results, game, preset):
    await choose(table, game, preset)
    await finish(table)
    await table.engine.load_scene(MENU)
    await open_presets(table, game)
    assert find(table, preset).get_node("Best").text.startswith("Mejor")
    assert table.engine.warnings == []


async def test_a_damaged_record_is_reported_and_the_others_are_kept(table, results):
    results.write_text("[Memory]\nKids=oops\nHard=[0, 9000]\n")
    await choose(table, "Memory", "Kids")
    await finish(table)
    await table.engine.key(KEY_ESCAPE)
    assert find(table, "Hard").get_node("Best").text == "Mejor 9 s"
    assert "Hard=[0, 9000]" in results.read_text()
    assert any("is not [mistakes, ms]" in str(warning) for warning in table.engine.warnings)


async def test_a_file_from_a_later_version_is_left_alone(table, results):
    results.write_text(text := "[file]\nversion=2\n")
    await choose(table, "Memory", "Kids")
    await finish(table)
    assert results.read_text() == text


async def test_the_keyboard_starts_a_game_and_gets_the_menu_back(table):
    table.device = "keyboard"
    await choose(table, "Tally", "Kids")
    await table.until("study")
    await table.engine.key(KEY_ESCAPE)
    await table.press(table.find("GiveUp"))
    await table.engine.frames(3)
    assert (table.phase, find(table, "Kids").has_focus()) == ("over", True)
    await table.engine.key(KEY_ENTER)
    assert table.minigames.is_playing()


@pytest.mark.parametrize("way", ["button", "escape", "android"])
async def test_the_picker_alone_closes_a_page_first_and_then_leaves_for_the_menu(engine, table, way):
    async def go_back(button):
        if way == "button":
            await table.press(engine.scene.get_node(f"%{button}"))
        elif way == "escape":
            await engine.key(KEY_ESCAPE)
        else:
            engine.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
        await engine.seconds(0.3)

    await engine.load_scene(PICKER)
    assert find(table, "NyuronColor") is None
    await table.press(find(table, "Pairs"))
    await engine.frames(2)
    await go_back("GamePage/Back")
    assert (engine.scene.scene_file_path, find(table, "Pairs").has_focus()) == (PICKER, True)
    await go_back("MenuButton")
    assert (engine.scene.scene_file_path, engine.tree.quit_on_go_back) == (MENU, True)
    menu = engine.scene
    await engine.key(KEY_ESCAPE)
    assert engine.scene == menu

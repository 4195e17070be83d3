import pytest

import godot
from games.memory.sessions import NAMES, begin
from games.memory.table import gdscript
from godot import Node, Vector2
from minigames.memory.frame.screen.look import Look

pytestmark = pytest.mark.both_runtimes

LISTENER = """
extends Button
var heard := []
func _input(event):
	heard.append(event.get_class() + (" down" if event.is_pressed() else " up"))
"""


async def open_pairs(table):
    """The cards of a board whose first two are a pair, as are the next two, and so on."""
    faces = begin("Pairs", seed=1).rules.faces
    await table.open("Pairs")
    await table.until("answer")
    cells = table.cells()
    return [cells[card] for card in sorted(range(16), key=faces.__getitem__)]


def looks(cards):
    return [Look(card.look).name for card in cards]


@pytest.fixture(params=["mouse from touch", "touch from mouse"])
def echoed(request, table):
    by_mouse = request.param == "touch from mouse"
    table.device = "mouse" if by_mouse else "touch"
    godot.Input.emulate_touch_from_mouse = by_mouse
    assert godot.Input.emulate_mouse_from_touch
    yield table
    godot.Input.emulate_touch_from_mouse = False


async def test_a_press_and_its_emulated_twin_act_once_on_a_card_and_on_pause(echoed):
    cards = await open_pairs(echoed)
    await echoed.press(cards[0])
    await echoed.press(cards[2])
    # Acting twice would have turned the mismatch down, and the second card up again.
    assert (looks(cards[:3]), echoed.says("Budget")) == (["FACE", "CARD", "FACE"], "Intentos 1")
    await echoed.press(echoed.find("Pause"))
    assert echoed.phase == "paused"
    await echoed.press(echoed.find("Go"))
    assert (echoed.phase, looks(cards).count("FACE")) == ("answer", 2)


async def test_a_third_card_turns_the_mismatch_down(table):
    cards = await open_pairs(table)
    for index in (0, 2, 1):
        await table.press(cards[index])
    await table.engine.seconds(2)
    assert looks(cards[:3]) == ["CARD", "FACE", "CARD"]
    await table.press(cards[0])
    assert (looks(cards[:3]), table.says("Budget")) == (["RIGHT", "RIGHT", "CARD"], "Intentos 2")


async def test_two_cards_in_one_frame_are_one_attempt(table):
    cards = await open_pairs(table)
    for finger, index in enumerate((0, 2, 4, 5)):
        table.engine.touch(cards[index], True, finger)
    await table.engine.frames(1)
    assert (looks(cards[:6]), table.says("Budget")) == (["CARD"] * 4 + ["RIGHT"] * 2, "Intentos 2")


async def test_one_card_twice_is_no_match(table):
    cards = await open_pairs(table)
    await table.press(cards[0])
    await table.press(cards[0])
    assert (looks(cards[:2]), table.says("Budget")) == (["FACE", "CARD"], "Intentos 0")
    await table.press(cards[1])
    await table.press(cards[1])
    assert (looks(cards[:2]), table.says("Progress")) == (["RIGHT", "RIGHT"], "Parejas 1/8")


@pytest.mark.parametrize("button", [godot.MOUSE_BUTTON_RIGHT, godot.MOUSE_BUTTON_WHEEL_UP])
async def test_only_the_left_button_presses(table, button):
    cards = await open_pairs(table)
    await table.engine.click(cards[0], button)
    assert looks(cards[:1]) == ["CARD"]


async def test_taps_during_study_and_on_solved_or_locked_cells_are_ignored(table):
    await table.open("Memory", mistakesAllowed=1)
    await table.until("study")
    lit = next(tile for tile in table.cells() if tile.look == Look.LIT)
    dark = next(tile for tile in table.cells() if tile.look == Look.PLAIN)
    await table.press(dark)
    await table.until("answer")
    assert table.says("Budget") == "Fallos 0/2"
    for tile in (lit, lit, dark, dark):
        await table.press(tile)
    assert (table.says("Progress"), table.says("Budget")) == ("Aciertos 1/5", "Fallos 1/2")
    assert looks([lit, dark]) == ["RIGHT", "WRONG"]


async def test_a_second_finger_drags_a_slider_while_a_thumb_rests(table):
    await table.open("PitchLock")
    await table.until("answer")
    slider = table.find("Pitch")
    table.engine.touch(Vector2(5, 470), True, 0)
    table.engine.touch(slider, True, 1)
    table.engine.drag(Vector2(269, 10), 1)
    table.engine.drag(Vector2(0, 470), 0)
    assert table.find("Synth").pitch_scale * 441 == pytest.approx(880, abs=0.01)


async def test_arrows_walk_the_grid_and_the_first_key_only_shows_the_focus(table):
    await table.open("Pairs")
    await table.until("answer")
    await table.engine.key(godot.KEY_ENTER)
    assert "FACE" not in looks(table.cells())
    walked = []
    for key in ("RIGHT", "DOWN", "DOWN", "LEFT", "LEFT", "ESCAPE", "ENTER", "UP", "UP", "UP"):
        await table.engine.key(getattr(godot, f"KEY_{key}"))
        walked.append(table.engine.root.gui_get_focus_owner().name.removeprefix("Cell"))
    assert walked == ["1", "5", "9", "8", "8", "Go", "8", "4", "0", "Pause"]


async def test_number_keys_answer(table):
    await table.open("Tally", rounds=1)
    await table.until("answer")
    await table.engine.key(godot.KEY_1 + begin("Tally", seed=1).rules.right)
    assert (await table.result())["won"]


async def test_the_callers_scene_hears_only_the_release_of_what_it_saw_pressed(table):
    listener = gdscript(LISTENER).call("new")
    listener.size = Vector2(270, 480)
    table.engine.add(listener).grab_focus()
    table.engine.touch(Vector2(5, 5), True, 3)
    await table.open("Pairs")
    listener.heard = []
    table.engine.touch(Vector2(5, 5), False, 3)
    assert "InputEventScreenTouch up" in listener.heard
    listener.heard = []
    table.engine.root.move_child(listener, -1)
    await table.until("answer")
    await table.engine.key(godot.KEY_A)
    await table.engine.click(Vector2(100, 100))
    await table.press(table.find("Pause"))
    assert (listener.heard, listener.has_focus()) == ([], False)
    await table.press(table.find("GiveUp"))
    await table.result()
    assert listener.has_focus()


@pytest.mark.parametrize("name", NAMES)
async def test_losing_focus_pauses_hides_the_board_and_costs_no_time(table, name):
    await table.open(name)
    await table.until("answer")
    left = table.find("Countdown").seconds_left
    table.engine.root.propagate_notification(Node.NOTIFICATION_APPLICATION_FOCUS_OUT)
    table.engine.set_frame_time(10.0)
    await table.engine.frames(3)
    table.engine.set_frame_time(0.01)
    await table.engine.frames(2)
    assert (table.phase, table.find("Board").is_visible_in_tree()) == ("paused", False)
    await table.press(table.find("Go"))
    assert (table.phase, table.find("Countdown").seconds_left) == ("answer", left)


async def test_androids_back_pauses_once_however_often_it_arrives(table):
    await table.open("Pairs")
    assert not table.engine.tree.quit_on_go_back
    for _ in range(2):
        table.engine.root.propagate_notification(Node.NOTIFICATION_WM_GO_BACK_REQUEST)
        await table.engine.frames()
        assert table.phase == "paused"
    await table.press(table.find("GiveUp"))
    await table.result()
    assert table.engine.tree.quit_on_go_back

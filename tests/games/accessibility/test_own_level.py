"""The picker's big Play: the level follows the player, is remembered, and is charted."""

import pytest

from games.accessibility.tour import PICKER
from godot import KEY_ESCAPE

pytestmark = pytest.mark.both_runtimes


async def open_page(table, device):
    await table.engine.load_scene(PICKER)
    await device.tap("Memory")


async def play(table, device, button, *, right):
    """Gives the number of tiles that the board had."""
    await table.engine.tap(device.find(button))
    await table.join("Memory")
    tiles = len(table.cells())
    while await table.until("answer"):
        await (table.player.right() if right else table.player.wrong())
    await table.engine.frames(3)
    return tiles


async def test_wins_raise_it_a_loss_lowers_it_and_the_next_visit_starts_there(table, device, scores):
    await open_page(table, device)
    assert device.shows("Level") == "Nivel 1 de 12"
    seen = []
    for button, right in [("Play", True), ("Again", True), ("Again", True), ("Again", False)]:
        seen.append(
            (await play(table, device, button, right=right), device.shows("News"), device.shows("Level"))
        )
        assert (device.focus.name, device.find("Again").get("text")) == ("Again", None)
    assert seen == [
        (9, "¡Ganaste! +20 monedas", "Nivel 3 de 12"),
        (9, "¡Ganaste! +20 monedas", "Nivel 5 de 12"),
        (16, "¡Ganaste! +40 monedas", "Nivel 7 de 12"),
        (16, "¡Prueba otra vez!", "Nivel 5 de 12"),
    ]
    assert (scores.get_coins(), device.records.exists()) == (80, False)
    await device.tap("Back")
    assert device.focus.name == "Memory"

    device.history.write_bytes(device.history.read_bytes()[:-25])
    await open_page(table, device)
    assert device.shows("Level") == "Nivel 5 de 12"
    for button in ("Back", "ProgressButton", "Next", "Next"):
        await device.tap(button)
    assert (device.shows("Measure"), list(device.find("LevelChart").results)) == (
        "Nivel alcanzado",
        [3, 5, 7, 5],
    )
    await device.tap("ShowLevels")
    assert (device.find("StandardChart").is_visible_in_tree(), device.find("LevelChart").visible) == (
        True,
        False,
    )


async def test_giving_up_a_preset_and_a_call_from_code_leave_it_alone(engine, table, device):
    device.history.write_text("[Memory]\nladder=[13]\n")
    await open_page(table, device)
    await engine.tap(device.find("Play"))
    await table.join("Memory")
    await engine.key(KEY_ESCAPE)
    await table.press(table.find("GiveUp"))
    await engine.frames(3)
    await device.tap("ShowPresets")
    assert [await play(table, device, button, right=False) for button in ("Expert", "Again")] == [36, 36]
    assert not device.find("EndPage").get_node("Meter").visible
    await table.open("Memory")
    await table.win()
    assert "ladder=[13]\n" in device.history.read_text()

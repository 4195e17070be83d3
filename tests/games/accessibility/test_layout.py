"""Every screen, in both languages and on screens of every shape."""

import pytest

from games.accessibility import layout, tour
from games.memory.sessions import NAMES
from games.nyuron_color.player import MENU, SCENE
from godot import Button, Control, Label, Rect2, Vector2
from nyuron.translations import read_english

pytestmark = pytest.mark.both_runtimes

ENGLISH = read_english()
# Width, height, and what a cutout or a bar covers at the top and at the bottom.
SCREENS = {
    "16:9": (1080, 1920, 0, 0),
    "16:9 with a bar": (720, 1280, 48, 0),
    "18:9 with a deep notch": (1080, 2160, 200, 40),
    "20:9": (1080, 2400, 140, 60),
    "21:9": (1080, 2520, 140, 60),
    "4:3": (1536, 2048, 48, 40),
}


def wording_faults(screen, language):
    spanish = layout.untranslated(screen, ENGLISH) if language == "en" else []
    return layout.overflowing(screen) + layout.nameless(screen) + layout.hard_to_touch(screen) + spanish


async def faults_of(stops, check):
    return [f"{name}: {fault}" async for name, screen in stops for fault in check(screen)]


@pytest.mark.parametrize("language", ["es", "en"])
async def test_the_crab_game_and_the_menu_are_worded_to_fit(player, table, device, scores, language):
    def check(screen):
        return wording_faults(screen, language) + layout.out_of_reach(screen)

    device.choose(language=language, relaxed=True)
    assert await faults_of(tour.crab_game(player, device, [1]), check) == []
    device.choose(language=language)
    assert await faults_of(tour.crab_game(player, device), check) == []
    assert await faults_of(tour.menu(device), check) == []
    assert await faults_of(tour.end_page(table, device), check) == []


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize("name", NAMES)
async def test_a_memory_game_is_worded_to_fit(table, device, name, language):
    device.choose(language=language)
    assert (
        await faults_of(tour.memory_game(table, name), lambda screen: wording_faults(screen, language)) == []
    )


@pytest.mark.parametrize("shape", SCREENS)
async def test_everything_is_played_clear_of_a_cutout(player, table, device, shape):
    def check(screen):
        return layout.unsafe(screen, device.safe) + layout.hard_to_touch(screen)

    device.set_screen(*SCREENS[shape])
    assert await faults_of(tour.crab_game(player, device, [2]), check) == []
    assert await faults_of(tour.menu(device, ["Tally"]), check) == []
    assert await faults_of(tour.memory_game(table, "Observe"), check) == []


@pytest.mark.parametrize("scene", [SCENE, MENU])
async def test_a_stage_follows_its_window_on_whole_pixels(engine, device, scene):
    await engine.load_scene(scene)
    device.set_screen(1080, 2160, 200, 40)
    await engine.frames(3)
    button = layout.area(device.find("SettingsButton"))
    assert layout.unsafe(engine.scene, device.safe) == []
    assert (button.size, button.position.posmod(4)) == (device.find("SettingsButton").size * 4, Vector2.ZERO)


async def test_each_check_finds_its_fault(engine):
    screen = engine.add(Control())
    for control, text, left in ((Label(), "Puntaje: 12", 0), (Label(), "Otra", 20), (Button(), "", 260)):
        screen.add_child(control)
        control.offset_left, control.offset_right, control.offset_bottom = left, left + 40, 30
        control.name, control.text = control.get_class(), text
    await engine.frames(2)
    assert layout.overflowing(screen) == ["'Puntaje: 12' overflows", "'Puntaje: 12' meets 'Otra'"]
    assert layout.untranslated(screen, ENGLISH) == ["'Puntaje: 12' is in Spanish"]
    assert layout.hard_to_touch(screen) == ["Button is small"]
    screen.get_node("Label").focus_mode = Control.FOCUS_ALL
    screen.get_node("Label").focus_neighbor_right = "."
    screen.get_node("Label").grab_focus()
    assert layout.out_of_reach(screen) == ["Button is out of reach"]
    assert layout.nameless(screen) == ["Button has no name"]
    assert layout.unsafe(screen, Rect2(0, 0, 270, 480)) == ["Button is outside the safe area"]

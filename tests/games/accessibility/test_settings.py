"""Choosing settings, the file that remembers them, and the app around the games."""

import pytest

from games.accessibility.layout import area
from games.nyuron_color.player import MENU, SCENE
from godot import (
    JOY_BUTTON_A,
    JOY_BUTTON_B,
    JOY_BUTTON_DPAD_DOWN,
    JOY_BUTTON_DPAD_RIGHT,
    ConfigFile,
    Label,
    Translation,
    TranslationServer,
)

pytestmark = pytest.mark.both_runtimes

SWITCHES = {
    "Sound": "sound",
    "ReducedMotion": "reduced_motion",
    "Relaxed": "relaxed",
}


@pytest.fixture
def app_locale():
    """Sets the app's locale, and gives it a translation of its own for a word that the games also use."""
    before, own = TranslationServer.get_locale(), Translation()

    def use(locale, translated=""):
        TranslationServer.set_locale(locale)
        if translated:
            own.locale = translated
            own.add_message("Jugar", "The app's word")
            TranslationServer.add_translation(own)

    yield use
    TranslationServer.remove_translation(own)
    TranslationServer.set_locale(before)


def saved(device):
    file = ConfigFile()
    assert file.load(str(device.settings)) == 0
    return {key: file.get_value("settings", key) for key in file.get_section_keys("settings")}


async def open_settings(engine, device, scene=SCENE):
    await engine.load_scene(scene)
    await device.tap("SettingsButton")


def switches(device):
    return [
        device.find(name).get_node("Switch").texture.resource_path.endswith("_on.png") for name in SWITCHES
    ]


@pytest.mark.parametrize("scene", [SCENE, MENU])
async def test_choices_take_effect_at_once_and_are_remembered(engine, device, scene):
    await open_settings(engine, device, scene)
    assert (device.shows("Heading"), switches(device)) == ("Ajustes", [True, False, False])
    assert not device.settings.exists()
    for name in ["English", *SWITCHES]:
        await device.tap(name)
    assert (device.shows("Heading"), device.find("Back").get_accessibility_name()) == ("Settings", "Back")
    assert saved(device) == {"language": "en"} | dict(
        zip(SWITCHES.values(), [False, True, True], strict=True)
    )
    await open_settings(engine, device, scene)
    assert (device.shows("Heading"), switches(device)) == ("Settings", [False, True, True])
    await device.tap("Spanish")
    assert device.shows("Heading") == "Ajustes"
    assert engine.warnings == []


async def test_a_computer_with_no_gamepad_has_no_vibration_switch_and_no_gap(engine, device):
    """tests/export/test_phones.py has the switch, in the Android app."""
    await open_settings(engine, device)
    rows = [device.find(name) for name in SWITCHES]
    assert not rows[0].get_node("../Vibration").visible
    assert rows[1].position.y - rows[0].position.y == rows[2].position.y - rows[1].position.y


async def test_a_gamepad_changes_the_language_in_a_pause_and_the_turn_goes_on(player, device):
    main = await player.start_turn(2)
    await device.pad(JOY_BUTTON_B, *[JOY_BUTTON_DPAD_RIGHT] * 3, JOY_BUTTON_A)
    await device.pad(JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A, JOY_BUTTON_B)
    assert (player.panel(), device.focus.name) == (["Pause", "Score: 0"], "SettingsButton")
    await device.pad(JOY_BUTTON_B)
    assert device.shows("InfoLabel") == "Your turn"
    await player.answer()
    assert main.player_input == main.sequence


@pytest.mark.parametrize("scene", [SCENE, MENU])
async def test_androids_back_closes_only_the_page(engine, device, scene):
    await open_settings(engine, device, scene)
    await device.back()
    assert (engine.scene.scene_file_path, device.focus.name) == (scene, "SettingsButton")
    assert not engine.scene.get("is_paused")
    assert engine.tree.quit_on_go_back == (scene == MENU)


@pytest.mark.parametrize(
    "data",
    [
        b'\xef\xbb\xbf[settings]\r\nlanguage="en"\r\nsound=false # quiet\r\n',
        "[Settings]\nLanguage = EN-gb\nSOUND = no\n".encode("utf-16"),
        b"language=en\nsound=off",
    ],
)
async def test_a_file_as_people_save_it_reads_like_a_clean_one(engine, device, data):
    device.settings.write_bytes(data)
    await open_settings(engine, device)
    assert (device.shows("Heading"), switches(device)[0], engine.warnings) == ("Settings", False, [])
    await device.tap("Sound")
    await open_settings(engine, device)
    assert switches(device)[0]


async def test_a_bad_value_is_named_and_kept_aside_and_the_rest_holds(engine, device):
    device.settings.write_text(text := "[settings]\nlanguage=klingon\nsound=loud\nrelaxed=true\nother=1\n")
    await open_settings(engine, device)
    assert (device.shows("Heading"), switches(device)) == ("Ajustes", [True, False, True])
    assert "line 2: [settings] language is not es or en" in str(engine.warnings)
    assert "line 3: [settings] sound is not true or false" in str(engine.warnings)
    await device.tap("ReducedMotion")
    assert saved(device) == {"relaxed": True, "other": 1, "reduced_motion": True}
    assert (device.folder / "nyuron_settings.cfg.damaged-1").read_text() == text


async def test_a_choice_that_cannot_be_saved_holds_for_now(engine, device):
    device.settings.write_text(text := "[file]\nversion=2\n")
    await open_settings(engine, device)
    await device.tap("English")
    await open_settings(engine, device)
    assert (device.shows("Heading"), device.settings.read_text()) == ("Settings", text)
    device.settings.unlink()
    await device.tap("Sound")
    assert saved(device) == {"language": "en", "sound": False}


@pytest.mark.parametrize(
    ("locale", "translated", "chosen", "expected"),
    [
        ("en_US", "", "", "Jugar"),
        ("ar", "ar", "", "Jugar"),
        ("en_GB", "en", "", "Play"),
        ("en_GB", "en", "es", "Jugar"),
        ("es_CL", "es", "en", "Play"),
    ],
)
async def test_the_games_and_the_app_keep_their_own_language(
    engine, device, app_locale, locale, translated, chosen, expected
):
    app_locale(locale, translated)
    apps_label = engine.add(Label())
    device.choose(**{"language": chosen} if chosen else {})
    await engine.load_scene(SCENE)
    assert device.shows("Button") == expected
    assert area(device.find("MenuButton")).position.x == 39, "mirrored for a language that is not shown"
    assert TranslationServer.get_locale() == locale
    assert apps_label.atr("Jugar") == ("The app's word" if translated else "Jugar")
    assert apps_label.atr("Pausa") == "Pausa"
    engine.tree.unload_current_scene()
    await engine.frames(2)
    assert not TranslationServer.has_domain("nyuron_games")
    assert engine.tree.quit_on_go_back

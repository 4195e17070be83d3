"""`--keep-scene`: the hub's scene is checked first, and only its scripts change."""

import re
import shutil

import pytest

from games.hub.hubs import (
    EVERYTHING,
    GAME,
    SCENE,
    SMALL_GAME,
    contents,
    edit,
    install,
    put,
    text_of,
    uninstall,
)
from nyuron.hub import installer
from nyuron.hub.manifest import Options
from pythonscript.toolchain import SetupError

CRAB = f"{GAME}/scenes/Crab.tscn"
SCRIPTS = {f"{GAME}/scripts/main.gd", f"{GAME}/scripts/Crab.gd"}


def changed(before, hub):
    after = contents(hub)
    return {name for name in before if after.get(name) != before[name]}


def refusal(hub):
    """It comes before the slow build, and changes nothing."""
    before = contents(hub)
    with pytest.raises(SetupError) as error:
        installer.install(hub, Options(keep_scene=True), lambda source: pytest.fail("built"), dry_run=False)
    assert contents(hub) == before
    return str(error.value)


def test_only_the_two_scripts_change_and_an_upgrade_remembers(hub, capsys):
    before = contents(hub)
    install(hub, keep_scene=True)
    assert changed(before, hub) == SCRIPTS
    put(hub, SCENE, text_of(hub, SCENE).replace("Empezar", "¡Ya!"))
    install(hub, SMALL_GAME | {f"{GAME}/scripts/crab.gd": "# newer\n"})
    assert changed(before, hub) == SCRIPTS | {SCENE}
    assert (text_of(hub, f"{GAME}/scripts/Crab.gd"), "¡Ya!" in text_of(hub, SCENE)) == ("# newer\n", True)
    assert "replaces the hub's crab scene" not in capsys.readouterr().out


@pytest.mark.parametrize("source", [False, True])
def test_a_plain_install_names_the_option_and_following_that_brings_the_scene_back(
    hub, tmp_path, capsys, source
):
    before = contents(hub)
    fresh = shutil.copytree(hub, tmp_path / "fresh")
    install(hub, source=source, **EVERYTHING)
    said = capsys.readouterr().out
    assert "replaces the hub's crab scene" in said and "--keep-scene" in said
    install(hub, keep_scene=True, source=source)
    install(fresh, keep_scene=True, source=source, **EVERYTHING)
    assert contents(hub) == contents(fresh)
    uninstall(hub)
    assert contents(hub) == before


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_with_source_only_the_script_references_change(hub, capsys, newline):
    for scene in (SCENE, CRAB):
        edit(hub, scene, "\n", newline)
    before = contents(hub)
    install(hub, keep_scene=True, source=True)
    assert changed(before, hub) == {
        "project.godot",
        SCENE,
        CRAB,
        *SCRIPTS,
        *(f"{name}.uid" for name in SCRIPTS),
    }
    assert (hub / SCENE).read_bytes() == before[SCENE].replace(b"main.gd", b"main.py")
    assert (hub / CRAB).read_bytes() == before[CRAB].replace(b"Crab.gd", b"crab.py")
    assert f"edit     {CRAB}" in capsys.readouterr().out
    uninstall(hub)
    assert contents(hub) == before


@pytest.mark.parametrize("then", [install, uninstall, lambda hub: install(hub, source=True)])
def test_scenes_edited_or_made_after_a_source_install_keep_their_edits_and_a_script(hub, then):
    install(hub, keep_scene=True, source=True)
    edit(hub, SCENE, "Empezar", "¡Ya!")
    put(hub, "scenes/pet.tscn", text_of(hub, CRAB))
    then(hub)
    assert "¡Ya!" in text_of(hub, SCENE)
    assert not (hub / ".nyuron-edits").exists()
    for scene in (SCENE, CRAB, "scenes/pet.tscn"):
        script = text_of(hub, scene).split('path="res://')[1].split('"')[0]
        assert script in contents(hub)


def test_all_that_the_scene_lacks_is_named_at_once(hub):
    edit(hub, SCENE, '"InfoLabel"', '"Info"')
    edit(hub, SCENE, '"RetryButton" type="TextureButton"', '"RetryButton" type="Label"')
    edit(hub, SCENE, 'name="CrabRed"', 'name="CrabPink"')
    edit(hub, SCENE, 'script = ExtResource("1")\n', "")
    edit(hub, f"{GAME}/scenes/CrabBlue.tscn", 'color_name = "blue"', "script = null")
    edit(hub, CRAB, 'name="AudioStreamPlayer"', 'name="Voice"')
    assert refusal(hub).splitlines()[1:-1] == [
        "  Crabs/CrabRed (Area2D)",
        "  CanvasLayer/InfoLabel (Label)",
        "  CanvasLayer/GameOverPanel/Buttons/RetryButton (TextureButton, not Label)",
        "  Crabs/CrabGreen/AudioStreamPlayer (AudioStreamPlayer)",
        "  Crabs/CrabYellow/AudioStreamPlayer (AudioStreamPlayer)",
        f"  on Crabs/CrabBlue, the script res://{GAME}/scripts/Crab.gd",
        f"  on its root, the script res://{GAME}/scripts/main.gd",
    ]
    install(hub)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda hub: (hub / SCENE).unlink(), "has no .*Main.tscn"),
        (lambda hub: put(hub, SCENE, ""), "not a scene"),
        (lambda hub: (hub / CRAB).unlink(), "Crab.tscn, which .*CrabYellow.tscn uses, is missing"),
        (lambda hub: put(hub, CRAB, text_of(hub, f"{GAME}/scenes/CrabRed.tscn")), "contains itself"),
        (lambda hub: edit(hub, SCENE, '[node name="Score" ', 'text = "\n[node name=\\"Score\\" '), "Score "),
    ],
)
def test_a_scene_that_is_gone_or_broken_is_refused(hub, spoil, words):
    spoil(hub)
    assert re.search(words, refusal(hub))


@pytest.mark.parametrize(
    "change",
    [
        lambda hub: edit(hub, SCENE, '"backButton" type="Button"', '"backButton" type="CheckButton"'),
        lambda hub: edit(hub, SCENE, 'type="Label"', 'type="Label" unique_id=17 groups=["texts"]'),
        lambda hub: edit(hub, SCENE, "y repite", '[node name=\\"x\\" type=\\"Node\\"]\nscript = null'),
        lambda hub: (hub / CRAB).rename(hub / "scenes/Moved.tscn"),
        lambda hub: put(hub, f"{GAME}/scenes/Red.scn", "RSRC") or edit(hub, SCENE, "CrabRed.tscn", "Red.scn"),
    ],
    ids=["a subclass", "other fields", "text like a node", "moved by its UID", "a binary scene"],
)
def test_a_scene_as_godot_may_save_it_is_accepted(hub, change):
    change(hub)
    before = contents(hub)
    install(hub, keep_scene=True)
    assert changed(before, hub) == SCRIPTS


def test_crabs_with_another_script_keep_it(hub, capsys):
    put(hub, "scripts/cangrejo.gd", "extends Area2D")
    edit(
        hub,
        CRAB,
        f'uid="uid://bhubcrab0001" path="res://{GAME}/scripts/Crab.gd',
        'path="res://scripts/cangrejo.gd',
    )
    edit(hub, CRAB, 'name="AudioStreamPlayer"', 'name="Voice"')
    install(hub, keep_scene=True)
    assert "Crabs/CrabRed keeps its own script, scripts/cangrejo.gd" in capsys.readouterr().out


def test_a_file_of_the_hubs_that_is_no_script_is_never_replaced(hub):
    put(hub, "assets/notes/do.wav", "theirs")
    before = contents(hub)
    with pytest.raises(SetupError, match=r"need these paths:\n  assets/notes/do\.wav\nRename"):
        install(hub, keep_scene=True)
    assert contents(hub) == before
    (hub / "assets/notes/do.wav").rename(hub / "assets/notes/their_do.wav")
    install(hub, keep_scene=True)

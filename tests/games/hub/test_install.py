"""What an install changes, and that an uninstall takes it back."""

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
from pythonscript.toolchain import SetupError

MAIN = f"{GAME}/scripts/main.gd"
CONFIG = "config/games/memory.cfg"
KEPT = {"keep_scene": True}
HUB_SCORE_MANAGER = "scripts/ScoreManager.gd.gd"


def test_it_adds_what_the_game_uses_and_replaces_only_the_old_game(hub):
    before = contents(hub)
    install(hub)
    after = contents(hub, without=".nyuron-install")
    replaced = {name for name in before if after[name] != before[name]}
    assert replaced == {SCENE, MAIN, f"{GAME}/scripts/Crab.gd"}
    assert {name for name in after if name not in before and after[name] is not None} == {
        "assets/notes/do.wav",
        "assets/notes/do.wav.import",
        *(
            f"pythonscript_support/{name}.gd{suffix}"
            for name in ("text", "errors")
            for suffix in ("", ".uid")
        ),
    }
    for name in replaced:
        assert (hub / f".nyuron-install/backup/{name}.orig").read_bytes() == before[name]


def test_the_hubs_uids_and_spelling_are_kept(hub):
    put(hub, "Assets/notes/Do.wav", "theirs")
    put(hub, "Assets/notes/Do.wav.import", '[remap]\nuid="uid://theirdo"\n')
    install(hub)
    assert text_of(hub, SCENE).splitlines() == [
        '[gd_scene format=3 uid="uid://bhubgame0001"]',
        f'[ext_resource type="Script" uid="uid://bhubmain0001" path="res://{MAIN}" id="1"]',
        f'[ext_resource type="Script" path="res://{GAME}/scripts/Crab.gd" id="2"]',
    ]
    assert text_of(hub, f"{GAME}/scripts/Crab.gd.uid") == "uid://bhubcrab0001\n"
    assert "uid://theirdo" in text_of(hub, "Assets/notes/Do.wav.import")
    assert f'preload("res://{GAME}/scripts/Crab.gd")' in text_of(hub, MAIN)
    assert "res://Assets/notes/%s.wav" in text_of(hub, MAIN)
    assert len({name.casefold() for name in contents(hub)}) == len(contents(hub))


@pytest.mark.parametrize(
    "options", [{}, EVERYTHING, KEPT, KEPT | EVERYTHING, KEPT | EVERYTHING | {"source": True}]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_repeating_changes_nothing_and_uninstalling_restores_every_byte(hub, capsys, options, newline):
    edit(hub, "project.godot", "\n", newline)
    before = contents(hub)
    install(hub, **options)
    installed = contents(hub)
    assert text_of(hub, "project.godot").count("\n") == text_of(hub, "project.godot").count(newline)
    install(hub, **options)
    assert "up to date" in capsys.readouterr().out
    assert contents(hub) == installed
    uninstall(hub)
    assert contents(hub) == before
    uninstall(hub)
    assert "Nothing is installed" in capsys.readouterr().out


def test_a_dry_run_lists_exactly_what_the_real_run_changes(hub, capsys):
    for action in (lambda **how: install(hub, **EVERYTHING, **how), lambda **how: uninstall(hub, **how)):
        before = contents(hub)
        capsys.readouterr()
        action(dry_run=True)
        rows = [line.split() for line in capsys.readouterr().out.splitlines()]
        assert contents(hub) == before
        action()
        after = contents(hub)
        changed = {name for name in before | after if before.get(name) != after.get(name) and name[0] != "."}
        assert {row[1] for row in rows if row[0] in ("add", "replace", "remove", "edit")} == changed


def test_an_upgrade_equals_a_fresh_install_and_keeps_the_parts(hub, tmp_path):
    before = contents(hub)
    fresh = shutil.copytree(hub, tmp_path / "fresh")
    newer = SMALL_GAME | {
        MAIN: "# uses nothing\n",
        f"{GAME}/art/new.tres": "[gd_resource]\n",
        CONFIG: "[new]\n",
    }
    del newer[f"{GAME}/scripts/crab.gd"]
    install(hub, **EVERYTHING)
    install(hub, newer)
    install(fresh, newer, **EVERYTHING)
    assert contents(hub) == contents(fresh)
    uninstall(hub)
    assert contents(hub) == before


@pytest.mark.parametrize("target", [f"res://{HUB_SCORE_MANAGER}", "uid://bhubsave0001"])
def test_our_score_manager_takes_the_place_of_the_hubs(hub, target):
    edit(hub, "project.godot", f"res://{HUB_SCORE_MANAGER}", target)
    settings = text_of(hub, "project.godot")
    install(hub, score_manager=True)
    assert text_of(hub, HUB_SCORE_MANAGER) == SMALL_GAME["scripts_py/score_manager.gd"]
    assert text_of(hub, f"{HUB_SCORE_MANAGER}.uid") == "uid://bhubsave0001\n"
    assert text_of(hub, "project.godot") == settings


def test_a_project_that_lacks_the_hubs_parts_is_told_so_and_can_get_a_score_manager(tmp_path, capsys):
    settings = 'config_version=5\n\n[application]\n\nconfig/features=PackedStringArray("4.2")\n'
    put(tmp_path, "project.godot", settings)
    install(tmp_path)
    said = capsys.readouterr().out
    assert [words in said for words in ("Godot 4.2", "no scenes/main_menu", "no ScoreManager")] == [True] * 3
    install(tmp_path, score_manager=True)
    assert 'ScoreManager="*res://scripts_py/score_manager.gd"' in text_of(tmp_path, "project.godot")
    uninstall(tmp_path)
    assert contents(tmp_path) == {"project.godot": settings.encode()}


def test_the_hubs_own_config_file_is_not_touched(hub):
    put(hub, CONFIG, "[theirs]\n")
    install(hub, memory_games=True)
    uninstall(hub)
    assert text_of(hub, CONFIG) == "[theirs]\n"


def test_an_edited_config_file_survives_an_upgrade(hub):
    install(hub, memory_games=True)
    put(hub, CONFIG, "[mine]\n")
    for _ in range(2):
        install(hub, SMALL_GAME | {CONFIG: "[new]\n"})
    assert text_of(hub, CONFIG) == "[mine]\n"
    uninstall(hub)
    assert text_of(hub, f".nyuron-edits/1/{CONFIG}") == "[mine]\n"


def test_edits_are_named_and_kept_by_an_upgrade_and_by_an_uninstall(hub, capsys):
    before = contents(hub)
    install(hub)
    for number, action in enumerate([install, uninstall], start=1):
        put(hub, MAIN, f"# edit {number}")
        capsys.readouterr()
        action(hub)
        assert f".nyuron-edits/{number}:\n  {MAIN}\n" in capsys.readouterr().out
        assert text_of(hub, f".nyuron-edits/{number}/{MAIN}") == f"# edit {number}"
    assert contents(hub, without=".nyuron-edits") == before


def test_a_checkout_with_other_line_endings_is_not_an_edit(hub):
    before = contents(hub)
    install(hub)
    edit(hub, MAIN, "\n", "\r\n")
    uninstall(hub)
    assert contents(hub) == before


def test_files_added_later_stay(hub, capsys):
    install(hub)
    put(hub, "assets/notes/mine.txt", "mine")
    uninstall(hub)
    assert contents(hub / "assets") == {"notes": None, "notes/mine.txt": b"mine"}
    assert "assets/notes/ stays" in capsys.readouterr().out


@pytest.mark.parametrize("upgrade_first", [False, True])
def test_later_settings_stay_when_ours_go(hub, upgrade_first):
    expected = text_of(hub, "project.godot").replace('"nyuron"', '"nyuron 2"')
    install(hub, memory_games=True)
    edit(hub, "project.godot", '"nyuron"', '"nyuron 2"')
    uid = text_of(hub, "minigames/memory/minigames.gd.uid").strip()
    edit(hub, "project.godot", "res://minigames/memory/minigames.gd", uid)
    if upgrade_first:
        install(hub)
    uninstall(hub)
    assert text_of(hub, "project.godot") == expected


def test_sources_supersede_the_scripts_of_the_same_name_and_inherit_their_uids(hub, capsys):
    put(hub, "scripts/decoration.gd", f'const Crab = preload("res://{GAME}/scripts/Crab.gd")')
    before = contents(hub)
    install(hub, source=True)
    assert sorted(contents(hub / GAME / "scripts")) == ["crab.py", "crab.py.uid", "main.py", "main.py.uid"]
    assert text_of(hub, f"{GAME}/scripts/crab.py.uid") == "uid://bhubcrab0001\n"
    assert "scripts/decoration.gd names" in capsys.readouterr().out
    put(hub, "scripts_py/__pycache__/shared.cpython-311.pyc", "")
    install(hub)
    assert text_of(hub, f"{GAME}/scripts/Crab.gd") == SMALL_GAME[f"{GAME}/scripts/crab.gd"]
    uninstall(hub)
    assert contents(hub) == before

    (hub / GAME / "scripts").rename(hub / GAME / "Scripts")
    with pytest.raises(SetupError, match="the hub spells it"):
        install(hub, source=True)


def test_godots_uid_cache_goes_only_when_a_uid_passes_to_another_file(hub):
    for options, stays in (({}, True), ({"source": True}, False), ({"source": True}, True), ({}, False)):
        put(hub, ".godot/uid_cache.bin", "")
        install(hub, **options)
        assert (hub / ".godot/uid_cache.bin").exists() == stays

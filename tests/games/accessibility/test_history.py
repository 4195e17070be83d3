"""The history file, and the page that charts it."""

import pytest

from games.nyuron_color.player import SCENE
from godot import ConfigFile

both_runtimes = pytest.mark.both_runtimes
CRAB = "nyuron_color"


def history():
    from scripts_py.history import History

    return History()


async def lose_at(player, length):
    await player.start_turn(length)
    await player.miss()


@both_runtimes
async def test_games_are_charted_by_what_was_held_with_relaxed_ones_apart(engine, player, device):
    await lose_at(player, 5)
    device.choose(relaxed=True)
    await lose_at(player, 3)
    device.choose()
    await lose_at(player, 1)
    await device.tap("ProgressButton")
    assert [list(device.find(name).results) for name in ("StandardChart", "RelaxedChart")] == [[4, 0], [2]]
    assert "Es una guía, no un diagnóstico" in device.shows("Range")
    assert not device.find("Next").visible
    file = ConfigFile()
    assert file.load(str(device.history)) == 0
    assert (file.get_value("file", "version"), file.get_value(CRAB, "standard")) == (1, [4, 0])


@both_runtimes
async def test_the_oldest_result_goes_once_there_are_fifty(engine, player, device):
    device.history.write_text(f"[{CRAB}]\nstandard={list(range(50))}\n[Other]\nstandard=[7]\n")
    await lose_at(player, 3)
    assert f"standard={[*range(1, 50), 2]}\n" in device.history.read_text()
    assert "[Other]\n\nstandard=[7]" in device.history.read_text()
    await device.tap("ProgressButton")
    assert list(device.find("StandardChart").results) == [*range(41, 50), 2]


@both_runtimes
async def test_leaving_from_a_pause_records_nothing(engine, player, device):
    main = await player.start_turn(3)
    main.pause_game()
    await engine.frames(2)
    await device.tap("BackButton")
    assert engine.scene.scene_file_path != SCENE
    assert not device.history.exists()


def test_a_file_cut_anywhere_loses_nothing(device):
    results = [3, 3, 12, 3, 120]
    for result in results:
        history().add(CRAB, False, result)
    history().add("Tally", True, 10)
    whole = device.history.read_bytes()
    for length in range(len(whole)):
        device.history.write_bytes(whole[:length])
        assert (history().results(CRAB, False), history().results("Tally", True)) == (results, [10]), length


@pytest.mark.parametrize(
    ("value", "kept"),
    [("[1, dos, -3, 4]", [1, 4]), ("oops", []), ("[1e30, [2]]", []), ('Resource("res://x.gd")', [])],
)
def test_a_bad_list_is_reported_and_kept_aside(engine, device, value, kept):
    device.history.write_text(text := f"[{CRAB}]\nstandard={value}\nrelaxed=[9]\n")
    history().add(CRAB, False, 5)
    assert f"line 2: [{CRAB}] standard" in str(engine.warnings)
    assert (history().results(CRAB, False), history().results(CRAB, True)) == ([*kept, 5], [9])
    assert (device.folder / "nyuron_history.cfg.damaged-1").read_text() == text


def test_a_file_from_a_later_version_is_neither_read_nor_written(device):
    device.history.write_text(text := f"[file]\nversion=2\n[{CRAB}]\nstandard=[1]\n")
    history().add(CRAB, False, 5)
    assert (history().results(CRAB, False), device.history.read_text()) == ([], text)


def test_a_result_added_elsewhere_meanwhile_is_kept(device):
    first = history()
    history().add("Pairs", False, 1)
    first.add("Pairs", False, 2)
    assert history().results("Pairs", False) == [1, 2]

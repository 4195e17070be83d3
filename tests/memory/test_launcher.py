import subprocess

import pytest

from godot import OS, ProjectSettings, load
from memory.sessions import NAMES

pytestmark = pytest.mark.both_runtimes


def launch(*arguments):
    project = ProjectSettings.globalize_path("res://")
    engine = [OS.get_executable_path(), "--headless", "--fixed-fps", "20", "--path", project]
    command = [*engine, "res://minigames/memory/launcher.tscn", "--", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)


def test_autoplay_wins_with_a_preset_and_a_setting():
    ran = launch("--game=Tally", "--preset=Overload", "--set=rounds=3", "--seed=1", "--autoplay")
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "Tally: won, rounds 3, mistakes 0" in ran.stdout


def test_a_bad_option_exits_with_its_name():
    ran = launch("--game=Tally", "--set=round=3")
    assert (ran.returncode, ran.stderr) == (
        2,
        'Error: Tally: unknown option "round"; did you mean "rounds"?\n',
    )


@pytest.mark.parametrize("name", NAMES)
async def test_the_autoplayer_wins_every_game(table, name):
    script = f"res://minigames/memory/autoplayer.{'gd' if table.engine.compiled else 'py'}"
    table.engine.add(load(script).call("new"))
    await table.open(name, preset="Kids", relaxed=False)
    await table.engine.until(lambda: table.caller.results, seconds=120)
    assert (table.caller.results[0]["won"], table.caller.results[0]["mistakes"]) == (True, 0)

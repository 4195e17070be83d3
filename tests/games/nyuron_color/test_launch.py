"""The game in an engine of its own: its arguments, and a real window."""

import time

import pytest

from games.nyuron_color.player import SCENE
from games.nyuron_color.seeds import DIFFERENT, colors_for
from godot import OS, ProjectSettings
from support.processes import kill, run, start, succeeded

pytestmark = pytest.mark.both_runtimes

HEADLESS = ["--headless", "--fixed-fps", "60"]
CRAB_POINTS = {"blue": (59, 191), "green": (204, 191), "yellow": (57, 294), "red": (203, 294)}
START_POINT = (228, 350)  # On the start button, and on no button of the game-over panel.


def command(*arguments):
    project = ProjectSettings.globalize_path("res://")
    return [OS.get_executable_path(), "--path", project, "--audio-driver", "Dummy", *arguments]


def play(home, *arguments):
    done = succeeded(run(command(*arguments), home=home))
    return done.stdout, done.stderr


def test_autoplay_wins_three_seeded_rounds_loses_the_fourth_and_saves(tmp_path):
    output, errors = play(tmp_path, *HEADLESS, SCENE, "--", "--autoplay", "--seed=-7")
    assert errors == ""
    assert f"Observa... {', '.join(colors_for(-7, 4))}\n" in output
    assert output.count("Bien hecho!") == 3
    assert "Fallaste. Puntaje: 4. Monedas obtenidas: +80\nRecord: 4. Coins: 80.\n" in output


@pytest.mark.parametrize("seed", ["4.5", "9" * 19])
def test_a_bad_seed_is_named_and_the_game_still_plays(tmp_path, seed):
    output, errors = play(tmp_path, *HEADLESS, SCENE, "--", "--autoplay", f"--seed={seed}")
    assert f"--seed takes a whole number of up to 18 digits, not '{seed}'" in errors
    assert "Fallaste" in output


def test_a_game_lost_in_a_real_window_is_there_after_a_restart(display, tmp_path):
    log = tmp_path / "game.log"

    def xdotool(*arguments):
        return succeeded(run(["xdotool", *map(str, arguments)], timeout=60, DISPLAY=display)).stdout

    window_options = ["--display-driver", "x11", "--resolution", "324x576", "--position", "0,0"]
    with log.open("w") as sink:
        words = command(*window_options, "--max-fps", "30", SCENE, "--", f"--seed={DIFFERENT}")
        game = start(words, home=tmp_path, log=sink, DISPLAY=display)
    try:
        window = xdotool("search", "--sync", "--onlyvisible", "--pid", game.pid).split()[0]
        # With no window manager, the first click would move the focus, and so pause the game it starts.
        xdotool("windowfocus", "--sync", window)
        # Clicking only the first crab wins round one and loses round two, however slow the machine is.
        first, second = colors_for(DIFFERENT, 2)
        deadline = time.monotonic() + 60
        while "Expected" not in log.read_text():
            assert time.monotonic() < deadline and game.poll() is None, log.read_text()
            for x, y in (START_POINT, CRAB_POINTS[first]):
                xdotool("mousemove", "--window", window, round(x * 1.2), round(y * 1.2), "click", 1)
        assert "324x576" in xdotool("getwindowgeometry", window)
    finally:
        kill(game)
    assert f"Expected: {first}, {second} | Entered: {first}, {first}" in log.read_text()
    assert "ERROR" not in log.read_text()

    output, _ = play(tmp_path, *HEADLESS, "--", "--autoplay")
    assert "Menu. Monedas: 40. Récord: 2\n" in output
    assert "Record: 4. Coins: 120." in output

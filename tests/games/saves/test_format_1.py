"""The files in data/format_1 are as release 3a54c00 wrote them. Every later release must open them whole."""

import re
import shutil
from pathlib import Path

import pytest

from games.saves.device import progress_of

RELEASED = Path(__file__).parent / "data/format_1"


@pytest.fixture
def stored(engine, device):
    folder = device.save.parent
    shutil.copytree(RELEASED, folder, dirs_exist_ok=True)
    yield folder
    assert engine.warnings == []
    for file in RELEASED.iterdir():
        for path in folder.glob(f"{file.name}*"):
            path.unlink()


@pytest.mark.both_runtimes
def test_scores(device, stored):
    assert {key: value for key, value in progress_of(device.start()).items() if value} == {
        "memorice": 850,
        "nyuron_color": 13,
        "coins": 340,
        "items": ["Sombrero Añil"],
        "equipped_items": {"accesorio": "Sombrero Añil", "caparazon": "default"},
    }


def test_settings(stored):
    from scripts_py.settings import Settings

    settings = Settings()
    settings.read()
    assert (settings.language, settings.sound, settings.vibration, settings.relaxed) == (
        "en",
        False,
        True,
        True,
    )


def test_history(stored):
    from scripts_py.history import History

    paces = [("nyuron_color", False), ("nyuron_color", True), ("Pairs", True)]
    assert [History().results(game, relaxed) for game, relaxed in paces] == [[3, 12], [5], [4]]


def test_best_wins(stored):
    from minigames.memory.records import Records

    wins = [Records().best("Memory", "(defaults)"), Records().best("Pairs", "Attempt limit")]
    assert [(win.mistakes, win.ms) for win in wins] == [(1, 9000), (0, 41250)]


@pytest.mark.both_runtimes
def test_options_with_their_examples_switched_on(engine, stored):
    config = stored / "memory.cfg"
    config.write_text(re.sub(r"(?m)^; (\w+=)", r"\1", config.read_text(encoding="utf-8")), encoding="utf-8")
    games = engine.root.get_node("Minigames")
    before, games.config_path = games.config_path, "user://memory.cfg"
    options = games.options_for("SimonSays", {})
    games.config_path = before
    assert (options["theme"], options["canCancel"], options["gridSize"]) == ("dark", False, 5)

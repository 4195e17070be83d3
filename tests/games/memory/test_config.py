import pytest

from minigames.memory.catalog import GAMES, find_game
from minigames.memory.frame.options.config import Config
from scripts_py.config_text.reader import parse_bytes
from support.files import ROOT

SHIPPED = ROOT / "config/games/memory.cfg"
CLEAN = """[VerbalMemory]
maxStrikes=4
words=["año", "sol"]
title="Día 1"
stages=[{"wordsToShow": 1}, {}]

[shared]
theme="high_contrast"
canCancel=false
maxStrikes=9
gridSize=5
"""
EXPECTED = {
    "theme": "high_contrast",
    "canCancel": False,
    "maxStrikes": 4,
    "words": ["AÑO", "SOL"],
    "title": "Día 1",
    "stages": [{"wordsToShow": 1}, {}],
}
SHOUTED = CLEAN.upper().replace("DÍA", "Día")
BARE = CLEAN.replace('["año", "sol"]', "año, sol").replace('"Día 1"', "Día 1").replace('"high_', '"High ')


def read(data, name="VerbalMemory"):
    return Config(parse_bytes(list(data)), find_game(name), GAMES)


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(CLEAN.encode(), id="clean"),
        pytest.param(CLEAN.encode("utf-8-sig"), id="bom"),
        pytest.param(CLEAN.encode("utf-16"), id="utf-16"),
        pytest.param(CLEAN.encode("latin-1"), id="latin-1"),
        pytest.param(CLEAN.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(("# notes\n" + CLEAN.replace("\n", " ; why\n# more\n")).encode(), id="comments"),
        pytest.param(SHOUTED.encode(), id="upper-case"),
        pytest.param(BARE.encode(), id="no-quotes"),
        pytest.param(CLEAN.replace("=4", " = 4.0").encode(), id="spaces-and-float"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    config = read(data)
    assert (config.values, config.warnings) == (EXPECTED, [])


def test_shared_keys_reach_only_the_games_that_have_them():
    assert read(CLEAN.encode(), "Pairs").values == {
        "theme": "high_contrast",
        "canCancel": False,
        "gridSize": 5,
    }


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("gridSize=big", "gridSize must be a whole number"),
        ("gridSize=4.5", "gridSize must be a whole number"),
        ("timeLimit=30.000", "for thousands, write 30000"),
        ("gridSize=[4]", "gridSize must be a whole number"),
        ("gridSze=4", 'did you mean "gridSize"?'),
        ("canCancel=maybe", "true or false"),
        ("preset=Nope", "unknown preset"),
        ('stages=[{"colour": 2}]', 'did you mean "colors"?'),
        ("[Taly]\ncolors=2", 'did you mean "Tally"?'),
    ],
)
def test_a_bad_line_is_a_warning_and_the_layer_below_holds(line, message):
    config = read(f"[shared]\ngridSize=6\n[Tally]\nrounds=2\n{line}\n".encode(), "Tally")
    assert config.values == {"gridSize": 6, "rounds": 2}
    assert len(config.warnings) == 1
    assert message in config.warnings[0]
    assert config.warnings[0].startswith(("line 5", "line 6"))


def test_a_number_out_of_range_is_clamped():
    config = read(b"[Tally]\ncolors=9\n", "Tally")
    assert config.values == {"colors": 5}
    assert "using 5" in config.warnings[0]


def test_a_key_outside_any_section_or_any_game_is_reported():
    config = read(b"rounds=2\n[shared]\nthem=dark\n", "Tally")
    assert config.values == {}
    assert "above the first section" in config.warnings[0]
    assert 'did you mean "theme"?' in config.warnings[1]


def test_the_shipped_file_changes_nothing_and_its_examples_are_valid():
    text = SHIPPED.read_text(encoding="utf-8")
    examples = "\n".join(line.removeprefix("; ") if "=" in line else line for line in text.splitlines())
    for game in GAMES:
        assert read(text.encode(), game.name).values == {}
        config = read(examples.encode(), game.name)
        assert (config.values["theme"], config.warnings) == ("dark", [])

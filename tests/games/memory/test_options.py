import math

import pytest

from games.memory.sessions import NAMES, PRESETS, SPEC, plan
from minigames.memory.arguments import UsageError, parse_arguments
from minigames.memory.catalog import GAMES, find_game, game_names
from minigames.memory.frame.options.option import Kind
from minigames.memory.verbal_memory.words import built_in_words

SHARED = {"canCancel", "autoStart", "title", "theme", "preset", "seed", "stages", "relaxed"}
KINDS = {"int": Kind.WHOLE, "number": Kind.NUMBER, "bool": Kind.FLAG, "array of strings": Kind.WORDS}


def test_the_catalog_has_the_twelve_games_and_58_presets():
    assert game_names()[:12] == NAMES
    assert len(PRESETS) == 58


@pytest.mark.parametrize("name", NAMES)
def test_the_table_is_the_public_interface(name):
    game = find_game(name)
    assert set(game.option_names()) == set(SPEC[name]["options"]) | SHARED
    for key, stated in SPEC[name]["options"].items():
        option = game.option(key)
        assert option.default == stated["default"]
        assert option.kind == KINDS.get(stated["type"], Kind.STAGES)
        assert option.unit == (stated["unit"] or "")
        assert stated["min"] in (None, option.low)
        assert stated["max"] in (None, option.high)
    assert {p.name: p.options for p in game.presets if p.name != "Kids"} == SPEC[name]["presets"]


@pytest.mark.parametrize("game", GAMES, ids=game_names())
def test_every_preset_resolves_quietly_and_only_tutorials_pay_nothing(game):
    for preset in game.presets:
        made = plan(game.name, {"preset": preset.name})
        assert (made.errors, made.warnings) == ([], [])
        assert preset.options.items() <= made.summary.items()
        assert (preset.coins() == 0) == (preset.name == "Tutorial")
        assert plan(game.name, made.summary).summary == made.summary


def test_precedence_is_default_config_preset_call():
    config = {"gridSize": 7, "rounds": 9, "mistakesAllowed": 4}
    used = plan("SimonSays", {"preset": "Hard", "rounds": 2}, config).summary
    assert [used[key] for key in ("canCancel", "mistakesAllowed", "gridSize", "rounds")] == [True, 4, 5, 2]


def test_a_call_replaces_the_preset_of_the_config_file():
    assert plan("SimonSays", {}, {"preset": "Expert"}).summary["gridSize"] == 6
    assert plan("SimonSays", {"preset": "(defaults)"}, {"preset": "Expert"}).summary["gridSize"] == 4


@pytest.mark.parametrize(
    ("name", "call", "key", "used"),
    [
        ("SimonSays", {"gridSize": 99}, "gridSize", 8),
        ("SimonSays", {"gridSize": -math.inf}, "gridSize", 3),
        ("SimonSays", {"rounds": 10**400}, "rounds", 30),
        ("SimonSays", {"rounds": 0}, "rounds", 1),
        ("SimonSays", {"mistakesAllowed": 1e30}, "mistakesAllowed", 99),
        ("SimonSays", {"stages": 11}, "stages", 10),
        ("SimonSays", {"stages": [{}] * 11}, "stages", [{}] * 10),
        ("SimonSays", {"stages": []}, "stages", 1),
        ("Memory", {"memorizeTime": 0}, "memorizeTime", 200),
        ("Memory", {"memorizeTime": 60001}, "memorizeTime", 60000),
        ("Memory", {"gridSize": 3, "patternSize": 10}, "patternSize", 9),
        ("MemoryColors", {"answerTime": 0}, "answerTime", 200),
        ("Pairs", {"timeLimit": 600001}, "timeLimit", 600000),
        ("Pairs", {"maxAttempts": 7}, "maxAttempts", 7),
        ("Recall", {"gridSize": 3, "startLength": 7}, "rounds", 3),
        ("VerbalMemory", {"words": ["a", "b"]}, "wordsToShow", 2),
        ("ChromaLock", {"tolerance": 0.5}, "tolerance", 1.0),
        ("PitchLock", {"minFrequency": 20}, "minFrequency", 55.0),
        ("PitchLock", {"minFrequency": 1000}, "maxFrequency", 1000.0),
    ],
)
def test_out_of_range_is_clamped_with_one_warning(name, call, key, used):
    made = plan(name, call)
    assert made.summary[key] == used
    assert type(made.summary[key]) is type(used)
    assert len(made.warnings) == 1
    assert key in made.warnings[0]


def test_a_whole_float_is_a_whole_number():
    made = plan("SimonSays", {"gridSize": 4.0, "seed": 7.0, "stages": 2.0})
    assert [repr(made.summary[key]) for key in ("gridSize", "seed", "stages")] == ["4", "7", "2"]
    assert made.warnings == []


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ({"wordToShow": 5}, 'unknown option "wordToShow"; did you mean "wordsToShow"?'),
        ({"maxstrikes": 5}, 'did you mean "maxStrikes"?'),
        ({"strikes": 5}, 'did you mean "maxStrikes"?'),
        ({"x" * 10**6: 5}, "unknown option"),
        ({3: 5}, 'unknown option "3"'),
        ({"maxStrikes": "5"}, 'maxStrikes must be a whole number, not the text "5"'),
        ({"maxStrikes": 4.5}, "maxStrikes must be a whole number, not 4.5"),
        ({"maxStrikes": True}, "not true"),
        ({"maxStrikes": None}, "not null"),
        ({"maxStrikes": math.nan}, "not nan"),
        ({"canCancel": 1}, "canCancel must be true or false"),
        ({"title": 5}, "title must be text"),
        ({"seed": math.inf}, "seed must be a whole number"),
        ({"theme": "drak"}, 'did you mean "dark"?'),
        ({"preset": "Hrad"}, 'did you mean "Hard"?'),
        ({"words": "sol"}, "words must be a list of words"),
        ({"words": ["sol", 3]}, "item 2 of words must be text"),
        ({"words": ["", "  "]}, "at least one word"),
        ({"stages": "2"}, "stages must be a whole number or a list"),
        ({"stages": [{}, 3]}, "stage 2 of stages must be a dictionary"),
        ({"stages": [{"stages": 2}]}, "a stage cannot have stages"),
        ({"stages": [{"maxStrike": 2}]}, 'did you mean "maxStrikes"?'),
        ([1], "options must be a dictionary"),
    ],
)
def test_bad_options_are_named(call, message):
    made = plan("VerbalMemory", call)
    assert (made.stages, made.summary) == ([], {})
    assert message in made.errors[0]
    assert len(made.errors[0]) < 200


def test_stages_override_the_call_before_its_limits_are_applied():
    call = {"gridSize": 3, "patternSize": 12, "stages": [{}, {"gridSize": 5}, {"preset": "Expert"}]}
    stages = plan("Memory", call).stages
    assert [stage.whole("patternSize") for stage in stages] == [9, 12, 9]
    assert [stage.whole("memorizeTime") for stage in stages] == [2000, 2000, 1500]
    assert call["patternSize"] == 12


def test_the_pool_is_trimmed_upper_cased_and_deduplicated():
    words = [" año ", "AÑO", "an\u0303o", "ano", "", "papá", "papa", "oso\tpolar", "[b]x[/b]"]
    expected = ["AÑO", "ANO", "PAPÁ", "PAPA", "OSO POLAR", "[B]X[/B]"]
    assert plan("VerbalMemory", {"words": words}).summary["words"] == expected


def test_the_pool_stops_at_ten_thousand_words():
    made = plan("VerbalMemory", {"words": [f"w{n}" for n in range(10001)]})
    assert len(made.summary["words"]) == 10000
    assert "10000" in made.warnings[0]


@pytest.mark.parametrize(("language", "word"), [("es", "ARAÑA"), ("en", "SPIDER"), ("fr", "ARAÑA")])
def test_each_language_has_160_different_words(language, word):
    words = plan("VerbalMemory", language=language).summary["words"]
    assert words == built_in_words(language)
    assert len(words) == len(set(words)) == 160
    assert word in words


def test_arguments_become_a_call():
    words = "--set=rounds=3 --game=tally --preset=Overload --seed=7 --autoplay --set=CanCancel=False".split()  # noqa: SIM905
    arguments = parse_arguments([*words, "--set=title=1 # a=b", '--set=stages=[{"colors": 2}, {}]'])
    assert (arguments.game, arguments.autoplay) == ("Tally", True)
    assert arguments.options == {
        "rounds": 3,
        "preset": "Overload",
        "seed": 7,
        "canCancel": False,
        "title": "1 # a=b",
        "stages": [{"colors": 2}, {}],
    }


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "no --game=NAME"),
        (["--game=Taly"], 'did you mean "Tally"?'),
        (["--game=Tally", "--preset=Overlord"], 'did you mean "Overload"?'),
        (["--game=Tally", "--set=round=3"], 'did you mean "rounds"?'),
        (["--game=Tally", "--set=rounds=many"], "rounds must be a whole number"),
        (["--game=Tally", "--set=rounds="], "rounds must be a whole number"),
        (["--game=Tally", "--set=rounds"], "KEY=VALUE"),
        (["--game=Tally", "--fast"], 'unknown argument "--fast"'),
    ],
)
def test_bad_arguments_are_named(words, message):
    with pytest.raises(UsageError) as raised:
        parse_arguments(words)
    assert message in str(raised.value)

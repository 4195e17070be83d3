"""Settings, history and records take the short way, and write what the forgiving writer does."""

from minigames.memory import records
from minigames.memory.catalog import GAMES
from minigames.memory.records_file import RecordsFile
from scripts_py import history
from scripts_py.saves.history_file import HistoryFile
from scripts_py.saves.settings_file import SettingsFile
from scripts_py.saves.settings_keys import SWITCHES
from scripts_py.settings import Settings

PRESETS = [(game.name, preset.name) for game in GAMES for preset in game.presets]


def test_the_longest_history_is_tidy(device):
    names = ["nyuron_color", *(game.name for game in GAMES)]
    full = [history.LARGEST_RESULT] * history.MOST_RESULTS
    careful = HistoryFile(history.PATH, history.VERSION, history.LARGEST_RESULT)
    for name in names:
        careful.save(name, "standard", full)
        careful.save(name, "relaxed", full)
    short = history.History()
    short.add("Pairs", True, 7)
    assert short._untidy is None and short.results("Pairs", True) == [*full[1:], 7]
    written = device.history.read_bytes()
    careful.save("Pairs", "relaxed", [*full[1:], 7])
    assert device.history.read_bytes() == written


def test_a_record_for_every_preset_is_tidy(device):
    short = records.Records()
    for game, preset in PRESETS:
        assert short.add(game, preset, records.Win(2, 61000))
        assert short._untidy is None, preset
    written = device.records.read_bytes()
    device.reset()
    careful = RecordsFile(records.PATH, records.VERSION)
    for game, preset in PRESETS:
        careful.put(game, preset, [2, 61000])
    assert device.records.read_bytes() == written


def test_every_choice_is_tidy(device):
    settings = Settings()
    settings.choose_language("en")
    for key in SWITCHES:
        settings.choose_switch(key, True)
    again = Settings()
    assert again._open_tidy(to_save=False)
    assert again.language == "en" and all(map(again.is_on, SWITCHES))
    written = device.settings.read_bytes()
    device.reset()
    assert SettingsFile({"language": "en", **dict.fromkeys(SWITCHES, True)}).save()
    assert device.settings.read_bytes() == written


def test_a_result_added_elsewhere_meanwhile_is_kept(device):
    first = history.History()
    history.History().add("Pairs", False, 1)
    first.add("Pairs", False, 2)
    assert history.History().results("Pairs", False) == [1, 2]


def test_a_record_under_a_needlessly_quoted_key_is_read_and_beaten(device):
    body = '[file]\n\nversion=1\n\n[Pairs]\n\n"(defaults)"=[2, 61000]\n'
    text = f"; Nyuron save. If you edit it, keep the last line.\n{body}\n; End of save.\n"
    for path in (device.records, device.records.with_suffix(".cfg.bak")):
        path.write_text(text)
    assert records.Records().best("Pairs", "(defaults)").ms == 61000
    assert records.Records().add("Pairs", "(defaults)", records.Win(1, 5))
    after = records.Records()
    assert after._untidy is None and after.best("Pairs", "(defaults)").ms == 5
    assert len(list(device.folder.glob("memory_results.cfg*"))) == 2

"""Files as people and other programs leave them."""

import re

import pytest

from games.saves.device import plain_config, plain_read, progress_of
from games.saves.sample import HUB_FILE, HUB_TEXT, ITEMS, NEW_PLAYER, PROGRESS, WORN, edited

pytestmark = pytest.mark.both_runtimes

SAME_MEANING = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "utf-16-no-bom": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "latin-1": lambda text: text.encode("latin-1"),
    "mixed-encodings": lambda text: text.encode().replace("ó".encode(), b"\xf3", 1),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "no-final-newline": lambda text: text.rstrip(),
    "comment-lines": lambda text: text.replace("\n", "\n# it's \"odd\n; [x]\n"),
    "inline-comments": lambda text: re.sub(r"(?m)^([^;\n].*)$", r"\1  # nota", text),
    "spaces": lambda text: re.sub(r"(?m)^(\w+)=(.*)$", "\t\\1 =\u00a0\\2  ", text),
    "spaced-headers": lambda text: re.sub(r"(?m)^\[(\w+)\]", r" [ \1 ] ", text),
    "quoted-numbers": lambda text: re.sub(r"=(\d+)", r'="\1"', text),
    "decimal-numbers": lambda text: re.sub(r"=(\d+)", r"=+0\1.0", text),
    "single-quotes": lambda text: text.replace('"', "'"),
    "curly-quotes": lambda text: re.sub(r'"(.*?)"', "\u201c\\1\u201d", text),
    "no-quotes": lambda text: text.replace('"', ""),
    "capitals": lambda text: re.sub(r"(?m)^\[?\w+[=\]]", lambda match: match[0].upper(), text),
    "an-item-a-line": lambda text: text.replace('", "', '",\n  "').replace('"]', '",\n]'),
    "typed-array": lambda text: re.sub(r"items=(\[.*\])", r"items=Array[String](\1)", text),
}


@pytest.mark.parametrize("writer", ["hub", "ours"])
@pytest.mark.parametrize("form", SAME_MEANING)
def test_it_reads_as_the_clean_file_does(device, form, writer):
    device.start_played()
    text = HUB_TEXT if writer == "hub" else device.text()
    # A different second copy, so that the right answer cannot come from there.
    device.wipe()
    device.start()
    assert progress_of(device.start_with(SAME_MEANING[form](text))) == PROGRESS
    assert plain_read() == PROGRESS
    assert (device.warnings, device.kept()) == ("", [])


BAD_VALUES = [
    ("coins=1555", "coins=muchas", "coins", 0),
    ("coins=1555", "coins=", "coins", 0),
    ("coins=1555", 'coins="1555', "coins", 0),
    ("coins=1555", "coins=1.555", "coins", 0),
    ("coins=1555", "coins 1555", "coins", 0),
    ("coins=1555", "coins=99999999999999999999", "coins", 0),
    ("memorice=850", "memorice=[850", "memorice", 0),
    ("memorice=850", "memorice={", "memorice", 0),
    ("memorice=850", "memorice=nan", "memorice", 0),
    ("memorice=850", "memorice=1e999", "memorice", 0),
    ("nyuron_color=13", "nyuron_color=[13,", "nyuron_color", 0),
    ("worm_catch=87", "worm_catch=" + "[" * 5000, "worm_catch", 0),
    ('Purpura"\n}', 'Purpura"', "equipped_items", WORN),
    ('"accesorio": "Corona"', '"accesorio": 7', "equipped_items", WORN | {"accesorio": "none"}),
    ('"Corona", "Cap', '"Corona", null, "Cap', "items", ITEMS),
    ('"Gafas"]', '"Gafas]', "items", ITEMS[:3]),
]


@pytest.mark.parametrize(("old", "new", "key", "left"), BAD_VALUES, ids=[bad[1][:24] for bad in BAD_VALUES])
@pytest.mark.parametrize("has_copy", [False, True])
def test_one_bad_value_costs_at_most_that_value(device, old, new, key, left, has_copy):
    if has_copy:
        device.start_played()
    damaged = edited(edited(HUB_TEXT, old, new), "food_catch=1460", "food_catch=5").encode()
    expected = PROGRESS | {"food_catch": 5} | ({} if has_copy else {key: left})
    assert progress_of(device.start_with(damaged)) == plain_read() == expected
    assert re.search(rf"line \d+: .*\b{key}\b", device.warnings)
    assert device.kept() == [damaged]
    assert (progress_of(device.start()), device.warnings) == (expected, "")


@pytest.mark.parametrize("typed", ["2.000", "1.555", '"1.234.567"'])
def test_a_dot_for_thousands_is_named_and_its_advice_works(device, typed):
    device.start_played()
    assert device.start_with(edited(HUB_TEXT, "1555", typed)).get_coins() == 1555
    advised = re.search(r"thousands, write (\d+)", device.warnings)[1]
    assert device.start_with(edited(HUB_TEXT, "1555", advised)).get_coins() == int(re.sub(r"\D", "", typed))


def test_the_score_section_holds_only_integers(device):
    device.start_with(edited(HUB_TEXT, "memorice=", 'chess="7"\ndraughts=lots\nmemorice='))
    assert plain_read() == PROGRESS | {"chess": 7}
    assert "draughts" in device.warnings


def test_a_damaged_file_never_overwrites_an_earlier_one(device):
    files = [edited(HUB_TEXT, "1555", word).encode() for word in ("uno", "dos", "uno")]
    for data in files:
        device.start_with(data)
    assert device.kept() == files[:2]


@pytest.mark.parametrize(
    "value",
    [
        'Object(Node,"script":Resource("{}"))',
        'Resource ("{}")',
        '[1, {{"a": Resource("{}")}}]',
        'Array[Resource("{}")]([])',
        'Vector2(Resource("{}"), 1)',
        'ExtResource("{}")',
    ],
)
def test_a_save_runs_no_code_here_or_in_the_progress_panel(device, tmp_path, value):
    mark, script = tmp_path / "ran", tmp_path / "code.gd"
    script.write_text(f'extends Node\nstatic func _static_init():\n\tFileAccess.open("{mark}", 2)\n')
    manager = device.start_with(f"[extra]\nthing={value.format(script)}\nother=1\n\n{HUB_TEXT}")
    assert progress_of(manager) == plain_read() == PROGRESS
    assert plain_config().get_value("extra", "other") == 1
    assert "thing" in device.warnings
    assert "Resource" not in device.text()
    assert not mark.exists()


def test_noise_is_kept_aside_with_a_bounded_number_of_warnings(device):
    device.start_played()
    noise = bytes(range(256)) * 100
    assert progress_of(device.start_with(noise)) == plain_read() == PROGRESS
    assert device.kept() == [noise]
    assert 1 < device.warnings.count("high_scores.cfg line") <= 20


@pytest.mark.parametrize("writer", ["hub", "ours"])
@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ("coins=1555", "coins=15", {"coins": 15}),
        ("nyuron_color=13", "nyuron_color=0", {"nyuron_color": 0}),
        (', "Gafas"', "", {"items": ITEMS[:3]}),
        ("worm_catch=87\n", "", {"worm_catch": 0}),
    ],
)
def test_a_changed_file_is_believed(device, writer, old, new, change):
    device.start_played()
    text = HUB_TEXT if writer == "hub" else device.text()
    assert progress_of(device.start_with(edited(text, old, new))) == PROGRESS | change
    assert (device.warnings, device.kept()) == ("", [])
    assert progress_of(device.start_with(b"")) == PROGRESS | change


def test_removing_the_last_section_is_believed_while_the_last_line_stays(device):
    device.start_played()
    shorter = re.sub(r"\[inventory\]\n\n.*\n", "", device.text())
    assert progress_of(device.start_with(shorter)) == PROGRESS | {"items": []}


def test_a_short_typed_file_is_believed_and_the_earlier_save_kept(device):
    device.start_played()
    before = device.save.read_bytes()
    assert progress_of(device.start_with("[high_scores]\nmemorice=5")) == NEW_PLAYER | {"memorice": 5}
    assert device.kept("before") == [before]


def test_zeros_from_the_hubs_score_manager_are_believed_and_the_earlier_save_kept(device):
    device.start_played()
    before = device.save.read_bytes()
    assert device.start_with(re.sub(r"=\d+", "=0", HUB_TEXT)).get_high_score("memorice") == 0
    assert device.kept("before") == [before]


def test_deleting_the_file_starts_again_and_keeps_the_earlier_save(device):
    device.start_played()
    before = device.save.read_bytes()
    device.save.unlink()
    assert progress_of(device.start()) == NEW_PLAYER
    assert device.kept("before") == [before]


def test_a_file_over_the_limit_is_left_alone_and_the_second_copy_carries_on(device):
    device.start_played()
    huge = HUB_FILE.replace(b"1555", b"1").ljust(1_000_001, b"\n")
    manager = device.start_with(huge)
    manager.add_coins(5)
    assert "1 MB" in device.warnings
    assert progress_of(device.start()) == PROGRESS | {"coins": 1560}
    assert (device.save.read_bytes() == huge, device.kept()) == (True, [])


def test_a_save_that_would_pass_the_limit_leaves_the_old_one(device):
    manager = device.start_played()
    manager.add_to_inventory("€" * 340_000)
    assert "1 MB" in device.warnings
    assert plain_read() == PROGRESS

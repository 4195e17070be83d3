"""The hub's API and file format."""

import random

import pytest

from games.saves.device import plain_config, plain_read, progress_of
from games.saves.sample import FOREIGN, HUB_FILE, HUB_TEXT, ITEMS, NEW_PLAYER, PROGRESS, SCORES, edited

pytestmark = pytest.mark.both_runtimes


def test_a_new_player_starts_from_nothing(device):
    manager = device.start()
    assert progress_of(manager) == plain_read() == NEW_PLAYER
    assert list(manager.get_all_scores()) == list(SCORES)
    assert manager.SAVE_PATH == "user://high_scores.cfg"
    assert device.warnings == ""


def test_the_hubs_file_is_read_and_written_back_between_two_comments(device):
    manager = device.start_with(HUB_FILE)
    assert progress_of(manager) == PROGRESS
    assert (manager.high_scores, manager.coins, manager.inventory) == (SCORES, 1555, ITEMS)
    first, *body, blank, last = device.text().splitlines(keepends=True)
    assert ("".join(body), first[0], blank, last[0]) == (HUB_TEXT, ";", "\n", ";")
    assert device.copy.read_bytes() == device.save.read_bytes()
    assert (device.warnings, device.kept()) == ("", [])


def test_only_a_higher_score_of_a_registered_game_is_stored(device):
    manager = device.start_played()
    assert [manager.save_high_score("nyuron_color", score) for score in (12, 13, 14)] == [False, False, True]
    assert manager.save_high_score("chess", 99) is False
    assert (manager.get_high_score("nyuron_color"), manager.get_high_score("chess")) == (14, 0)
    assert plain_read() == PROGRESS | {"nyuron_color": 14}


def test_what_the_getters_give_is_a_copy(device):
    manager = device.start_played()
    manager.get_all_scores()["memorice"] = 1
    manager.get_inventory().clear()
    assert progress_of(manager) == PROGRESS


def test_coins_have_no_floor_and_never_wrap_round(device):
    manager = device.start()
    manager.add_coins(-30)
    assert manager.get_coins() == plain_read()["coins"] == -30
    manager.add_coins(2**63 - 1)
    manager.add_coins(100)
    assert device.start().get_coins() == 2**63 - 1


def test_a_float_from_gdscript_is_stored_as_a_whole_number(device):
    manager = device.start()
    manager.call("save_high_score", "turtle_runner", 12.9)
    manager.call("add_coins", 3.0)
    assert "turtle_runner=12\n" in device.text()
    assert "coins=3\n" in device.text()


def test_items_are_owned_once_in_purchase_order_and_compared_exactly(device):
    manager = device.start()
    for item in ["Gafas", "Caparazón", "Gafas", "Caparazon", "gafas"]:
        manager.add_to_inventory(item)
    assert manager.get_inventory() == plain_read()["items"] == ["Gafas", "Caparazón", "Caparazon", "gafas"]


def test_equipping_needs_the_item_and_saves_before_it_signals(device):
    manager = device.start_played()
    on_disk = []
    manager.skin_updated.connect(lambda: on_disk.append(plain_read()["equipped_items"]))
    manager.equip_item("accesorio", "Sombrero")
    manager.equip_item("caparazon", "default")
    manager.equip_item("mascota", "Gafas")
    worn = {"accesorio": "Corona", "caparazon": "default"}
    assert on_disk == [worn, worn | {"mascota": "Gafas"}]
    assert (manager.get_equipped_item("mascota"), manager.get_equipped_item("cola")) == ("Gafas", "none")
    assert [manager.is_equipped(item) for item in ("Corona", "default", "Gafas")] == [True, True, False]


def test_public_fields_can_be_set_and_saved(device):
    manager = device.start_played()
    manager.coins = 7
    manager.save_to_file()
    assert progress_of(device.start()) == PROGRESS | {"coins": 7}


def test_the_hubs_other_file_is_left_alone(device):
    theirs = device.save.with_name("player_data.cfg")
    theirs.write_bytes(b"anything")
    device.start().add_coins(1)
    assert theirs.read_bytes() == b"anything"
    theirs.unlink()


def test_unknown_sections_and_keys_are_kept(device):
    def everything():
        config = plain_config()
        return {
            (section, key): config.get_value(section, key)
            for section in config.get_sections()
            for key in config.get_section_keys(section)
        }

    device.save.write_bytes(b"version=2\n" + HUB_FILE + FOREIGN.encode())
    before = everything()
    assert len(before) == 22
    manager = device.start()
    manager.add_coins(1)
    assert everything() == before | {("player_data", "coins"): 1556}
    assert (manager.get_high_score("chess"), device.warnings) == (0, "")


def test_what_others_write_while_the_game_runs_is_kept(device):
    manager = device.start_played()
    text = edited(edited(HUB_TEXT, "coins=1555", "coins=55"), '"Gafas"]', '"Gafas", "Lazo"]')
    device.save.write_bytes(f"{text}\n[audio]\n\nvolume=3\n".encode())
    manager.add_coins(20)
    assert progress_of(manager) == plain_read() == PROGRESS | {"coins": 75, "items": [*ITEMS, "Lazo"]}
    assert plain_config().get_value("audio", "volume") == 3


PIECES = [*"\"'\\[]{}(),:;#= \t\n\r\x01\x7fñ€😀\u2028", "\r\n", "\\n", "\\u0041", "7", "true", "Corona"]
PIECES += ["\n[player_data]\ncoins=999\n", "\n; End of save.\n", 'Object(Node,"a":1)']


@pytest.mark.parametrize("seed", range(20))
def test_any_progress_is_read_back_by_us_by_config_file_and_after_its_rewrite(device, seed):
    dice = random.Random(seed)

    def name():
        return "".join(dice.choices(PIECES, k=dice.randrange(7)))

    manager = device.start()
    items = list(dict.fromkeys(name() for _ in range(6)))
    scores = {game: dice.getrandbits(dice.randrange(1, 64)) for game in SCORES}
    worn = {name(): dice.choice(items) for _ in range(2)}
    coins = dice.randrange(-(2**62), 2**62)
    for item in items:
        manager.add_to_inventory(item)
    for game, score in scores.items():
        manager.save_high_score(game, score)
    for slot, item in worn.items():
        manager.equip_item(slot, item)
    manager.add_coins(coins)

    expected = scores | {
        "coins": coins,
        "items": items,
        "equipped_items": NEW_PLAYER["equipped_items"] | worn,
    }
    assert progress_of(device.start()) == plain_read() == expected
    plain_config().save(manager.SAVE_PATH)
    assert progress_of(device.start()) == expected
    assert device.warnings == ""

"""The short way for untouched saves gives what the forgiving reader and writer give."""

import random

import pytest

from games.saves.device import progress_of
from games.saves.sample import PROGRESS, SCORES

pytestmark = pytest.mark.both_runtimes

USUAL_NAMES = ["Corona", "Caparazón Azul", "", "a=b; [c] #d", "default", "Object(Node)", "ñ"]
ODD_NAMES = ['a"b', "a\\b", "a\nb", "a\rb", "\t", "蟹", "🦀", "\u00a0", "\u0085", "\u201cx\u201d"]
AMOUNTS = [1, -7, 10**17, 10**18, -(10**18), 2**63 - 1]
SCRAPS = [
    b"",
    b"\0",
    b"\n",
    b"\r",
    b" ",
    b'"',
    b"0",
    b"-",
    b",",
    b"A",
    b"a",
    b"\xf3",
    b"\xc3",
    b"\\",
    b"]",
    b"}",
]
SCRAPS += [b"coins=1\n", b"memorice=1\n", b'"Corona", ', b"Object(Node)", b".0", b"9" * 18]


def files(device):
    return {path.name: path.read_bytes() for path in device.save.parent.glob("high_scores.cfg*")}


def change(manager, dice):
    name = dice.choice(ODD_NAMES if dice.random() < 0.1 else USUAL_NAMES)
    match dice.randrange(5):
        case 0:
            manager.save_high_score(dice.choice(list(SCORES)), dice.randrange(5000))
        case 1:
            manager.add_coins(dice.choice(AMOUNTS) if dice.random() < 0.2 else dice.randrange(500))
        case 2:
            manager.add_to_inventory(name)
        case 3:
            manager.equip_item(dice.choice(["caparazon", "Zeta", name]), dice.choice(USUAL_NAMES))
        case 4:
            manager.load_high_scores()


def test_a_players_save_never_needs_the_forgiving_reader(device):
    for start in (device.start, device.start, device.start_played):
        manager = start()
        manager.add_coins(5)
        manager.add_to_inventory("Caparazón Verde")
        manager.equip_item("caparazon", "Caparazón Verde")
        assert manager._untidy is None
    assert progress_of(device.start())["items"] == [*PROGRESS["items"], "Caparazón Verde"]


@pytest.mark.parametrize("seed", range(8))
def test_both_ways_write_the_same_bytes(device, seed):
    def story(carefully):
        device.wipe()
        dice, steps = random.Random(seed), []
        for _ in range(4):
            manager = device.start(carefully)
            for _ in range(5):
                change(manager, dice)
                steps.append((progress_of(manager), files(device), device.warnings))
        return steps

    assert story(carefully=False) == story(carefully=True)


@pytest.mark.parametrize("seed", range(4))
def test_the_same_fault_in_both_copies_reads_the_same_both_ways(device, seed):
    device.start_played()
    whole, dice = device.save.read_bytes(), random.Random(seed)

    def start_with_both(data, carefully):
        device.wipe()
        device.save.write_bytes(data)
        device.copy.write_bytes(data)
        return progress_of(device.start(carefully)), files(device), device.warnings

    for _ in range(30):
        at = dice.randrange(len(whole) + 1)
        data = whole[:at] + dice.choice(SCRAPS) + whole[at + dice.randrange(2) :]
        assert start_with_both(data, carefully=False) == start_with_both(data, carefully=True), data

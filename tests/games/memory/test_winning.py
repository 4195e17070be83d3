import pytest

from games.memory.sessions import NAMES, PRESETS, begin

pytestmark = pytest.mark.both_runtimes


@pytest.mark.parametrize(("name", "preset"), PRESETS)
async def test_perfect_memory_wins_every_preset_by_touch(table, name, preset):
    await table.open(name, preset=preset)
    result = await table.win()
    rounds = begin(name, preset=preset).rules.rounds
    assert result == {"won": True, "reason": "won", "rounds": rounds, "mistakes": 0, "ms": result["ms"]}
    assert table.engine.warnings == []


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
@pytest.mark.parametrize("name", NAMES)
async def test_the_preset_for_small_children_is_won_by_mouse_and_by_keyboard(table, name, device):
    table.device = device
    await table.open(name, preset="Kids")
    result = await table.win()
    assert (result["won"], result["mistakes"]) == (True, 0)


async def test_stages_change_the_board_and_are_counted(table):
    await table.open("Memory", patternSize=1, stages=[{"gridSize": 3}, {"gridSize": 8, "theme": "dark"}])
    assert (len(table.cells()), table.says("Stage")) == (9, "Etapa 1/2")
    await table.answer()
    await table.until("study")
    assert (len(table.cells()), table.says("Stage")) == (64, "Etapa 2/2")
    await table.answer()
    result = await table.result()
    assert (result["won"], result["rounds"]) == (True, 2)


def cell_numbers(tiles):
    return [int(tile.name.removeprefix("Cell")) for tile in tiles]


SHOWN_AND_DEALT = {
    "SimonSays": (lambda t: cell_numbers(t.player.due), lambda r: r.sequence[:1]),
    "Memory": (lambda t: cell_numbers(t.player.due), lambda r: sorted(r.hidden)),
    "MemoryColors": (lambda t: t.player.colors, lambda r: r.grid),
    "VerbalMemory": (lambda t: t.says("Word"), lambda r: r.word),
    "NumberedSequence": (
        lambda t: cell_numbers(t.player.due),
        lambda r: [r.numbers.index(n + 1) for n in range(6)],
    ),
    "VarHack": (lambda t: cell_numbers(t.player.due), lambda r: [r.numbers.index(n + 1) for n in range(5)]),
    "Recall": (lambda t: cell_numbers(t.player.due), lambda r: r.sequence[:3]),
    "Observe": (lambda t: t.player.colors, lambda r: dict(zip(r.shapes, r.colors, strict=True))),
    "Tally": (lambda t: t.player.colors, lambda r: r.grid),
    "ChromaLock": (lambda t: round(t.player.hue * 360) % 360, lambda r: r.hue.target),
    "PitchLock": (lambda t: round(441 * 2 ** (t.player.target / 1200)), lambda r: round(r.target_hz())),
}


@pytest.mark.parametrize("name", SHOWN_AND_DEALT)
async def test_a_seed_deals_what_cpython_deals(table, name):
    shown, dealt = SHOWN_AND_DEALT[name]
    await table.open(name, seed=-(2**40) - 7)
    await table.until("answer")
    assert shown(table) == dealt(begin(name, seed=-(2**40) - 7).rules)


async def test_a_seed_deals_the_cards_that_cpython_deals(table):
    await table.open("Pairs", seed=77, timeLimit=300)
    await table.until("failure")
    assert [tile.shape for tile in table.cells()] == begin("Pairs", seed=77).rules.faces


async def test_without_a_seed_each_game_is_new(table):
    deals = set()
    for _ in range(2):
        await table.open("Tally", seed=None, gridSize=8)
        await table.until("study")
        deals.add(tuple(tile.color for tile in table.cells()))
        await table.press(table.find("Pause"))
        await table.press(table.find("GiveUp"))
        await table.result()
    assert len(deals) == 2

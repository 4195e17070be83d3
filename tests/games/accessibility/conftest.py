import pytest


@pytest.fixture
def device(engine):
    from games.accessibility.device import Device

    device = Device(engine)
    yield device
    device.reset()


@pytest.fixture
def player(engine, device):
    from games.nyuron_color.player import Player

    return Player(engine)


@pytest.fixture
async def table(engine, device):
    from games.memory.table import Table

    yield Table(engine)
    # Godot 4.6 leaks the state of a GDScript coroutine whose caller is freed first, so the game ends first.
    for game in engine.root.find_children("*MemoryGame", "", False, False):
        game.queue_free()
    await engine.frames(3)


@pytest.fixture
def scores(engine, device):
    """The ScoreManager, with no crab record."""
    scores = engine.root.get_node("ScoreManager")
    for path in device.folder.glob("high_scores.cfg*"):
        path.unlink()
    scores.load_high_scores()
    return scores

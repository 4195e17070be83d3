import pytest


@pytest.fixture
async def table(engine):
    from games.memory.table import Table

    yield Table(engine)
    # Godot 4.6 leaks the state of a GDScript coroutine whose caller is freed first, so the game ends first.
    for game in engine.root.find_children("*MemoryGame", "", False, False):
        game.queue_free()
    await engine.frames(3)

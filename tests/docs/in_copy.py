"""Runs in the copy of the project that holds the examples, on both runtimes."""

import pytest

from godot import AnimatedSprite2D, DirAccess, load

pytestmark = pytest.mark.both_runtimes

SCRIPTS = [name for name in DirAccess.get_files_at("res://from_docs") if name.endswith((".py", ".gd"))]


@pytest.mark.parametrize("name", SCRIPTS)
async def test_the_example_runs_with_no_error_or_warning(engine, name):
    node = load(f"res://from_docs/{name}").new()
    sprite = AnimatedSprite2D()
    sprite.name = "AnimatedSprite2D"
    node.add_child(sprite)
    engine.add(node)
    await engine.frames(5)
    if game := engine.root.get_node_or_null("MemoryGame"):
        game.queue_free()
        await engine.frames(5)
    assert engine.warnings == []


async def test_the_new_game_can_be_won(engine):
    games = engine.root.get_node("Minigames")
    engine.add(load("res://minigames/memory/autoplayer" + (".gd" if engine.compiled else ".py")).new())
    details = await games.call_async("play", "Newcomer", {"preset": "Hard"})
    assert (details["won"], details["rounds"]) == (True, 3)

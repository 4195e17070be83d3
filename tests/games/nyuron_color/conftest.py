import inspect

import pytest

SPY = """
extends Node
var calls := []
func save_high_score(game: String, score: int) -> bool:
	calls.append(["save_high_score", game, score])
	return true
func add_coins(amount: int) -> void:
	calls.append(["add_coins", amount])
func get_high_score(_game: String) -> int:
	return 7
func get_coins() -> int:
	return 1234
"""


def pytest_generate_tests(metafunc):
    """A test that takes `tree` plays both our scene and the hub's own."""
    if "tree" in inspect.signature(metafunc.function).parameters:
        metafunc.parametrize("tree", ["ours", "original"])


@pytest.fixture
def tree():
    return "ours"


@pytest.fixture
def player(engine, tree, tmp_path):
    from games.nyuron_color.player import SCENE, Player
    from games.nyuron_color.trees import original_scene

    return Player(engine, SCENE if tree == "ours" else original_scene(engine, tmp_path))


@pytest.fixture
def no_score_manager(engine):
    ours = engine.root.get_node("ScoreManager")
    engine.root.remove_child(ours)
    yield
    engine.root.add_child(ours)


@pytest.fixture
def score_spy(engine, no_score_manager):
    """A ScoreManager in GDScript, as the hub's is, that lists the changes asked of it."""
    from godot import GDScript

    script = GDScript()
    script.source_code = SPY
    script.reload()
    spy = script.call("new")
    spy.name = "ScoreManager"
    engine.root.add_child(spy)
    yield spy
    spy.free()

import json
from pathlib import Path

import pytest
from godot import Input, ProjectSettings

pytestmark = pytest.mark.both_runtimes

RECORDS = Path(ProjectSettings.globalize_path("user://records.json"))


@pytest.fixture
async def level(engine):
    yield await engine.load_scene("res://level.tscn")
    Input.action_release("ui_right")
    RECORDS.unlink(missing_ok=True)


async def eat_everything(engine, level):
    Input.action_press("ui_right")
    await engine.until(level.get_node("Squirrel").is_on_wall)
    Input.action_press("ui_accept")
    await engine.seconds(0.3)
    Input.action_release("ui_accept")
    await engine.until(lambda: level.left == 0)
    Input.action_release("ui_right")
    await engine.until(lambda: engine.scene not in (None, level))
    return json.loads(RECORDS.read_text())


async def test_the_stump_stops_a_squirrel_that_does_not_jump(engine, level):
    Input.action_press("ui_right")
    await engine.seconds(5)
    assert (level.score, level.left) == (1, 2)


async def test_the_best_time_is_kept(engine, level):
    first = await eat_everything(engine, level)
    await engine.seconds(2)
    assert first["wins"] == 1
    assert await eat_everything(engine, engine.scene) == {"wins": 2, "best_seconds": first["best_seconds"]}


@pytest.mark.parametrize("text", ["", "[1]", '{"wins": "many"}'])
async def test_a_damaged_save_is_reported_and_replaced(engine, level, text):
    RECORDS.write_text(text)
    assert (await eat_everything(engine, level))["wins"] == 1
    assert "not a file of records" in engine.warnings[0]

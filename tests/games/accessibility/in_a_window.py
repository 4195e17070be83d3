"""Checks of rendered frames. `test_rendered.py` runs them in an engine with a window."""

import pytest

from games.accessibility import pixels, tour
from games.memory.sessions import NAMES
from godot import Color, ColorRect, Label, RenderingServer, Vector2

RATE = 15  # Frames filmed a second: enough to see seven flashes.
FASTEST = {
    "Recall": {"showMs": 140, "gridSize": 3, "startLength": 6},
    "SimonSays": {"gridSize": 3, "rounds": 3},
    "VerbalMemory": {"wordDuration": 200, "maxStrikes": 9},
    "VarHack": {"blocks": 12, "memorizeTime": 1000},
    "NumberedSequence": {"showTime": 500},
    "Memory": {"memorizeTime": 200},
    "MemoryColors": {"memorizeTime": 200},
    "Observe": {"studyMs": 200},
    "Tally": {"studyMs": 200},
    "ChromaLock": {"studyMs": 200},
    "PitchLock": {"listenMs": 200},
}


@pytest.fixture(autouse=True)
def drawn_on_demand():
    RenderingServer.render_loop_enabled = False


class Film:
    def __init__(self, engine):
        self.engine = engine
        self.frames = []
        engine.set_frame_time(1 / RATE)
        engine.tree.process_frame.connect(self._shoot)

    def _shoot(self):
        self.frames.append(pixels.blocks(pixels.photograph(self.engine.root)))

    def most_flashes(self):
        self.engine.tree.process_frame.disconnect(self._shoot)
        return pixels.most_flashes(self.frames, RATE)


async def too_faint(stops):
    found = [(name, *text) async for name, screen in stops for text in pixels.contrasts(screen)]
    assert len(found) > 10
    return [text for text in found if text[-1] < pixels.LEAST_CONTRAST]


async def test_the_checks_find_a_faint_text_and_a_strobe(engine):
    ground = engine.add(ColorRect())
    ground.size = Vector2(60, 60)
    label = Label()
    label.text = "Ill"
    label.add_theme_font_size_override("font_size", 32)
    label.add_theme_color_override("font_color", Color.html("888888"))
    ground.add_child(label)
    await engine.frames(2)
    assert 0 < pixels.contrasts(ground)[0][1] < pixels.LEAST_CONTRAST
    film = Film(engine)
    for frame in range(20):
        ground.visible = frame % 4 < 2
        await engine.frames()
    assert film.most_flashes() > 3


async def test_the_crab_game_and_the_menu_have_contrast(player, device):
    assert await too_faint(tour.crab_game(player, device, [12])) == []
    assert await too_faint(tour.menu(device, ["Memory"])) == []


@pytest.mark.parametrize("theme", ["seaside", "dark", "high_contrast"])
@pytest.mark.parametrize("name", ["VerbalMemory", "Tally", "ChromaLock"])
async def test_a_memory_game_has_contrast(table, name, theme):
    table.device = "mouse"  # Which leaves what it pressed hovered.
    assert await too_faint(tour.memory_game(table, name, theme=theme)) == []


async def test_the_crab_game_flashes_slowly(engine, player):
    await player.start(6, seed=2)
    assert any(a == b for a, b in zip(player.main.sequence, player.main.sequence[1:], strict=False))
    film = Film(engine)
    await engine.until(lambda: player.says("Tu turno"))
    await player.miss()
    await engine.seconds(0.6)
    assert 1 <= film.most_flashes() <= 3


@pytest.mark.parametrize("name", NAMES)
async def test_a_memory_game_at_its_fastest_flashes_slowly(engine, table, name):
    await table.open(name, autoStart=True, **FASTEST.get(name, {}))
    await engine.seconds(0.7)
    film = Film(engine)
    while len(film.frames) < 3 * RATE and await table.until("answer"):
        await engine.seconds(0.3)
        if table.phase == "answer":
            table.player.pause = 0.3  # Each tap shows at once, so faster taps would flash by themselves.
            await table.player.right()
    assert 0 < film.most_flashes() <= 3

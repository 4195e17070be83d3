"""Opens a game as a GDScript caller does, and plays it by what the screen shows."""

from games.memory.players import PLAYERS
from godot import KEY_ENTER, KEY_TAB, GDScript

HURRY = 0.1
CALLER = """
extends Node
var results := []
func play(game, options):
	results.append(await Minigames.play(game, options))
func shortcut(game):
	results.append(await Minigames.call(game))
"""


def gdscript(source):
    script = GDScript()
    script.source_code = source
    assert script.reload() == 0
    return script


class Table:
    def __init__(self, engine):
        self.engine = engine
        self.minigames = engine.root.get_node("Minigames")
        self.caller = engine.add(gdscript(CALLER).call("new"))
        self.device = "touch"
        self._returned = 0
        engine.set_frame_time(HURRY)

    async def open(self, game, **options):
        self.caller.play(game, {"seed": 1, **options})
        await self.join(game)

    async def join(self, game):
        """Sits down at a game that has just been called."""
        self._returned = len(self.caller.results)
        await self.engine.frames(2)
        self.frame = self.engine.root.get_node("MemoryGame/Frame")
        self._game = game
        self._board_id = 0

    def find(self, name):
        return self.frame.find_child(name, True, False)

    def cells(self):
        return self.find("Board").find_children("Cell*", "", True, False)

    def answers(self):
        return self.find("Board").find_children("Answer?", "Button", True, False)

    def says(self, plate):
        return self.find(plate).text

    @property
    def phase(self):
        return self.frame.phase if self.minigames.is_playing() else "over"

    async def press(self, target):
        if self.device == "keyboard":
            await self.tab_to(target)
            await self.engine.key(KEY_ENTER)
        else:
            await (self.engine.tap if self.device == "touch" else self.engine.click)(target)

    async def tab_to(self, target):
        for _ in range(70):
            if target.has_focus():
                return
            await self.engine.key(KEY_TAB)
        raise AssertionError(f"Tab never reaches {target.name}")

    async def until(self, *phases):
        """Passes the gate and watches the study, until one of these phases. False if the game ends first."""
        was = None
        while (phase := self.phase) != "over":
            if (board_id := self.find("Board").get_instance_id()) != self._board_id:
                self._board_id, self.player = board_id, PLAYERS[self._game](self)
            if phase in phases:
                return True
            if phase == "gate":
                await self.press(self.find("Go"))
                continue
            assert phase != "paused"
            if phase == "study":
                self.player.study(is_new=was != "study")
            was = phase
            await self.engine.frames()
        return False

    async def answer(self, right=True):
        assert await self.until("answer")
        await (self.player.right() if right else self.player.wrong())

    async def win(self):
        while await self.until("answer"):
            await self.player.right()
        return await self.result()

    async def result(self):
        await self.engine.until(lambda: len(self.caller.results) > self._returned)
        await self.engine.frames(2)
        assert len(self.caller.results) == self._returned + 1
        return self.caller.results[-1]

"""The `Minigames` autoload: `won = await Minigames.SimonSays({"gridSize": 5})`."""

from typing import cast

from godot import Node, PackedScene, defer, exposed, is_instance_valid, load
from minigames.memory.frame import outcome
from minigames.memory.frame.host import Host, plan_for

HOST_PATH = "res://minigames/memory/frame/host.tscn"


@exposed
class Minigames(Node):
    def __init__(self) -> None:
        self.config_path = "res://config/games/memory.cfg"
        self.last_achieved = 0  # In the last game that was played, by that game's own measure.
        self._host: Host | None = None
        # By host, because the next game can open before the last one's caller has been resumed.
        self._endings: dict[int, dict[str, object]] = {}

    async def play(self, game: str, options: object = None) -> dict[str, object]:
        """Plays a game over the current scene. Returns `won`, `reason`, `rounds`, `mistakes` and `ms`."""
        if self.is_playing():
            return outcome.details(outcome.BUSY)
        if (host := self._open(game, options)) is None:
            return outcome.details(outcome.BAD_OPTIONS)
        tree, host_id = self.get_tree(), host.get_instance_id()
        await host.tree_exited
        # One more frame, so that the caller finds nothing left, and is not resumed while the app quits.
        await tree.process_frame
        return self._endings.pop(host_id, outcome.details(outcome.CANCELLED))

    def options_for(self, game: str, options: object = None) -> dict[str, object]:
        """The options that `play` would use; empty when they are bad."""
        plan = plan_for(game, options, self.config_path)
        return {} if plan is None else plan.summary

    def is_playing(self) -> bool:
        return self._host is not None and is_instance_valid(self._host) and self._host.is_running()

    async def SimonSays(self, options: object = None) -> bool:
        return await self._wins("SimonSays", options)

    async def Memory(self, options: object = None) -> bool:
        return await self._wins("Memory", options)

    async def MemoryColors(self, options: object = None) -> bool:
        return await self._wins("MemoryColors", options)

    async def VerbalMemory(self, options: object = None) -> bool:
        return await self._wins("VerbalMemory", options)

    async def NumberedSequence(self, options: object = None) -> bool:
        return await self._wins("NumberedSequence", options)

    async def VarHack(self, options: object = None) -> bool:
        return await self._wins("VarHack", options)

    async def Pairs(self, options: object = None) -> bool:
        return await self._wins("Pairs", options)

    async def Recall(self, options: object = None) -> bool:
        return await self._wins("Recall", options)

    async def Observe(self, options: object = None) -> bool:
        return await self._wins("Observe", options)

    async def Tally(self, options: object = None) -> bool:
        return await self._wins("Tally", options)

    async def ChromaLock(self, options: object = None) -> bool:
        return await self._wins("ChromaLock", options)

    async def PitchLock(self, options: object = None) -> bool:
        return await self._wins("PitchLock", options)

    def _open(self, game: str, options: object) -> Host | None:
        """Apart from `play`, because Godot never frees what a coroutine holds if the app quits meanwhile."""
        if (plan := plan_for(game, options, self.config_path)) is None:
            return None
        self._host = host = load(HOST_PATH, PackedScene).instantiate(Host)
        host.take(plan, self.get_tree().current_scene)
        host.ended.connect(self._on_host_ended)
        # Deferred, because the root takes no children while a scene's `_ready` runs.
        defer(self.get_tree().root.add_child, host)
        return host

    async def _wins(self, game: str, options: object) -> bool:
        details = await self.play(game, options)
        return cast(bool, details["won"])

    def _on_host_ended(self, host_id: int, details: dict[str, object], achieved: int) -> None:
        self._endings[host_id] = details
        self.last_achieved = achieved

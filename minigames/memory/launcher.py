"""Plays the one game that the command line names, prints the result and quits."""

from godot import OS, Node, exposed, printerr
from minigames.memory.arguments import UsageError, parse_arguments
from minigames.memory.autoplayer import Autoplayer
from minigames.memory.frame import outcome
from minigames.memory.minigames import Minigames

BAD_USAGE = 2

# The audio thread lets go of stopped sounds in real time; until then Godot reports them as leaks.
AUDIO_RELEASE_MS = 400


@exposed
class Launcher(Node):
    async def _ready(self) -> None:
        try:
            arguments = parse_arguments(list(OS.get_cmdline_user_args()))
        except UsageError as error:
            printerr(f"Error: {error}")
            self.get_tree().quit(BAD_USAGE)
            return
        if arguments.autoplay:
            self.add_child(Autoplayer())
        details = await self.get_node("/root/Minigames", Minigames).play(arguments.game, arguments.options)
        reason, rounds, mistakes, ms = (details[key] for key in ("reason", "rounds", "mistakes", "ms"))
        ending = reason if reason == outcome.WON else f"lost ({reason})"
        print(f"{arguments.game}: {ending}, rounds {rounds}, mistakes {mistakes}, {ms} ms")
        OS.delay_msec(AUDIO_RELEASE_MS)
        await self.get_tree().process_frame
        self.get_tree().quit(1 if arguments.autoplay and reason != outcome.WON else 0)

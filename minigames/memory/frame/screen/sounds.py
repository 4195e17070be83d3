"""The crab game's notes and jingles."""

from godot import AudioStream, AudioStreamPlayer, Node, export, exposed
from scripts_py.device.comfort import play_sound


@exposed
class Sounds(Node):
    """Its children are players, named after what they say."""

    notes = export(list[AudioStream])

    def play(self, sound: str) -> None:
        play_sound(self.get_node(sound, AudioStreamPlayer))

    def play_note(self, cell: int) -> None:
        player = self.get_node("Note", AudioStreamPlayer)
        player.stream = self.notes[cell % len(self.notes)]
        play_sound(player)

    def hush(self) -> None:
        for player in self.get_children(AudioStreamPlayer):
            player.stop()

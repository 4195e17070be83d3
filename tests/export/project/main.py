from actors.pet import Pet
from words import greeting

from godot import FileAccess, Node, export, exposed
from godot.globals import Tally


def read(path: str) -> str:
    return FileAccess.get_file_as_string(path).strip()


@exposed
class Main(Node):
    note_path = export(str)
    level = 1

    def _ready(self) -> None:
        print(greeting(), self.get_node("Pet", Pet).describe(), Tally.count)
        print(read("res://settings/game.cfg"), read(f"res://levels/{self.level}.txt"), read(self.note_path))
        self.get_tree().quit()

"""One project that mixes Python and GDScript prints the same on CPython and compiled."""

import re

import pytest

from pythonscript.compiler import compile_project
from support.projects import make_project, run

SETTINGS = """
    [autoload]
    Early="*res://early.py"
    Bank="*res://bank.gd"
"""
FILES = {
    "early.py": """
        from godot import Node, exposed
        from godot.globals import Bank

        @exposed
        class EarlyNode(Node):
            def __init__(self) -> None:
                self.greeting = "hola"

            def _ready(self) -> None:
                print("python reads", Bank.coins)
    """,
    "bank.gd": """
        extends Node
        var coins := 12
        func _ready(): print("gdscript reads ", Early.greeting)
        func hear(word): print("heard ", word)
        func count():
            await get_tree().create_timer(0.1).timeout
            return coins
    """,
    "ball.py": """
        from godot import Node, exposed
        from godot.globals import Bank

        @exposed
        class Ball(Node):
            def __init__(self) -> None:
                self.bounces = 3

            async def _ready(self) -> None:
                label = self.name
                await self.get_tree().create_timer(0.1).timeout
                print(label, "counted", await Bank.call_async("count"))
    """,
    "main.py": """
        from ball import Ball
        from godot import Node, exposed, signal
        from godot.globals import Bank

        @exposed
        class Main(Node):
            said = signal(word=str)

            def _on_child(self, child: Node) -> None:
                if isinstance(child, Ball):
                    child.bounces += 1

            async def _ready(self) -> None:
                self.said.connect(Bank.hear)
                self.said.emit("emit")
                self.emit_signal("said", "emit_signal")
                self.call("emit_signal", "said", "call")
                self.child_entered_tree.connect(self._on_child)
                for label in ["Ball", "FreedAtTimer", "FreedAtCall"]:
                    ball = Ball()
                    ball.name = label
                    self.add_child(ball)
                first = self.get_node("Ball", Ball)
                print(first.bounces, first is self.get_node("Ball"), first is self.get_children()[0])
                self.get_node("FreedAtTimer").queue_free()
                await self.get_tree().create_timer(0.15).timeout
                self.get_node("FreedAtCall").queue_free()
                await self.get_tree().create_timer(0.5).timeout
                self.get_tree().quit()
    """,
}
EXPECTED = """\
python reads 12
gdscript reads hola
heard emit
heard emit_signal
heard call
4 True True
Ball counted 12
"""


@pytest.mark.parametrize("runtime", ["cpython", "compiled"])
def test_signals_autoloads_identity_and_waits(tmp_path, runtime):
    project = make_project(tmp_path / "source", FILES, SETTINGS)
    if runtime == "compiled":
        compile_project(project, project := tmp_path / "compiled")
    output = run(project).stdout
    if runtime == "compiled":
        # The engine leaks the timer of any GDScript that is freed while awaiting it, hand-written or not.
        output = re.sub(r"WARNING: ObjectDB instances leaked at exit.*\n.*\n\Z", "", output)
    assert output == EXPECTED


ITEM = """
    from typing import ClassVar, Final
    from godot import Resource, exposed

    @exposed
    class Item(Resource):
        LIMIT: Final = 3
        NAMES = ("a", "b")
        made: ClassVar[int] = 0

        @staticmethod
        def twice(number: int, more: int = 0) -> int:
            return number * 2 + more

        @classmethod
        def make(cls) -> "Item":
            Item.made += 1
            return cls()
"""
HOLDER = """
    from godot import Node, Vector2, export, exposed
    from item import Item

    @exposed
    class Holder(Node):
        item = export(Item)
        count = export(int, default=1)
        place = export(Vector2)
"""
USER = """
    extends Node
    const Item = preload("res://item.py")
    func _ready():
        var limit := Item.LIMIT
        var item: Item = Item.make()
        print(Item.twice(4), " ", Item.twice(4, 1), " ", limit, " ", Item.NAMES)
        print(item.twice(1), " ", item.LIMIT, " ", Item.made, " ", load("res://item.py").twice(5))
        Item.made = 7
        Item.make()
        print(Item.made)
        var holder = load("res://holder.py").new()
        holder.set("item", item)
        holder.set("item", Gradient.new())
        holder.set("count", 2.5)
        holder.set("count", Vector2.ONE)
        holder.set("count", null)
        holder.set("place", Vector2i(1, 2))
        holder.set("place", "far")
        print(holder.item == item, " ", holder.count, " ", holder.place)
        holder.free()
        get_tree().quit()
"""


@pytest.mark.parametrize("runtime", ["cpython", "compiled"])
def test_gdscript_uses_statics_and_cannot_set_an_export_to_another_type(tmp_path, runtime):
    project = make_project(tmp_path / "source", {"item.py": ITEM, "holder.py": HOLDER, "main.gd": USER})
    if runtime == "compiled":
        compile_project(project, project := tmp_path / "compiled")
    assert run(project, "--quit-after", "5").stdout == '8 9 3 ["a", "b"]\n2 3 1 10\n8\ntrue 2 (1.0, 2.0)\n'

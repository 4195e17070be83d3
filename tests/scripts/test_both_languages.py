"""One project that mixes Python and GDScript prints the same on CPython and compiled."""

import re

import pytest

from pythonscript.compiler import compile_project
from scripts.projects import make_project, run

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

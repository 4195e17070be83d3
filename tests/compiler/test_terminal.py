"""input(), sys.stderr and sys.exit(), which need a process of their own."""

import pytest

from pythonscript.compiler import compile_project
from support import processes, projects
from support.files import write

GAME = """
    import sys
    from godot import Node, exposed

    def ask():
        while True:
            answer = input("Next? ")
            print(repr(answer), end=".")

    @exposed
    class Main(Node):
        def _ready(self):
            try:
                ask()
            except EOFError as error:
                print("Ended:", error, file=sys.stderr)
            sys.exit(7)
            print("Not reached")
"""


@pytest.mark.parametrize("runtime", ["cpython", "compiled"])
def test_a_game_reads_lines_and_exits_with_a_status(tmp_path, runtime):
    project = projects.make_project(tmp_path / "game", {"main.py": GAME})
    if runtime == "compiled":
        compile_project(project, project := tmp_path / "compiled")
    with (write(tmp_path, {"typed.txt": "sí\n\nlast"}) / "typed.txt").open() as typed:
        result = processes.run(projects.command(project), stdin=typed, home=tmp_path, timeout=60)
    assert result.stdout.splitlines() == ["Next? ", "'sí'.Next? ", "''.Next? ", "'last'.Next? "]
    assert result.stderr == "Ended: EOF when reading a line\n"
    assert result.returncode == 7

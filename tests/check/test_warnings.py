"""`check` prints warnings without failing, also when it recalls an earlier result."""

from compiler.running import SETTINGS, write_project
from pythonscript.cli import main

BANK = "extends Node\nvar bag := []\nvar worn := {}\nvar coins := 0\n"
SHOP = """from godot.globals import Bank

def buy(item: str) -> None:
    Bank.bag.append(item)
    Bank.worn["hat"] = item
    Bank.coins -= 1
    Bank.bag += [item]
    print(Bank.bag[0], Bank.worn.get("hat"))
"""


def test_changing_a_gdscript_autoloads_container(tmp_path, capsys):
    settings = f'{SETTINGS}\n[autoload]\nBank="*res://bank.gd"\n'
    project = write_project(tmp_path, {"project.godot": settings, "bank.gd": BANK, "shop.py": SHOP})
    for _ in range(2):
        assert main(["check", str(project)]) == 0
        warnings = [line for line in capsys.readouterr().err.splitlines() if "warning" in line]
        assert [line.partition(" gives a copy")[0] for line in warnings] == [
            "shop.py:4: warning: `Bank.bag`",
            "shop.py:5: warning: `Bank.worn`",
        ]

"""In a pack, `x.py` and `x.gd` both load, and share one set of statics."""

import shutil

import pytest

from pythonscript.export.bundle import allows_renaming
from pythonscript.toolchain import find_engine
from pythonscript.toolchain.version import Version
from support.files import write
from support.packs import nyuron, on_release_template, play, run

PRESETS = """[preset.0]
name="Desktop"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/architecture="x86_64"
"""
FILES = {
    "export_presets.cfg": PRESETS,
    "project.godot": """config_version=5
[application]
run/main_scene="res://main.tscn"
[autoload]
Bank="*res://bank.py"
""",
    "main.tscn": """[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[ext_resource type="Script" path="res://niño/pet.py" id="2"]
[ext_resource type="Script" path="res://niño/dog.py" id="3"]
[node name="Main" type="Node"]
script = ExtResource("1")
[node name="Pet" type="Node" parent="."]
script = ExtResource("2")
[node name="Dog" type="Node" parent="."]
script = ExtResource("3")
""",
    "main.gd": """extends Node

const Pet = preload("res://niño/pet.py")


func _ready() -> void:
	var by_other_name: Node = load("res://niño/pet" + ".gd").new()
	print("made ", by_other_name.count(), " ", $Pet is Pet, " ", $Dog.knows($Pet), " ", Bank.pay())
	print("own script ", $Pet.has_own_script(), " ", $Dog is Pet)
	by_other_name.free()
	print("by its other name ", load("res://late" + ".gd").name_of_it(), load("res://lone" + ".gd").NAME)
	if OS.get_cmdline_user_args():
		$Pet.fail()
	get_tree().quit()


func never_called() -> void:
	Bank.pay(1, 2)
""",
    "bank.py": """from godot import Node, exposed

paid = [0]


class Till:
    def ring(self) -> int:
        paid[0] += 1
        return paid[0]


@exposed
class Vault(Node):
    def pay(self) -> int:
        return Till().ring()
""",
    "niño/pet.py": """from godot import Node, exposed, load

made: list[str] = []


@exposed
class Pet(Node):
    def __init__(self) -> None:
        made.append('load("res://niño/pet.gd")')

    def count(self) -> str:
        return f"{len(made)} {made[0]}"

    def has_own_script(self) -> bool:
        return bool(self.get_script() == load("res://niño/pet.py"))

    def fail(self) -> None:
        raise ValueError("on purpose")
""",
    "late.py": """import zebra
import apple

from godot import Node, exposed


@exposed
class Late(Node):
    @staticmethod
    def name_of_it() -> str:
        return "late"
""",
    "lone.py": 'from godot import Node, exposed\n@exposed\nclass Lone(Node):\n    NAME = " lone"\n',
    "zebra.py": 'print("zebra runs")\n',
    "apple.py": """from godot import Node, exposed

print("apple runs")


@exposed
class Apple(Node):
    pass
""",
    "niño/dog.py": """from niño.pet import Pet

from godot import Node, exposed


@exposed
class Dog(Pet):
    def knows(self, other: Node) -> bool:
        return isinstance(other, Pet)
""",
}
MADE = 'made 3 load("res://niño/pet.gd") true true 1\n'
REST = "zebra runs\napple runs\nby its other name late lone\n"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("names")
    write(home / "game", FILES)
    result = nyuron("init", home / "game", "--no-venv", home=home)
    assert result.returncode == 0, result.stdout
    for name, options in {"release": [], "debug": ["--debug"]}.items():
        pack = home / f"{name}.pck"
        result = nyuron("export", "linux", pack, "--project", home / "game", *options, home=home)
        assert result.returncode == 0, result.stdout
    return home


def test_a_release_has_one_class_for_scenes_gdscript_and_python(home):
    assert play(on_release_template(home / "release.pck"), home, "--quit-after", "9").endswith(
        MADE + "own script true true\n" + REST
    )


def test_the_editors_own_export_names_classes_as_the_command_does(home):
    pack = home / "from_editor.pck"
    run([find_engine(), "--headless", "--path", home / "game", "--export-pack", "Desktop", pack], home)
    assert "own script true true" in play(on_release_template(pack), home, "--quit-after", "9")


def test_only_a_release_from_4_6_on_renames_classes():
    assert allows_renaming(False, Version(4, 6))
    assert not allows_renaming(False, Version(4, 5, 1))
    assert not allows_renaming(True, Version(4, 6, 3))


@pytest.mark.parametrize("pack", ["debug", "release"])
def test_the_debug_template_names_the_python_line(home, pack):
    program = shutil.copy(find_engine("debug"), home / f"{pack}.debug")
    printed = run([program, "--headless", "--quit-after", "9", "--", "fail"], home).stdout
    assert MADE in printed and REST in printed and 'File "res://niño/pet.py", line 18' in printed, printed
    assert ("res://niño/pet.gd:" in printed) == (pack == "debug"), printed

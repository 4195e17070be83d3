"""Completion, tooltips and Ctrl+click."""

import random

from editor.inside import bench
from pythonscript.editor import completion, documentation, lookup
from pythonscript.editor.cursor import MARK

HERO = bench.sample("hero.py")
HEAD = """import math
import godot
from godot import Input, InputEventKey, Sprite2D
from godot.globals import Score
"""
LAST_LINE = "        return double(self.lives) // parts"

# What is typed in a method, and some of what is then offered.
OFFERS = {
    "self.¦": "position monitoring body_entered get_node(…) speed hurt said greeting()",
    "x = max(1,\n  self.gree¦": "greeting()",
    "if self.¦": "lives",
    "self.position.¦": "x length() replace(…)",
    "self.hurt.¦": "connect(…) emit(…)",
    "self.target.¦": "rotation",
    "self.said.¦": "upper()",
    "self.get_tree().root.¦": "title",
    'self.hat2 = self.get_node("Hat", Sprite2D)\nself.hat2.¦': "flip_h",
    "for friend in self.friends:\n    friend.¦": "skew",
    "self.get_children()[0].¦": "queue_free()",
    "if isinstance(parts, InputEventKey):\n    parts.¦": "keycode",
    "super().¦": "monitoring",
    "Input.¦": "is_action_pressed(…) MOUSE_MODE_HIDDEN",
    "godot.Key.¦": "KEY_A",
    "Mood.¦": "CALM",
    "Score.¦": "coins",
    "math.¦": "sqrt(…) tau",
    "par¦": "parts",
    "dou¦": "double(…)",
    "whi¦": "while",
    "from godot import Vec¦": "Vector2",
    "from godot import (\n    Node,\n    Tim¦\n)": "Timer",
    "from rules import ¦": "LIVES double",
    "from ru¦": "rules",
    'self.get_node("¦")': '"Hat"',
    'godot.load("res://ma¦")': '"res://main.tscn"',
    'Input.is_action_pressed("¦")': '"jump" "ui_accept"',
    "# self.¦": "",
    'print("self.¦")': "",
    "unknown.¦": "",
    "loop = loop.next\nloop.¦": "",
    "x = 1.¦": "",
}


def in_method(typed):
    return HEAD + HERO.replace(LAST_LINE, "\n".join(f"        {line}" for line in typed.split("\n")))


def offered(text, marked):
    text.cancel_code_completion()
    bench.put_caret(text, marked)
    text.request_code_completion(True)
    return [option["display_text"] for option in text.get_code_completion_options()]


async def check_completion():
    text = await bench.open_script("hero.py")
    kept, wrong = text.text, {}
    for typed, wanted in OFFERS.items():
        names = offered(text, in_method(typed))
        if not set(wanted.split()) <= set(names) or (names and not wanted):
            wrong[typed] = names[:9]
    await bench.save_inside("hero.py", kept)
    assert not wrong


async def check_an_override_is_written_with_its_imports():
    text = await bench.open_script("score.py")
    kept = text.text
    header = "_unhandled_input(self, event: InputEvent) -> None:"
    assert offered(text, kept + "\n    def _unhandled_inp¦")[0] == header
    text.confirm_code_completion()
    await bench.frames()
    assert text.text == kept.replace("Node,", "InputEvent, Node,") + f"\n    def {header}"
    await bench.save_inside("score.py", kept)


async def check_a_call_hint_marks_the_argument():
    marked = in_method('self.position.move_toward(max(1, ","), ¦)').replace("¦", MARK)
    hint = completion.complete(marked, "res://hero.py", None)["call_hint"]
    assert hint == f"move_toward(to: Vector2, {MARK}delta: float{MARK}) -> Vector2"


def place_of(text, part):
    before = text.text.partition(part)[0]
    return before.count("\n"), len(before.rpartition("\n")[2]) + 1


async def check_ctrl_click_leads_to_the_definition():
    text = await bench.open_script("hero.py")
    text.symbol_lookup.emit("double", *place_of(text, "double(self"))
    await bench.frames()
    assert bench.SCRIPTS.get_current_script().resource_path == "res://rules.py"
    text = bench.SCRIPTS.get_current_editor().get_base_editor()
    assert text.get_line(text.get_caret_line()).startswith("def double")


async def check_engine_members_lead_to_the_engines_help():
    found = lookup.look_up(in_method(f"self.rot{MARK}ate(1)"), "res://hero.py")
    assert (found["class_name"], found["class_member"]) == ("Node2D", "rotate")


async def check_docstrings_are_the_help_that_tooltips_show():
    await bench.save_inside("hero.py", bench.read("hero.py").replace("steers", "guides"))
    bench.SCRIPTS.goto_help('class_name:"hero.py"')

    def page():
        shown = [page for page in bench.find("EditorHelp", bench.SCRIPTS) if "hero" in page.name]
        return "".join(label.get_parsed_text() for label in bench.find("RichTextLabel", shown[0]))

    await bench.until(lambda: "What it says, once." in page())
    for docstring in ("whom the player guides", "lands a blow", "in [tiles] a second"):
        assert docstring in page()
    await bench.select(bench.node("Hero"))
    assert bench.inspector()["speed"].tooltip_text.startswith('property|"hero.py"|speed')


async def check_no_half_written_text_raises():
    chance = random.Random(1)
    source = HEAD + HERO + "class A(B): pass\nclass B(A):\n    x: 'B' = A().x\n    y = y.y\n"
    for _ in range(80):
        cut, caret = chance.randrange(len(source)), chance.randrange(len(source))
        noise = chance.choice(["", "(", ")", '"', '"""', ".", "\n", "\\", "é", "[", "\t"])
        broken = source[:cut] + noise + source[cut + chance.randrange(30) :]
        marked = broken[:caret] + MARK + broken[caret:]
        assert "options" in completion.complete(marked, "res://hero.py", None)
        assert "type" in lookup.look_up(marked, "res://hero.py")
        assert documentation.pages("res://hero.py", broken, "")[-1]["name"] == '"hero.py"'

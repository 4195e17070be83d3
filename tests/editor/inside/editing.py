"""The script editor: new scripts, colours, indentation, errors, saving and signal handlers."""

from editor.inside import bench
from godot import EditorInterface, load
from pythonscript.editor import checks
from pythonscript.testing import log

SETTINGS = EditorInterface.get_editor_settings()


async def create_script(base, path):
    bench.SCRIPTS.open_script_create_dialog(base, path.replace(".py", ".gd"))
    dialog = bench.find("ScriptCreateDialog", bench.SCRIPTS)[0]
    languages = bench.find("OptionButton", dialog)[0]
    index = [languages.get_item_text(item) for item in range(languages.item_count)].index("Python")
    languages.select(index)
    languages.item_selected.emit(index)
    await bench.frames()
    dialog.get_ok_button().pressed.emit()
    await bench.frames()
    return load(path)


async def check_a_new_script_comes_from_a_template():
    script = await create_script("Sprite2D", "res://big_bat.py")
    assert "class BigBat(Sprite2D):\n    def _ready(self)" in bench.read("big_bat.py")
    assert script.get_instance_base_type() == "Sprite2D"


async def check_a_new_script_may_extend_a_script_and_have_any_name():
    script = await create_script('"res://hero.py"', "res://2_heroes.py")
    assert script.get_base_script() is load("res://hero.py")
    assert "class My2Heroes(Hero):" in bench.read("2_heroes.py")


async def check_an_editor_script_runs():
    await create_script("EditorScript", "res://job.py")
    await bench.save_inside("job.py", bench.read("job.py") + '        print("the job ran")\n')
    bench.choose("Run")
    assert "the job ran" in log.record.output


async def check_python_is_highlighted():
    text = await bench.open_script("big_bat.py")
    text.text = (
        '@exposed\nclass A(Node):\n    """it\'s\n    if"""\n    def f(self): return self.x + 1e-3  # "no"'
    )

    def colour(line, part):
        changes = text.syntax_highlighter.get_line_syntax_highlighting(line)
        return changes[max(column for column in changes if column <= text.get_line(line).index(part))][
            "color"
        ]

    for line, part, name in [
        (0, "exposed", "gdscript/annotation"),
        (1, "class", "keyword"),
        (1, "Node", "engine_type"),
        (3, "if", "string"),
        (4, "return", "control_flow_keyword"),
        (4, "x", "member_variable"),
        (4, "-3", "number"),
        (4, "no", "comment"),
    ]:
        assert colour(line, part) == SETTINGS.get_setting(f"text_editor/theme/highlighting/{name}_color"), (
            part
        )
    text.set_line(2, "    pass")
    assert colour(4, "return") == SETTINGS.get_setting("text_editor/theme/highlighting/string_color")


async def check_indentation_stays_spaces_whatever_the_settings():
    text = await bench.open_script("big_bat.py")
    SETTINGS.set_setting("text_editor/behavior/indent/size", 8)
    bench.SCRIPTS.propagate_notification(SETTINGS.NOTIFICATION_EDITOR_SETTINGS_CHANGED)
    await bench.frames()
    bench.put_caret(text, "def f() -> None:\n¦pass\n")
    text.do_indent()
    bench.choose("Save All")
    assert bench.read("big_bat.py") == "def f() -> None:\n    pass\n"


async def check_syntax_errors_show_before_saving():
    text = await bench.open_script("big_bat.py")
    for source, line, message in [
        ("A = 1\nB = (\nC = 3\n", "B = (", "'(' was never closed"),
        ("def f():\n    await g()\n", "await g()", "'await' outside async function"),
        ("A = " + "-" * 9000 + "1", None, "cannot parse"),
    ]:
        text.text = source
        bench.pause_typing(text)
        assert bench.marked_lines(text, "mark") == [line or source]
        assert message in bench.messages()
    text.text = "A = 1\n"
    bench.pause_typing(text)
    assert bench.marked_lines(text, "mark") == []


async def check_saving_shows_type_errors_and_what_would_not_export():
    wrong, refused = 'return "many"', "import numpy"
    source = f"{refused}\n\n\ndef count() -> int:\n    {wrong}\n"
    text = await bench.save_inside("big_bat.py", source)
    await bench.frames(3)
    assert checks.is_running()  # And yet frames go by.
    await bench.until(lambda: bench.marked_lines(text, "mark"), seconds=200)
    assert (bench.marked_lines(text, "mark"), bench.marked_lines(text, "warning")) == ([wrong], [refused])
    assert "Incompatible return value" in bench.messages() and "`numpy`" in bench.messages()

    text.text = "\n\n" + source.replace(wrong, "return 1")
    bench.pause_typing(text)
    assert (bench.marked_lines(text, "mark"), bench.marked_lines(text, "warning")) == ([], [refused])

    before = text.text
    for panel in bench.find("RichTextLabel", bench.SCRIPTS.get_current_editor()):
        if "[Ignore]" in panel.get_parsed_text():
            panel.meta_clicked.emit({"line": 3, "code": "export"})
    assert text.text != before
    await bench.until(lambda: text.text == before)
    bench.choose("Save")


async def check_connecting_a_signal_writes_a_handler_in_the_class():
    before = bench.read("hero.py")
    await bench.select(bench.node("Hero"))
    row = next(row for label, row in bench.signal_rows().items() if label.startswith("body_shape_entered"))
    row.select(0)
    row.get_tree().item_activated.emit()
    await bench.frames()
    bench.find("ConnectDialog")[0].get_ok_button().pressed.emit()
    await bench.frames()
    handler = (
        "    def _on_body_shape_entered(self, body_rid: RID, body: Node2D, body_shape_index: int, "
        "local_shape_index: int) -> None:\n        pass\n"
    )
    expected = before.replace("\n\ndef describe", f"\n{handler}\n\ndef describe")
    assert bench.read("hero.py") == expected.replace("    Area2D,", "    RID,\n    Area2D,")
    assert bench.node("Hero").has_method("_on_body_shape_entered")
    assert len(bench.node("Hero").get_signal_connection_list("body_shape_entered")) == 1

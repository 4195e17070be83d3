"""Godot's own debugger and profiler, on a game that the editor starts."""

from editor.inside import bench
from godot import EditorInterface


def debugger():
    return bench.find("ScriptEditorDebugger")[0]


def press(*labels):
    [button] = [b for b in bench.find("Button", debugger()) if b.tooltip_text in labels or b.text in labels][
        :1
    ]
    if button.toggle_mode:
        button.button_pressed = not button.button_pressed
    button.pressed.emit()


def stack():
    """As the Stack Frames list has it: the function and the text of the line."""
    tree = next(t for t in bench.find("Tree", debugger()) if t.get_column_title(0) == "Stack Frames")
    frames = [row.get_metadata(0) for row in bench.rows(tree.get_root())]
    return [
        (frame["function"], bench.read(frame["file"][6:]).split("\n")[frame["line"] - 1].strip())
        for frame in frames
    ]


def variables(inspector=None):
    inspector = inspector or bench.find("EditorDebuggerInspector", debugger())[0]
    rows = bench.find("EditorProperty", inspector)
    return {row.get_edited_property(): row.get_edited_object().get(row.get_edited_property()) for row in rows}


async def stop_after(button):
    before = stack()
    press(button)
    await bench.until(lambda: stack() not in ([], before))
    await bench.frames()
    return stack()[0]


async def set_breakpoint(line, enabled=True, name="walker.py"):
    text = await bench.open_script(name)
    text.set_line_as_breakpoint([each.strip() for each in text.text.split("\n")].index(line), enabled)


async def check_a_breakpoint_set_before_the_run_stops_it():
    EditorInterface.stop_playing_scene()
    bench.save_outside("rules.py", bench.sample("rules.py"))
    await set_breakpoint("stride = max(")
    EditorInterface.play_custom_scene("res://walk.tscn")
    assert await bench.until(stack) == [("_process", "stride = max(")]
    shown = await bench.until(variables)
    assert (shown["Locals/moods"][0], shown["Members/steps"]) == ("Mood.CALM", 0)
    assert shown["Members/bag"] == {"class": "Bag", "coins": str(1 << 70)}
    assert "Members/self" in shown


async def check_steps_go_into_over_and_out_of_both_languages():
    assert await stop_after("Step Into") == ("double", "return number * 2")
    assert [function for function, _ in stack()] == ["double", "_process"]
    await bench.until(lambda: variables().get("Locals/number") == 3)
    assert await stop_after("Step Over") == ("_process", "self.steps += stride")
    assert await stop_after("Step Over") == ("_process", "self.helper.relay(self)")
    assert await stop_after("Step Into") == ("relay", "to.echo()")
    assert await stop_after("Step Into") == ("echo", "self.echoed = True")
    assert await stop_after("Step Over") == ("_process", "self.steps += 1")
    assert await stop_after("Continue") == ("_process", "stride = max(")
    await bench.until(lambda: variables().get("Members/steps") == 7)
    assert await stop_after("Step Over") == ("_process", "self.steps += stride")


async def check_a_step_out_of_gdscript_stops_in_its_python_caller():
    await set_breakpoint("stride = max(", False)
    press("Continue")
    await bench.until(lambda: not stack())
    await bench.frames(30)
    await set_breakpoint("to.echo()", name="helper.gd")
    assert (await bench.until(stack))[0] == ("relay", "to.echo()")
    await set_breakpoint("to.echo()", False, "helper.gd")
    assert await stop_after("Step Over") == ("_process", "self.steps += 1")
    press("Continue")
    await bench.until(lambda: not stack())


async def check_a_breakpoint_set_during_the_run_stops_it():
    await set_breakpoint("self.echoed = True")
    assert await bench.until(stack) == [
        ("echo", "self.echoed = True"),
        ("_process", "self.helper.relay(self)"),
    ]
    await set_breakpoint("self.echoed = True", False)
    press("Continue")
    await bench.until(lambda: not stack())


async def check_the_remote_inspector_shows_plain_fields():
    dock = bench.find("SceneTreeDock")[0]
    next(button for button in bench.find("Button", dock) if button.text == "Remote").pressed.emit()
    tree = bench.find("EditorDebuggerTree", dock)[0]
    [row] = await bench.until(lambda: [r for r in bench.rows(tree.get_root()) if r.get_text(0) == "Walker"])
    tree.set_selected(row, 0)
    tree.multi_selected.emit(row, 0, True)
    await bench.until(lambda: variables(EditorInterface.get_inspector()).get("Members/steps", 0) > 7)
    assert variables(EditorInterface.get_inspector())["Members/bag (Python)"]["class"] == "Bag"


async def check_the_profiler_lists_python_functions():
    profiler = bench.find("EditorProfiler", debugger())[0]
    start = next(button for button in bench.find("Button", profiler) if button.text == "Start")
    start.button_pressed = True
    start.pressed.emit()

    def calls():
        return {
            row.get_text(0): row.get_text(2) for row in bench.rows(bench.find("Tree", profiler)[0].get_root())
        }

    await bench.until(lambda: {"Walker._process", "double", "relay"} <= calls().keys())
    assert calls()["double"] == calls()["Walker._process"] == "1"


async def check_an_exception_pauses_with_its_variables():
    bench.save_outside("rules.py", bench.sample("rules.py").replace("number * 2", "2 // (number - 3)"))
    assert await bench.until(stack) == [("double", "return 2 // (number - 3)"), ("_process", "double(3),")]
    await bench.until(lambda: variables().get("Locals/number") == 3)
    labels = bench.find("RichTextLabel", debugger()) + bench.find("Label", debugger())
    assert any("ZeroDivisionError" in label.text for label in labels)
    EditorInterface.stop_playing_scene()
    bench.save_outside("rules.py", bench.sample("rules.py"))

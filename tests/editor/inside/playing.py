"""The game that the editor starts."""

from editor.inside import bench
from godot import EditorInterface
from pythonscript.testing import log


def printed(line):
    return any(
        line in label.get_parsed_text() for label in bench.find("RichTextLabel", bench.find("EditorLog")[0])
    )


async def check_the_game_runs_with_the_inspectors_values():
    bench.node("Hero").set("speed", 6.5)
    bench.saved_node("Hero")
    EditorInterface.play_main_scene()
    await bench.until(lambda: printed("speed is 6.5") and printed("hello"))


async def check_saves_reach_the_running_game():
    log.expected.append("SyntaxError")
    source = bench.read("hero.py")
    await bench.save_inside("hero.py", source + "def (:\n")
    await bench.save_inside("hero.py", source.replace('"hello"', '"from inside"'))
    await bench.until(lambda: printed("from inside"))
    bench.save_outside("hero.py", source.replace('"hello"', '"from outside"'))
    await bench.until(lambda: printed("from outside"))


async def select_error(part):
    def matching():
        trees = bench.find("Tree", bench.find("ScriptEditorDebugger")[0])
        return [
            row
            for tree in trees
            if tree.columns == 2
            for row in bench.rows(tree.get_root())
            if part in row.get_text(1)
        ]

    row = (await bench.until(matching))[0]
    await bench.open_script("score.py")
    row.uncollapse_tree()
    row.select(0)
    await bench.frames()
    text = bench.SCRIPTS.get_current_editor().get_base_editor()
    return bench.SCRIPTS.get_current_script().resource_path, text.get_line(text.get_caret_line()).strip()


async def check_an_error_in_the_debugger_leads_to_its_line():
    failing = "self.set_process(False); self.move_child(self, 0); return str(double(0))"
    bench.save_outside("rules.py", bench.read("rules.py").replace("number * 2", "2 // number"))
    await bench.until(lambda: "2 // number" in bench.load("res://rules.py").source_code)
    bench.SCRIPTS.notification(bench.SCRIPTS.NOTIFICATION_APPLICATION_FOCUS_IN)
    await bench.save_inside("hero.py", bench.read("hero.py").replace('return "from outside"', failing))
    assert await select_error("ZeroDivisionError") == ("res://rules.py", "return 2 // number")
    assert await select_error("@ greeting()") == ("res://hero.py", failing)
    assert await select_error("Child is not a child") == ("res://hero.py", failing)

"""What a script may do wrong, or on several threads, without killing the engine."""

import re

import pytest

from support.projects import SCENE, make_project, run

PERTURBED = {"MALLOC_PERTURB_": "165"}
REFUSED = "is in use and cannot be freed now; use queue_free()"
VICTIMS = {
    "self": "self",
    "parent": "self.get_parent()",
    "sibling": "self.get_parent().get_child(1)",
}
CASES = [
    *((method, "self") for method in ("__init__", "_notification", "_process", "_physics_process", "_set")),
    *((method, victim) for method in ("_enter_tree", "_ready", "_exit_tree") for victim in VICTIMS),
    ("_process", "parent"),
]


def test_freeing_what_the_engine_is_using_is_an_error(tmp_path):
    script = """
        from godot import Node, exposed
        @exposed
        class Doomed(Node):
            tried = False
            def {0}(self, *_):
                if not self.tried:
                    self.tried = True
                    self.die()
            def die(self):
                try:
                    {1}.free()
                except RuntimeError as error:
                    print("{0} {2}:", error)
    """
    main = f"""
        extends Node
        func _ready():
            for number in {len(CASES)}:
                var parent := Node.new()
                parent.add_child(Node.new())
                parent.add_child(Node.new())
                parent.get_child(0).set_script(load("res://case%d.py" % number))
                parent.get_child(0).set("unknown", 1)
                add_child(parent)
                for frame in 3: await get_tree().process_frame
                parent.free()
            print("survived")
            get_tree().quit()
    """
    files = {f"case{n}.py": script.format(method, VICTIMS[who], who) for n, (method, who) in enumerate(CASES)}
    done = run(make_project(tmp_path, {"main.gd": main, **files}), **PERTURBED)
    refusals = [line.partition(":")[0] for line in done.stdout.splitlines() if REFUSED in line]
    assert refusals == [f"{method} {who}" for method, who in CASES], done.stdout
    assert (done.stdout.splitlines()[-1], done.returncode) == ("survived", 0)


def test_gdscript_gets_the_types_that_it_was_told_of(tmp_path):
    sloppy = """
        from godot import Gradient, Node, Node2D, Vector2, export, exposed
        @exposed
        class Sloppy(Node):
            speed = export(float)
            def __init__(self) -> None: self.speed = 2
            def whole(self) -> float: return 1
            def raises(self) -> str: raise ValueError("no")
            def forgets(self) -> list[int]: pass
            def mistakes(self) -> Node2D: return Gradient()
            def goes(self) -> str: self.free()
            @staticmethod
            def fails() -> str: raise ValueError("no")
    """
    main = """
        extends Node
        const Sloppy = preload("sloppy.py")
        func _ready():
            var one: Sloppy = load("res://heir.py").new()
            print("= ", one.whole() + 0.5, " ", one.speed + 0.5, " ", one.raises() + Sloppy.fails() + "!")
            print("= ", one.forgets() + [1], " ", one.mistakes() == null, " ", one.goes() + "!")
            get_tree().quit()
    """
    heir = "from godot import exposed\nfrom sloppy import Sloppy\n@exposed\nclass Heir(Sloppy): pass\n"
    done = run(make_project(tmp_path, {"main.gd": main, "sloppy.py": sloppy, "heir.py": heir}), **PERTURBED)
    printed = [line for line in done.stdout.splitlines() if line.startswith("= ")]
    assert (printed, done.returncode) == (["= 1.5 2.5 !", "= [1] true !"], 0), done.stdout
    assert "Sloppy.forgets gave NoneType" in done.stdout and "Sloppy.mistakes gave Gradient" in done.stdout


def test_a_missing_node_is_an_error_at_its_onready(tmp_path):
    source = (
        "from godot import Node, exposed, onready\n@exposed\nclass Main(Node):\n    eye = onready('Eye')\n"
    )
    printed = run(make_project(tmp_path, {"main.py": source}), "--quit-after", "2").stdout
    assert 'has no node "Eye"' in printed and "at: eye (res://main.py:4)" in printed, printed


def test_what_the_engine_is_done_with_can_be_freed(tmp_path):
    source = """
        from godot import Node, exposed, is_instance_valid
        @exposed
        class Main(Node):
            def _enter_tree(self):
                self.drop(Node())
            def drop(self, child):
                self.add_child(child)
                child.free()
                print(is_instance_valid(child), self.get_child_count())
            async def _ready(self):
                self.drop(Node())
                tree = self.get_tree()
                await tree.process_frame
                self.free()
                print(is_instance_valid(self))
                tree.quit()
    """
    assert run(make_project(tmp_path, {"main.py": source}), **PERTURBED).stdout == "False 0\nFalse 0\nFalse\n"


@pytest.mark.parametrize(
    "again",
    [
        "self.rang.emit()",
        "self.call('again')",
        "self.set('depth', 0)",
        "self.notification(9000)",
        "Node().set_script(self.get_script())",
    ],
)
@pytest.mark.parametrize("start", ["self.again()", "t = Thread(); t.start(self.aside); t.wait_to_finish()"])
def test_recursion_past_a_raised_limit_is_an_error(tmp_path, again, start):
    source = f"""
        import sys
        from godot import Node, Thread, exposed, signal
        sys.setrecursionlimit(1_000_000)
        started = []
        @exposed
        class Main(Node):
            rang = signal()
            def __init__(self):
                if started: self.again()
            def _notification(self, what):
                if what == 9000: self.again()
            depth = property(None, lambda self, _: self.again())
            def again(self):
                {again}
            def aside(self):
                Thread.set_thread_safety_checks_enabled(False)
                self.again()
            def _ready(self):
                self.rang.connect(self.again)
                started.append(True)
                {start}
                print("survived")
                self.get_tree().quit()
    """
    done = run(make_project(tmp_path, {"main.py": source}))
    assert "SCRIPT ERROR: RecursionError" in done.stdout, done.stdout[-2000:]
    assert ("\nsurvived\n" in done.stdout, done.returncode) == (True, 0)


@pytest.mark.parametrize("kind", ["Node", "Resource"])
@pytest.mark.parametrize("path", ['"res://shared.tres"', '"res://" + "shared.tres"'])
def test_scripts_that_share_a_slow_module_load_in_the_background(tmp_path, kind, path):
    suffix = "tscn" if kind == "Node" else "tres"
    resource = """[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://{script}" id="1"]
[resource]
script = ExtResource("1")
"""
    main = f"""
        extends Node
        func _ready():
            for number in 3: ResourceLoader.load_threaded_request("res://part%d.{suffix}" % number, "", true)
            for number in 3:
                var part = ResourceLoader.load_threaded_get("res://part%d.{suffix}" % number)
                if part is PackedScene:
                    part = part.instantiate()
                    add_child(part)
                print(part.points)
            get_tree().quit()
    """
    files = {
        "main.gd": main,
        "shared.tres": '[gd_resource type="Gradient" format=3]\n[resource]\n',
        "slow.py": f"import time, godot\nprint('once')\ntime.sleep(0.05)\nSHARED = godot.load({path})\n",
    }
    for number in range(3):
        files[f"part{number}.{suffix}"] = (SCENE if kind == "Node" else resource).format(
            script=f"part{number}.py"
        )
        files[f"part{number}.py"] = f"""
            from godot import {kind}, exposed
            from slow import SHARED
            @exposed
            class Part({kind}):
                points = SHARED.get_point_count()
        """
    project = make_project(
        tmp_path, files, "[threading]\nworker_pool/max_threads=4\nworker_pool/low_priority_thread_ratio=0.75"
    )
    for _ in range(2):
        # Now and then the engine's loader races with itself: it waits twice for a task, or leaks an object.
        printed = re.sub(r"ERROR: Invalid Task ID\n.*\n", "", run(project).stdout)
        assert printed.partition("WARNING: ObjectDB instances leaked")[0] == "once\n2\n2\n2\n"

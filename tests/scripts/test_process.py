"""Whole runs of the engine: errors, threads, memory and missing files."""

import re
import sys

import pytest

from support.projects import SCENE, make_project, run


def test_exceptions_log_their_line_and_the_game_goes_on(tmp_path):
    source = """\
        from godot import Node, export, exposed, signal
        @exposed
        class Main(Node):
            rang = signal()
            @export(int)
            def size(self): return 0
            @size.setter
            def size(self, value): raise ValueError("in a setter")
            def _on_rang(self): raise KeyError("in a handler")
            def _ready(self):
                self.set("size", 1)
                self.rang.connect(self._on_rang)
                self.rang.emit()
                1 / 0
            def _process(self, delta):
                print("still running")
                raise SystemExit(3)
    """
    done = run(make_project(tmp_path, {"main.py": source}))
    assert re.findall(r"SCRIPT ERROR: (\w+)", done.stdout) == ["ValueError", "KeyError", "ZeroDivisionError"]
    assert re.findall(r"at: (\w+) \(res://main.py:(\d+)\)", done.stdout) == [
        ("size", "8"),
        ("_on_rang", "9"),
        ("_ready", "14"),
    ]
    assert 'File "res://main.py", line 14' in done.stdout
    assert ("still running" in done.stdout, done.returncode) == (True, 3)


def test_the_game_quits_while_a_thread_is_reporting(tmp_path):
    source = """
        import threading, time
        import numpy
        from godot import Node, exposed
        @exposed
        class Main(Node):
            def _ready(self):
                self.reports = 0
                threading.Thread(target=self.work).start()
            def work(self):
                try:
                    while True:
                        self.call_deferred("report", numpy.arange(4).sum())
                        time.sleep(0.001)
                except ReferenceError:
                    while True:
                        pass
            def report(self, total):
                self.reports += 1
                if self.reports == 5:
                    print("heard", total)
                    self.get_tree().quit()
    """
    done = run(make_project(tmp_path, {"main.py": source}))
    assert (done.stdout, done.returncode) == ("heard 6\n", 0)


@pytest.mark.parametrize(
    "name", ["platform.py", "json/hero.py", "v1.2/el cangrejo-añil.py", "scripts/class/hero.py"]
)
def test_a_script_may_have_a_name_that_python_cannot_import(tmp_path, name):
    hero = """
        import json, platform
        from godot import Node, exposed
        @exposed
        class Hero(Node):
            def greet(self): return json.dumps(platform.python_implementation())
    """
    main = f"""
        extends Node
        func _ready():
            add_child(load("res://{name}").new())
            print(get_child(0).greet())
            get_tree().quit()
    """
    assert run(make_project(tmp_path, {"main.gd": main, name: hero})).stdout == '"CPython"\n'


def test_objects_left_in_module_globals_do_not_leak_at_exit(tmp_path):
    source = """
        from godot import Image, ImageTexture, Node, PackedByteArray, exposed
        kept = [ImageTexture.create_from_image(Image.create_empty(4, 4, False, 0)), PackedByteArray(b"a")]
        @exposed
        class Main(Node):
            async def _ready(self):
                kept.append(self.get_script())
                self.get_tree().quit()
                await self.get_tree().create_timer(100).timeout
    """
    done = run(make_project(tmp_path, {"main.py": source}), "--verbose")
    assert not re.search("ERROR|leaked|Orphan|unclaimed", done.stdout), done.stdout
    assert done.returncode == 0


MEASURED = """
    import gc, sys
    from godot import *
    def measure():
        gc.collect()
        objects = Performance.get_monitor(Performance.OBJECT_COUNT)
        return OS.get_static_memory_usage(), sys.getallocatedblocks(), objects
"""


def assert_flat(output):
    before, after = (map(float, line.split()) for line in output.splitlines())
    engine_bytes, python_blocks, objects = (late - early for early, late in zip(before, after, strict=True))
    # One leaked allocation a round would be at least 9,000 blocks, or 144,000 bytes.
    assert (engine_bytes < 50_000, python_blocks < 1000, objects) == (True, True, 0), output


def test_images_and_byte_arrays_pass_each_way_without_leaking(tmp_path):
    main = """
        extends Node
        func echo(value): return value
        func _ready():
            var other = load("res://other.py").new()
            for round in 10001:
                other.echo(Image.create_empty(8, 8, false, 0))
                other.echo(PackedByteArray([1, 2, 3]))
                other.send(self)
                if round in [1000, 10000]: other.report()
            get_tree().quit()
    """
    other = """
    @exposed
    class Other(RefCounted):
        def echo(self, value): return value
        def report(self): print(*measure())
        def send(self, to):
            assert to.echo(Image.create_empty(8, 8, False, 0)).get_width() == 8
            assert bytes(to.echo(b"x" * 1000)) == b"x" * 1000
    """
    files = {"main.gd": main, "other.py": MEASURED + other}
    assert_flat(run(make_project(tmp_path, files)).stdout)


def test_100000_frames_of_creating_and_freeing_nodes_keep_memory_flat(tmp_path):
    spark = """
        from godot import Node2D, Resource, export, exposed, signal
        @exposed
        class Spark(Node2D):
            never = signal()
            tags = export(list[str])
            async def _ready(self):
                self.fuel = Resource()
                self.get_parent().renamed.connect(lambda: self.hide())
                self.queue_free()
                await self.get_parent().tree_exited
    """
    main = """
    from spark import Spark
    @exposed
    class Main(Node):
        frames = 0
        def _process(self, delta):
            self.frames += 1
            if self.frames in (10_000, 100_000):
                print(*measure())
            if self.frames == 100_000:
                self.get_tree().quit()
            self.add_child(Spark())
    """
    assert_flat(run(make_project(tmp_path, {"main.py": MEASURED + main, "spark.py": spark})).stdout)


@pytest.mark.parametrize(
    "missing",
    [
        "bin/python.cfg",
        "bin/libpythonscript_core.*",
        "bin/api.tables",
        "python/*/runtime/tasks.py",
        "libpython",
    ],
)
def test_a_missing_runtime_file_gives_one_clear_error(tmp_path, missing):
    project = make_project(tmp_path, {"main.gd": "extends Node\nfunc _ready(): get_tree().quit()"})
    addon = project / "addons/pythonscript"
    if missing == "libpython":
        (addon / "bin/python.cfg").write_text(
            f"libpython={tmp_path}/libpython3.so\nexecutable={sys.executable}\n"
        )
        name = "libpython3.so"
    else:
        file = next(addon.glob(missing))
        file.unlink()
        name = file.stem
    done = run(project)
    errors = re.findall("ERROR: .*", done.stdout)
    assert len(errors) == 1, done.stdout
    assert re.search(f"Python is not available.*{name}.*Run `./run edit`", errors[0])
    assert done.returncode == 0


def test_scenes_with_scripts_load_on_worker_threads(tmp_path):
    main = """
        from godot import Node, ResourceLoader, exposed
        @exposed
        class Main(Node):
            def _ready(self):
                paths = [f"res://part{number}.tscn" for number in range(8)]
                for path in paths:
                    ResourceLoader.load_threaded_request(path, use_sub_threads=True)
                for path in paths:
                    self.add_child(ResourceLoader.load_threaded_get(path).instantiate())
                print(sum(child.number for child in self.get_children()))
                self.get_tree().quit()
    """
    part = """
        from godot import Sprite2D, Color, Transform2D, exposed, load
        @exposed
        class Part(Sprite2D):
            number = {}
    """
    files = {"main.py": main}
    for number in range(8):
        files[f"part{number}.py"] = part.format(number)
        files[f"part{number}.tscn"] = SCENE.format(script=f"part{number}.py").replace('"Node"', '"Sprite2D"')
    assert run(make_project(tmp_path, files)).stdout == "28\n"


def test_endless_recursion_through_the_engine_is_an_error_and_not_a_crash(tmp_path):
    source = """
        from godot import Node, exposed, signal
        @exposed
        class Main(Node):
            again = signal()
            def _on_again(self): self.again.emit()
            def _ready(self):
                self.again.connect(self._on_again)
                self.again.emit()
                print("survived")
                self.get_tree().quit()
    """
    done = run(make_project(tmp_path, {"main.py": source}))
    assert "SCRIPT ERROR: RecursionError" in done.stdout
    assert (done.stdout.splitlines()[-1], done.returncode) == ("survived", 0)

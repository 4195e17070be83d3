import gc
from pathlib import Path

import pytest

import godot
from godot import Node, Node2D, Sprite2D, Vector2
from tests.scripts.fixtures.ball import Ball, Mood
from tests.scripts.fixtures.beach_ball import BeachBall
from tests.scripts.fixtures.item import Item

FIXTURES = "res://tests/scripts/fixtures"


def objects():
    return godot.Performance.get_monitor(godot.Performance.OBJECT_COUNT)


def test_a_scene_sets_exports_after_init(engine):
    ball = Ball()
    ball.speed, ball.mood, ball.tags, ball.size = 7.0, Mood.GLAD, ["a"], 3
    friend = Node2D()
    ball.add_child(friend)
    friend.owner = ball
    ball.friend = friend
    scene = godot.PackedScene()
    scene.pack(ball)
    ball.free()
    godot.ResourceSaver.save(scene, "user://ball.tscn")

    loaded = engine.add(godot.load("user://ball.tscn").instantiate())
    assert type(loaded) is Ball
    assert (loaded.speed_at_init, loaded.speed, loaded.tags, loaded.size) == (1.5, 7, ["a"], 3)
    assert loaded.mood is Mood.GLAD
    assert loaded.friend is loaded.get_child(0)


def test_instances_do_not_share_a_default_list(engine):
    engine.add(Ball()).tags.append("mine")
    assert engine.add(Ball()).tags == []


def test_gdscript_creates_attaches_and_duplicates(engine, gdscript):
    user = gdscript(f"""
        func make():
            var script = load("{FIXTURES}/ball.py")
            var made = script.new("hi")
            made.speed = 4
            made.bounces += 2
            var sprite = Sprite2D.new()
            sprite.set_script(script)
            var copy = made.duplicate()
            return [made, copy, sprite, made.kick(3), made.double(4), is_instance_of(made, script)]
    """).new()
    made, copy, sprite, kicked, doubled, is_ball = user.make()
    for node in (made, copy, sprite):
        engine.add(node)
    assert (made.word, made.bounces, kicked, doubled, is_ball) == ("hi", 5, 5, 8, True)
    assert (type(copy), repr(copy.speed), copy.bounces) == (Ball, "4.0", 0)
    assert isinstance(sprite, Ball)
    assert isinstance(sprite, Sprite2D)


def test_a_script_may_extend_a_script(engine):
    ball = engine.add(BeachBall())
    assert (ball.call("kick", 1), ball.speed, ball.has_signal("kicked")) == (2, 1.5, True)
    assert ball.get_script().get_base_script() is godot.load(f"{FIXTURES}/ball.py")


def test_removing_the_script_keeps_the_object(engine):
    ball = engine.add(Ball())
    ball.set_script(None)
    assert (type(ball), hasattr(ball, "speed"), ball.position) == (Node2D, False, Vector2.ZERO)


def test_a_script_on_the_wrong_class_is_refused(engine):
    engine.expect_error("extends Node2D, so it cannot be the script of a Node")
    node = engine.add(Node())
    node.set_script(godot.load(f"{FIXTURES}/ball.py"))
    assert type(node) is Node


def test_the_engine_lists_the_members(engine):
    ball = engine.add(Ball())
    kick = next(method for method in ball.get_method_list() if method["name"] == "kick")
    kicked = next(signal for signal in ball.get_signal_list() if signal["name"] == "kicked")
    exports = [p["name"] for p in ball.get_script().get_script_property_list() if p["type"]]
    assert [(a["name"], a["type"]) for a in kick["args"]] == [("times", godot.TYPE_INT)]
    assert [a["name"] for a in kicked["args"]] == ["times", "by"]
    assert exports == ["speed", "mood", "tags", "friend", "size"]
    assert ball.property_get_revert("speed") == 1.5
    ball.set("metadata/note", 1)
    assert ball.get_meta("note") == 1


def test_a_field_may_shadow_an_engine_method(engine, python, gdscript):
    node = python("""
        @exposed
        class Game(Node):
            def __init__(self):
                self.is_processing_input = "mine"
    """).new()
    reader = gdscript("func read(node): return [node.is_processing_input, node.is_processing_input()]").new()
    assert reader.read(engine.add(node)) == ["mine", False]


async def test_callbacks_and_notifications_arrive(engine, python):
    node = python("""
        @exposed
        class Mover(Node2D):
            def __init__(self):
                self.heard = []
            def _notification(self, what):
                self.heard.append(what)
            def _process(self, delta):
                self.position += Vector2(60, 0) * delta
            def __str__(self):
                return "a mover"
    """).new()
    engine.add(node)
    await engine.frames(10)
    assert node.position.x == pytest.approx(10)
    assert Node.NOTIFICATION_READY in node.heard
    assert godot.str(node) == "a mover"


def test_a_freed_scripts_fields_raise():
    ball = Ball()
    ball.free()
    with pytest.raises(ReferenceError):
        _ = ball.bounces


def test_a_lambda_over_self_is_disconnected_with_its_node(engine):
    source, ball = engine.add(Node()), Ball()
    ball.watch(source)
    source.name = "Once"
    assert ball.bounces == 1
    ball.free()
    assert not source.renamed.has_connections()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("class A(Node):\n x = export(set)", "cannot export set"),
        ("class A(Node):\n x = export(str, range=(0, 1))", "`range` is for int or float, not str"),
        ("class A(Node):\n x = export(int, rnage=(0, 1))", "has no option `rnage`"),
        ("class A(Node):\n x = export(__import__('enum').Flag('F', 'A B'))", "cannot export the Flag F"),
        ("class A(Node):\n ready = False", "'ready' is a signal of Node; give the field another name"),
        ("class A(Node):\n renamed = export(bool)", "'renamed' is a signal of Node"),
        ("class A(Node):\n name = export(str)", "Node has a property of that name"),
        ("class A: pass", "extends an engine class"),
        ("class A(Node): pass\n@exposed\nclass B(Node): pass", "only one @exposed class"),
    ],
)
def test_a_bad_declaration_is_explained(engine, body, message):
    engine.expect_error(message)
    script = godot.PythonScript()
    script.source_code = f"from godot import Node, export, exposed\n@exposed\n{body}"
    assert script.reload() == godot.ERR_PARSE_ERROR


def test_a_class_that_is_not_exposed_cannot_be_created():
    class Bare(Node):
        pass

    with pytest.raises(TypeError, match="needs @exposed"):
        Bare()


@pytest.mark.parametrize(
    ("encoding", "newline", "problem"),
    [
        ("utf-8-sig", "\r\n", None),
        ("utf-8", "\r", None),
        ("utf-16", "\r\n", "save it as UTF-8"),
        ("latin-1", "\n", r"(?s)not valid UTF-8.*\.py:4"),
    ],
)
def test_a_script_as_people_save_it(engine, encoding, newline, problem):
    source = 'from godot import Resource, exposed\n@exposed\nclass A(Resource):\n\taño = "ñ"\n'
    path = f"user://saved as {encoding}.py"
    Path(godot.ProjectSettings.globalize_path(path)).write_text(source, encoding, newline=newline)
    if problem:
        engine.expect_error(problem)
    script = godot.load(path)
    assert script.can_instantiate() == (problem is None)
    assert problem or script.new().get("año") == "ñ"
    if problem:
        found = godot.FileAccess.get_file_as_bytes(path)
        engine.expect_error("was not saved")
        for text in (script.source_code, "A = 1\n"):
            script.source_code = text
            assert godot.ResourceSaver.save(script, path) != godot.OK
        assert godot.FileAccess.get_file_as_bytes(path) == found
        Path(godot.ProjectSettings.globalize_path(path)).write_text(source, "utf-8")
        godot.ResourceLoader.load(path, cache_mode=godot.ResourceLoader.CACHE_MODE_REPLACE)
        assert script.new().get("año") == "ñ"


def test_a_resource_is_saved_and_loaded():
    item = Item()
    item.price, item.part = 12, Item()
    item.part.price = 3
    assert godot.ResourceSaver.save(item, "user://item.tres") == godot.OK
    loaded = godot.ResourceLoader.load("user://item.tres", cache_mode=godot.ResourceLoader.CACHE_MODE_IGNORE)
    assert (type(loaded), loaded.price, loaded.part.price) == (Item, 12, 3)
    assert loaded is not item


def test_a_refcounted_lives_while_either_side_holds_it(gdscript):
    holder, item = gdscript("var held").new(), Item()
    item.note = "plain attribute"
    number, holder.held = item.get_instance_id(), item
    del item
    gc.collect()
    item = holder.held
    holder.held = None
    assert item.note == "plain attribute"
    del item
    assert not godot.is_instance_id_valid(number)


def test_refcounteds_made_by_gdscript_are_freed_as_it_goes(gdscript):
    peak = gdscript(f"""
        func peak():
            var script = load("{FIXTURES}/item.py")
            for i in 2000:
                script.new().price = i
            return Performance.get_monitor(Performance.OBJECT_COUNT)
    """).new()
    before = objects()
    assert peak.peak() < before + 5


def test_a_cycle_of_refcounteds_that_only_python_holds_is_collected():
    first, second = Item(), Item()
    first.part, second.part = second, first
    number = first.get_instance_id()
    del first, second
    gc.collect()
    assert not godot.is_instance_id_valid(number)


def test_a_field_cannot_hide_a_signal(engine):
    ball = engine.add(Ball())
    with pytest.raises(AttributeError, match="'ready' is a signal of Node; give the field another name"):
        ball.ready = False
    assert type(ball.ready) is godot.Signal

import json
import threading

import pytest

import godot
from godot import Control, Label, Node, Node2D, Sprite2D, Vector2
from pythonscript.toolchain import api_dir


def test_every_name_in_the_dump_can_be_imported():
    api = json.loads((api_dir() / "extension_api.json").read_bytes())
    for entry in api["classes"]:
        found = getattr(godot, entry["name"])
        cls = found if isinstance(found, type) else type(found)
        members = [m["name"] for kind in ("methods", "properties", "signals") for m in entry.get(kind, [])]
        assert [name for name in members if not hasattr(cls, name) and not hasattr(cls, f"{name}_")] == []
    for function in api["utility_functions"]:
        assert callable(getattr(godot, function["name"]))
    assert godot.KEY_A == godot.Key.KEY_A == 65
    assert Node.ProcessMode.PROCESS_MODE_ALWAYS == Node.PROCESS_MODE_ALWAYS == 3
    assert godot.Variant.Type.TYPE_INT == 2
    with pytest.raises(ImportError):
        from godot import Nodee  # noqa: F401


def test_properties_methods_and_keywords(engine):
    label = engine.add(Label.new())
    label.text, label.offset_left, label.anchor_top = "ñandú", 4, 0.5
    assert (label.get_text(), label.get_offset(godot.SIDE_LEFT), label.anchor_top) == ("ñandú", 4, 0.5)
    label.add_child(Node(), internal=Node.INTERNAL_MODE_BACK)
    assert (label.get_child_count(), label.get_child_count(include_internal=True)) == (0, 1)
    assert godot.lerpf(from_=0, to=10, weight=0.5) == 5
    assert godot.max(1, 5.5, 3) == 5.5
    assert godot.Image.create_empty(2, 3, False, godot.Image.FORMAT_L8).get_size() == godot.Vector2i(2, 3)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda node: node.rotate("a"), r"Node2D.rotate\(\) argument 'radians' must be float, not str"),
        (lambda node: node.rotate(), r"Node2D.rotate\(\) needs at least 1"),
        (lambda node: node.rotate(1, 2), r"Node2D.rotate\(\) takes at most 1"),
        (lambda node: node.rotate(angle=1), r"Node2D.rotate\(\) got an unexpected"),
        (lambda node: node.get_child(1.5), r"Node.get_child\(\) argument 'idx' must be int, not float"),
        (lambda node: node.add_child(godot.Resource()), r"Node.add_child\(\) .* must be Node, not Resource"),
        (lambda node: node.add_to_group(None), r"Node.add_to_group\(\) .* must be str, not NoneType"),
        (lambda node: setattr(node, "position", (1, 2)), r"Node2D.set_position\(\) .* must be Vector2"),
        (lambda node: node.call("rotate"), r"Node2D.rotate\(\) takes at least 1"),
        (lambda node: Control.get_size(node), r"Control.get_size\(\) must be called on a Control"),
        (lambda node: Vector2.ONE.dot(3), r"Vector2.dot\(\) argument 'with_' must be Vector2"),
        (lambda node: godot.sin("a"), r"sin\(\) argument"),
        (lambda node: godot.CanvasItem(), "abstract"),
        (lambda node: godot.Resource().free(), "freed when nothing refers to it"),
    ],
)
def test_a_wrong_call_raises_a_type_error_that_names_the_method(engine, call, message):
    with pytest.raises(TypeError, match=message):
        call(engine.add(Node2D()))


def test_a_mistyped_attribute_is_not_silently_created(engine):
    with pytest.raises(AttributeError, match="positoin"):
        engine.add(Node2D()).positoin = Vector2.ONE


def test_get_node_checks_the_type(engine):
    parent, child = engine.add(Node()), Sprite2D()
    child.name = "Child"
    parent.add_child(child)
    assert parent.get_node("Child", Node2D) is child
    assert parent.get_node_or_null("Other", Node2D) is None
    with pytest.raises(TypeError, match="is a Sprite2D, not a Label"):
        parent.get_node("Child", Label)
    with pytest.raises(LookupError, match='no node "Other"'):
        parent.get_node("Other")


def test_a_freed_object_raises(engine, gdscript):
    node, holder = Node2D(), gdscript("var held").new()
    holder.held = node
    node.free()
    for use in (node.show, node.free, lambda: node.position, lambda: node.ready, lambda: engine.add(node)):
        with pytest.raises(ReferenceError, match="freed"):
            use()
    assert not godot.is_instance_valid(node)
    assert holder.held is None


def test_gdscript_members_are_attributes(gdscript):
    other = gdscript("""
        signal told(what)
        var numbers: Array[int] = [1]
        var count := 0
        func add(amount: int) -> int:
            count += amount
            told.emit(count)
            return count
    """).new()
    heard = []
    other.told.connect(heard.append)
    other.count, other.numbers = 2, [3, 4]
    assert (other.add(3), other.numbers, heard) == (5, [3, 4], [5])
    other.told.disconnect(heard.append)
    assert not other.told.has_connections()
    with pytest.raises(TypeError, match=r"add\(\) cannot take argument 1"):
        other.add("a")


def test_a_list_can_be_passed_to_a_typed_gdscript_parameter(gdscript):
    other = gdscript("""
        func total(numbers: Array[int], names: Dictionary[String, int]) -> int:
            return numbers[0] + numbers[1] + names["a"]
    """).new()
    assert other.total([1, 2], {"a": 4}) == other.call("total", [1, 2], {"a": 4}) == 7


def test_load_names_what_is_wrong():
    with pytest.raises(FileNotFoundError, match=r"res://nothing\.png"):
        godot.load("res://nothing.png")


def test_waiting_for_an_engine_thread_that_runs_python_does_not_deadlock():
    worker = godot.Thread()
    worker.start(lambda: [sum(range(100_000)), threading.get_native_id()])
    total, thread = worker.wait_to_finish()
    assert total == 4999950000
    assert thread != threading.get_native_id()

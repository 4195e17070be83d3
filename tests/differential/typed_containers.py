"""Programs that pass lists and dicts to GDScript's typed arrays and dictionaries, and back.

`$` stands for a container in a destination's template. In an expression, `a` and `b` are items.
"""

import math
from dataclasses import dataclass
from itertools import cycle, islice
from textwrap import indent

from differential.templates import lines


@dataclass(frozen=True)
class Element:
    python: str
    gdscript: str
    first: str
    second: str
    is_exportable: bool = True


ELEMENTS = {
    "int": Element("int", "int", "1", "2"),
    "float": Element("float", "float", "0.5", "2"),
    "bool": Element("bool", "bool", "True", "False"),
    "str": Element("str", "String", '"a"', '"b"'),
    "name": Element("str", "StringName", '"a"', '"b"'),
    "vector": Element("Vector2", "Vector2", "Vector2(1, 2)", "Vector2.UP"),
    "node": Element("Node2D", "Node2D", "node(Node2D())", "node(Sprite2D())"),
    "resource": Element("Resource", "Resource", "Gradient()", "Curve()"),
    "script": Element("Item", "Resource", "Item()", "Item()"),
    "list": Element("list[int]", "Array", "[1]", "[2, 3]", is_exportable=False),
}
LISTS = lines("""
    [a, b] ¦ [] ¦ both ¦ both[::-1] ¦ both + [a] ¦ both * 2 ¦ both.copy() ¦ [*both, a] ¦ list((a, b))
    [each for each in both] ¦ sorted(both, key=lambda _: 0) ¦ list(reversed(both)) ¦ both[:0] or both
    (both if both else [a]) ¦ same(both) ¦ untyped(both) ¦ list({1: a}.values()) ¦ peer.echo(both)
""")
DICTS = lines("""
    {"a": a, "b": b} ¦ {} ¦ pairs ¦ pairs | {"c": a} ¦ pairs.copy() ¦ {**pairs} ¦ dict(zip("xy", both))
    {key: a for key in pairs} ¦ dict.fromkeys("xy", b) ¦ (pairs or {"c": a}) ¦ untyped(pairs)
""")
TO_GDSCRIPT = {
    "field": "peer.held = $\nprint(peer.show_held())",
    "field_of_any": "untyped(peer).held = $\nprint(peer.show_held())",
    "set": 'peer_node.set("held", $)\nprint(peer.show_held())',
    "field_in_place": "peer.held {add}= $\nprint(peer.show_held())",
    "argument": "print(peer.take(0, $))",
    "argument_of_any": "print(untyped(peer).take(0, $))",
    "call": 'print(peer_node.call("take", 0, $))',
}
TO_EXPORTS = {
    "export": "me.exported = $\nprint(peer.show(me.exported))",
    "export_unpacked": "_, me.exported = 0, $\nprint(peer.show(me.exported))",
    "export_chained": "kept = me.exported = same($)\nprint(peer.show(me.exported), len(kept))",
    "export_of_any": "untyped(me).exported = $\nprint(peer.show(me.exported))",
    "export_set": 'me.set("exported", $)\nprint("[]" * (not me.exported), len(me.exported), sep="")',
    "export_property": "me.computed = $\nprint(peer.show(me.computed))",
}
# Ways for GDScript's own typed container to become `got`.
FROM_GDSCRIPT = {
    "field": "got = peer.held",
    "result": "got = peer.give()",
    "field_of_any": "got = untyped(peer).held",
    "result_of_any": "got = untyped(peer).give()",
    "constant": "peer.pass_constant_to(me)\ngot = me.received",
    "get": 'got = peer_node.get("held")',
    "argument": "peer.pass_to(me)\ngot = me.received",
    "assignment": "peer.assign_to(me)\ngot = me.received",
    "signal": "peer.connect_to(me.receive)\ngot = me.received",
    "handler": "peer.connect_to(keep)\ngot = KEPT.pop()",
}
# What only a plain list or dict allows.
LIST_USES = """mixed: list[Any] = untyped(got)
print(mixed + [None] == [*both, None], None in mixed, mixed.count(1.5))
mixed.append(None)
mixed[0] = "x"
print(peer.show(mixed), isinstance(untyped(mixed), list))"""
DICT_USES = """mixed: dict[Any, Any] = untyped(got)
print(mixed == pairs, 1 in mixed, mixed.get(None))
mixed[1] = None
print(peer.show(mixed), isinstance(untyped(mixed), dict))"""

ITEM = "from godot import Resource, exposed\n\n@exposed\nclass Item(Resource): ...\n"
PEER = """extends Node
signal gave(value: {type})
var held: {type}
func echo(value: Variant) -> Variant: return value
func give() -> {type}: return held
func take(_first: int, value: {type}) -> String: return show(value)
func show_held() -> String: return show(held)
func pass_to(other: Object) -> void: other.receive(held.duplicate())
func pass_constant_to(other: Object) -> void:
	var constant := held.duplicate()
	constant.make_read_only()
	other.receive(constant)
func assign_to(other: Object) -> void: other.received = held.duplicate()
func fill(value: Variant) -> void: held.assign(value)
func connect_to(handler: Callable) -> void:
	gave.connect(handler)
	gave.emit(held.duplicate())
func show(value: Variant) -> String:
	if value is Dictionary:
		return show(value.keys()) + show(value.values())
	if value is Array:
		return "[%s]" % ", ".join(value.map(show))
	return value.get_class() if value is Object else str(value)
"""
SCENE = """[gd_scene load_steps=2 format=3]
[ext_resource type="Script" path="res://{name}_peer.gd" id="1"]
[node name="Peer" type="Node"]
script = ExtResource("1")
"""
MODULE = """from collections.abc import Callable
from typing import Any, Protocol
from godot import Curve, Gradient, Node, Node2D, PackedScene, Resource, Sprite2D, Vector2
from godot import export, exposed, load
from item import Item

NODES: list[Node] = []
KEPT: list[{type}] = []

class Peer(Protocol):
    held: {type}
    def echo(self, value: {type}) -> {type}: ...
    def give(self) -> {type}: ...
    def take(self, first: int, value: {type}) -> str: ...
    def show(self, value: Any) -> str: ...
    def show_held(self) -> str: ...
    def fill(self, value: {type}) -> None: ...
    def pass_to(self, other: Node) -> None: ...
    def pass_constant_to(self, other: Node) -> None: ...
    def assign_to(self, other: Node) -> None: ...
    def connect_to(self, handler: Callable[[{type}], None]) -> None: ...

@exposed
class Me(Node):
    exported = export({exported})

    def __init__(self) -> None:
        self.received: {type} = {bare}()

    @export({exported})
    def computed(self) -> {type}:
        return self.received

    @computed.setter
    def computed(self, value: {type}) -> None:
        self.received = value

    def receive(self, value: {type}) -> None:
        self.received = value

def keep(value: {type}) -> None:
    KEPT.append(value)

def node(made: Node2D) -> Node2D:
    NODES.append(made)
    return made

def same(value: {type}) -> {type}:
    return value

def untyped(value: Any) -> Any:
    return value

def run(label: str, step: Callable[[Me, Node, Peer, {item}, {item}], None]) -> None:
    print("#", label)
    me, peer = Me(), load("res://{name}_peer.tscn", PackedScene).instantiate()
    step(me, peer, untyped(peer), {element.first}, {element.second})
    for each in [me, peer, *NODES]:
        each.free()
    NODES.clear()
"""
STEP = """
def step_{number}(me: Me, peer_node: Node, peer: Peer, a: {item}, b: {item}) -> None:
    both: list[{item}] = [a, b]
    pairs: dict[str, {item}] = {{"a": a, "b": b}}
{body}
"""


def steps(element, is_list, turns):
    """Each destination gets the next few expressions of its `turns`, and so all of them in the end."""
    expressions, whole = (LISTS, "both") if is_list else (DICTS, "pairs")
    for name, template in (TO_GDSCRIPT | (TO_EXPORTS if element.is_exportable else {})).items():
        for expression in islice(turns[name, is_list], math.ceil(len(expressions) / len(ELEMENTS))):
            yield (
                f"to {name}: {expression}",
                template.format(add="+" if is_list else "|").replace("$", expression),
            )
    for name, template in FROM_GDSCRIPT.items():
        yield f"from {name}", f"peer.fill({whole})\n{template}\n{LIST_USES if is_list else DICT_USES}"


def files(rng):
    """A module for each element type, in a list and in a dict. Its `main()` labels each step."""
    found = {"item.py": ITEM}
    turns = {
        (name, expressions is LISTS): cycle(rng.sample(expressions, len(expressions)))
        for name in TO_GDSCRIPT | TO_EXPORTS
        for expressions in (LISTS, DICTS)
    }
    for kind, element in ELEMENTS.items():
        item = element.python
        for is_list in (True, False):
            name = f"{'list' if is_list else 'dict'}_of_{kind}"
            python, bare = (f"list[{item}]", "list") if is_list else (f"dict[str, {item}]", "dict")
            gdscript = f"Array[{element.gdscript}]" if is_list else f"Dictionary[String, {element.gdscript}]"
            exported = python if is_list and element.is_exportable else bare
            text = MODULE.format(
                name=name, type=python, bare=bare, exported=exported, item=item, element=element
            )
            calls = ""
            for number, (label, body) in enumerate(steps(element, is_list, turns)):
                text += STEP.format(number=number, item=item, body=indent(body, "    "))
                calls += f"    run({label!r}, step_{number})\n"
            found[f"{name}.py"] = f"{text}\ndef main() -> None:\n{calls}"
            found[f"{name}_peer.gd"] = PEER.format(type=gdscript)
            found[f"{name}_peer.tscn"] = SCENE.format(name=name)
    return found

"""The hub's scene files: the tree that one describes, and pointing them at other scripts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from nyuron.hub.draft import Draft
from nyuron.hub.uids import SELF_DESCRIBING, file_with_uid
from pythonscript.toolchain import SetupError

ROOT = "."
_STRING = r'"(?:[^"\\]|\\[\s\S])*"'
# Strings are matched only to be passed over: a label's text may have lines that look like the others.
_ENTRY = re.compile(rf"^\[(?P<tag>\w+) (?P<fields>.*)\]|^script *= *(?P<script>.*)|{_STRING}", re.MULTILINE)
_FIELD = re.compile(rf"(\w+) *= *({_STRING}|ExtResource\(.*?\))")
_EXTERNAL = re.compile(r'ExtResource\(\s*"?(.*?)"?\s*\)')


@dataclass
class SceneNode:
    kind: str | None
    """Its engine class; None for an instance of a binary scene, whose children are unknown too."""
    script: str | None = None


def read_tree(scene: str, hub: Draft, within: tuple[str, ...] = ()) -> dict[str, SceneNode]:
    """Every node by its path, with those of the scenes that this one instances or inherits."""
    if (data := hub.read(scene)) is None or scene in within:
        fault = "is missing" if data is None else "contains itself"
        raise SetupError(f"{scene}, which {within[-1]} uses, {fault}. Mend that in Godot, then try again.")
    if not scene.endswith(".tscn"):
        return {ROOT: SceneNode(None)}
    resources: dict[str, dict[str, str]] = {}
    tree: dict[str, SceneNode] = {}
    node = None

    def file_of(value: str) -> str | None:
        found = _EXTERNAL.match(value)
        return _file_of(resources[found[1]], hub) if found and found[1] in resources else None

    for entry in _ENTRY.finditer(data.decode(errors="replace")):
        if entry["script"] and node:
            node.script = file_of(entry["script"]) or (scene if "SubResource" in entry["script"] else None)
        elif entry["tag"]:
            fields = {key: value.strip('"') for key, value in _FIELD.findall(entry["fields"])}
            node = None
            if entry["tag"] == "ext_resource":
                resources[fields.get("id", "")] = fields
            elif entry["tag"] == "node":
                path = _below(fields["parent"], fields.get("name", "")) if "parent" in fields else ROOT
                if instanced := file_of(fields.get("instance", "")):
                    inner = read_tree(instanced, hub, (*within, scene))
                    tree |= {_below(path, inner_path): each for inner_path, each in inner.items()}
                elif "type" in fields:
                    tree[path] = SceneNode(fields["type"])
                node = tree.get(path)
    return tree


def _below(parent: str, path: str) -> str:
    return path if parent == ROOT else parent if path == ROOT else f"{parent}/{path}"


def _file_of(resource: Mapping[str, str], hub: Draft) -> str:
    """A file that was moved outside the editor keeps its old path in a scene, and is found by its UID."""
    name = hub.spelling(resource.get("path", "").removeprefix("res://"))
    if hub.read(name) is None and "uid" in resource:
        return file_with_uid(resource["uid"], hub) or name
    return name


def repoint(hub: Draft, names: list[str], scripts: Mapping[str, str]) -> None:
    """Draft the scenes and resources among `names` with each of these scripts changed for its other."""
    for name in names:
        if name.endswith(SELF_DESCRIBING) and (data := hub.read(name)) is not None:
            for old, new in scripts.items():
                data = data.replace(f'path="res://{old}"'.encode(), f'path="res://{new}"'.encode())
            hub.write(name, data)

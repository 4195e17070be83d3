"""What a new script starts with."""

import keyword
import re
from typing import Any

import godot
from pythonscript.editor import parsing
from pythonscript.runtime import paths

_HEAD = "_IMPORTS_\n\n\n@exposed\nclass _CLASS_(_BASE_):\n"
_EMPTY = _HEAD + "    pass\n"
_NODE = (
    _HEAD
    + '''\
    def _ready(self) -> None:
        """Runs once, when the node and its children are in the tree."""

    def _process(self, delta: float) -> None:
        """Runs every frame, `delta` seconds after the last."""
'''
)
_AS_TOOL = ("@exposed", "@exposed(tool=True)")
_PLUGIN = (
    _HEAD.replace(*_AS_TOOL)
    + '''\
    def _enter_tree(self) -> None:
        """Adds the plugin's parts to the editor."""

    def _exit_tree(self) -> None:
        """Takes them away again."""
'''
)
_EDITOR_SCRIPT = (
    _HEAD.replace(*_AS_TOOL)
    + '''\
    def _run(self) -> None:
        """Runs when you choose File > Run in the script editor."""
'''
)
_TEMPLATES = {
    "Object": ("Empty", "A class with nothing in it", _EMPTY),
    "Node": ("Default", "A node with _ready and _process", _NODE),
    "EditorPlugin": ("Plugin", "An editor plugin", _PLUGIN),
    "EditorScript": ("Basic Editor Script", "A script to run once in the editor", _EDITOR_SCRIPT),
}


def built_in(base: str) -> list[dict[str, Any]]:
    if base not in _TEMPLATES:
        return []
    name, description, content = _TEMPLATES[base]
    return [
        {"inherit": base, "name": name, "description": description, "content": content, "id": 0, "origin": 0}
    ]


def fill(template: str, file_name: str, base: str) -> str:
    """`base` is an engine class, or a script's path in quotes."""
    base, imports = _base_and_imports(base)
    name = "".join(word[:1].upper() + word[1:] for word in re.findall(r"[^\W_]+", file_name))
    if not name.isidentifier() or keyword.iskeyword(name) or name == base:
        name = f"My{name}"
    parts = {"_IMPORTS_": imports, "_CLASS_": name, "_BASE_": base, "_TS_": "    "}
    return re.sub("|".join(parts), lambda match: parts[match[0]], template or _EMPTY)


def _base_and_imports(base: str) -> tuple[str, str]:
    if not godot.ClassDB.class_exists(base):
        classes = {entry["class"]: entry["path"] for entry in godot.ProjectSettings.get_global_class_list()}
        path = classes.get(base, base.strip("\"'"))
        parent = parsing.exposed_class(parsing.parse_leniently(parsing.read(path)))
        module = paths.module_name(path)
        if parent and all(part.isidentifier() for part in module.split(".")):
            return parent.name, f"from godot import exposed\nfrom {module} import {parent.name}"
        base = godot.load(path, godot.Script).get_instance_base_type() or "Node"
        godot.push_warning(f"Python cannot import a class from {path}, so the new script extends {base}.")
    return base, f"from godot import {base}, exposed"

"""In the editor, a script that is not a tool has placeholders, which only hold its exported values."""

import re
import weakref
from pathlib import Path
from typing import Any, NamedTuple

import _godot
import godot
from pythonscript.runtime import export_types, paths
from pythonscript.runtime.script import PythonScript
from pythonscript.runtime.script_class import ScriptClass


class _Exports(NamedTuple):
    properties: list[dict[str, Any]]
    defaults: dict[str, Any]


class _Told(NamedTuple):
    """What a placeholder was last told."""

    exports: _Exports
    working: bool


class Placeholders:
    """While the script does not work they keep its last exports, and any other value that a scene holds."""

    def __init__(self, script: PythonScript) -> None:
        self._script: PythonScript = weakref.proxy(script)  # Or it would outlive its resource.
        self._exports: _Exports | None = None
        self._owners: dict[int, int] = {}  # Instance ids, by the placeholder's address.
        self._told: dict[int, _Told] = {}

    def create(self, target: Any) -> int:
        address = _godot.make_placeholder(ScriptClass.language, self._script.owner, target)
        self._owners[address] = target.get_instance_id()
        self._tell(address, self._current())
        return address

    def erase(self, address: int) -> None:
        self._owners.pop(address, None)
        self._told.pop(address, None)

    def refresh(self) -> None:
        """Only the main thread may touch an open scene. `session` makes up for a call on another."""
        if not self._told or godot.OS.get_thread_caller_id() != godot.OS.get_main_thread_id():
            return
        current = self._current()
        for address, told in list(self._told.items()):
            if told != current and address in self._told:
                owner = godot.instance_from_id(self._owners[address])
                numbers = _numbers_to_convert(owner, told.exports, current.exports)
                self._tell(address, current)
                for name, number in numbers.items():
                    owner.set(name, number)

    def fill_lists(self) -> None:
        """Gives each element that the inspector has just added its empty value, in place of null."""
        exports = self._script.script_class.exports if self._script.script_class else {}
        lists = {name: export for name, export in exports.items() if isinstance(export.default, list)}
        for owner in map(godot.instance_from_id, list(self._owners.values()) if lists else ()):
            for name, export in lists.items():
                value = owner.get(name)
                if isinstance(value, list) and (filled := export.coerce(value)) != value:
                    owner.set(name, filled)

    def _tell(self, address: int, told: _Told) -> None:
        self._told[address] = told
        _godot.update_placeholder(address, *told.exports)

    def _current(self) -> _Told:
        script = self._script
        if script.script_class:
            path = script.owner.resource_path
            heading = {"name": path.rpartition("/")[2], "hint_string": path}
            exports = [each._asdict() for each in script.script_class.describe_exports()]
            self._exports = _Exports(
                [heading | {"usage": godot.PROPERTY_USAGE_CATEGORY}, *exports],
                script.defaults(),
            )
        elif self._exports is None:
            self._exports = _node_lists_in_scenes(script.source)
        script.last_defaults = self._exports.defaults
        return _Told(self._exports, works(script))


_by_script: weakref.WeakKeyDictionary[PythonScript, Placeholders] = weakref.WeakKeyDictionary()


def of(script: PythonScript) -> Placeholders:
    return _by_script.get(script) or _by_script.setdefault(script, Placeholders(script))


def works(script: PythonScript) -> bool:
    return script.script_class is not None and script._is_valid()


def refresh_all() -> None:
    for script in list(_by_script):
        of(script).refresh()


def fill_all_lists() -> None:
    for script in list(_by_script):
        of(script).fill_lists()


def _numbers_to_convert(owner: Any, old: _Exports, new: _Exports) -> dict[str, float]:
    """The engine resets a value of another type, even the 3 of an export that has become a float."""
    values = {name: owner.get(name) for name, default in new.defaults.items() if type(default) is float}
    return {
        name: float(value)
        for name, value in values.items()
        if type(value) is int and value != old.defaults.get(name)
    }


def _node_lists_in_scenes(source: str) -> _Exports:
    """For a script that has never run. The engine keeps unknown values, but for lists of nodes."""
    names: set[str] = set()
    for scene in Path(paths.root()).rglob("*.tscn") if "export" in source else ():
        for node in scene.read_text(encoding="utf-8", errors="replace").split("\n[node "):
            for listed in re.findall(r"node_paths=PackedStringArray\((.*?)\)", node):
                names.update(name for name in re.findall(r"\w+", listed) if f"\n{name} = [" in node)
    names &= set(re.findall(r"\w+", source))
    nodes = export_types.describe_export(list[godot.Node], 0, "", {})
    return _Exports(
        [nodes.named(name, godot.PROPERTY_USAGE_STORAGE)._asdict() for name in sorted(names)],
        {name: [] for name in names},
    )

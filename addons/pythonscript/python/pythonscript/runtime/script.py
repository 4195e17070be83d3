"""The Script resource for a .py file."""

from typing import Any
from weakref import WeakSet

import _godot
import godot
from pythonscript.runtime import encoding, errors, instances, promises, script_files
from pythonscript.runtime.extension import Extension
from pythonscript.runtime.script_class import ScriptClass

_all: "WeakSet[PythonScript]" = WeakSet()


class PythonScript(Extension):
    extends = "ScriptExtension"
    methods = ("new",)

    def __init__(self) -> None:
        self.source = ""
        self.file: script_files.ScriptFile | None = None
        self.last_defaults: dict[str, Any] = {}  # The editor keeps them for while there is no class.
        self._warned = False
        _all.add(self)

    @property
    def script_class(self) -> ScriptClass | None:
        return self.file.script_class if self.file else None

    def read(self, path: str) -> None:
        """Takes the file's text and runs it. A file that cannot be run still loads, as an invalid script."""
        self.file = script_files.file_at(path)
        try:
            self.source = encoding.read_source(self.file.file)
        except SyntaxError as error:
            self.source = encoding.notice_for(error)
            self.file.fail_to_read(error, self.source)
        else:
            self.file.update_when_needed(self.source)

    def defaults(self) -> dict[str, Any]:
        if self.script_class:
            return {name: export.stored_default for name, export in self.script_class.exports.items()}
        return self.last_defaults

    def new(self, *arguments: object) -> object:
        if self.script_class is None:
            raise TypeError(f"{self.owner.resource_path or 'the script'} has no working @exposed class")
        self.script_class.resource = self.script_class.resource or self.owner
        return self.script_class.cls(*arguments)

    # Source

    def _has_source_code(self) -> bool:
        return bool(self.source)

    def _get_source_code(self) -> str:
        return self.source

    def _set_source_code(self, code: str) -> None:
        self.source = code

    def _editor_can_reload_from_file(self) -> bool:
        return True

    def _reload(self, keep_state: bool) -> int:
        path = self.owner.resource_path
        on_disk = path.endswith(".py") and godot.FileAccess.file_exists(path)
        self.file = script_files.file_at(path if on_disk else f"<script {self.owner_id}>")
        if on_disk and encoding.is_notice(self.source):
            self.read(path)
        else:
            self.file.update(self.source)
        return godot.ERR_PARSE_ERROR if self.file.broken else godot.OK

    def _is_valid(self) -> bool:
        return self.file is not None and self.file.works()

    def _get_language(self) -> object:
        return ScriptClass.language

    # Instances

    def _is_tool(self) -> bool:
        return self.script_class is not None and self.script_class.tool

    def _can_instantiate(self) -> bool:
        if godot.Engine.is_editor_hint():
            return self._is_tool()
        if self.script_class is None and self._is_valid() and not self._warned:
            self._warned = True
            godot.push_warning(
                f"{self.owner.resource_path} has no @exposed class, so it does nothing on a node."
            )
        return self.script_class is not None

    def _instance_create(self, target: Any) -> int | None:
        script_class = self.script_class
        if script_class is None:
            return None
        if not isinstance(target, script_class.engine_base):
            raise TypeError(
                f"{self.owner.resource_path} extends {script_class.engine_base.__name__}, "
                f"so it cannot be the script of a {type(target).__name__}"
            )
        address = script_class.attach(target, self.owner)
        try:
            _godot.call_pinned(target, target.__init__)  # type: ignore[misc]
        except BaseException as error:
            errors.report(error)
        return address

    def _instance_has(self, target: object) -> bool:
        return self.script_class is not None and id(target) in self.script_class.instances

    # Names and inheritance

    def _get_global_name(self) -> str:
        return self.script_class.class_name if self.script_class else ""

    def _get_class_icon_path(self) -> str:
        return self.script_class.icon if self.script_class else ""

    def _get_instance_base_type(self) -> str:
        return self.script_class.engine_base.__name__ if self.script_class else ""

    def _get_base_script(self) -> object:
        bases = self.script_class.cls.__mro__[1:] if self.script_class else ()
        return next((base.script() for base in map(ScriptClass.of, bases) if base), None)

    def _inherits_script(self, script: object) -> bool:
        other = _godot.implementation_of(script)
        if not isinstance(other, PythonScript) or not other.script_class or not self.script_class:
            return other is self
        return issubclass(self.script_class.cls, other.script_class.cls)

    # Members

    def _has_method(self, name: str) -> bool:
        return self.script_class is not None and self.script_class.has_method(name)

    def _has_static_method(self, name: str) -> bool:
        return self.script_class is not None and self.script_class.is_static(name)

    def _get(self, name: str) -> object:
        """`Item.LIMIT`. The engine asks here about the Script's own properties too."""
        if hasattr(godot.Script, name) or not self.script_class:
            return NotImplemented
        if name not in self.script_class.class_variables:
            return NotImplemented
        return getattr(self.script_class.cls, name)

    def _set(self, name: str, value: object) -> object:
        if self._get(name) is NotImplemented or not self.script_class:
            return NotImplemented
        setattr(next(cls for cls in self.script_class.cls.__mro__ if name in vars(cls)), name, value)
        return True

    def _get_method_info(self, name: str) -> dict[str, Any]:
        if self.script_class is None or not self.script_class.has_method(name):
            return {}
        described = self.script_class.describe_method(name)
        promises.make(self.script_class.cls, name, described.result)
        return described.as_dict()

    def _get_script_method_list(self) -> list[dict[str, Any]]:
        known = self.script_class
        return [known.describe_method(name).as_dict() for name in known.methods] if known else []

    def _has_script_signal(self, name: str) -> bool:
        return self.script_class is not None and name in self.script_class.signals

    def _get_script_signal_list(self) -> list[dict[str, Any]]:
        return (
            [signal.as_dict() for signal in self.script_class.describe_signals()] if self.script_class else []
        )

    def _get_script_property_list(self) -> list[dict[str, Any]]:
        if self.script_class is None:
            return []
        fields = self.script_class.describe_fields()
        for field in fields:
            if field.name not in self.script_class.buttons:
                promises.make(self.script_class.cls, field.name, field)
        return [each._asdict() for each in fields + self.script_class.describe_class_variables()]

    def _has_property_default_value(self, name: str) -> bool:
        return name in self.defaults()

    def _get_property_default_value(self, name: str) -> object:
        return self.defaults().get(name)

    def _get_members(self) -> list[str]:
        return instances.member_names(self.script_class) if self.script_class else []

    def _get_member_line(self, name: str) -> int:
        method = self.script_class.methods.get(name) if self.script_class else None
        return getattr(method, "__wrapped__", method).__code__.co_firstlineno if method else -1

    def _get_rpc_config(self) -> dict[str, Any]:
        return self.script_class.rpc_config if self.script_class else {}


def reload_from_disk(path: str) -> None:
    scripts = [script for script in _all if script.file and script.file.path == path]
    for script in scripts or [PythonScript()]:
        script.read(path)


def loaded_scripts() -> list[PythonScript]:
    return [script for script in list(_all) if script.owner is not None]

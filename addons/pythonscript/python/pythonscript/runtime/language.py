"""Python as one of the engine's script languages."""

import keyword
from typing import Any

import _godot
import godot
from pythonscript.runtime import autoloads, watcher
from pythonscript.runtime.extension import Extension
from pythonscript.runtime.script import PythonScript


class PythonLanguage(Extension):
    extends = "ScriptLanguageExtension"

    def _get_name(self) -> str:
        return "Python"

    def _get_type(self) -> str:
        return PythonScript.__name__

    def _get_extension(self) -> str:
        return "py"

    def _get_recognized_extensions(self) -> list[str]:
        return ["py"]

    def _create_script(self) -> object:
        return PythonScript.create()[0]

    def _frame(self) -> None:
        _godot.end_frame()
        watcher.poll()

    def _add_global_constant(self, name: str, value: object) -> None:
        autoloads.add(name, value)

    _add_named_global_constant = _add_global_constant

    def _remove_named_global_constant(self, name: str) -> None:
        autoloads.remove(name)

    def _reload_all_scripts(self, *_: object) -> None:
        watcher.reload_changed()

    _reload_scripts = _reload_tool_script = _reload_all_scripts

    def _get_reserved_words(self) -> list[str]:
        return list(keyword.kwlist)

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    def _validate(self, *_: object) -> dict[str, Any]:
        return {"valid": True}

    def _complete_code(self, *_: object) -> dict[str, Any]:
        return {"result": godot.ERR_UNAVAILABLE, "force": False, "call_hint": ""}

    def _lookup_code(self, *_: object) -> dict[str, Any]:
        return {"result": godot.ERR_UNAVAILABLE, "type": 0}

    def _auto_indent_code(self, code: str, from_line: int, to_line: int) -> str:
        return code

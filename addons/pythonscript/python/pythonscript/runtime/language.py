"""Python as one of the engine's script languages. `editor.virtuals` adds what only the editor asks."""

import keyword
from collections.abc import Callable
from typing import Any

import _godot
from pythonscript.runtime import autoloads, errors, watcher
from pythonscript.runtime.extension import Extension
from pythonscript.runtime.script import PythonScript

on_frame: list[Callable[[], None]] = []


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
        for listener in on_frame:
            listener()

    def _add_global_constant(self, name: str, value: object) -> None:
        autoloads.add(name, value)

    _add_named_global_constant = _add_global_constant

    def _remove_named_global_constant(self, name: str) -> None:
        autoloads.remove(name)

    def _reload_all_scripts(self, *_: object) -> None:
        watcher.reload_changed()

    _reload_scripts = _reload_tool_script = _reload_all_scripts

    def _debug_get_current_stack_info(self) -> list[dict[str, Any]]:
        return errors.stack()

    # Syntax

    def _get_reserved_words(self) -> list[str]:
        return list(keyword.kwlist)

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

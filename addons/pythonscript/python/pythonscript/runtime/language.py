"""Python as one of the engine's script languages. What only the editor asks is imported when it asks."""

import keyword
from typing import TYPE_CHECKING, Any

import _godot
import godot
from pythonscript.runtime import autoloads, debugging, watcher
from pythonscript.runtime.extension import Extension
from pythonscript.runtime.script import PythonScript

if TYPE_CHECKING:
    from pythonscript.editor.session import Session


class PythonLanguage(Extension):
    extends = "ScriptLanguageExtension"

    def __init__(self) -> None:
        self._session_is_due = godot.Engine.is_editor_hint()
        self._session: Session | None = None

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
        if self._session:
            self._session.frame()
        elif self._session_is_due:
            self._session_is_due = False
            from pythonscript.editor.session import Session

            self._session = Session()

    def _add_global_constant(self, name: str, value: object) -> None:
        autoloads.add(name, value)

    _add_named_global_constant = _add_global_constant

    def _remove_named_global_constant(self, name: str) -> None:
        autoloads.remove(name)

    def _reload_all_scripts(self, *_: object) -> None:
        watcher.reload_changed()

    _reload_scripts = _reload_tool_script = _reload_all_scripts

    def _debug_get_current_stack_info(self) -> list[dict[str, Any]]:
        return debugging.stack()

    # Syntax

    def _get_reserved_words(self) -> list[str]:
        return list(keyword.kwlist)

    def _get_comment_delimiters(self) -> list[str]:
        return ["#"]

    def _get_string_delimiters(self) -> list[str]:
        return ['" "', "' '", '""" """', "''' '''"]

    # New scripts

    def _is_using_templates(self) -> bool:
        return True

    def _can_inherit_from_file(self) -> bool:
        return True

    def _preferred_file_name_casing(self) -> int:
        return godot.ScriptLanguage.SCRIPT_NAME_CASING_SNAKE_CASE

    def _get_built_in_templates(self, base: str) -> list[dict[str, Any]]:
        from pythonscript.editor import templates

        return templates.built_in(base)

    def _make_template(self, template: str, file_name: str, base: str) -> object:
        from pythonscript.editor import templates

        resource, script = PythonScript.create()
        script.source = templates.fill(template, file_name, base)
        return resource

    # Editing

    def _supports_documentation(self) -> bool:
        return True

    def _validate(self, source: str, path: str, functions: bool, errors: bool, *_: bool) -> dict[str, Any]:
        from pythonscript.editor import validation

        return validation.validate(source, path, with_findings=errors)

    def _complete_code(self, source: str, path: str, owner: object) -> dict[str, Any]:
        from pythonscript.editor import completion

        return completion.complete(source, path, owner)

    def _lookup_code(self, source: str, name: str, path: str, owner: object) -> dict[str, Any]:
        from pythonscript.editor import lookup

        return lookup.look_up(source, path)

    def _auto_indent_code(self, source: str, from_line: int, to_line: int) -> str:
        return source  # Indentation is meaning.

    def _find_function(self, name: str, source: str) -> int:
        from pythonscript.editor import handlers

        return handlers.find(name, source)

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, class_name: str, name: str, arguments: godot.PackedStringArray) -> str:
        from pythonscript.editor import script_tabs

        return script_tabs.expect_handler(name, list(arguments))

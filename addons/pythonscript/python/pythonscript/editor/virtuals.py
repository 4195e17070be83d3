"""What only the editor asks of the language, its scripts and their loader."""

from functools import cache
from typing import Any

import _godot
import godot
from pythonscript.editor import (
    completion,
    dependencies,
    documentation,
    global_names,
    handlers,
    lookup,
    placeholders,
    script_tabs,
    templates,
    validation,
)
from pythonscript.editor.session import Session
from pythonscript.editor.symbols.model import page_of
from pythonscript.runtime import language, script_files
from pythonscript.runtime.language import PythonLanguage
from pythonscript.runtime.resource_format import PythonScriptLoader
from pythonscript.runtime.script import PythonScript


def register() -> None:
    PythonLanguage.answer_with(_Language)
    PythonScript.answer_with(_Script)
    PythonScriptLoader.answer_with(_Loader)
    script_files.on_change.append(placeholders.refresh_all)
    session = cache(Session)  # The editor's own controls exist only from the first frame on.
    language.on_frame.append(lambda: session().frame())


class _Language(PythonLanguage):
    def _handles_global_class_type(self, name: str) -> bool:
        return name == PythonScript.__name__

    def _get_global_class_name(self, path: str) -> dict[str, Any]:
        return global_names.describe(path)

    # New scripts

    def _is_using_templates(self) -> bool:
        return True

    def _can_inherit_from_file(self) -> bool:
        return True

    def _preferred_file_name_casing(self) -> int:
        return godot.ScriptLanguage.SCRIPT_NAME_CASING_SNAKE_CASE

    def _get_built_in_templates(self, base: str) -> list[dict[str, Any]]:
        return templates.built_in(base)

    def _make_template(self, template: str, file_name: str, base: str) -> object:
        resource, script = PythonScript.create()
        script.source = templates.fill(template, file_name, base)
        return resource

    # Editing

    def _supports_documentation(self) -> bool:
        return True

    def _validate(self, source: str, path: str, functions: bool, errors: bool, *_: bool) -> dict[str, Any]:
        return validation.validate(source, path, with_findings=errors)

    def _complete_code(self, source: str, path: str, owner: object) -> dict[str, Any]:
        return completion.complete(source, path, owner)

    def _lookup_code(self, source: str, name: str, path: str, owner: object) -> dict[str, Any]:
        return lookup.look_up(source, path)

    def _auto_indent_code(self, source: str, from_line: int, to_line: int) -> str:
        return source  # Indentation is meaning.

    def _find_function(self, name: str, source: str) -> int:
        return handlers.find(name, source)

    def _can_make_function(self) -> bool:
        return True

    def _make_function(self, class_name: str, name: str, arguments: godot.PackedStringArray) -> str:
        return script_tabs.expect_handler(name, list(arguments))


class _Script(PythonScript):
    def _placeholder_instance_create(self, target: object) -> int:
        return placeholders.of(self).create(target)

    def _placeholder_erased(self, address: int) -> None:
        placeholders.of(self).erase(address)

    def _is_placeholder_fallback_enabled(self) -> bool:
        return not placeholders.works(self)

    def _update_exports(self) -> None:
        placeholders.of(self).refresh()

    def _get_constants(self) -> dict[str, Any]:
        """The only place where a broken script's placeholders look for their defaults."""
        return {} if placeholders.works(self) else self.defaults()

    def _get_doc_class_name(self) -> str:
        return page_of(self.owner.resource_path)

    def _get_documentation(self) -> list[dict[str, Any]]:
        base = _godot.implementation_of(self._get_base_script())
        inherits = base._get_doc_class_name() if base else self._get_instance_base_type()
        *others, own = documentation.pages(self.owner.resource_path, self.source, inherits)
        name = self._get_global_name()  # The Create dialog looks for a page of this name.
        return [*others, *([own | {"name": name}] if name else []), own]


class _Loader(PythonScriptLoader):
    def _get_dependencies(self, path: str, add_types: bool) -> list[str]:
        # With a type, even if empty: the editor takes a first dependency without one for the file's
        # own script, and gives the file that script's icon.
        return [f"{each}::{'Script' * each.endswith(('.py', '.gd'))}" for each in dependencies.of(path)]

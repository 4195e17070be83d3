"""Keeps the open editor in step with the project's Python files."""

import os

import godot
from pythonscript.editor import checks, dependencies, placeholders, script_tabs
from pythonscript.runtime import importer, paths, reloading, script, script_files

_HIGHLIGHTER = paths.to_resource(os.path.join(os.path.dirname(__file__), "highlighter.py"))
_ICON = "res://addons/pythonscript/editor/script_icon.tres"


class Session:
    def __init__(self) -> None:
        self._seen: dict[str, str | None] = {}  # The text of each file, by res:// path.
        self._files_changed = True
        self._check_is_due = True
        self._editor = godot.EditorInterface.get_script_editor()
        self._editor.register_syntax_highlighter(godot.load(_HIGHLIGHTER, godot.Script).call("new"))
        self._editor.editor_script_changed.connect(lambda _: script_tabs.adopt())
        godot.EditorInterface.get_resource_filesystem().filesystem_changed.connect(_follow_moved_files)
        history = godot.EditorInterface.get_editor_undo_redo()
        history.history_changed.connect(placeholders.fill_all_lists)
        history.version_changed.connect(placeholders.fill_all_lists)
        script_files.on_change.append(self._on_file_run)
        script_tabs.adopt()
        _add_icon()
        godot.EditorInterface.get_base_control().theme_changed.connect(_add_icon)

    def frame(self) -> None:
        script_tabs.keep_spaces()
        if self._files_changed:
            self._files_changed = False
            self._catch_up()
        if checks.collect():
            script_tabs.validate_again()
        if self._check_is_due and script_tabs.any_open() and not checks.is_running():
            self._check()

    def _on_file_run(self) -> None:
        self._files_changed = True  # Nothing more, since the editor loads scripts on other threads too.

    def _check(self) -> None:
        self._check_is_due = False
        checks.start()

    def _catch_up(self) -> None:
        before = self._seen
        self._seen = {path: file.source for path, file in list(script_files.files.items())}
        self._check_is_due |= self._seen.keys() != before.keys()
        saved = {path for path, text in before.items() if text != self._seen.get(path)}
        if saved:
            _run_importers_again(saved)
            self._show(saved)
            self._check()
        placeholders.refresh_all()

    def _show(self, saved: set[str]) -> None:
        """Brings the help pages, tool scripts' inspectors and the Signals dock up to date."""
        for path in saved:
            if os.path.isfile(paths.to_file(path)):
                self._editor.update_docs_from_script(godot.load(path, godot.Script))
        for loaded in script.loaded_scripts():
            for instance in list(loaded.script_class.instances.values()) if loaded.script_class else ():
                instance.notify_property_list_changed()
        for dock in godot.EditorInterface.get_base_control().find_children(
            "*", "ConnectionsDock", True, False
        ):
            dock.call("update_tree")


def _add_icon() -> None:
    """In the theme, and with no path: a scene shows its script's icon if that is a file."""
    theme = godot.EditorInterface.get_editor_theme()
    if not theme.has_icon(script.PythonScript.__name__, "EditorIcons"):
        icon = godot.load(_ICON, godot.DPITexture).duplicate()
        icon.base_scale = godot.EditorInterface.get_editor_scale()
        theme.set_block_signals(True)  # Or every control of the editor would be laid out again.
        theme.set_icon(script.PythonScript.__name__, "EditorIcons", icon)
        theme.set_block_signals(False)


def _run_importers_again(saved: set[str]) -> None:
    """An export may take its default or its choices from another module."""
    for file in list(script_files.files.values()):
        works = file.script_class and not file.broken
        if works and file.path not in saved and saved.intersection(dependencies.of(file.path)):
            try:
                reloading.rerun(file.file, importer.sources[file.file])
            except Exception as error:
                file.fail(error)


def _follow_moved_files() -> None:
    for loaded in script.loaded_scripts():
        path = loaded.owner.resource_path
        if loaded.file and path != loaded.file.path and os.path.isfile(paths.to_file(path)):
            loaded.read(path)

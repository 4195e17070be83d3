"""The script editor's tabs that hold Python. Its settings and habits are made for GDScript."""

import re
from collections.abc import Iterator
from functools import partial

import godot
from pythonscript.editor import handlers, parsing
from pythonscript.editor.validation import EXPORT_WARNING

_INDENT = "_python_indent"
_IGNORE_LINE = rf"@warning_ignore\(.{EXPORT_WARNING.lower()}.\)"

_adopted: list[godot.CodeEdit] = []
_new_handler = ""


def open_tabs() -> Iterator[tuple[godot.Script, godot.CodeEdit]]:
    editor = godot.EditorInterface.get_script_editor()
    tabs = [tab for tab in editor.get_open_script_editors() if tab.is_class("ScriptTextEditor")]
    for script, tab in zip(editor.get_open_scripts(), tabs, strict=False):
        text = tab.get_base_editor()
        if script.is_class("PythonScript") and isinstance(text, godot.CodeEdit):
            yield script, text


def adopt() -> None:
    """Every tab, shown or not: running the game converts the indentation of them all, and saves them."""
    for _, text in open_tabs():
        if text not in _adopted:
            _adopted.append(text)
            text.text_changed.connect(partial(_after_edit, text))
        _indent_with_spaces(text)
        if _new_handler and text.text.endswith("\n\n" + _new_handler):
            _move_handler(text)


def any_open() -> bool:
    return bool(_adopted)


def keep_spaces() -> None:
    """The editor puts every tab back to its own settings when any of them changes, and sends no signal."""
    _adopted[:] = filter(godot.is_instance_valid, _adopted)
    for text in _adopted:
        if (text.indent_use_spaces, text.indent_size) != (True, text.get_meta(_INDENT)):
            _indent_with_spaces(text)


def validate_again() -> None:
    for _, text in open_tabs():
        text.get_parent().emit_signal("validate_script")


def expect_handler(name: str, arguments: list[str]) -> str:
    """The engine appends this to the file and shows the tab. `adopt` then moves it, ahead of the save."""
    global _new_handler
    _new_handler = handlers.write(name, arguments)
    return _new_handler


def _indent_with_spaces(text: godot.CodeEdit) -> None:
    first_block = re.search(r"^(?:class|def) .*:\n+( +)\S", text.text, re.MULTILINE)
    text.indent_use_spaces = True
    text.indent_size = len(first_block[1]) if first_block else 4
    text.set_meta(_INDENT, text.indent_size)
    for label in text.get_parent().find_children("*", "Label", True, False):
        if isinstance(label, godot.Label) and label.tooltip_text == "Indentation":
            label.text = godot.TranslationServer.get_or_add_domain("godot.editor").translate(
                "Spaces", "Indentation"
            )


def _move_handler(text: godot.CodeEdit) -> None:
    global _new_handler
    handler, _new_handler = _new_handler, ""
    source = text.text.removesuffix("\n\n" + handler)
    lines, last = source.split("\n"), text.get_line_count() - 1
    text.begin_complex_operation()
    text.remove_text(len(lines) - 1, len(lines[-1]), last, len(text.get_line(last)))
    method, *imports = handlers.place(handler, source)
    _apply(text, method)
    body = method.start + len(method.lines) - 1
    text.set_caret_line(body)
    text.set_caret_column(len(parsing.indent_of(text.get_line(body))))
    for edit in imports:
        _apply(text, edit)
    text.end_complex_operation()


def _apply(text: godot.CodeEdit, edit: handlers.Edit) -> None:
    while text.get_line_count() <= edit.stop:
        last = text.get_line_count() - 1
        text.insert_text("\n", last, len(text.get_line(last)))
    text.remove_text(edit.start, 0, edit.stop, 0)
    text.insert_text("".join(f"{line}\n" for line in edit.lines), edit.start, 0)


def _after_edit(text: godot.CodeEdit) -> None:
    _refuse_to_ignore(text)
    if not text.has_redo():  # Or Undo could never get past the import.
        _import_for_header(text)


def _import_for_header(text: godot.CodeEdit) -> None:
    """A method that completion has just written may name types, without which the script would not load."""
    line = text.get_line(text.get_caret_line())
    if text.get_caret_column() == len(line) and re.fullmatch(r"\s+(async )?def \w+\(.*\) -> .*:", line):
        source = text.text
        for edit in handlers.imports_for(line, parsing.parse_leniently(source), source.split("\n")):
            text.begin_complex_operation()
            _apply(text, edit)
            text.end_complex_operation()


def _refuse_to_ignore(text: godot.CodeEdit) -> None:
    """A warning's [Ignore] link writes a GDScript annotation, which is taken out again."""
    source = text.text
    found = re.search(rf"^\s*?{_IGNORE_LINE}$", source, re.MULTILINE)
    if found:
        text.remove_line_at(source.count("\n", 0, found.end()))
        text.get_parent().emit_signal("validate_script")
        godot.EditorInterface.get_editor_toaster().push_toast(
            "An export would fail here, so it cannot be ignored."
        )

"""The script editor's highlighter for Python. It is a script, since its base exists only in the editor."""

from typing import Any

from godot import EditorInterface, EditorSyntaxHighlighter, PackedStringArray, exposed
from pythonscript.editor import colouring


@exposed(tool=True)
class PythonHighlighter(EditorSyntaxHighlighter):
    def __init__(self) -> None:
        self._texts: dict[int, list[colouring.Span]] | None = None

    def _get_name(self) -> str:
        return "Python"

    def _get_supported_languages(self) -> PackedStringArray:
        return PackedStringArray(["Python", "py", "pyi"])

    def _clear_highlighting_cache(self) -> None:
        self._texts = None

    def _on_lines_edited(self, first: int, last: int) -> None:
        self._texts = None

    def _get_line_syntax_highlighting(self, line: int) -> dict[Any, Any]:
        text = self.get_text_edit()
        if self._texts is None:
            self._texts = colouring.text_spans(text.text)
            if not text.lines_edited_from.is_connected(self._on_lines_edited):
                text.lines_edited_from.connect(self._on_lines_edited)
        settings = EditorInterface.get_editor_settings()
        return {
            column: {"color": settings.get_setting(f"text_editor/theme/highlighting/{colour}_color")}
            for column, colour in colouring.colours(text.get_line(line), self._texts.get(line, []))
        }

"""Finds a script's texts for the editor's POT files. It is a script, since its base exists only there."""

import ast
from collections.abc import Iterator

from godot import EditorTranslationParserPlugin, PackedStringArray, exposed
from pythonscript.editor import parsing

# For each function: its parameters, as far as the last that holds text.
_TRANSLATING = {
    **dict.fromkeys(("tr", "atr", "translate"), ("message", "context")),
    **dict.fromkeys(("tr_n", "atr_n", "translate_plural"), ("message", "plural_message", "n", "context")),
}
_SHOWN_PROPERTIES = {"text", "placeholder_text", "tooltip_text"}  # A Control translates these by itself.


@exposed(tool=True)
class PythonTranslationParser(EditorTranslationParserPlugin):
    def _get_recognized_extensions(self) -> PackedStringArray:
        return PackedStringArray(["py"])

    def _parse_file(self, path: str) -> list[PackedStringArray]:
        source = parsing.read(path)
        lines = source.split("\n")
        entries = []
        for line, texts in sorted(_messages(parsing.parse_leniently(source)), key=lambda found: found[0]):
            comment = _comment(lines, line)
            if texts.get("message") and not comment.startswith("NO_TRANSLATE"):
                note = (
                    comment.removeprefix("TRANSLATORS:").strip() if comment.startswith("TRANSLATORS:") else ""
                )
                parts = [texts.get(key, "") for key in ("message", "context", "plural_message")]
                entries.append(PackedStringArray([*parts, note, str(line)]))
        return entries


def _messages(tree: ast.Module) -> Iterator[tuple[int, dict[str | None, str]]]:
    for node in ast.walk(tree):
        match node:
            case ast.Call() if parameters := _TRANSLATING.get(parsing.called_name(node)):
                given: dict[str | None, ast.expr] = dict(zip(parameters, node.args, strict=False))
                given |= {option.arg: option.value for option in node.keywords}
                yield node.lineno, {name: _text(value) for name, value in given.items()}
            case ast.Assign([ast.Attribute(attr=name)], value) if name in _SHOWN_PROPERTIES:
                yield node.lineno, {"message": _text(value)}


def _text(node: ast.expr) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _comment(lines: list[str], line: int) -> str:
    """The one at the end of the line, or else the one on the line above."""
    own = [found[0] for found in parsing.texts_in(lines[line - 1]) if found[0].startswith("#")]
    above = lines[line - 2].strip() if line > 1 else ""
    return (own[0] if own else above if above.startswith("#") else "").lstrip("# ")

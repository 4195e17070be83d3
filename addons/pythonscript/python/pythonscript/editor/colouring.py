"""Which of the editor's text colours each part of a Python file takes."""

import builtins
import keyword
import re
from collections.abc import Iterator

from pythonscript.editor import parsing
from pythonscript.runtime import api

_CONTROL_FLOW = "await break continue elif else except finally for if pass raise return try while yield"
_WORDS = (
    dict.fromkeys(api.CLASSES, "engine_type")
    | dict.fromkeys(api.VALUES, "base_type")
    | {name: "base_type" for name, value in vars(builtins).items() if isinstance(value, type)}
    | dict.fromkeys([*keyword.kwlist, "self", "cls", "super"], "keyword")
    | dict.fromkeys(_CONTROL_FLOW.split(), "control_flow_keyword")
    | dict.fromkeys(["export", "signal"], "gdscript/annotation")
)
_TOKEN = re.compile(
    r"""(?P<decorator>^\s*@[\w.]+)
    | (?P<soft>^\s*(?:match|case)(?=\s+[^\s=.].*:\s*$))
    | (?P<prefix>\b(?i:[rbfu]|[bf]r|r[bf])(?=\0))
    | (?P<number>(?:\b\d|\B\.\d)(?:[eE][-+]|[\w.])*)
    | (?P<word>\w+)
    | (?P<symbol>[^\w\s\0])""",
    re.VERBOSE,
)
_GROUPS = {"decorator": "gdscript/annotation", "soft": "control_flow_keyword", "prefix": "string"}

Span = tuple[int, int, str]  # From a column, up to a column, and the colour's name.


def text_spans(source: str) -> dict[int, list[Span]]:
    """The strings and comments, by line. They alone can depend on the lines above."""
    spans: dict[int, list[Span]] = {}
    line = position = 0
    for text in parsing.texts_in(source):
        line += source.count("\n", position, text.start())
        position = text.start()
        column = position - source.rfind("\n", 0, position) - 1
        for offset, part in enumerate(text[0].split("\n")):
            colour = "comment" if text[0][0] == "#" else "string"
            spans.setdefault(line + offset, []).append((column, column + len(part), colour))
            column = 0
    return spans


def colours(line: str, texts: list[Span]) -> list[tuple[int, str]]:
    """The columns at which the colour changes, in order."""
    for start, stop, colour in texts:
        line = line[:start] + ("\0" if colour == "string" else " ") * (stop - start) + line[stop:]
    return sorted([*((start, colour) for start, _, colour in texts), *_code_colours(line)])


def _code_colours(line: str) -> Iterator[tuple[int, str]]:
    previous = ""
    for token in _TOKEN.finditer(line):
        group = token.lastgroup or ""
        is_called = line.startswith("(", token.end())
        yield (
            token.start(),
            _word(token[0], previous, is_called) if group == "word" else _GROUPS.get(group, group),
        )
        previous = token[0]


def _word(word: str, previous: str, is_called: bool) -> str:
    if previous == "def":
        return "gdscript/function_definition"
    if previous == ".":
        return "function" if is_called else "member_variable"
    if word in _WORDS:
        return _WORDS[word]
    if word[0].isupper() and not word.isupper():
        return "user_type"
    return "function" if is_called else "text"

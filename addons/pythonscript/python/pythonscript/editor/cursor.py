"""What stands before the caret."""

import ast
import re
from functools import cached_property

from pythonscript.editor import parsing
from pythonscript.editor.symbols import inference, modules, source
from pythonscript.editor.symbols.model import Symbol

MARK = "\uffff"  # The editor puts this in the text, at the caret.


class Cursor:
    def __init__(self, marked: str, path: str) -> None:
        self.path = path
        self.before, _, self.after = marked.partition(MARK)
        self.code = parsing.without_text(self.before)
        self.line = self.before.rpartition("\n")[2]
        self.word = _word_ending(self.line)

    @cached_property
    def open_text(self) -> re.Match[str] | None:
        """The string or comment that the caret is in."""
        texts = parsing.texts_in(self.before + MARK)
        return next((text for text in texts if text.end() > len(self.before)), None)

    @cached_property
    def scope(self) -> source.Scope:
        # With a name at the caret, `self.` and an empty block parse.
        filler = "" if self.word else "_"
        module = modules.parse(self.path, self.before + filler + self.after)
        return source.scope_at(module, self.before.count("\n") + 1, len(parsing.indent_of(self.line)))

    def expression_before(self, end: int) -> ast.expr | None:
        """The chain of names, calls and subscripts that ends there."""
        start = end
        while start:
            character = self.code[start - 1]
            if character in ")]" and (start == end or not _word_ending(self.code[start])):
                start = max(self._opening(start - 1)[0], 0)
            elif character == "." or _word_ending(character):
                start -= 1
            else:
                break
        try:
            body = parsing.parse(self.before[start:end]).body
        except parsing.UNPARSABLE:
            return None
        return body[0].value if body and isinstance(body[0], ast.Expr) else None

    def symbol_before(self, end: int) -> Symbol | None:
        expression = self.expression_before(end)
        symbol = inference.symbol_of(expression, self.scope.find) if expression else None
        return symbol.resolved() if symbol else None

    def open_call(self) -> tuple[int, int] | None:
        """Where the call around the caret has its bracket, and the number of the argument being written."""
        start, commas = self._opening(self.open_text.start() if self.open_text else len(self.code))
        return (start, commas) if start > 0 and self.code[start] == "(" else None

    def _opening(self, end: int) -> tuple[int, int]:
        """The bracket that is open at `end`, or -1, and how many commas of its own lie between."""
        depth = commas = 0
        for index in range(end - 1, -1, -1):
            character = self.code[index]
            depth += (character in ")]}") - (character in "([{")
            commas += character == "," and not depth
            if depth < 0:
                return index, commas
        return -1, 0


def _word_ending(text: str) -> str:
    return re.split(r"\W", text)[-1]

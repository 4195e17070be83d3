"""`# type: ignore` and `# mypy:` comments. They are honoured, but the compiler needs the types to be true."""

import re
from functools import lru_cache

from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.refusals import BUG, Refusal

SILENCED = "Remove the `# type: ignore` or `# mypy:` comment, and correct what mypy then reports"

_IGNORE = re.compile(r"#\s*type:\s*ignore")
_OPTIONS = re.compile(r"^# mypy:", re.MULTILINE)
_AT_THE_TOP = re.compile(rf"\A((?:[ \t]*(?:#.*)?\n)*?[ \t]*){_IGNORE.pattern}")
_NO_ERRORS = re.compile(r"^(# mypy:.*\b)ignore[-_]errors\b(\s*=\s*\w+)?", re.MULTILINE)


def without_file_ignores(text: str) -> str:
    """mypy skips the code of a file whose errors are all ignored, and so would the compiler."""
    while _AT_THE_TOP.match(text):
        text = _AT_THE_TOP.sub(r"\1#", text)
    return _NO_ERRORS.sub(r"\1ignore-errors=False", text)


@lru_cache(maxsize=8)
def _ignored_lines(text: str) -> list[int] | None:
    """None stands for all of them."""
    if _OPTIONS.search(text):
        return None
    return [number for number, line in enumerate(text.split("\n"), 1) if _IGNORE.search(line)]


def is_silenced(source: Source, first: int, last: int) -> bool:
    """Whether mypy may have been kept from reporting an error within these lines."""
    lines = _ignored_lines(source.text)
    return lines is None or any(first <= line <= last for line in lines)


def blamed_on_comments(refusals: list[Refusal], sources: list[Source]) -> list[Refusal]:
    """Where the compiler or the engine fails on a silenced line, the cause is the error that was hidden."""
    by_path = {source.path: source for source in sources}

    def blamed(refusal: Refusal) -> Refusal:
        source = by_path.get(refusal.path)
        if not (
            refusal.reason.startswith(BUG) and source and is_silenced(source, refusal.line, refusal.line)
        ):
            return refusal
        return Refusal(refusal.path, refusal.line, "a comment hides a type error here", SILENCED)

    return list(map(blamed, refusals))

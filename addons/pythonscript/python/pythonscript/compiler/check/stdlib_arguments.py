"""Constant arguments that `stdlib/` cannot take, or would not treat as CPython does."""

import codecs
import re
import warnings
from collections.abc import Iterator
from importlib import import_module
from typing import Any

Problem = tuple[str, str]
"""A reason, and advice."""

_WIDE = [f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")]
_CODECS = ("utf-8", "utf-8-sig", *_WIDE, "iso8859-1", "cp1252", "ascii")
_LOG_FIELDS = ("asctime", "levelname", "levelno", "message", "name")
_MOST_REPEATS = 65535


def problem_with(file: str, parameter: str, value: str | bytes, flags: int) -> Problem | None:
    """`file` is the one of `stdlib/` whose function has the parameter."""
    if file == "re" and isinstance(value, bytes):
        return "a regular expression for bytes cannot be compiled", "Decode them, and use a str pattern"
    if isinstance(value, bytes):
        return None
    if parameter == "pattern" and file == "re":
        return _of_pattern(value, flags)
    if parameter == "mode" and "b" in value:
        return "a file cannot be opened in binary mode", "Use `Path(...).read_bytes()` or `write_bytes(...)`"
    if parameter == "encoding":
        return unknown_encoding(value) or _unusual_alias(value)
    if parameter == "format" and file == "logging":
        unknown = [name for name in re.findall(r"%\((\w+)\)", value) if name not in _LOG_FIELDS]
        if unknown:
            return f"a compiled log record has no `{unknown[0]}`", f"Use only {', '.join(_LOG_FIELDS)}"
    return None


def codec_name(encoding: str) -> str:
    try:
        return codecs.lookup(encoding).name
    except LookupError:
        return encoding


def unknown_encoding(encoding: str) -> Problem | None:
    advice = "Use utf-8, utf-16, utf-32, latin-1, cp1252 or ascii"
    return (
        None if codec_name(encoding) in _CODECS else (f"the encoding `{encoding}` cannot be compiled", advice)
    )


def _unusual_alias(encoding: str) -> Problem | None:
    """support/codecs.gd knows only the usual names."""
    known, letters = codec_name(encoding), re.sub("[-_ ]", "", encoding.lower())
    if letters in (known.replace("-", ""), "latin1", "usascii", "windows1252"):
        return None
    return f"this name for the encoding `{known}` cannot be compiled", f'Write `"{known}"`'


def _of_pattern(pattern: str, flags: int) -> Problem | None:
    if re.search(r"(?<!\\)(\\\\)*\\N", pattern):
        return "`\\N{...}` in a regular expression cannot be compiled", "Write the character itself"
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = import_module("re._parser").parse(pattern, flags)
    except (re.error, ValueError, OverflowError):
        return None  # It raises when compiled too.
    for least, most, body in _repeats(tree):
        is_endless = str(most) == "MAXREPEAT"
        if max(least, 0 if is_endless else most) > _MOST_REPEATS:
            return f"the engine's RegEx counts at most {_MOST_REPEATS} repeats", "Use `*` or `+`"
        if most > 1 and body.getwidth()[0] == 0:
            return (
                "the engine's RegEx differs where a repeated group can match nothing",
                "Make the group match at least one character, as in `(a+)*` for `(a*)*`",
            )
    return None


def _repeats(part: Any) -> Iterator[tuple[int, int, Any]]:
    """Within a tree from CPython's parser of patterns."""
    items = getattr(part, "data", part)
    if isinstance(items, tuple) and items and str(items[0]).endswith("_REPEAT"):
        yield items[1]
    for item in items if isinstance(items, list | tuple) else ():
        yield from _repeats(item)

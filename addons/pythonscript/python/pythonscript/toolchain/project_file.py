"""Reading and editing project.godot. An edit changes only the bytes of the value it sets."""

import codecs
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.files import write_file

NAME = "project.godot"
GODOT_4_FORMAT = 5
MAX_BYTES = 8 << 20

_STRING = r'"(?:[^"\\]|\\.)*"'
_STATEMENT = re.compile(
    rf"\s+|[;#][^\r\n]*|\[(?P<section>[^\]\r\n]*)\]|(?P<key>{_STRING}|[^=\r\n]+)=[ \t]*", re.DOTALL
)
_VALUE_TOKEN = re.compile(rf'{_STRING}|;[^\r\n]*|[^"]', re.DOTALL)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}


def quote(text: str) -> str:
    """`text` as a Godot string literal."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def strings_in(value: str) -> list[str]:
    """The string literals in a value, decoded."""
    return [
        re.sub(r"\\(u[0-9a-fA-F]{4}|.)", _unescape, token[1:-1], flags=re.DOTALL)
        for token in _VALUE_TOKEN.findall(value)
        if token.startswith('"')
    ]


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPES.get(code, code)


class _Entry(NamedTuple):
    section: str
    key: str | None
    """None for the section's heading."""
    line_start: int
    value_start: int
    end: int


class ProjectFile:
    """A project.godot, or another file in its syntax. Values are Godot's own text: see `quote`.

    Keys above the first heading are in section "".
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        try:
            if path.stat().st_size > MAX_BYTES:
                raise SetupError(f"{path} is over {MAX_BYTES >> 20} MB, too large for a settings file.")
            data = path.read_bytes()
        except OSError as error:
            raise SetupError(f"Cannot read {path}: {error.strerror}.") from None
        if b"\0" in data:
            raise SetupError(f"{path} is not UTF-8 text, so Godot cannot read it. Save it as UTF-8.")
        if b"\r" in data and b"\n" not in data:
            raise SetupError(f"{path} ends its lines with CR alone. Save it with LF or CRLF line endings.")
        self._bom = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        self._text = data.removeprefix(self._bom).decode("utf-8", "surrogateescape")
        self._newline = "\r\n" if "\r\n" in self._text else "\n"

    def section(self, section: str) -> dict[str, str]:
        return {
            entry.key: self._text[entry.value_start : entry.end]
            for entry in self._entries()
            if entry.section == section and entry.key is not None
        }

    def get(self, section: str, key: str) -> str | None:
        return self.section(section).get(key)

    def get_strings(self, section: str, key: str) -> list[str]:
        return strings_in(self.get(section, key) or "")

    def get_string(self, section: str, key: str) -> str | None:
        return next(iter(self.get_strings(section, key)), None)

    def set(self, section: str, key: str, value: str) -> None:
        entries = [entry for entry in self._entries() if entry.section == section]
        newline = self._newline
        if same := [entry for entry in entries if entry.key == key]:
            self._splice(same[-1].value_start, same[-1].end, value)
        elif entries:
            end = self._line_end(entries[-1].end)
            gap = newline if entries[-1].key is None else ""
            self._splice(end, end, f"{gap}{newline}{key}={value}")
        elif section:
            ending = "" if self._text.endswith("\n") else newline
            self._text += f"{ending}{newline}[{section}]{newline}{newline}{key}={value}{newline}"
        else:
            self._splice(0, 0, f"{key}={value}{newline}")

    def set_strings(self, section: str, key: str, strings: Iterable[str]) -> None:
        self.set(section, key, f"PackedStringArray({', '.join(map(quote, strings))})")

    def remove(self, section: str, key: str) -> None:
        for entry in reversed(list(self._entries())):
            if (entry.section, entry.key) == (section, key):
                line_break = self._text.find("\n", entry.end)
                self._splice(entry.line_start, len(self._text) if line_break < 0 else line_break + 1, "")

    def to_bytes(self) -> bytes:
        return self._bom + self._text.encode("utf-8", "surrogateescape")

    def save(self) -> None:
        write_file(self.path, self.to_bytes())

    def _splice(self, start: int, end: int, text: str) -> None:
        self._text = self._text[:start] + text + self._text[end:]

    def _line_end(self, position: int) -> int:
        match = re.compile(r"\r?\n").search(self._text, position)
        return match.start() if match else len(self._text)

    def _entries(self) -> Iterator[_Entry]:
        section, position = "", 0
        while position < len(self._text):
            match = _STATEMENT.match(self._text, position)
            if match is None:
                raise self._damaged(position, "expected [section] or key=value")
            position = match.end()
            if match["section"] is not None:
                section = match["section"].strip()
                yield _Entry(section, None, match.start(), position, position)
            elif key := match["key"]:
                position = self._value_end(position)
                name = strings_in(key)[0] if re.fullmatch(rf"{_STRING}\s*", key) else key.strip()
                yield _Entry(section, name, match.start(), match.end(), position)

    def _value_end(self, start: int) -> int:
        """A value runs to the end of its line, or further inside brackets or quotes."""
        depth, position, end = 0, start, start
        while match := _VALUE_TOKEN.match(self._text, position):
            token, position = match[0], match.end()
            if token == "\n" and depth <= 0:
                return end
            depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
            if not token.isspace() and not token.startswith(";"):
                end = position
        if depth > 0 or position < len(self._text):
            raise self._damaged(start, "a quote or bracket is never closed")
        return end

    def _damaged(self, position: int, reason: str) -> SetupError:
        line = self._text.count("\n", 0, position) + 1
        return SetupError(f"{self.path}:{line}: {reason}.")


def enclosing_project(folder: Path) -> Path | None:
    """The folder of the project that holds `folder`."""
    return next((parent for parent in (folder, *folder.parents) if (parent / NAME).is_file()), None)


def open_project(path: Path) -> ProjectFile:
    """The settings of the Godot 4 project at `path`, which is its folder or its project.godot."""
    file = path if path.name == NAME else path / NAME
    if not path.exists():
        raise SetupError(f"{path} does not exist.")
    if not file.is_file():
        raise SetupError(f"{path} is not a Godot project: it has no {NAME}.")
    settings = ProjectFile(file.absolute())
    # Godot 4 opens a file with no version, even an empty one.
    version = re.search(r"[0-9]{1,9}", settings.get("", "config_version") or "")
    if version and int(version[0]) < GODOT_4_FORMAT:
        raise SetupError(
            f"{path} is a Godot 3 project (config_version={version[0]}). "
            "Convert it by opening it in Godot 4.5 or later, then try again."
        )
    return settings

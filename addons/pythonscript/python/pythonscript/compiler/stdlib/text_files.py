"""`open`, for text."""

from typing import Any

from godot import OS
from pythonscript.compiler.stdlib.disk import opened, rest_of, store
from pythonscript.compiler.stdlib.streams import TextIOBase, UnsupportedOperation


def open(
    file: Any,
    mode: str = "r",
    *,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
) -> "TextIOWrapper":
    if "b" in mode:
        raise ValueError("a compiled game opens only text files: use Path.read_bytes() and write_bytes()")
    if mode.strip("rwaxt+") or len(set(mode)) < len(mode):
        raise ValueError(f"invalid mode: {mode!r}")
    if len(mode.replace("t", "").replace("+", "")) != 1:
        raise ValueError("must have exactly one of create/read/write/append mode")
    return TextIOWrapper(str(file), mode, encoding or "UTF-8", errors or "strict", newline)


class TextIOWrapper(TextIOBase):
    """The first read takes in all the rest of the file."""

    def __init__(self, name: str, mode: str, encoding: str, errors: str, newline: str | None) -> None:
        super().__init__(newline)
        self.name = name
        self.mode = mode
        self.encoding = encoding
        self.errors = errors
        self._file = opened(name, mode)
        if "a" in mode:
            self._file.seek_end()

    def _fill(self) -> None:
        self._check_open()
        if "r" not in self.mode and "+" not in self.mode:
            raise UnsupportedOperation("not readable")
        if self._at == len(self._text):
            text = rest_of(self._file).decode(self.encoding, self.errors)
            self._text = text.replace("\r\n", "\n").replace("\r", "\n") if self._newline is None else text
            self._at = 0

    def _forget(self) -> None:
        self._check_open()
        self._text = ""
        self._at = 0

    def _check_writable(self) -> None:
        self._check_open()
        if "r" in self.mode and "+" not in self.mode:
            raise UnsupportedOperation("not writable")

    def write(self, text: str) -> int:
        self._check_writable()
        self._forget()
        native = "\r\n" if OS.get_name() == "Windows" else "\n"
        ending = native if self._newline is None else self._newline or "\n"
        data = text.replace("\n", ending).encode(self.encoding, self.errors)
        if "a" in self.mode:
            self._file.seek_end()
        # Only the file's start has a byte order mark.
        mark = len("".encode(self.encoding)) if self._file.get_position() else 0
        store(self._file, data[mark:])
        return len(text)

    def seek(self, offset: int, whence: int = 0) -> int:
        if whence == 1 or (whence and offset):
            raise UnsupportedOperation("can't do nonzero end-relative seeks, nor cur-relative ones")
        if offset < 0:
            raise ValueError(f"negative seek position {offset}")
        self._forget()
        self._file.seek(self._file.get_length() if whence else offset)
        return self._file.get_position()

    def truncate(self, size: int | None = None) -> int:
        self._check_writable()
        end = self._file.get_position() if size is None else size
        self._file.resize(end)
        return end

    def close(self) -> None:
        if not self.closed:
            self._file.close()
        self.closed = True

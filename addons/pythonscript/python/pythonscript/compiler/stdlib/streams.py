"""What text files and `io.StringIO` share."""

from collections.abc import Iterable
from typing import Any


class UnsupportedOperation(OSError):
    pass


class TextIOBase:
    def __init__(self, newline: str | None) -> None:
        if newline is not None and newline not in ("", "\n", "\r", "\r\n"):
            raise ValueError(f"illegal newline value: {newline}")
        self.closed = False
        self._newline = newline
        self._text = ""
        self._at = 0

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file.")

    def _fill(self) -> None:
        """Have all that is left to read in `_text`."""
        self._check_open()

    def _take(self, end: int, size: int | None) -> str:
        start = self._at
        self._at = max(start, end if size is None or size < 0 else min(end, start + size))
        return self._text[start : self._at]

    def _line_end(self) -> int:
        mark = self._newline or "\n"
        found = self._text.find(mark, self._at)
        end = len(self._text) if found < 0 else found + len(mark)
        alone = self._text[self._at : end].find("\r") if self._newline == "" else -1
        return end if alone < 0 or self._at + alone + 1 == found else self._at + alone + 1

    def read(self, size: int | None = -1) -> str:
        self._fill()
        return self._take(len(self._text), size)

    def readline(self, size: int = -1) -> str:
        self._fill()
        return self._take(self._line_end(), size)

    def readlines(self) -> list[str]:
        return list(self)

    def write(self, text: str) -> int:
        raise UnsupportedOperation("not writable")

    def writelines(self, lines: Iterable[str]) -> None:
        self._check_open()
        for line in lines:
            self.write(line)

    def seek(self, offset: int, whence: int = 0) -> int:
        raise UnsupportedOperation("seek")

    def truncate(self, size: int | None = None) -> int:
        raise UnsupportedOperation("truncate")

    def flush(self) -> None:
        self._check_open()

    def close(self) -> None:
        self.closed = True

    def __iter__(self) -> "TextIOBase":
        self._check_open()
        return self

    def __next__(self) -> str:
        line = self.readline()
        if not line:
            raise StopIteration
        return line

    def __enter__(self) -> Any:
        self._check_open()
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self.close()


class StringIO(TextIOBase):
    def __init__(self, initial_value: str | None = "") -> None:
        super().__init__("\n")
        self._text = initial_value or ""

    def _check_open(self) -> None:
        if self.closed:
            raise ValueError("I/O operation on closed file")

    def getvalue(self) -> str:
        self._check_open()
        return self._text

    def write(self, text: str) -> int:
        self._check_open()
        if self._at > len(self._text) and text:
            raise ValueError("a compiled StringIO cannot be written past its end")
        if self._at == len(self._text):
            self._text += text
        else:
            self._text = self._text[: self._at] + text + self._text[self._at + len(text) :]
        self._at += len(text)
        return len(text)

    def tell(self) -> int:
        self._check_open()
        return self._at

    def seek(self, offset: int, whence: int = 0) -> int:
        self._check_open()
        if whence and offset:
            raise OSError("Can't do nonzero cur-relative seeks")
        if offset < 0:
            raise ValueError(f"Negative seek position {offset}")
        self._at = [offset, self._at, len(self._text)][whence]
        return self._at

    def truncate(self, size: int | None = None) -> int:
        self._check_open()
        end = self._at if size is None else size
        self._text = self._text[:end]
        return end

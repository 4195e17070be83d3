"""A script's bytes and its text. As in Python, a file is UTF-8 unless it declares another encoding."""

import codecs
import io
from contextlib import suppress
from importlib.util import decode_source

_NOTICE = "# This file cannot be shown here, and will not be overwritten:\n"


def read_source(file: str) -> str:
    with open(file, "rb") as stream:
        data = stream.read()
    try:
        return decode_source(data)
    except (UnicodeDecodeError, SyntaxError) as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise SyntaxError(
            "the file is not valid UTF-8, or in an encoding that it declares; "
            "open it in a text editor and save it as UTF-8",
            (file, line, 1, ""),
        ) from None


def notice_for(error: SyntaxError) -> str:
    """What the script editor shows in place of a file that `read_source` refuses."""
    return f"{_NOTICE}# {error.msg}.\n"


def is_notice(source: str) -> bool:
    return _NOTICE in source


def encode_for(file: str, source: str) -> bytes:
    """With the line ends and byte order mark that `file` has now, in the encoding that `source` declares.

    Raises `ValueError` where writing would lose text, of the file's or of `source`.
    """
    import tokenize  # Slow to import, and games seldom save scripts.

    if is_notice(source):
        raise ValueError("its tab does not hold its text; save it as UTF-8 in a text editor, then reload it")
    old = b""
    try:
        with suppress(OSError), open(file, "rb") as stream:
            old = stream.readline()
            read_source(file)
        declared, _ = tokenize.detect_encoding(io.BytesIO(source.encode()).readline)
    except SyntaxError as error:
        raise ValueError(error.msg) from None
    if old.endswith(b"\r\n"):
        source = source.replace("\r\n", "\n").replace("\n", "\r\n")
    try:
        return source.encode(
            "utf-8-sig" if declared == "utf-8" and old.startswith(codecs.BOM_UTF8) else declared
        )
    except UnicodeEncodeError as error:
        raise ValueError(
            f"it declares {declared}, which has no {source[error.start]!r}; "
            "remove its `coding` line to use UTF-8"
        ) from None

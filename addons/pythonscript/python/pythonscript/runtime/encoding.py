"""Script files as other editors save them."""

import codecs
import io
from contextlib import suppress


def read_anyway(file: str) -> str:
    """The likeliest text of a file that Python refuses, so that saving it in the editor mends it."""
    with open(file, "rb") as stream:
        data = stream.read()
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    if is_utf16:
        text = data.decode("utf-16", errors="replace")
    else:  # What is not UTF-8 is taken for Windows' own encoding.
        escaped = data.decode("utf-8-sig", errors="surrogateescape")
        text = escaped.translate(
            {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(128, 256)}
        )
    return text.replace("\0", "").replace("\r\n", "\n")


def encode_for(file: str, source: str) -> bytes:
    """With the line ends and byte order mark that `file` has now, in the encoding that `source` declares."""
    import tokenize  # Slow to import, and games seldom save scripts.

    old = b""
    with suppress(OSError), open(file, "rb") as stream:
        old = stream.readline()
    if old.endswith(b"\r\n"):
        source = source.replace("\r\n", "\n").replace("\n", "\r\n")
    with suppress(SyntaxError, UnicodeError, LookupError):
        declared, _ = tokenize.detect_encoding(io.BytesIO(source.encode()).readline)
        if declared != "utf-8":
            return source.encode(declared)
    return source.encode("utf-8-sig" if old.startswith(codecs.BOM_UTF8) else "utf-8")

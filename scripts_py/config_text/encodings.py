"""Bytes to text, in the encodings that the first release read."""

REPLACEMENT = "\ufffd"
MARKS = {b"\xff\xfe\0\0": "utf-32", b"\0\0\xfe\xff": "utf-32", b"\xff\xfe": "utf-16", b"\xfe\xff": "utf-16"}
# With no mark, ASCII in UTF-16 shows by which of its first bytes are zero.
ZEROS = {"-0-0": "utf-16-le", "0-0-": "utf-16-be"}


def decode(data: bytes) -> str:
    """A power cut can leave a file with zeros for its tail, which are dropped."""
    unmarked = ZEROS.get("".join("-" if byte else "0" for byte in data[:4]))
    if encoding := next((name for mark, name in MARKS.items() if data.startswith(mark)), unmarked):
        letters = data.decode(encoding, "replace")
        text = "".join(letter if ord(letter) else REPLACEMENT for letter in letters).rstrip(REPLACEMENT)
    else:
        text = " ".join(map(_word, data.rstrip(b"\0").replace(b"\0", REPLACEMENT.encode()).split(b" ")))
    # ConfigFile writes a carriage return inside a string as it is, so only the first line's end decides.
    if "\r" in text.partition("\n")[0]:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return text.lstrip("\ufeff")


def _word(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")

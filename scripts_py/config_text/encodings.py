"""Bytes to text, in whichever encoding an editor saved them, and text to UTF-8."""

REPLACEMENT = 0xFFFD
BYTE_ORDER_MARK = 0xFEFF
UTF8_LEADS = [0, 0xC0, 0xE0, 0xF0]
# What Windows means by bytes 0x80-0x9F. From 0xA0 up, Windows-1252 is Latin-1.
WINDOWS_1252 = (
    "\u20ac\ufffd\u201a\u0192\u201e\u2026\u2020\u2021\u02c6\u2030\u0160\u2039\u0152\ufffd\u017d\ufffd"
    "\ufffd\u2018\u2019\u201c\u201d\u2022\u2013\u2014\u02dc\u2122\u0161\u203a\u0153\ufffd\u017e\u0178"
)


def decode(data: list[int]) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Latin-1, with or without a BOM, giving lines that end in a line feed."""
    codes = _code_points(data)
    end = len(codes)
    # A power cut can leave a file at its full length with zeros for its tail.
    while end > 0 and codes[end - 1] == 0:
        end -= 1
    start = 0
    while start < end and codes[start] == BYTE_ORDER_MARK:
        start += 1
    characters: list[str] = []
    for index in range(start, end):
        code = codes[index]
        characters.append(chr(code if is_character(code) else REPLACEMENT))
    return _with_line_feeds("".join(characters))


def encode(text: str) -> list[int]:
    data: list[int] = []
    for character in text:
        code = ord(character)
        if code < 0x80:
            data.append(code)
            continue
        following = 1 if code < 0x800 else 2 if code < 0x10000 else 3
        data.append(UTF8_LEADS[following] + (code >> (6 * following)))
        for place in range(following - 1, -1, -1):
            data.append(0x80 + ((code >> (6 * place)) & 0x3F))
    return data


def is_character(code: int) -> bool:
    """Whether a Godot string can hold this code point."""
    return 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF


def join_surrogates(high: int, low: int) -> int:
    """The code point of a UTF-16 pair, or -1 if these two are not one."""
    if 0xD800 <= high < 0xDC00 and 0xDC00 <= low <= 0xDFFF:
        return 0x10000 + (high - 0xD800) * 0x400 + low - 0xDC00
    return -1


def _code_points(data: list[int]) -> list[int]:
    if data[:4] == [0xFF, 0xFE, 0, 0]:
        return _units(data, 4, False)
    if data[:4] == [0, 0, 0xFE, 0xFF]:
        return _units(data, 4, True)
    if data[:2] == [0xFF, 0xFE] or _alternates_with_zeros(data, 0):
        return _from_utf16(_units(data, 2, False))
    if data[:2] == [0xFE, 0xFF] or _alternates_with_zeros(data, 1):
        return _from_utf16(_units(data, 2, True))
    return _from_utf8(data)


def _alternates_with_zeros(data: list[int], first: int) -> bool:
    if len(data) < 4:
        return False
    return data[first] != 0 and data[first + 2] != 0 and data[1 - first] == 0 and data[3 - first] == 0


def _units(data: list[int], width: int, big_endian: bool) -> list[int]:
    units: list[int] = []
    for start in range(0, len(data) - width + 1, width):
        unit = 0
        for offset in range(width):
            unit = unit * 256 + data[start + (offset if big_endian else width - 1 - offset)]
        units.append(unit)
    return units


def _from_utf16(units: list[int]) -> list[int]:
    codes: list[int] = []
    for unit in units:
        joined = join_surrogates(codes[-1], unit) if codes else -1
        if joined < 0:
            codes.append(unit)
        else:
            codes[-1] = joined
    return codes


def _from_utf8(data: list[int]) -> list[int]:
    """Each byte that is not UTF-8 is read as Windows-1252, so a file that mixes the two reads too."""
    codes: list[int] = []
    index = 0
    while index < len(data):
        lead = data[index]
        width = 1
        code = lead
        if lead >= 0x80:
            width = 2 if lead < 0xE0 else 3 if lead < 0xF0 else 4
            code = _utf8_sequence(data, index, width)
        if code < 0:
            width = 1
            code = ord(WINDOWS_1252[lead - 0x80]) if lead < 0xA0 else lead
        codes.append(code)
        index += width
    return codes


def _utf8_sequence(data: list[int], start: int, width: int) -> int:
    if data[start] < 0xC2 or data[start] > 0xF4 or start + width > len(data):
        return -1
    code = data[start] & (0x7F >> width)
    for index in range(start + 1, start + width):
        if data[index] < 0x80 or data[index] > 0xBF:
            return -1
        code = code * 64 + data[index] - 0x80
    smallest = 0x80 if width == 2 else 0x800 if width == 3 else 0x10000
    return code if code >= smallest and is_character(code) else -1


def _with_line_feeds(text: str) -> str:
    # ConfigFile writes a carriage return inside a string as it is, so only the first line's end decides.
    first_return = text.find("\r")
    first_feed = text.find("\n")
    if first_return < 0 or 0 <= first_feed < first_return:
        return text
    return text.replace("\r\n", "\n").replace("\r", "\n")

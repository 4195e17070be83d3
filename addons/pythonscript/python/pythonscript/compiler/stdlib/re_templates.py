"""Reads the template of a replacement, such as `\\2, \\g<name>`."""

from pythonscript.compiler.stdlib.re_syntax import Reader


def pieces_of(template: str, groups: int, names: dict[str, int]) -> list[str | int]:
    """Its text, and the numbers of the groups that it refers to."""
    pieces: list[str | int] = []
    reader = Reader(template)
    while (found := template.find("\\", reader.at)) >= 0:
        pieces.append(template[reader.at : found])
        reader.at = found + 1
        pieces.append(_escape(reader, groups, names))
    pieces.append(template[reader.at :])
    return pieces


def _escape(reader: Reader, groups: int, names: dict[str, int]) -> str | int:
    letter = reader.letter("bad escape (end of pattern)", 1)
    start = reader.at - 1
    if letter == "g" and reader.take("<"):
        start, name = reader.at, reader.until(">")
        if name not in names and not name.isdecimal():
            raise IndexError(f"unknown group name {name!r}")
        number = names[name] if name in names else int(name)
    elif not (number := reader.group_number(letter)):
        code = reader.escaped_code(letter)
        return "\\" + letter if code == ord(letter) and not letter.isdigit() and letter != "\\" else chr(code)
    if number > groups:
        raise reader.fault(f"invalid group reference {number}", reader.at - start)
    return number

"""Rewrites one of Python's regular expressions as one that means the same to the engine's PCRE2."""

IGNORECASE = 2
MULTILINE = 8
DOTALL = 16
UNICODE = 32
VERBOSE = 64
ASCII = 256
I = 2  # noqa: E741
M = 8
S = 16
U = 32
X = 64
A = 256
NOFLAG = 0

_FLAGS = {"i": 2, "m": 8, "s": 16, "u": 32, "x": 64, "a": 256}
_CONTROLS = {"a": 7, "b": 8, "t": 9, "n": 10, "v": 11, "f": 12, "r": 13, "\\": 92}
_UNICODE_SETS = {"d": r"\p{Nd}", "s": r"\t-\r\x1c-\x1f\x85\p{Z}", "w": r"\p{L}\p{N}_"}
_ASCII_SETS = {"d": "0-9", "s": r"\t-\r ", "w": "a-zA-Z0-9_"}
_DIGITS = "0123456789"
_OCTAL = "01234567"
_HEXADECIMAL = "0123456789abcdefABCDEF"


class error(Exception):
    def __init__(self, msg: str, pattern: str | None = None, pos: int | None = None) -> None:
        self.msg = msg
        self.pattern = pattern
        self.pos = pos
        super().__init__(msg if pos is None else f"{msg} at position {pos}")


class Reader:
    """Reads a pattern, or the template of a replacement."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.at = 0

    def fault(self, problem: str, back: int = 0) -> error:
        return error(problem, self.source, self.at - back)

    def take(self, start: str) -> bool:
        is_next = self.source[self.at : self.at + len(start)] == start
        self.at += len(start) if is_next else 0
        return is_next

    def letter(self, problem: str, back: int = 0) -> str:
        if self.at == len(self.source):
            raise self.fault(problem, back)
        self.at += 1
        return self.source[self.at - 1]

    def run(self, letters: str, most: int = 99) -> str:
        start = self.at
        while self.at < min(len(self.source), start + most) and self.source[self.at] in letters:
            self.at += 1
        return self.source[start : self.at]

    def until(self, end: str) -> str:
        found = self.source.find(end, self.at)
        if found < 0:
            raise self.fault(f"missing {end}, unterminated name")
        name = self.source[self.at : found]
        self.at = found + 1
        return name

    def group_number(self, first: str) -> int:
        """Of a reference such as `\\12`, whose first digit has been read. 0 if it is no reference."""
        three = self.source[self.at - 1 : self.at + 2]
        if first not in "123456789" or (len(three) == 3 and not three.strip(_OCTAL)):
            return 0
        return int(first + self.run(_DIGITS, 1))

    def escaped_code(self, letter: str) -> int:
        """The character that an escape stands for, whose letter has been read."""
        if letter in _CONTROLS:
            return _CONTROLS[letter]
        if letter in _OCTAL:
            return int(letter + self.run(_OCTAL, 2), 8)
        if letter.isascii() and letter.isalnum():
            raise self.fault(f"bad escape \\{letter}", 2)
        return ord(letter)


def _literal(code: int) -> str:
    return "\\x{" + hex(code)[2:] + "}"


class Translation(Reader):
    def __init__(self, source: str, flags: int) -> None:
        super().__init__(source)
        self.flags = flags
        self.groups = 0
        self.names: dict[str, int] = {}
        self.closing_order: list[int] = []
        body = self._alternatives(flags)
        if self.at < len(source):
            raise self.fault("unbalanced parenthesis")
        self.body = ("(?i:" if self.flags & IGNORECASE else "(?:") + body + ")"
        self.flags |= 0 if self.flags & ASCII else UNICODE

    def group_names(self) -> list[str]:
        """One for each group, empty if it has none."""
        names = [""] * self.groups
        for name, number in self.names.items():
            names[number - 1] = name
        return names

    def _alternatives(self, flags: int) -> str:
        """Up to the `)` that ends them."""
        text = ""
        is_repeatable = False
        while self.at < len(self.source) and self.source[self.at] != ")":
            start, letter = self.at, self.letter("")
            if flags & VERBOSE and letter in " \t\n\r\v\f#":
                while letter == "#" and self.at < len(self.source) and self.source[self.at] != "\n":
                    self.at += 1
            elif letter == "(" and self.take("?#"):
                self.until(")")
            elif repeat := self._repeat(letter):
                if not is_repeatable:
                    is_twice = text[-1:] in ("*", "+", "?", "}")
                    raise self.fault("multiple repeat" if is_twice else "nothing to repeat", self.at - start)
                text += repeat + self.run("?+", 1)
                is_repeatable = False
            else:
                text += self._group(flags) if letter == "(" else self._atom(letter, flags)
                flags |= self.flags if not text else 0
                is_repeatable = letter not in "|^$" and text != ""
        return text

    def _repeat(self, letter: str) -> str:
        if letter != "{":
            return letter if letter in "*+?" else ""
        start = self.at
        least, comma, most = self.run(_DIGITS), self.run(",", 1), self.run(_DIGITS)
        if (least or comma) and self.take("}"):
            return "{" + (least or "0") + comma + most + "}"
        self.at = start
        return ""

    def _atom(self, letter: str, flags: int) -> str:
        if letter == "|":
            return letter
        if letter == ".":
            return "(?s:.)" if flags & DOTALL else "."
        if letter == "^":
            return r"(?<![^\n])" if flags & MULTILINE else r"\A"
        if letter == "$":
            return r"(?![^\n])" if flags & MULTILINE else r"\Z"
        if letter == "[":
            return self._set(flags)
        return self._escape(flags) if letter == "\\" else _literal(ord(letter))

    def _escape(self, flags: int) -> str:
        letter = self.letter("bad escape (end of pattern)", 1)
        sets = _ASCII_SETS if flags & ASCII else _UNICODE_SETS
        word = "[" + sets["w"] + "]"
        if letter in "dswDSW":
            return ("[" if letter in sets else "[^") + sets[letter.lower()] + "]"
        if letter == "b":
            return f"(?(?<={word})(?!{word})|(?={word}))"
        if letter == "B":
            return rf"(?(?<={word})(?={word})|(?!{word}|\A\z))"
        if letter in "AZ":
            return r"\A" if letter == "A" else r"\z"
        number = self.group_number(letter)
        if number > self.groups:
            raise self.fault(f"invalid group reference {number}", len(str(number)))
        return self._reference(number, len(str(number)) + 1) if number else _literal(self._code(letter))

    def _code(self, letter: str) -> int:
        size = {"x": 2, "u": 4, "U": 8}.get(letter, 0)
        digits = self.run(_HEXADECIMAL, size)
        if len(digits) < size:
            raise self.fault(f"incomplete escape \\{letter}{digits}", len(digits) + 2)
        return int(digits, 16) if size else self.escaped_code(letter)

    def _set(self, flags: int) -> str:
        """PCRE2 cannot have all but some characters within a set, so `\\W` becomes an alternative."""
        start = self.at - 1
        is_negated = self.take("^")
        sets = _ASCII_SETS if flags & ASCII else _UNICODE_SETS
        members = ""
        choices: list[str] = []
        while not (members or choices) or not self.take("]"):
            letter = self.letter("unterminated character set", self.at - start)
            category = self.run("dswDSW", 1) if letter == "\\" else ""
            if category in sets:
                members += sets[category]
            elif category:
                choices.append("[^" + sets[category.lower()] + "]")
            else:
                members += self._range(letter, start)
        if not choices:
            return ("[^" if is_negated else "[") + members + "]"
        either = "|".join(choices + (["[" + members + "]"] if members else []))
        return f"(?:(?!{either})(?s:.))" if is_negated else f"(?>{either})"

    def _range(self, letter: str, set_start: int) -> str:
        start = self.at - 1
        low = self._member(letter)
        if self.source[self.at : self.at + 2] == "-]" or not self.take("-"):
            return _literal(low)
        high = self._member(self.letter("unterminated character set", self.at - set_start))
        if high < low:
            raise self.fault(f"bad character range {self.source[start : self.at]}", self.at - start)
        return _literal(low) + "-" + _literal(high)

    def _member(self, letter: str) -> int:
        return self._code(self.letter("bad escape (end of pattern)", 1)) if letter == "\\" else ord(letter)

    def _group(self, flags: int) -> str:
        start, number = self.at - 1, 0
        if self.take("?P="):
            name = self._name(")")
            return self._reference(self._referred(name), len(name) + 1)
        if self.take("?P<"):
            self.names[self._name(">")] = self.groups + 1
            opening = "("
        elif self.take("?("):
            opening = "(?(" + str(self._referred(self.until(")"))) + ")"
        elif not self.take("?"):
            opening = "("
        elif self.run(":=!>", 1) or self.take("<=") or self.take("<!"):
            opening = self.source[start : self.at]
        else:
            flags = self._with_flags(flags)
            if self.take(")"):
                self.flags = flags
                return ""
            if not self.take(":"):
                raise self.fault(f"unknown extension ?{self.source[self.at : self.at + 1]}", 1)
            opening = "(?i:" if flags & IGNORECASE else "(?-i:"
        if opening == "(":
            self.groups += 1
            number = self.groups
        inside = self._alternatives(flags)
        if not self.take(")"):
            raise self.fault("missing ), unterminated subpattern", self.at - start)
        self.closing_order += [number] if number else []
        return opening + inside + ")"

    def _with_flags(self, flags: int) -> int:
        for letter in self.run("imsuxa"):
            flags = (flags & ~ASCII if letter == "u" else flags) | _FLAGS[letter]
        for letter in self.run("imsx") if self.take("-") else "":
            flags &= ~_FLAGS[letter]
        return flags

    def _name(self, end: str) -> str:
        name = self.until(end)
        if not name.isidentifier():
            raise self.fault(f"bad character in group name {name!r}", len(name) + 1)
        return name

    def _reference(self, number: int, length: int) -> str:
        if number not in self.closing_order:
            raise self.fault("cannot refer to an open group", length)
        return "\\g{" + str(number) + "}"

    def _referred(self, name: str) -> int:
        if name not in self.names and not name.isdecimal():
            raise self.fault(f"unknown group name {name!r}", len(name) + 1)
        return self.names[name] if name in self.names else int(name)

"""`re`, on the engine's RegEx. It imports inside functions what many games never need to load."""

from collections.abc import Callable, Iterator
from typing import Any

from godot import RegEx, RegExMatch

_ASCII = 256
"""Not imported, or every game would load the translator's script."""
_END = 2**31 - 1
_FORMS = ["%s", r"\G%s", r"\G%s\z", "(*NOTEMPTY_ATSTART)%s"]
"""For search(), match(), fullmatch(), and the search that follows an empty match."""
_FLAG_NAMES = {2: "IGNORECASE", 8: "MULTILINE", 16: "DOTALL", 64: "VERBOSE", 256: "ASCII"}
_Replacement = str | Callable[[Any], str]

_compiled: dict[tuple[str, int], "Pattern"] = {}


class Pattern:
    def __init__(
        self, pattern: str, flags: int, body: str, names: tuple[str, ...], order: tuple[int, ...]
    ) -> None:
        self.pattern = pattern
        self.flags = flags
        self.groups = len(names)
        self.groupindex = {name: at + 1 for at, name in enumerate(names) if name}
        self._body = body
        self._closing_order = order
        self._forms: dict[int, RegEx] = {}

    def _form(self, form: int) -> RegEx:
        if form not in self._forms:
            options = "(*LF)" if self.flags & _ASCII else "(*LF)(*UCP)"
            self._forms[form] = RegEx.create_from_string(options + _FORMS[form].replace("%s", self._body))
        return self._forms[form]

    def _find(self, form: int, string: str, pos: int, endpos: int, at: int = 0) -> "Match | None":
        pos, endpos = min(max(pos, 0), len(string)), min(max(endpos, 0), len(string))
        found = self._form(form).search(string, max(pos, at), endpos) if pos <= endpos else None
        return None if found is None else Match(self, found, string, pos, endpos)

    def search(self, string: str, pos: int = 0, endpos: int = _END) -> "Match | None":
        return self._find(0, string, pos, endpos)

    def match(self, string: str, pos: int = 0, endpos: int = _END) -> "Match | None":
        return self._find(1, string, pos, endpos)

    def fullmatch(self, string: str, pos: int = 0, endpos: int = _END) -> "Match | None":
        return self._find(2, string, pos, endpos)

    def _all(self, string: str, pos: int, endpos: int, most: int) -> list["Match"]:
        """All of them, if `most` is 0."""
        matches: list[Match] = []
        found = self._find(0, string, pos, endpos)
        while found is not None and (most == 0 or len(matches) < most):
            matches.append(found)
            found = self._find(3 if found.start() == found.end() else 0, string, pos, endpos, found.end())
        return matches

    def finditer(self, string: str, pos: int = 0, endpos: int = _END) -> Iterator["Match"]:
        return iter(self._all(string, pos, endpos, 0))

    def findall(self, string: str, pos: int = 0, endpos: int = _END) -> list[Any]:
        matches = self._all(string, pos, endpos, 0)
        if self.groups > 1:
            return [each.groups("") for each in matches]
        return [each._text(self.groups, "") for each in matches]

    def split(self, string: str, maxsplit: int = 0) -> list[Any]:
        parts: list[Any] = []
        done = 0
        for each in self._all(string, 0, _END, maxsplit):
            parts.append(string[done : each.start()])
            parts.extend(each.groups())
            done = each.end()
        parts.append(string[done:])
        return parts

    def sub(self, repl: _Replacement, string: str, count: int = 0) -> str:
        return self.subn(repl, string, count)[0]

    def subn(self, repl: _Replacement, string: str, count: int = 0) -> tuple[str, int]:
        pieces = self._template(repl) if isinstance(repl, str) else []
        matches = self._all(string, 0, _END, count)
        text, done = "", 0
        for each in matches:
            text += string[done : each.start()] + (
                each._filled(pieces) if isinstance(repl, str) else repl(each)
            )
            done = each.end()
        return text + string[done:], len(matches)

    def _template(self, template: str) -> list[str | int]:
        if "\\" not in template:
            return [template]
        from pythonscript.compiler.stdlib.re_templates import pieces_of

        return pieces_of(template, self.groups, self.groupindex)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pattern) and self.pattern == other.pattern and self.flags == other.flags

    def __hash__(self) -> int:
        return hash(self.pattern)

    def __repr__(self) -> str:
        flags = "|".join([f"re.{name}" for flag, name in _FLAG_NAMES.items() if self.flags & flag])
        return f"re.compile({repr(self.pattern)[:200]}{', ' if flags else ''}{flags})"


class Match:
    def __init__(self, pattern: Pattern, found: RegExMatch, string: str, pos: int, endpos: int) -> None:
        self.re = pattern
        self.string = string
        self.pos = pos
        self.endpos = endpos
        self._found = found

    def _number(self, group: int | str) -> int:
        number = self.re.groupindex.get(group, -1) if isinstance(group, str) else group
        if not 0 <= number <= self.re.groups:
            raise IndexError("no such group")
        return number

    def _text(self, group: int | str, default: Any = None) -> Any:
        number = self._number(group)
        return default if self._found.get_start(number) < 0 else self._found.get_string(number)

    def _filled(self, pieces: list[str | int]) -> str:
        return "".join([piece if isinstance(piece, str) else self._text(piece, "") for piece in pieces])

    def group(self, *groups: int | str) -> Any:
        if len(groups) > 1:
            return tuple([self._text(group) for group in groups])
        return self._text(groups[0] if groups else 0)

    def groups(self, default: Any = None) -> tuple[Any, ...]:
        return tuple([self._text(number, default) for number in range(1, self.re.groups + 1)])

    def groupdict(self, default: Any = None) -> dict[str, Any]:
        return {name: self._text(name, default) for name in self.re.groupindex}

    def start(self, group: int | str = 0) -> int:
        return self._found.get_start(self._number(group))

    def end(self, group: int | str = 0) -> int:
        return self._found.get_end(self._number(group))

    def span(self, group: int | str = 0) -> tuple[int, int]:
        return self.start(group), self.end(group)

    def expand(self, template: str) -> str:
        return self._filled(self.re._template(template))

    @property
    def lastindex(self) -> int | None:
        """The engine does not say which group closed last. It is taken for the one that ends last."""
        last = None
        for number in self.re._closing_order:
            if self.end(number) >= (0 if last is None else self.end(last)):
                last = number
        return last

    @property
    def lastgroup(self) -> str | None:
        last = self.lastindex
        return next((name for name, number in self.re.groupindex.items() if number == last), None)

    def __getitem__(self, group: int | str) -> Any:
        return self._text(group)

    def __repr__(self) -> str:
        return f"<re.Match object; span={self.span()}, match={repr(self._text(0))[:50]}>"


def compile(pattern: str | Pattern, flags: int = 0) -> Pattern:
    if isinstance(pattern, Pattern):
        if flags:
            raise ValueError("cannot process flags argument with a compiled pattern")
        return pattern
    if (pattern, flags) not in _compiled:
        from pythonscript.compiler.stdlib.re_syntax import Translation, error

        if len(_compiled) >= 512:
            purge()
        done = Translation(pattern, flags)
        if not RegEx.create_from_string(done.body, False).is_valid():
            raise error("the engine's RegEx cannot compile the pattern", pattern)
        names, order = tuple(done.group_names()), tuple(done.closing_order)
        _compiled[pattern, flags] = Pattern(pattern, done.flags, done.body, names, order)
    return _compiled[pattern, flags]


def _translated(
    pattern: str, flags: int, body: str, names: tuple[str, ...], order: tuple[int, ...]
) -> Pattern:
    """compile(), of a constant that the compiler has translated."""
    if (pattern, flags) not in _compiled:
        _compiled[pattern, flags] = Pattern(pattern, flags, body, names, order)
    return _compiled[pattern, flags]


def purge() -> None:
    _compiled.clear()


def search(pattern: str | Pattern, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).search(string)


def match(pattern: str | Pattern, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).match(string)


def fullmatch(pattern: str | Pattern, string: str, flags: int = 0) -> Match | None:
    return compile(pattern, flags).fullmatch(string)


def finditer(pattern: str | Pattern, string: str, flags: int = 0) -> Iterator[Match]:
    return compile(pattern, flags).finditer(string)


def findall(pattern: str | Pattern, string: str, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).findall(string)


def split(pattern: str | Pattern, string: str, maxsplit: int = 0, flags: int = 0) -> list[Any]:
    return compile(pattern, flags).split(string, maxsplit)


def sub(pattern: str | Pattern, repl: _Replacement, string: str, count: int = 0, flags: int = 0) -> str:
    return compile(pattern, flags).sub(repl, string, count)


def subn(
    pattern: str | Pattern, repl: _Replacement, string: str, count: int = 0, flags: int = 0
) -> tuple[str, int]:
    return compile(pattern, flags).subn(repl, string, count)


def escape(pattern: str) -> str:
    return "".join(["\\" + each if each in "()[]{}?*+-|^$\\.&~# \t\n\r\v\f" else each for each in pattern])

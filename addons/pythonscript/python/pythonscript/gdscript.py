"""What a GDScript file declares, read without the engine: its name, its base and its members."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

_TOKEN = re.compile(
    r"""\#.* | \\\n
    | (?P<quote>'{3}|"{3}|'|") (?:\\[\s\S]|[^\\])*? (?P=quote)
    | [^\#'"\\()\[\]{}\n;,]+ | [\s\S]""",
    re.VERBOSE,
)
_ANNOTATION = re.compile(r"\s*@\w+")
_TYPE = r"[\w.]+(?:\[[\w.,\s]*\])?"
_HEADER = re.compile(r"""\b(class_name|extends)\s+("[^"]*"[\w.]*|'[^']*'[\w.]*|[\w.]+)""")
_MEMBER = re.compile(r"(static\s+)?(var|const|func|signal|enum|class)\b\s*(.*)", re.DOTALL)
_VARIABLE = re.compile(
    rf"(\.\.\.)?\s*(\w+)\s*(?::\s*(?!(?:get|set)\b)({_TYPE}))?\s*(?:(:?\s*=)\s*(.*))?", re.DOTALL
)
_LITERALS = {
    r"-?(0x[\da-fA-F_]+|[\d_]+)": "int",
    r"-?[\d_]*\.[\d_]*(e[-+]?\d+)?": "float",
    r"true|false": "bool",
    r'"[^"]*"': "String",
}


class Variable(NamedTuple):
    """Also a constant or a parameter."""

    name: str
    type: str = ""  # Empty if it takes any value.
    has_value: bool = False
    is_rest: bool = False


class Member(NamedTuple):
    keyword: str
    name: str
    type: str = ""  # Of a function, its result.
    parameters: tuple[Variable, ...] = ()
    is_static: bool = False


@dataclass
class Declarations:
    class_name: str = ""
    extends: str = "RefCounted"  # A name, or a path in quotes.
    members: list[Member] = field(default_factory=list)


def python_name(path: str, declared: Declarations) -> str:
    """What Python calls the script's class: its `class_name`, or else `OldWorm` for old_worm.gd."""
    words = re.findall(r"[^\W_]+", path.rpartition("/")[2].partition(".")[0])
    name = declared.class_name or "".join(word[0].upper() + word[1:] for word in words)
    return name if name.isidentifier() and name not in ("None", "True", "False") else f"Script{name}"


def read(source: str) -> Declarations:
    """Whatever is not understood is passed over: the engine is the judge of the file."""
    declared = Declarations()
    for line, body in _top_level(source.removeprefix("\ufeff").replace("\r\n", "\n")):
        if line.startswith(("class_name", "extends")):
            vars(declared).update(_HEADER.findall(line))
        elif found := _MEMBER.match(line):
            declared.members += _members(found[2], found[3], body, is_static=bool(found[1]))
    return declared


def _members(keyword: str, rest: str, body: str, *, is_static: bool) -> Iterator[Member]:
    name = re.split(r"\W", rest)[0]
    if keyword in ("var", "const"):
        yield Member(keyword, name, _variable(rest, infer=keyword == "const").type, (), is_static)
    elif keyword == "enum" and not name:
        yield from (Member("const", _variable(item).name, "int") for item in _bracketed(rest)[0])
    elif keyword in ("func", "signal"):
        items, after = _bracketed(rest)
        result = re.match(rf"\s*->\s*({_TYPE})", after)
        suspends = any(
            re.search(r"\bawait\b", part) for part in _tokens(after + body) if part[0] not in "'\""
        )
        parameters = tuple(map(_variable, items))
        yield Member(keyword, name, result[1] if result and not suspends else "", parameters, is_static)
    else:
        yield Member(keyword, name)


def _variable(text: str, *, infer: bool = False) -> Variable:
    found = _VARIABLE.match(text.strip())
    if not found:
        return Variable("_")
    rest, name, kind, equals, value = found.groups("")
    if not kind and (infer or equals.startswith(":")):
        kind = next((each for form, each in _LITERALS.items() if re.fullmatch(form, value.strip())), "")
    return Variable(name, kind, bool(equals), bool(rest))


def _tokens(text: str) -> Iterator[str]:
    """Strings, brackets, separators and the runs between them. No comments."""
    return (found[0] for found in _TOKEN.finditer(text) if found[0][0] != "#" and found[0] != "\\\n")


def _depths(text: str) -> Iterator[tuple[str, int]]:
    """Each token, with how many brackets are open after it."""
    depth = 0
    for token in _tokens(text):
        depth = max(0, depth + (token in ("(", "[", "{")) - (token in (")", "]", "}")))
        yield token, depth


def _bracketed(text: str) -> tuple[list[str], str]:
    """The items inside the first brackets, and the text after those."""
    items: list[str] = []
    tokens = _depths(text)
    for token, depth in tokens:
        if items and not depth:
            break
        if depth == 1 and (token == "," or not items):
            items.append("")
        elif items:
            items[-1] += token
    return [item for item in items if item.strip()], "".join(token for token, _ in tokens)


def _top_level(source: str) -> list[tuple[str, str]]:
    """Each statement that is not indented, without its annotations, and the block under it."""
    lines = [""]
    for token, depth in _depths(source):
        if not depth and token == "\n":
            lines.append("")
        elif not depth and token == ";" and not re.match(r"\s|.*\bfunc\b", lines[-1]):
            lines.append("@_")  # An annotation, so that the space after it is no indent.
        else:
            lines[-1] += token
    statements: list[tuple[str, str]] = []
    for line in filter(str.strip, lines):
        if line[0].isspace() and statements:
            statements[-1] = statements[-1][0], f"{statements[-1][1]}\n{line}"
        else:
            statements.append((_without_annotations(line), ""))
    return statements


def _without_annotations(line: str) -> str:
    while found := _ANNOTATION.match(line):
        line = line[found.end() :]
        line = _bracketed(line)[1] if line.startswith("(") else line
    return line.strip()

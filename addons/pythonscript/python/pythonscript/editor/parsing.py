"""Reading source that may be half written."""

import ast
import re
import warnings
from collections.abc import Iterator

from pythonscript.runtime import encoding, paths

Function = ast.FunctionDef | ast.AsyncFunctionDef
UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)

_MAX_REPAIRS = 20
_STRING_OR_COMMENT = re.compile(
    r"""\#.*
    | (?P<long>'''|\"\"\") (?:\\[\s\S]|[^\\])*? (?:(?P=long)|\\?\Z)
    | (?P<short>['"]) (?:\\[\s\S]|[^\\\n])*? (?:(?P=short)|\\?$)""",
    re.VERBOSE | re.MULTILINE,
)


def parse(source: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        return ast.parse(source)


def parse_leniently(source: str) -> ast.Module:
    """Does without the lines that do not parse. The others keep their numbers."""
    lines = source.split("\n")
    for _ in range(_MAX_REPAIRS):
        try:
            return parse("\n".join(lines))
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            if header := re.search(r"expected an indented block .* on line (\d+)", error.msg):
                index = int(header[1]) - 1
                lines[index] = without_text(lines[index]).rstrip() + " pass"
            else:
                lines[index] = _stand_in(lines, index)
        except UNPARSABLE:
            break
    return ast.Module([], [])


def _stand_in(lines: list[str], index: int) -> str:
    indent = indent_of(lines[index])
    following = next((line for line in lines[index + 1 :] if line.strip()), "")
    stand_in = indent + ("if 1:" if len(indent_of(following)) > len(indent) else "pass")
    return "" if stand_in == lines[index] else stand_in


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def texts_in(source: str) -> Iterator[re.Match[str]]:
    """The strings and comments, closed or not."""
    return _STRING_OR_COMMENT.finditer(source)


def without_text(source: str) -> str:
    """Of the same length, with comments blanked and each string reduced to `(""   )`."""

    def blank(match: re.Match[str]) -> str:
        size = len(match[0])
        return " " * size if match[0][0] == "#" or size < 4 else '(""' + " " * (size - 4) + ")"

    return _STRING_OR_COMMENT.sub(blank, source)


def read(path: str) -> str:
    """A res:// file's text, or nothing if it has none that Python can read."""
    try:
        return encoding.read_source(paths.to_file(path))
    except (OSError, SyntaxError):
        return ""


def called_name(node: ast.AST | None) -> str:
    """`export` for `export`, `export(int)` and `godot.export(int)`."""
    node = node.func if isinstance(node, ast.Call) else node
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def exposed_class(tree: ast.Module) -> ast.ClassDef | None:
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    return next((cls for cls in classes if "exposed" in map(called_name, cls.decorator_list)), None)


def functions(tree: ast.Module) -> list[Function]:
    """The module's functions and its script's methods, in order."""
    script = exposed_class(tree)
    nodes = [inner for node in tree.body for inner in (script.body if script and node is script else [node])]
    return [node for node in nodes if isinstance(node, Function)]

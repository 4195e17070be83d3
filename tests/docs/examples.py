"""The code blocks of the docs, and the files that a reader would make of them."""

import ast
import re
from dataclasses import dataclass
from textwrap import dedent, indent

from support.files import ROOT

PAGES = [ROOT / "README.md", ROOT / "addons/pythonscript/README.md", *sorted(ROOT.glob("docs/*.md"))]
FOLDER = "from_docs"
PYTHON_NODE = """
from godot import Node, exposed


@exposed
class Example(Node):
    async def _ready(self) -> None:
"""


@dataclass
class Example:
    name: str
    language: str
    text: str

    def file(self):
        """Its path and text. A first line such as `# a/b.py` names the file."""
        if named := re.match(r"[#;] (\S+\.(?:py|tscn))\n", self.text):
            return named[1], self.text
        if self.language == "gdscript":
            body = indent(self.text, "\t")
            is_whole = self.text.startswith("extends")
            return (
                f"{FOLDER}/{self.name}.gd",
                self.text if is_whole else f"extends Node\nfunc _ready():\n{body}",
            )
        if "def test_" in self.text:
            return f"tests/test_{self.name}.py", self.text
        return f"{FOLDER}/{self.name}.py", self.text if "@exposed" in self.text else self._in_a_node()

    def _in_a_node(self):
        """Loose statements go in a node's `_ready`, below the example's own imports and definitions."""
        outer = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
        statements = ast.parse(self.text).body
        top = "".join(ast.unparse(each) + "\n" for each in statements if isinstance(each, outer))
        body = "\n".join(ast.unparse(each) for each in statements if not isinstance(each, outer))
        return top + PYTHON_NODE + indent(body or "pass", " " * 8) + "\n"


def examples(*languages):
    found = []
    for page in PAGES:
        stem = re.sub(r"\W", "_", page.relative_to(ROOT).with_suffix("").as_posix().lower())
        blocks = re.findall(r"```(\w*)\n(.*?) *```", page.read_text(encoding="utf-8"), re.DOTALL)
        found += [Example(f"{stem}_{n}", kind, dedent(text)) for n, (kind, text) in enumerate(blocks, 1)]
    return [example for example in found if example.language in languages]

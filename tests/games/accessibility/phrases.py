"""Every phrase in the games' scripts and scenes."""

import ast
import json
import re

from support.files import ROOT

FOLDERS = ["minigames", "scenes", "scripts_py"]
_QUOTED = r'"(?:[^"\\]|\\.)*"'


def _unquoted(text):
    return json.loads(text, strict=False)


def _files(pattern):
    return [path for folder in FOLDERS for path in sorted((ROOT / folder).rglob(pattern))]


def in_script(source):
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    marked = [call.args[0] for call in calls if getattr(call.func, "id", "") == "Text"]
    return [phrase.value for phrase in marked if isinstance(phrase, ast.Constant)]


def in_scene(source):
    """Not numbers, samples that a script fills in, nor nodes that opt out."""
    nodes = [node for node in source.split("\n[node ") if "auto_translate_mode = 2" not in node]
    texts = re.findall(f"^(?:text|accessibility_name) = ({_QUOTED})", "\n".join(nodes), re.MULTILINE)
    return [text for text in map(_unquoted, texts) if not re.fullmatch(r"(.*: \+?)?\d*", text)]


def phrases():
    """Each Spanish phrase, with the first file that has it."""
    found = {}
    for pattern, reader in (("*.py", in_script), ("*.tscn", in_scene)):
        for path in _files(pattern):
            for phrase in filter(None, reader(path.read_text(encoding="utf-8"))):
                found.setdefault(phrase, path.relative_to(ROOT).as_posix())
    return found

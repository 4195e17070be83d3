"""The files of a pack that let both `x.py` and `x.gd` load. One is the class, and the other extends it.

Remapped to one text they would be two classes, each with statics of its own. But the engine analyses a base
again for each script that extends it. So in a release an exposed class has the name that scenes use, `x.py`.
It stays `x.gd` in a debug build, whose errors give that name with the GDScript's line numbers, and in a cycle
of preloads, which the engine allows only between `.gd` names.
"""

import re
from collections.abc import Mapping

from pythonscript.compiler.emit.code import quoted

_PATH = r'"res://(?:[^"\\\n]|\\.)+\.gd"'
_LOADED = re.compile(rf"(?m)(load\(|\.module\(|^extends )({_PATH})")
_PRELOADED = re.compile(rf"(?m)^(?:const \w+ = preload\(|extends )({_PATH})")
_EXPOSED = re.compile(r"(?m)^extends ")


def script_files(scripts: Mapping[str, str], sources: Mapping[str, str], debug: bool) -> dict[str, str]:
    """`sources` gives the Python file of each script that has one."""
    preloads = {_spelled(name): _PRELOADED.findall(text) for name, text in scripts.items()}
    renamed = {
        _spelled(name): _spelled(source)
        for name, source in sources.items()
        if not debug and _EXPOSED.search(scripts[name]) and not _is_in_cycle(_spelled(name), preloads)
    }
    files = {
        name: _LOADED.sub(lambda found: found[1] + renamed.get(found[2], found[2]), text)
        for name, text in scripts.items()
    }
    for name, source in sources.items():
        # The engine finds a remapped class only if the new path starts with the old one.
        stored = f"{source}.gd"
        files[f"{source}.remap"] = f"[remap]\npath={_spelled(stored)}\n"
        if _spelled(name) in renamed:
            files[stored] = files[name]
            files[name] = f"extends {_spelled(source)}\nconst _LOADED_FIRST = preload({_spelled(source)})\n"
        else:
            files[stored] = f"extends {_spelled(name)}\n"
    return files


def _is_in_cycle(start: str, preloads: Mapping[str, list[str]]) -> bool:
    reached: set[str] = set()
    pending = list(preloads[start])
    while pending:
        if (path := pending.pop()) not in reached:
            reached.add(path)
            pending += preloads.get(path, [])
    return start in reached


def _spelled(path: str) -> str:
    return quoted(f"res://{path}")

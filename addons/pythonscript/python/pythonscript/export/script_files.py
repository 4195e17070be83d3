"""The files of a pack that let both `x.py` and `x.gd` load. One is the class, and the other extends it.

Remapped to one text they would be two classes, each with statics of its own. But the engine analyses a base
again for each script that extends it. So in a release an exposed class has the name that scenes use, `x.py`.
It stays `x.gd` where the order of loading matters: the engine loads a preloaded `x.py` at once, and never in
a cycle.
"""

import re
from collections.abc import Mapping

from pythonscript.compiler.emit.code import quoted
from pythonscript.compiler.emit.script import HAS_EFFECTS
from pythonscript.compiler.graphs import reached

_PATH = r'"res://(?:[^"\\\n]|\\.)+\.gd"'
_LOADED = re.compile(rf"(?m)(load\(|\.module\(|^extends )({_PATH})")
_PRELOADED = re.compile(rf"(?m)^(?:const \w+ = preload\(|extends )({_PATH})")
_PRELOADS = re.compile(r"(?m)(?:^const \w+ = preload\(.*\n)+")
_EXPOSED = re.compile(r"(?m)^extends ")


def script_files(scripts: Mapping[str, str], sources: Mapping[str, str], may_rename: bool) -> dict[str, str]:
    """`sources` gives the Python file of each script that has one."""
    preloads = {_spelled(name): _PRELOADED.findall(text) for name, text in scripts.items()}
    with_effects = {_spelled(name) for name, text in scripts.items() if HAS_EFFECTS in text}

    def may_load_at_once(path: str) -> bool:
        loaded = reached(preloads[path], lambda other: preloads.get(other, []))
        return path not in loaded and with_effects.isdisjoint([path, *loaded])

    renamed = {
        _spelled(name): _spelled(source)
        for name, source in sources.items()
        if may_rename and _EXPOSED.search(scripts[name]) and may_load_at_once(_spelled(name))
    }
    files = {name: _with_names(text, renamed) for name, text in scripts.items()}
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


def _with_names(text: str, renamed: Mapping[str, str]) -> str:
    """The renamed scripts are preloaded last, when the engine already has the trees of what they share."""

    def reordered(block: re.Match[str]) -> str:
        return "".join(sorted(block[0].splitlines(keepends=True), key=lambda line: line.endswith('.py")\n')))

    return _PRELOADS.sub(
        reordered, _LOADED.sub(lambda found: found[1] + renamed.get(found[2], found[2]), text)
    )


def _spelled(path: str) -> str:
    return quoted(f"res://{path}")

"""The files of a pack that let both `x.py` and `x.gd` load. One is the class, and the other extends it.

Remapped to one text they would be two classes, each with statics of its own. But the engine analyses a base
again for each script that extends it. So in a release an exposed class has the name that scenes use, `x.py`.
It stays `x.gd` where the order of loading matters: the engine loads a preloaded `x.py` at once, and never in
a cycle. So does one with a `class_name`, which the export hook lists under that path.
"""

from collections.abc import Mapping

from pythonscript.compiler.emit.script import remap_text, subclass_text
from pythonscript.compiler.output import Output


def script_files(scripts: Mapping[str, Output]) -> dict[str, str]:
    files = {name: script.packed_text or script.text for name, script in scripts.items()}
    for name, script in scripts.items():
        if not script.source:
            continue
        # The engine finds a remapped class only if the new path starts with the old one.
        stored = f"{script.source}.gd"
        files[f"{script.source}.remap"] = remap_text(stored)
        if script.is_renamed:
            files[stored], files[name] = files[name], subclass_text(script.source, loaded_first=True)
        else:
            files[stored] = subclass_text(name)
    return files

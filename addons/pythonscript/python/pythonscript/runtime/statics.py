"""A class's static methods, called on its Script as GDScript calls them: `Item.create()`.

The engine looks for such a method only among those of the Script's own class, which all Python scripts share.
So each name is registered there once, and the script that is called says what it means.
"""

from functools import cache, partial
from typing import Any

import _godot
import godot
from pythonscript.runtime import errors, promises

_SCRIPT = "PythonScript"


@cache
def offer(name: str) -> None:
    if not godot.ClassDB.class_has_method(_SCRIPT, name):
        _godot.register_method(_SCRIPT, name, partial(_call, name))


def _call(name: str, script: Any, *arguments: object) -> object:
    if script.script_class is None or not script.script_class.is_static(name):
        raise AttributeError(f"{script.owner.resource_path} has no static method {name}()")
    call = partial(script.script_class.methods[name], None, *arguments)
    if (promise := script.script_class.promises.get(name)) is None:
        return call()
    try:
        return promises.as_promised(promise, call())
    except Exception as error:
        errors.report(error)
        return promises.empty(promise)

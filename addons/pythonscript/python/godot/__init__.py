"""The running engine's API. Each name is built from the engine's own description when first imported."""

import sys as _sys

if "_godot" not in _sys.builtin_module_names:
    raise ImportError(
        "`godot` exists only inside the engine. Attach the script to a node and run the scene, "
        "or test it with pytest and the plugin pythonscript.testing.plugin."
    )


def __getattr__(name: str) -> object:
    from pythonscript.runtime.namespace import look_up

    value = look_up(name)
    # Not through globals(): that name is the submodule's once it has been imported.
    setattr(_sys.modules[__name__], name, value)
    return value


def __dir__() -> list[str]:
    from pythonscript.runtime.namespace import public_names

    return public_names()

"""The running engine's API. `pythonscript.runtime.namespace` builds each name when it is first imported."""

import sys as _sys

if "_godot" not in _sys.builtin_module_names:
    raise ImportError(
        "`godot` exists only inside the engine. Attach the script to a node and run the scene, "
        "or test it with pytest and the plugin pythonscript.testing.plugin."
    )

"""The project's autoloads, by name. `pythonscript.runtime.autoloads` finds them."""

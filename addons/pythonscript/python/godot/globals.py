"""The project's autoloads and GDScript classes, by name. `pythonscript.runtime.autoloads` finds them."""

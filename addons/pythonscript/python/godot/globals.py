"""The project's autoloads, by name."""

from pythonscript.runtime.autoloads import look_up as __getattr__

__all__ = ["__getattr__"]

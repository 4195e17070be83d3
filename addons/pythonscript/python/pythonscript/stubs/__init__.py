"""Type stubs for the `godot` package, made from the engine's API dump."""

from pythonscript.stubs.package import generate

__all__ = ["generate"]

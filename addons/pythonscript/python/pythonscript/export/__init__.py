"""Exporting a project to Godot's stock templates, with its Python compiled to GDScript."""

from pythonscript.export.compiled import compiled_copy
from pythonscript.export.exporting import export
from pythonscript.export.platforms import PLATFORMS, ExportError

__all__ = ["PLATFORMS", "ExportError", "compiled_copy", "export"]

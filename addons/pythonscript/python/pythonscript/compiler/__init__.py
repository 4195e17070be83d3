"""Compiles typed Python to GDScript.

The stages are `check` (find the sources, type them with mypy), `model` (what is known of the whole
program and of the engine), `lower` (Python constructs to GDScript lines) and `emit` (lines to text).
"""

from pythonscript.compiler.pipeline import check_project, compile_scripts, translate
from pythonscript.compiler.project import compile_project
from pythonscript.compiler.refusals import Refusal, Refused

__all__ = ["Refusal", "Refused", "check_project", "compile_project", "compile_scripts", "translate"]

"""Compiles typed Python to GDScript.

The stages are `check` (find the sources, type them with mypy), `build` (mypy's tree to IR), `passes` (IR to
IR), `link` (what loads what, and what ships) and `emit` (IR to text). See docs/compiler_internals.md.
"""

from pythonscript.compiler.pipeline import check_project, compile_scripts, translate
from pythonscript.compiler.project import compile_project
from pythonscript.compiler.refusals import Refusal, Refused

__all__ = ["Refusal", "Refused", "check_project", "compile_project", "compile_scripts", "translate"]

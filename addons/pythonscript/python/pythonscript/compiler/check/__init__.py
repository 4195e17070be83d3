"""Finds a project's Python files and has mypy type them."""

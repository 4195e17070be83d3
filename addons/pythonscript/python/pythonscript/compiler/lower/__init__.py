"""Turns mypy's typed tree into GDScript lines, one module for each kind of construct.

Python's grammar is recursive, so these modules import each other, always as `from . import module`.
Enter the package through `modules`.
"""

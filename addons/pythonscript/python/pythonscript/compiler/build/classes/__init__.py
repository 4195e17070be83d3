"""Class definitions, and the static variables of a module."""

"""Python's standard modules, as they are compiled into games. `check/stdlib_index.py` says which is which."""

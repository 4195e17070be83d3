"""The quickest way to compare two items of a heap. The compiler passes one to each function of `heapq`."""

GENERAL = 0
NATIVE = 1
"""The engine's own `<` agrees with Python's."""
NATIVE_FIRST = 2
"""It does for the first items of two tuples."""
BY_METHOD = 3
"""`a.__lt__(b)` decides."""

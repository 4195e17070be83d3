"""The quickest way to compare two items of a heap. The compiler passes one to each function of `heapq`."""

GENERAL = 0
NATIVE = 1
"""The engine's own `<` agrees with Python's."""
NATIVE_FIRST = 2
"""It does for the first items of two tuples."""
NATIVE_FIRST_TWO = 3
"""And for their second items, which break a tie."""
BY_METHOD = 4
"""`a.__lt__(b)` decides."""

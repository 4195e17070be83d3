"""Python's own functions, and the methods of its own types."""

"""The operations that compiled code is made of: the support library, and tables of Python's built-ins."""

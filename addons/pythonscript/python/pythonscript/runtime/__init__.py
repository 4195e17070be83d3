"""What runs inside the engine: its API for Python, and Python as one of its script languages."""

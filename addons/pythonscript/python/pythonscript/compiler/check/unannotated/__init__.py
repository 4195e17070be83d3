"""Gives unannotated code types that hold whatever it does, so that the builders can trust them.

mypy takes a variable's first value for its type, and lets `Any` into it unchecked. That is too strict for
`best = None`, and untrue of `cells = [0]` once `cells.append(piece)` has run.
"""

"""Generators of every picture, sound and font that the games ship."""

"""Statements and function definitions."""

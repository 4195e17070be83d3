"""Godot's own debugger and profiler, and debugpy."""

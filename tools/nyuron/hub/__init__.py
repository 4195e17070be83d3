"""Dropping the games into the hub, another Godot project, and taking them out again."""

"""Python as a Godot script language: CPython while developing, GDScript when shipping."""

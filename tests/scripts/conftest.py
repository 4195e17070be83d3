from textwrap import dedent

import pytest


def _compiled(class_name, source):
    import godot

    script = getattr(godot, class_name)()
    script.source_code = dedent(source)
    assert script.reload() == godot.OK
    return script


@pytest.fixture
def gdscript():
    """Makes a Script of GDScript source."""
    return lambda source: _compiled("GDScript", source)


@pytest.fixture
def python():
    """Makes a Script of Python source, in which all that the tests use from `godot` is imported."""
    names = "Node, Node2D, RefCounted, Resource, Vector2, export, exposed, signal, spawn"
    return lambda source: _compiled("PythonScript", f"from godot import {names}\n{dedent(source)}")

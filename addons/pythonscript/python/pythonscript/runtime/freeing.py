"""`free()`, refused where the engine would go on to use what was freed."""

from typing import Any

import _godot
import godot

_TREE_CALLBACKS = {"_enter_tree", "_ready", "_exit_tree", None}


def free(target: Any) -> None:
    if _godot.is_alive(target) and not isinstance(target, godot.RefCounted) and _is_in_use(target):
        raise RuntimeError(
            f"this {type(target).__name__} is in use and cannot be freed now; use queue_free()"
        )
    _godot.destroy(target)


def _is_in_use(target: Any) -> bool:
    calls = [(called, method) for called, method in _godot.pinned() if _godot.is_alive(called)]
    if any(called is target for called, _ in calls):
        return True
    if not isinstance(target, godot.Node):
        return False
    for called, method in calls:
        if isinstance(called, godot.Node) and _is_callback(called, method) and target.is_ancestor_of(called):
            return True
    parent = target.get_parent()
    if parent is None or not parent.is_inside_tree():
        return False
    if parent.is_node_ready() and target.is_inside_tree() and not target.is_node_ready():
        return True  # add_child has yet to finish with it.
    if not parent.is_node_ready() or any(method in _TREE_CALLBACKS for _, method in calls):
        # The parent may be going through its children. The only way to ask is to try to leave it.
        parent.remove_child(target)
        return target.get_parent() is not None
    return False


def _is_callback(called: Any, method: str | None) -> bool:
    """Whether the engine itself made the call, and not a script or a signal."""
    return method is None or hasattr(getattr(godot, called._engine_class_), method)

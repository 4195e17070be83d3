"""Tells whether a scene has what `main.py` needs."""

from godot import Node, push_error
from minigames.nyuron_color.scripts.any_crab import is_crab
from minigames.nyuron_color.scripts.required_nodes import CRABS, MAIN_NODES


def has_required_nodes(main: Node) -> bool:
    """If not, one error names all that are missing."""
    missing: list[str] = []
    for path, kind in MAIN_NODES.items():
        node = main.get_node_or_null(path)
        if node is None:
            missing.append(f"{path} ({kind})")
        elif not node.is_class(kind):
            missing.append(f"{path} ({kind}, not {node.get_class()})")
        elif path in CRABS.values() and not is_crab(node):
            missing.append(f"{path} (a script with the signal crab_pressed and the method _flash)")
    if missing:
        push_error(f"Nyuron Color cannot start. Under {main.name}, it needs: {'; '.join(missing)}.")
    return not missing

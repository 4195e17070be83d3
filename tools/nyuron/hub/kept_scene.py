"""`--keep-scene`: whether our scripts can run on the hub's own scene, and leave all else as it is."""

import json
import runpy
from collections.abc import Iterator, Mapping

from nyuron.hub.draft import Draft, folders_above
from nyuron.hub.payload import CRAB_SCENE, CRAB_SCRIPT, MAIN_SCRIPT
from nyuron.hub.scenes import ROOT, SceneNode, read_tree
from nyuron.hub.uids import SCRIPTS
from nyuron.project import project_dir
from pythonscript.toolchain import SetupError, api_dir
from pythonscript.toolchain.addon import ADDON

REQUIRED_NODES = "minigames/nyuron_color/scripts/required_nodes.py"
WAY_OUT = "or install without --keep-scene to get our scene. Nothing was changed."


def check_scene(hub: Draft) -> list[str]:
    """Refuses a scene that lacks something. Otherwise gives notes on it."""
    scene = hub.spelling(CRAB_SCENE)
    if hub.read(scene) is None:
        raise SetupError(f"The hub has no {CRAB_SCENE} to keep. Put its crab game there, {WAY_OUT}")
    tree = read_tree(scene, hub)
    if ROOT not in tree:
        raise SetupError(f"{scene} is not a scene as Godot saves one. Restore it, {WAY_OUT}")
    required = runpy.run_path(str(project_dir() / REQUIRED_NODES))
    main, crab = hub.spelling(f"{MAIN_SCRIPT}.gd"), hub.spelling(f"{CRAB_SCRIPT}.gd")
    crabs = {path: tree[path] for path in required["CRABS"].values() if path in tree and tree[path].kind}
    kinds: dict[str, str] = {ROOT: "Node2D"} | required["MAIN_NODES"]
    for path, node in crabs.items():
        if node.script == crab:
            kinds |= {f"{path}/{child}": kind for child, kind in required["CRAB_NODES"].items()}
    missing = list(_missing_nodes(tree, kinds))
    missing += [f"on {path}, the script res://{crab}" for path, node in crabs.items() if not node.script]
    if tree[ROOT].script != main:
        missing.append(f"on its root, the script res://{main}")
    if missing:
        listing = "".join(f"\n  {each}" for each in missing)
        raise SetupError(f"{scene} lacks what the game needs:{listing}\nAdd these in Godot, {WAY_OUT}")
    return [
        f"{path} keeps its own script, {node.script}. That must have crab_pressed and _flash()."
        for path, node in crabs.items()
        if node.script != crab
    ]


def _missing_nodes(tree: Mapping[str, SceneNode], kinds: Mapping[str, str]) -> Iterator[str]:
    unknown = {path for path, node in tree.items() if node.kind is None}
    for path, kind in kinds.items():
        if unknown.intersection([ROOT, *folders_above(path), path]):
            continue
        name = "its root" if path == ROOT else path
        if path not in tree:
            yield f"{name} ({kind})"
        elif tree[path].kind != kind and not _extends(tree[path].kind, kind):
            yield f"{name} ({kind}, not {tree[path].kind})"


def _extends(kind: str | None, base: str) -> bool:
    classes = json.loads((api_dir() / "extension_api.json").read_bytes())["classes"]
    parents = {each["name"]: each.get("inherits") for each in classes}
    while kind not in (None, base):
        kind = parents.get(kind)
    return kind == base


def check_only_scripts_change(hub: Draft, files: Mapping[str, bytes]) -> None:
    in_the_way = [
        name
        for name, data in files.items()
        if not name.endswith((*SCRIPTS, ".uid")) and not name.startswith(f"{ADDON}/")
        if hub.read(name) not in (None, data)
    ]
    if in_the_way:
        listing = "".join(f"\n  {name}" for name in in_the_way)
        raise SetupError(
            f"--keep-scene replaces only scripts, but the games need these paths:{listing}\n"
            "Rename the hub's files in Godot, then try again. Nothing was changed."
        )

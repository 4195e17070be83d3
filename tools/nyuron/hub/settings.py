"""The few lines that an install may add to the hub's project.godot, and taking them out again."""

import re

from nyuron.hub.draft import Draft, is_inside
from nyuron.hub.manifest import Manifest
from nyuron.hub.uids import file_with_uid, uid_of
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.project_file import ProjectFile, quote

AUTOLOAD = "autoload"
PLUGINS = "editor_plugins"


def autoload_script(settings: ProjectFile, name: str, hub: Draft) -> str | None:
    """The file that an autoload names, by path or by UID; None if there is no such autoload."""
    target = settings.get_string(AUTOLOAD, name)
    if target is None:
        return None
    target = target.removeprefix("*")
    if target.startswith("res://") and is_inside(target.removeprefix("res://")):
        return target.removeprefix("res://")
    if file := file_with_uid(target, hub):
        return file
    raise SetupError(
        f"The hub's autoload {name} is {target}, which is none of its files. "
        "Mend it in Project Settings > Globals, then try again."
    )


def add_settings(settings: ProjectFile, manifest: Manifest) -> None:
    for name, script in manifest.autoloads.items():
        settings.set(AUTOLOAD, name, quote(f"*res://{script}"))
    if manifest.plugins:
        settings.set_strings(PLUGINS, "enabled", [*enabled_plugins(settings), *manifest.plugins])


def enabled_plugins(settings: ProjectFile) -> list[str]:
    return settings.get_strings(PLUGINS, "enabled")


def remove_settings(settings: ProjectFile, original: ProjectFile, manifest: Manifest, hub: Draft) -> None:
    """Take our lines out of a project.godot that has been edited since, and leave the rest."""
    for name, script in manifest.autoloads.items():
        target = (settings.get_string(AUTOLOAD, name) or "").removeprefix("*")
        if target.encode() not in (f"res://{script}".encode(), uid_of(script, hub.on_disk)):
            continue
        if (before := original.get(AUTOLOAD, name)) is not None:
            settings.set(AUTOLOAD, name, before)
        else:
            settings.remove(AUTOLOAD, name)
    others = [plugin for plugin in enabled_plugins(settings) if plugin not in manifest.plugins]
    if others == enabled_plugins(settings):
        return
    if others or original.get(PLUGINS, "enabled") is not None:
        settings.set_strings(PLUGINS, "enabled", others)
    else:
        settings.remove(PLUGINS, "enabled")


def without_emptied_sections(data: bytes, original: bytes) -> bytes:
    for section in (AUTOLOAD, PLUGINS):
        heading = f"[{section}]".encode()
        if heading not in original:
            data = re.sub(rb"\r?\n" + re.escape(heading) + rb"\r?\n\r?\n(?=\r?\n\[|\Z)", b"", data)
    return data

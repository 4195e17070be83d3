"""What the hub's own files have come to rely on, of all that an earlier install put there."""

from dataclasses import dataclass, field

from nyuron.hub.draft import Draft
from nyuron.hub.manifest import Manifest
from nyuron.hub.references import TEXT_FILES, files_named_by
from pythonscript.toolchain.addon import ADDON

MOST_NAMED = 3


@dataclass
class Reliance:
    on_addon: list[str] = field(default_factory=list)
    """The hub's own Python scripts, where the addon that runs them came with the install."""
    on_files: dict[str, list[str]] = field(default_factory=dict)
    """Each installed file that is named or imported -> the hub's files that do so."""

    def on_sources(self) -> list[str]:
        return sorted(
            {user for name, users in self.on_files.items() if name.endswith(".py") for user in users}
        )


def find_reliance(hub: Draft, earlier: Manifest) -> Reliance:
    """`hub` is drafted without the install, so what it still has is its own."""
    added = set(earlier.files).difference(earlier.backed_up)
    reliance = Reliance()
    for name in hub.visible_files():
        if name.endswith(TEXT_FILES) and (data := hub.read(name)) is not None:
            named = set(files_named_by(name, data))
            if f"{ADDON}/plugin.cfg" in added and any(map(_is_script_api, named)):
                reliance.on_addon.append(name)
            for used in sorted(named & added):
                reliance.on_files.setdefault(used, []).append(name)
    return reliance


def _is_script_api(module: str) -> bool:
    return module in ("godot.py", "godot/globals.py")


def some_of(names: list[str]) -> str:
    more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
    return ", ".join(names[:MOST_NAMED]) + more

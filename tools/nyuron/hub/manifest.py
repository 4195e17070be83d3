"""The record of an install, which is kept in the hub with the files that it replaced."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from nyuron.hub.draft import is_inside
from pythonscript.toolchain import SetupError

# Godot neither scans nor exports a folder whose name starts with a dot.
STATE_FOLDER = ".nyuron-install"
MANIFEST = f"{STATE_FOLDER}/manifest.json"
BACKUP = f"{STATE_FOLDER}/backup"
FORMAT = 2  # Format 1 has no `keep_scene`, and reads as it is.


@dataclass(frozen=True)
class Options:
    score_manager: bool = False
    memory_games: bool = False
    source: bool = False
    keep_scene: bool = False


@dataclass
class Manifest:
    options: Options
    files: dict[str, str | None] = field(default_factory=dict)
    """The fingerprint of each file as it was installed; None for one that was removed."""
    backed_up: list[str] = field(default_factory=list)
    folders: list[str] = field(default_factory=list)
    """Those that the hub did not have."""
    autoloads: dict[str, str] = field(default_factory=dict)
    """Name -> script, for each autoload that was added or pointed elsewhere."""
    plugins: list[str] = field(default_factory=list)

    def superseded(self) -> dict[str, str]:
        """Each of the hub's GDScript files that was removed -> the Python script that took its place."""
        python = {name.removesuffix(".py").casefold(): name for name in self.files if name.endswith(".py")}
        removed = {name: name.removesuffix(".gd").casefold() for name, data in self.files.items() if not data}
        return {name: python[stem] for name, stem in removed.items() if stem in python}

    def to_bytes(self) -> bytes:
        return (json.dumps({"format": FORMAT, **asdict(self)}, indent=1, sort_keys=True) + "\n").encode()


def backup_of(name: str) -> str:
    # With a suffix, so that no tool takes the backup of project.godot for a second project.
    return f"{BACKUP}/{name}.orig"


def fingerprint(data: bytes | None) -> str | None:
    """Blind to line endings, which git changes on checkout."""
    return None if data is None else hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()


def read_manifest(hub: Path) -> Manifest | None:
    path = hub / MANIFEST
    if not path.exists():
        if any(file.is_file() for file in (hub / BACKUP).rglob("*")):
            raise _damaged(hub, "it is missing")
        return None
    try:
        fields = json.loads(path.read_bytes())
        if fields.pop("format") > FORMAT:
            raise SetupError(f"{path} was written by a newer version of nyuron. Use that version.")
        manifest = Manifest(Options(**fields.pop("options")), **fields)
        names = [*manifest.files.keys(), *manifest.backed_up, *manifest.folders, *manifest.autoloads.values()]
        outside = [name for name in names if not is_inside(name)]
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise _damaged(hub, f"it cannot be read ({error})") from None
    if outside:
        raise _damaged(hub, f"it names {outside[0]}, which is outside the project")
    return manifest


def _damaged(hub: Path, reason: str) -> SetupError:
    return SetupError(
        f"Cannot use {hub / MANIFEST}: {reason}. Nothing was changed. Restore it from version control, "
        f"or copy the hub's own files back from {BACKUP} and delete {STATE_FOLDER}."
    )

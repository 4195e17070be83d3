"""The addon's own files, and copying them into a project."""

from pathlib import Path

from pythonscript.toolchain.cache import locked
from pythonscript.toolchain.files import list_files, mirror

ADDON = "addons/pythonscript"
_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel has the two packages at its top level, and the rest of the addon here.
_BUNDLE = _PACKAGE / "_addon"


def addon_files() -> dict[str, Path]:
    """Path inside the addon -> source file. Nothing built or generated is among them."""
    if _BUNDLE.is_dir():
        files = list_files(_BUNDLE)
        for package in ("godot", "pythonscript"):
            for name, path in list_files(_PACKAGE.parent / package, _BUNDLE.__eq__).items():
                files[f"python/{package}/{name}"] = path
    else:
        files = list_files(_PACKAGE.parents[1])
    return {name: path for name, path in files.items() if not is_generated(name)}


def is_generated(name: str) -> bool:
    """Of a path inside the addon."""
    return name.startswith("bin/") or (name.startswith("python/godot/") and name.endswith(".pyi"))


def has_addon(project: Path) -> bool:
    return (project / ADDON / "SConstruct").is_file()


def install_addon(project: Path) -> None:
    """Copy the addon's sources into `project`, or bring them up to date. `prepare` then builds it."""
    target = project / ADDON
    if target.resolve() == _PACKAGE.parents[1]:
        return
    with locked(project):
        mirror(addon_files(), target, keep=is_generated)

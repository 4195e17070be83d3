"""Where the Godot project is: the checkout, or a copy of the one that an installed package carries."""

import sys
from pathlib import Path

from pythonscript.toolchain import install_addon
from pythonscript.toolchain.addon import addon_files
from pythonscript.toolchain.cache import cached, digest
from pythonscript.toolchain.files import content_digest, list_files, mirror

_PACKAGE = Path(__file__).resolve().parent
_BUNDLE = _PACKAGE / "_project"


def project_dir() -> Path:
    """A folder that may be written to. Godot writes into any project it runs, so never site-packages."""
    if not _BUNDLE.is_dir():
        return _PACKAGE.parents[1]
    files = list_files(_BUNDLE)

    def copy(folder: Path) -> None:
        mirror(files, folder / "nyuron")
        install_addon(folder / "nyuron")

    # A prepared project names one environment's Python, so each environment has its own copy.
    key = digest(content_digest(files), content_digest(addon_files()), sys.prefix)
    return cached(f"projects/{key}", copy) / "nyuron"

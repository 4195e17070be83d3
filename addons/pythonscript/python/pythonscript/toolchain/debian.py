"""Godot from Debian testing, unpacked into the cache with its own C library. The system is not changed."""

import os
import platform
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import Literal

from pythonscript.toolchain.cache import cache_dir, cached
from pythonscript.toolchain.errors import SetupError
from pythonscript.toolchain.progress import last_lines, run_tool, step
from pythonscript.toolchain.version import EngineKind

ENTRY = "engines/debian"
PROGRAMS: dict[EngineKind, str] = {
    "editor": "godot",
    "release": "godot-template-release",
    "debug": "godot-template-debug",
}
# The system's drivers may not load beside the newer C library, so these come too.
GRAPHICS = ("libgl1", "libgl1-mesa-dri", "libglx-mesa0", "libegl1")
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"


def is_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and shutil.which("apt-get") is not None
    except OSError:
        return False


def binary(kind: EngineKind) -> Path:
    """Where that engine is once fetched."""
    return cache_dir() / ENTRY / "usr/bin" / PROGRAMS[kind]


def fetch(kind: EngineKind) -> Path:
    cached(ENTRY, _unpack_engine)
    return binary(kind)


def _unpack_engine(root: Path) -> None:
    patchelf = _find_patchelf()
    with step("Downloading Godot from Debian (about 200 MB)"):
        packages = _download(root.parent / "apt")
    with step("Unpacking Godot"):
        for package in packages:
            _run("dpkg-deb", "-x", package, root)
        _relocate(root, cache_dir() / ENTRY, patchelf)


def _run(*command: str | Path) -> str:
    result = run_tool(command, timeout=3600, env={"LC_ALL": "C"})
    if result.returncode:
        raise SetupError(f"{Path(command[0]).name} failed:\n{last_lines(result.stdout, 4)}")
    return result.stdout


def _find_patchelf() -> str:
    folders = [sysconfig.get_path("scripts"), str(Path(sys.executable).parent), os.environ.get("PATH", "")]
    if found := shutil.which("patchelf", path=os.pathsep.join(folders)):
        return found
    raise SetupError("patchelf is missing. Install it with: pip install patchelf")


def _mirror() -> str:
    """The Debian mirror that this system already uses."""
    query = ("apt-get", "indextargets", "--format", "$(REPO_URI)")
    mirrors = [line for line in _run(*query, "Label: Debian").split() if ":/" in line]
    if not mirrors:  # Labels are unknown until the system's first `apt-get update`.
        every = _run(*query, "--no-release-info").split()
        mirrors = [uri for uri in every if uri.rstrip("/").endswith(("/debian", "/debian.list"))]
    if not mirrors:
        raise SetupError("apt's sources name no Debian mirror.")
    return mirrors[0]


def _download(folder: Path) -> list[Path]:
    apt = private_apt(folder, "deb")
    _run(*apt, "--download-only", "--no-install-recommends", "install", *PROGRAMS.values(), *GRAPHICS)
    return sorted((folder / "archives").glob("*.deb"))


def private_apt(folder: Path, kind: Literal["deb", "deb-src"]) -> list[str]:
    """An apt-get command that knows Debian testing, and keeps all its state in `folder`."""
    for name in ("lists/partial", "archives/partial", "none"):
        (folder / name).mkdir(parents=True)
    (folder / "empty").touch()
    (folder / "sources.list").write_text(f"{kind} [signed-by={KEYRING}] {_mirror()} testing main\n")
    # The system's hooks act on the system's own lists, and its default release is not in ours.
    cleared = ("Update::Pre-Invoke", "Update::Post-Invoke", "Update::Post-Invoke-Success", "Default-Release")
    (folder / "apt.conf").write_text("".join(f"#clear APT::{name};\n" for name in cleared))
    options = {
        "Dir::Etc::sourcelist": folder / "sources.list",
        "Dir::Etc::sourceparts": folder / "none",
        "Dir::Etc::preferences": folder / "empty",
        "Dir::Etc::preferencesparts": folder / "none",
        "Dir::State::lists": folder / "lists",
        "Dir::State::status": folder / "empty",
        "Dir::Cache": folder,
        "Dir::Cache::archives": folder / "archives",
        "Debug::NoLocking": "1",
        "Acquire::Languages": "none",
        "APT::Update::Error-Mode": "any",
    }
    apt = ["apt-get", "-qq", "-c", str(folder / "apt.conf")]
    for name, value in options.items():
        apt += ["-o", f"{name}={value}"]
    _run(*apt, "update")
    return apt


def _relocate(root: Path, final_root: Path, patchelf: str) -> None:
    """Point the binaries at the loader and libraries beside them.

    A wrapper around the loader would be simpler, but F5 and pack discovery need the binary's own path.
    """
    loader = next(root.glob("usr/lib/*/ld-linux*.so.*"), None)
    if loader is None:
        raise SetupError("Debian's packages hold no dynamic loader.")
    libraries = final_root / loader.parent.relative_to(root)  # Not $ORIGIN: an export copies the template.
    for program in PROGRAMS.values():
        path = root / "usr/bin" / program
        _run(patchelf, "--set-interpreter", final_root / loader.relative_to(root), path)
        _run(patchelf, "--force-rpath", "--set-rpath", f"{libraries}:{libraries}/pulseaudio", path)
    for pattern in ("libpulse*.so*", "libLLVM*.so*"):  # Their own run paths would hide ours.
        for library in loader.parent.glob(pattern):
            if not library.is_symlink():
                _run(patchelf, "--remove-rpath", library)

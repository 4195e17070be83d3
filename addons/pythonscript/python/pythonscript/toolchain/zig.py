"""Zig, as the C compiler of a computer that has none. Its makers publish it on PyPI, so pip fetches it."""

import os
import platform
import sys
import sysconfig
from pathlib import Path

from pythonscript.toolchain.cache import cache_dir, cached
from pythonscript.toolchain.errors import BuildError
from pythonscript.toolchain.progress import last_lines, run_tool, step

VERSION = "0.16.0"
ENTRY = f"compilers/zig-{VERSION}"
_SYSTEMS = {"win32": "windows-gnu", "darwin": "macos", "linux": "linux-gnu.2.28"}
_PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "aarch64", "arm64": "aarch64"}


def target() -> str:
    # On Windows the machine is the hardware, which may be emulating this Python.
    machine = sysconfig.get_platform().removeprefix("win-") if sys.platform == "win32" else platform.machine()
    if machine not in _PROCESSORS or sys.platform not in _SYSTEMS:
        raise BuildError(f"No C compiler was found for {sys.platform} on {machine}. Install one, and set CC.")
    return f"{_PROCESSORS[machine]}-{_SYSTEMS[sys.platform]}"


def is_fetched() -> bool:
    return (cache_dir() / ENTRY).is_dir()


def build_variables() -> dict[str, str]:
    """The environment in which SCons builds with Zig. Fetches it if need be."""
    command = f"zig cc -target {target()}"
    if sys.platform == "linux":
        command += " -idirafter /usr/include"  # Debian's pyconfig.h includes a second one from there.
    folder = cached(ENTRY, _download) / "ziglang"
    return {
        "CC": command,
        "PATH": os.pathsep.join([str(folder), os.environ.get("PATH", "")]),
        "ZIG_GLOBAL_CACHE_DIR": str(cache_dir() / "compilers/zig-cache"),
    }


def _download(folder: Path) -> None:
    pip = [sys.executable, "-m", "pip", "install", "--no-input", "--disable-pip-version-check", "--no-deps"]
    # Unpacked beside the entry, as the system's temporary folder may be too small.
    scratch = dict.fromkeys(("TMPDIR", "TEMP"), str(folder.parent))
    with step("Downloading Zig, a C compiler (about 100 MB, once)"):
        wanted = ["--no-compile", "--only-binary=:all:", "--target", str(folder), f"ziglang=={VERSION}"]
        result = run_tool([*pip, *wanted], timeout=3600, env=scratch)
    if result.returncode:
        raise BuildError(
            "Zig, the C compiler, could not be downloaded. Check the network and try again, or install "
            f"a C compiler and name it in CC. pip said:\n{last_lines(result.stdout, 4)}"
        )

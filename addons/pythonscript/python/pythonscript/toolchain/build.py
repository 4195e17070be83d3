"""Building the extension with SCons, once for each set of sources, engine and Python."""

import os
import re
import shlex
import shutil
import sys
import sysconfig
from pathlib import Path

from pythonscript.toolchain.api import api_dir
from pythonscript.toolchain.cache import cache_dir, cached, digest
from pythonscript.toolchain.errors import BuildError
from pythonscript.toolchain.files import content_digest, list_files, write_file
from pythonscript.toolchain.progress import last_lines, run_tool, step

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
COMPILER_VARIABLES = ("CC", "CFLAGS", "LDFLAGS")


def find_libpython() -> str:
    import find_libpython as finder

    library: str | None = finder.find_libpython()
    if not library or library.endswith(".a"):
        raise BuildError(
            f"This Python ({sys.executable}) has no shared library for Godot to load. "
            f"Install one (Debian, Ubuntu: sudo apt install libpython{PYTHON}), "
            "or use a Python built with --enable-shared."
        )
    return library


def _require_compiler() -> None:
    if sys.platform == "win32":
        return  # Visual Studio is not on PATH: only SCons can find it.
    chosen = shlex.split(os.environ.get("CC", ""))
    if chosen and not shutil.which(chosen[0]):
        raise BuildError(f"CC names {chosen[0]}, which was not found. Unset CC, or install that C compiler.")
    if not chosen and not any(map(shutil.which, ("cc", "gcc", "clang"))):
        raise _no_compiler()


def _no_compiler() -> BuildError:
    advice = {
        "win32": 'Install Visual Studio\'s Build Tools, with "Desktop development with C++".',
        "darwin": "Install one with: xcode-select --install",
    }.get(sys.platform, "Install one (Debian, Ubuntu: sudo apt install build-essential; Fedora: gcc).")
    return BuildError(f"No working C compiler was found. {advice}")


def _require_headers() -> None:
    folder = Path(sysconfig.get_path("include"))
    if not (folder / "Python.h").is_file():
        raise BuildError(
            f"Python's headers are missing: there is no Python.h in {folder}. "
            f"Install them (Debian, Ubuntu: sudo apt install python{PYTHON}-dev; Fedora: python3-devel)."
        )


def _explain(output: str, log: Path) -> BuildError:
    """Name the cause of a failed build."""
    if re.search(
        r"is not recognized as an internal|xcrun: error|xcode-select: note|stdio\.h.*No such", output
    ):
        return _no_compiler()
    if "No space left on device" in output:
        return BuildError(f"The extension did not build: the disk that holds {cache_dir()} is full.")
    errors = [line for line in output.splitlines() if re.search(r"\berror\b|undefined reference", line)]
    cause = last_lines("\n".join(errors[:5]) or output, 8)
    return BuildError(f"The extension did not build:\n{cause}\nThe whole log is in {log}")


def build_extension(addon: Path) -> Path:
    """The folder of binaries built from the addon at `addon`."""
    api = api_dir()
    sources = {"SConstruct": addon / "SConstruct", **list_files(addon / "native")}
    if not sources["SConstruct"].is_file():
        raise BuildError(f"{addon} has no SConstruct. Add the addon again with the `init` command.")
    options = ["werror=1"] if os.environ.get("PYTHONSCRIPT_WERROR") == "1" else []
    flags = [os.environ.get(name, "") for name in COMPILER_VARIABLES]
    key = digest(content_digest(sources), api.name, sys.version, sys.base_prefix, flags, options)

    def build(folder: Path) -> None:
        _require_compiler()
        _require_headers()
        find_libpython()
        work = folder.parent
        command = [sys.executable, "-m", "SCons", "-Q", f"-j{os.cpu_count() or 1}"]
        command += ["-f", str(addon.absolute() / "SConstruct"), f"api={api}", f"out={work / 'out'}", *options]
        with step("Building the Python extension"):
            result = run_tool(command, cwd=work, timeout=1800)
        if result.returncode:
            log = cache_dir() / "logs" / f"build-{key}.log"
            write_file(log, result.stdout.encode())
            raise _explain(result.stdout, log)
        for product in (work / "out/bin").iterdir():
            product.rename(folder / product.name)

    return cached(f"builds/{key}", build)

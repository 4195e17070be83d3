"""Building the extension with SCons, once for each set of sources, engine and Python."""

import os
import re
import sys
import sysconfig
from pathlib import Path

from pythonscript.toolchain import zig
from pythonscript.toolchain.api import api_dir
from pythonscript.toolchain.c_compiler import VISUAL_STUDIO, ZIG, find_compiler
from pythonscript.toolchain.cache import cache_dir, cached, digest
from pythonscript.toolchain.errors import BuildError
from pythonscript.toolchain.files import content_digest, list_files, write_file
from pythonscript.toolchain.progress import last_lines, run_tool, say, step

PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"
COMPILER_VARIABLES = ("CC", "CFLAGS", "LDFLAGS")
_TITLES = {ZIG: "Building the Python extension with Zig (the first time takes a few minutes)"}
_BY_PRODUCTS = (".exp", ".lib", ".pdb")  # Of linking on Windows.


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


def check_python() -> None:
    """Raises unless this Python is one that the extension can be built for."""
    if sys.maxsize < 2**32:
        raise BuildError(f"This Python ({sys.executable}) is for 32 bits, and Godot needs one for 64.")
    folder = Path(sysconfig.get_path("include"))
    if not (folder / "Python.h").is_file():
        raise BuildError(
            f"Python's headers are missing: there is no Python.h in {folder}. "
            f"Install them (Debian, Ubuntu: sudo apt install python{PYTHON}-dev; Fedora: python3-devel)."
        )
    find_libpython()


def _explain(output: str, log: Path, compiler: str) -> BuildError:
    """Name the cause of a failed build."""
    if "No space left on device" in output:
        return BuildError(f"The extension did not build: the disk that holds {cache_dir()} is full.")
    errors = [line for line in output.splitlines() if re.search(r"\berror\b|undefined reference", line)]
    cause = last_lines("\n".join(errors[:5]) or output, 8)
    other = (
        "" if compiler == ZIG else f"\nTo try another C compiler, which is then downloaded, set CC to {ZIG}."
    )
    return BuildError(f"The extension did not build:\n{cause}\nThe whole log is in {log}{other}")


def build_extension(addon: Path) -> Path:
    """The folder of binaries built from the addon at `addon`."""
    api = api_dir()
    sources = {"SConstruct": addon / "SConstruct", **list_files(addon / "native")}
    if not sources["SConstruct"].is_file():
        raise BuildError(f"{addon} has no SConstruct. Add the addon again with the `init` command.")
    options = ["werror=1"] if os.environ.get("PYTHONSCRIPT_WERROR") == "1" else []
    flags = [os.environ.get(name, "") for name in COMPILER_VARIABLES]
    key = digest(content_digest(sources), api.name, sys.version, sys.base_prefix, flags, options)

    def scons(compiler: str, out: Path) -> None:
        variables = zig.build_variables() if compiler == ZIG else {"CC": compiler}
        command = [sys.executable, "-m", "SCons", "-Q", f"-j{os.cpu_count() or 1}"]
        command += ["-f", str(addon.absolute() / "SConstruct"), f"api={api}", f"out={out}", *options]
        with step(_TITLES.get(compiler, "Building the Python extension")):
            result = run_tool(command, cwd=out.parent, timeout=3600, env=variables)
        if result.returncode:
            log = cache_dir() / "logs" / f"build-{key}.log"
            write_file(log, result.stdout.encode())
            raise _explain(result.stdout, log, compiler)

    def build(folder: Path) -> None:
        check_python()
        compiler, out = find_compiler(), folder.parent / "out"
        try:
            scons(compiler, out)
        except BuildError as error:
            if compiler != VISUAL_STUDIO or os.environ.get("CC"):
                raise
            say(f"{error}\nTrying Zig in place of Visual Studio.")  # It is often installed in part.
            scons(ZIG, out)
        for product in (out / "bin").iterdir():
            if product.suffix not in _BY_PRODUCTS:
                product.rename(folder / product.name)

    return cached(f"builds/{key}", build)

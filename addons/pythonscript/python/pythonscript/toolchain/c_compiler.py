"""Choosing the C compiler: $CC, then the system's own, then Zig."""

import os
import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from pythonscript.toolchain.errors import BuildError
from pythonscript.toolchain.progress import run_tool

ZIG = "zig"
VISUAL_STUDIO = "cl"
_PROBE = '#include <stdio.h>\nint main(void) { return puts(""); }\n'


def find_compiler() -> str:
    """A command, or one of the two names above. Nothing is downloaded yet."""
    if chosen := os.environ.get("CC", "").strip():
        return _chosen(chosen)
    if sys.platform == "win32":
        # A gcc on PATH there tends to be another program's, and often for 32 bits.
        return VISUAL_STUDIO if _has_visual_studio() else ZIG
    if sys.platform == "darwin" and run_tool(["/usr/bin/xcode-select", "-p"], timeout=60).returncode:
        return ZIG  # `cc` exists, but only to offer an installation.
    return next(filter(_works, ("cc", "gcc", "clang")), ZIG)


def _chosen(command: str) -> str:
    if command == ZIG or (command == VISUAL_STUDIO and sys.platform == "win32"):
        return command  # Only SCons knows where Visual Studio is.
    if shutil.which(command):
        return f'"{command}"' if " " in command else command
    try:
        program = shlex.split(command, posix=sys.platform != "win32")[0].strip('"')
    except ValueError:
        program = command
    if not shutil.which(program):
        raise BuildError(f"CC names {program}, which was not found. Unset CC, or install that C compiler.")
    return command


def _has_visual_studio() -> bool:
    finder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio/Installer/vswhere.exe")
    if not finder.is_file():
        return False
    query = ["-products", "*", "-requires", "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"]
    result = run_tool([finder, *query, "-property", "installationPath"], timeout=60)
    return result.returncode == 0 and bool(result.stdout.strip())


def _works(name: str) -> bool:
    """A compiler may be installed without the C library's headers."""
    if not shutil.which(name):
        return False
    with tempfile.TemporaryDirectory(prefix="pythonscript-cc-") as folder:
        Path(folder, "probe.c").write_text(_PROBE, encoding="ascii")
        return run_tool([name, "probe.c"], cwd=Path(folder), timeout=120).returncode == 0

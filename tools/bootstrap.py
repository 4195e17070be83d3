"""The body of `./run`: makes .venv, installs the project there and hands over. Standard library only."""

import contextlib
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = VENV / "nyuron-installed"
UNFINISHED = VENV / "nyuron-unfinished"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def wanted() -> bytes:
    """What an installation is made from. It is editable, so moving the checkout makes it stale too."""
    return hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest().encode()


def is_installed() -> bool:
    try:
        return PYTHON.exists() and INSTALLED.read_bytes() == wanted()
    except FileNotFoundError:
        return False


def try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 1 << 30, os.SEEK_SET)  # Past the end, so that the file stays readable.
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextlib.contextmanager
def locked() -> Iterator[int]:
    with open(__file__, "r+b", buffering=0) as file:
        if not try_lock(file.fileno()):
            say("Waiting for another set-up...")
            while not try_lock(file.fileno()):
                time.sleep(0.1)
        yield file.fileno()


def failure_of(command: list[str | Path], lock: int) -> str | None:
    """Run a step, and return the end of its output if it failed."""
    # The step shares the lock, so that it is still waited for if we are killed.
    shared = () if sys.platform == "win32" else (lock,)
    result = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace", pass_fds=shared
    )
    if result.returncode < 0:
        raise KeyboardInterrupt
    lines = [f"  {line[:300]}" for line in result.stdout.splitlines() if line.strip()]
    return "\n".join(lines[-6:]) if result.returncode else None


def escape_search_paths() -> None:
    """Python before 3.13 reads .pth files in the locale's encoding, which may lack the checkout's letters."""
    for file in [*VENV.glob("lib/*/site-packages/*nyuron.pth"), *VENV.glob("Lib/site-packages/*nyuron.pth")]:
        if not (text := file.read_text(encoding="utf-8")).isascii():
            file.write_text(f"import sys; sys.path.extend({text.splitlines()!a})\n")


def install(lock: int) -> None:
    if UNFINISHED.exists() or not PYTHON.exists():
        shutil.rmtree(VENV, ignore_errors=True)
    VENV.mkdir(exist_ok=True)
    UNFINISHED.touch()
    INSTALLED.unlink(missing_ok=True)
    if not PYTHON.exists() or failure_of([PYTHON, "-m", "pip", "--version"], lock) is not None:
        say("Making a Python environment in .venv...")
        if (output := failure_of([sys.executable, "-m", "venv", VENV], lock)) is not None:
            sys.exit(f"Cannot make .venv (Debian, Ubuntu: sudo apt install python3-venv).\n{output}")
    if failure_of([PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 11))"], lock) is not None:
        UNFINISHED.unlink()
        sys.exit(f"{VENV} was made with a Python older than 3.11. Delete it and try again.")
    say("Installing Python packages...")
    stamp = wanted()
    pip = ["-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check"]
    output = failure_of([PYTHON, *pip, "--editable", ".[dev]"], lock)
    escape_search_paths()
    UNFINISHED.unlink()  # pip undoes a failure by itself; only an interruption needs a fresh start.
    if output is not None:
        sys.exit(f"Cannot install the Python packages. Check the network and try again. pip said:\n{output}")
    INSTALLED.write_bytes(stamp)


def main() -> None:
    try:
        if not is_installed():
            with locked() as lock:
                if not is_installed():
                    install(lock)
    except KeyboardInterrupt:
        say("\nInterrupted. The next run starts this step again.")
        sys.exit(128 + signal.SIGINT)
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error}")
    # -P: a folder named `godot` where the user stands must not be imported.
    command = [str(PYTHON), "-P", "-m", "nyuron", *sys.argv[1:]]
    if sys.platform == "win32":  # There, exec would return to the prompt at once.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()

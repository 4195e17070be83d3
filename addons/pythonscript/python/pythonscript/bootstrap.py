"""The body of a project's `run`: makes .venv, installs the packages there and hands over.

It runs before anything is installed, so it needs only the standard library.
"""

import contextlib
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

REQUIREMENTS = "requirements.txt"
VENV = ".venv"
_PYTHON = f"{VENV}/Scripts/python.exe" if sys.platform == "win32" else f"{VENV}/bin/python"
_INSTALLED = f"{VENV}/pythonscript-installed"
_UNFINISHED = f"{VENV}/pythonscript-unfinished"
_MADE_HERE = f"{VENV}/pythonscript-made"
_VALIDATE = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); "
    "from pythonscript.cli import PYTHONSCRIPT; PYTHONSCRIPT.validate(sys.argv[1:])"
)


def own_python(project: Path) -> Path | None:
    """The Python of the project's environment, once `run` has made that."""
    python = project / _PYTHON
    return python if python.exists() and (project / _INSTALLED).exists() else None


def made_by_run(project: Path) -> bool:
    """Whether the project's environment is ours to throw away. One that the user made is not."""
    return (project / _MADE_HERE).exists()


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


class _Environment(NamedTuple):
    root: Path
    program: str
    package: str
    extras: str

    @property
    def _lists(self) -> list[Path]:
        files = self.root / self.package / "pyproject.toml", self.root / REQUIREMENTS
        return [file for file in files if file.exists()]

    def _wanted(self) -> bytes:
        """What an installation is made from. It is editable, so moving the project makes it stale too."""
        parts = [bytes(self.root), *(file.read_bytes() for file in self._lists)]
        return hashlib.sha256(b"\0".join(parts)).hexdigest().encode()

    def is_installed(self) -> bool:
        return bool(own_python(self.root)) and (self.root / _INSTALLED).read_bytes() == self._wanted()

    def install(self, lock: int) -> None:
        venv, python, unfinished = self.root / VENV, self.root / _PYTHON, self.root / _UNFINISHED
        if unfinished.exists() or not python.exists():
            shutil.rmtree(venv, ignore_errors=True)
            venv.mkdir(exist_ok=True)
            (venv / ".gitignore").write_text("*\n", encoding="ascii")
            (self.root / _MADE_HERE).touch()
        if made_by_run(self.root):
            unfinished.touch()
        (self.root / _INSTALLED).unlink(missing_ok=True)
        if not python.exists() or self._failure_of([python, "-m", "pip", "--version"], lock) is not None:
            _say(f"Making a Python environment in {VENV}...")
            if (output := self._failure_of([sys.executable, "-P", "-m", "venv", venv], lock)) is not None:
                hint = " (Debian, Ubuntu: sudo apt install python3-venv)" if sys.platform == "linux" else ""
                sys.exit(f"Cannot make {VENV}{hint}.\n{output}")
        is_old = [str(python), "-c", "import sys; sys.exit(sys.version_info < (3, 11))"]
        if self._failure_of(is_old, lock) is not None:
            unfinished.unlink(missing_ok=True)
            sys.exit(
                f"{venv} was made with a Python that is gone, or older than 3.11. Delete it and try again."
            )
        _say("Installing Python packages...")
        stamp = self._wanted()
        pip = ["-P", "-m", "pip", "install", "--quiet", "--no-input", "--disable-pip-version-check"]
        listed = ["--requirement", REQUIREMENTS] if (self.root / REQUIREMENTS).exists() else []
        output = self._failure_of(
            [python, *pip, "--editable", f"./{self.package}{self.extras}", *listed], lock
        )
        self._escape_search_paths()
        unfinished.unlink(
            missing_ok=True
        )  # pip undoes a failure itself; only an interruption needs a new start.
        if output is not None:
            check = f"the network and {REQUIREMENTS}, then" if listed else "the network and"
            sys.exit(f"Cannot install the Python packages. Check {check} try again. pip said:\n{output}")
        (self.root / _INSTALLED).write_bytes(stamp)

    def _failure_of(self, command: Sequence[str | Path], lock: int) -> str | None:
        """Run a step, and return the end of its output if it failed."""
        # The step shares the lock, so that it is still waited for if we are killed.
        shared = () if sys.platform == "win32" else (lock,)
        result = subprocess.run(
            command,
            cwd=self.root,
            env=os.environ | {"PYTHONUTF8": "1"},  # Or on Windows pip reads a list in the system's code page.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            pass_fds=shared,
        )
        if result.returncode < 0:
            raise KeyboardInterrupt
        lines = [f"  {line[:300]}" for line in result.stdout.splitlines() if line.strip()]
        return "\n".join(lines[-6:]) if result.returncode else None

    def _escape_search_paths(self) -> None:
        """Python before 3.13 reads .pth files in the locale's encoding, which may lack the path's letters."""
        for packages in ("lib/*/site-packages", "Lib/site-packages"):
            for file in (self.root / VENV).glob(f"{packages}/*{self.program}.pth"):
                if not (text := file.read_text(encoding="utf-8")).isascii():
                    file.write_text(f"import sys; sys.path.extend({text.splitlines()!a})\n")


def _try_lock(descriptor: int) -> bool:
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
def _locked() -> Iterator[int]:
    with open(__file__, "r+b", buffering=0) as file:
        if not _try_lock(file.fileno()):
            _say("Waiting for another set-up...")
            while not _try_lock(file.fileno()):
                time.sleep(0.1)
        yield file.fileno()


def _validate(arguments: list[str]) -> None:
    """A wrong folder for `init` is told before the wait. The command's own checks need no packages."""
    if arguments[:1] == ["init"] and not {"-h", "--help"} & set(arguments):
        command = [sys.executable, "-P", "-c", _VALIDATE, str(Path(__file__).parents[1]), *arguments]
        if status := subprocess.call(command):
            sys.exit(status)


def main(
    root: str, program: str = "pythonscript", package: str = "addons/pythonscript", extras: str = ""
) -> None:
    """Install the folder `package` of the project at `root`, and run the module `program` from it."""
    environment = _Environment(Path(root), program, package, extras)
    try:
        if not environment.is_installed():
            _validate(sys.argv[1:])
            with _locked() as lock:
                if not environment.is_installed():
                    environment.install(lock)
    except KeyboardInterrupt:
        _say("\nInterrupted. The next run starts this step again.")
        sys.exit(128 + signal.SIGINT)
    except OSError as error:
        sys.exit(f"Cannot set up {environment.root / VENV}: {error}")
    # -P: a folder named `godot` where the user stands must not be imported.
    command = [str(environment.root / _PYTHON), "-P", "-m", program, *sys.argv[1:]]
    if sys.platform == "win32":  # There, exec would return to the prompt at once.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)

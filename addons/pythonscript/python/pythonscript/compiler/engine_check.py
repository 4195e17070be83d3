"""Has the engine parse and type-check the compiler's output, without running any of it."""

import posixpath
import re
import tempfile
from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from subprocess import CompletedProcess

from pythonscript.compiler import reuse
from pythonscript.compiler.graphs import reached
from pythonscript.compiler.output import Output
from pythonscript.compiler.refusals import Refusal, compiler_bug
from pythonscript.toolchain import SetupError, find_engine
from pythonscript.toolchain.cache import digest
from pythonscript.toolchain.files import write_file
from pythonscript.toolchain.launch import throwaway_user_data
from pythonscript.toolchain.progress import last_lines, run_tool

_LOADER = Path(__file__).with_name("load_scripts.gd")
_LIST = "scripts.txt"
# Loading a script runs its module's code, even under --check-only. One type error of our own prevents that,
# and the engine still lists all the others. Scripts that use this one never look inside its inner class.
_STOP = "class PythonscriptStop{number}:\n\tfunc stop() -> int: return []\n"
_ERROR = re.compile(
    r"^SCRIPT ERROR: Parse Error: (?P<text>.*)\n\s+at: GDScript::reload \(res://(?P<path>.+):(?P<line>\d+)\)$",
    re.MULTILINE,
)
_CONSEQUENCE = re.compile(r"Could not (resolve|preload|parse|find)")
_TIME_LIMIT = 600


class Parser(ExitStack):
    """One run of the engine, in a folder of its own. Leaving the `with` ends it."""

    _run: Future[CompletedProcess[str]] | None = None

    def start(self) -> Future[CompletedProcess[str]]:
        """Call it early, and the engine starts up while the scripts are still being compiled."""
        if self._run is None:
            self._folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="godot-check-")))
            environment = self.enter_context(throwaway_user_data())
            write_file(self._folder / "project.godot", b"config_version=5\n")
            command: list[str | Path] = [
                find_engine(),
                "--headless",
                "--path",
                self._folder,
                "--script",
                _LOADER,
            ]
            waiter = self.enter_context(ThreadPoolExecutor(1))
            self.callback((self._folder / _LIST).touch)
            self._run = waiter.submit(run_tool, command, timeout=_TIME_LIMIT, env=environment)
        return self._run

    def log_of(self, scripts: dict[str, Output], paths: Collection[str]) -> str:
        """What the engine prints as it loads those at `paths`."""
        run = self.start()
        for folder in {posixpath.dirname(path) for path in scripts}:
            (self._folder / folder).mkdir(parents=True, exist_ok=True)
        for number, (path, script) in enumerate(scripts.items()):
            (self._folder / path).write_bytes((script.text + _STOP.format(number=number)).encode())
        write_file(self._folder / _LIST, "\n".join(paths).encode())
        return run.result().stdout


def new_objections(project: Path, scripts: dict[str, Output], parser: Parser | None = None) -> list[Refusal]:
    """As `objections`, passing over each script that was accepted with all that it uses as it is now."""
    texts = {path: digest(path, script.text) for path, script in scripts.items()}
    library = digest([texts[path] for path, script in scripts.items() if not script.source])
    needs = {
        path: scripts.keys() & script.needs for path, script in scripts.items()
    }  # Not the user's GDScript.
    fingerprints = {
        path: digest(library, path, sorted(texts[each] for each in reached([path], needs.__getitem__)))
        for path in scripts
    }
    accepted = reuse.recall_accepted(project)
    refusals = objections(scripts, [path for path in scripts if fingerprints[path] not in accepted], parser)
    if not refusals:
        reuse.keep_accepted(project, fingerprints.values())
    return refusals


def objections(
    scripts: dict[str, Output], paths: Collection[str], parser: Parser | None = None
) -> list[Refusal]:
    """What the engine rejects in the scripts at `paths`, at the Python lines that it was compiled from."""
    if not paths:
        return []
    with parser or Parser() as engine:
        log = engine.log_of(scripts, paths)
    errors = [(found["path"], int(found["line"]), found["text"]) for found in _ERROR.finditer(log)]
    if unread := set(paths) - {path for path, _, _ in errors}:
        raise SetupError(f"Godot stopped before it had checked {min(unread)}:\n{last_lines(log)}")
    errors = [(path, line, text) for path, line, text in errors if line <= scripts[path].text.count("\n")]
    causes = [error for error in errors if not _CONSEQUENCE.match(error[2])]
    return [_refusal(scripts[path], path, line, text) for path, line, text in causes or errors]


def _refusal(script: Output, path: str, line: int, text: str) -> Refusal:
    cause = f"Godot rejects line {line} of {path}: {text.removesuffix('.')}"
    if not script.source:  # Part of the support library.
        return compiler_bug(path, line, cause)
    # A line that the compiler added, such as a declaration, belongs with the next one that has a source.
    source_line = next(filter(None, script.lines[line - 1 :]), 1)
    return compiler_bug(script.source, source_line, cause)

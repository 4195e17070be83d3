"""Keeps recent results, so that compiling an unchanged project does not start mypy."""

import json
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from pythonscript import inspector
from pythonscript.compiler.check.sources import Source
from pythonscript.compiler.output import Options, Output
from pythonscript.compiler.refusals import Trap
from pythonscript.stubs.project import ProjectScripts
from pythonscript.toolchain import cache_dir, stubs_dir
from pythonscript.toolchain.cache import digest
from pythonscript.toolchain.files import content_digest, file_state, list_files, write_file
from pythonscript.toolchain.project_file import NAME

KEPT = 20


def entry_for(
    project: Path,
    sources: list[Source],
    global_names: Iterable[str],
    gdscript_words: Iterable[str],
    options: Options,
) -> Path:
    """Named for everything that the result depends on."""
    key = digest(
        content_digest(list_files(Path(__file__).parent) | {"inspector": Path(inspector.__file__)}),
        stubs_dir().name,
        sys.version,
        list(options._replace(warn=True)),  # What `check` has kept serves `compile` too.
        (project / NAME).read_bytes(),
        sorted(global_names),
        sorted(gdscript_words),
        ProjectScripts(project).stubs(),
        # An autoload may name its script by UID.
        [(source.path, source.text, file_state(project / f"{source.path}.uid")) for source in sources],
    )
    return cache_dir() / "scripts" / f"{key}.json"


def recall(entry: Path, *, with_warnings: bool) -> tuple[dict[str, Output], list[Trap]] | None:
    try:
        scripts, warnings = json.loads(entry.read_bytes())
    except (OSError, ValueError):
        return None
    if with_warnings and warnings is None:
        return None
    return {path: Output(*each) for path, each in scripts.items()}, [Trap(*each) for each in warnings or ()]


def keep(entry: Path, scripts: dict[str, Output], warnings: list[Trap] | None) -> None:
    """`warnings` is None if they were not looked for."""
    _write(entry, [scripts, None if warnings is None else list(map(astuple, warnings))])


def recall_accepted(project: Path) -> set[str]:
    """The fingerprints of the scripts that the engine accepted when this project was last compiled."""
    try:
        return set(json.loads(_accepted_entry(project).read_bytes()))
    except (OSError, ValueError):
        return set()


def keep_accepted(project: Path, fingerprints: Iterable[str]) -> None:
    _write(_accepted_entry(project), list(fingerprints))


def _accepted_entry(project: Path) -> Path:
    return cache_dir() / "accepted" / f"{digest(str(project), stubs_dir().name)}.json"


def _write(entry: Path, value: object) -> None:
    with suppress(OSError):  # Without it, the next run is only slower.
        write_file(entry, json.dumps(value).encode())
        for old in sorted(entry.parent.glob("*.json"), key=lambda path: path.stat().st_mtime)[:-KEPT]:
            old.unlink()

"""What an export adds to the pack: the compiled scripts, and the data files that they read."""

import json
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from pythonscript.compiler.graphs import reached
from pythonscript.compiler.output import Options, Output
from pythonscript.compiler.pipeline import compile_files
from pythonscript.compiler.refusals import Refused
from pythonscript.export.platforms import ExportError
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.data_files import data_files
from pythonscript.toolchain.version import Version


class Bundle(NamedTuple):
    scripts: dict[str, str]
    data_files: list[str]


def allows_renaming(debug: bool, version: Version) -> bool:
    """Whether a class may load as `x.py`: see `script_files`.

    A debug build's errors would give that name with the GDScript's line numbers. And it relies on the engine
    giving a remapped script its own path back once it is loaded, which 4.6 does and 4.5 is not known to.
    """
    return not debug and version >= Version(4, 6)


def make_bundle(project: Path, exclude_filter: str, may_rename: bool = False, debug: bool = False) -> Bundle:
    """Paths are relative to the project. Raises the compiler's `Refused`."""

    from pythonscript.export.script_files import script_files  # It brings in mypy, which takes a while.

    is_excluded = _matcher(exclude_filter)
    compiled = compile_files(project, Options(may_rename, debug=debug, is_whole=True), is_excluded)
    sources = [script.source for script in compiled.values() if script.source]
    if sources and all(map(is_excluded, sources)):
        raise ExportError(
            f'The preset\'s exclude filter, "{exclude_filter}", leaves out every script. '
            "It need not mention .py files: they are shipped only in compiled form."
        )
    scripts = _shipped(compiled, is_excluded)
    files = data_files(project, [project / script.source for script in scripts.values() if script.source])
    return Bundle(script_files(scripts), [name for name in files if not is_excluded(name)])


def _matcher(filters: str) -> Callable[[str], bool]:
    """As Godot reads a preset's filter: commas between patterns, only * and ? special, any case."""
    patterns = [part.strip().lower().replace("[", "[[]") for part in filters.split(",")]
    return lambda name: any(
        fnmatchcase(spelling.lower(), pattern) for pattern in patterns for spelling in (name, f"res://{name}")
    )


def _shipped(compiled: dict[str, Output], is_excluded: Callable[[str], bool]) -> dict[str, Output]:
    """An excluded module still ships if a shipped one imports it: the game could not start otherwise."""
    wanted = [name for name, script in compiled.items() if not (script.source and is_excluded(script.source))]
    needed = reached(wanted, lambda name: compiled[name].needs if name in compiled else [])
    return {name: script for name, script in compiled.items() if name in needed}


def main(project: str, answer: str, mode: str, version: str, exclude_filter: str = "") -> None:
    """Write the bundle, or the reasons why there is none, as JSON for editor/bundle.gd."""
    bundle, errors = Bundle({}, []), []
    may_rename = allows_renaming(mode == "debug", Version(*map(int, version.split("."))))
    try:
        bundle = make_bundle(Path(project), exclude_filter, may_rename, mode == "debug")
    except Refused as refused:
        errors = [str(refusal) for refusal in refused.refusals]
    except (SetupError, OSError) as error:
        errors = [str(error)]
    write_bundle(Path(answer), bundle, errors)


def write_bundle(path: Path, bundle: Bundle, errors: Sequence[str] = ()) -> None:
    result = {
        "scripts": {f"res://{name}": text for name, text in bundle.scripts.items()},
        "data_files": [f"res://{name}" for name in bundle.data_files],
        "errors": errors,
    }
    path.write_text(json.dumps(result), encoding="utf-8")

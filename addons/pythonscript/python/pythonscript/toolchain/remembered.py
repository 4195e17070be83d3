"""The engines that were named with --godot, each with the project it was named for."""

import json
from pathlib import Path

from pythonscript.toolchain.cache import cache_dir, locked
from pythonscript.toolchain.files import write_file


def _file() -> Path:
    return cache_dir() / "chosen-engines.json"


def remembered_engines() -> dict[str, Path]:
    """By the project's folder, or "" for none. The latest comes first."""
    try:
        return {project: Path(engine) for project, engine in json.loads(_file().read_bytes()).items()}
    except (OSError, ValueError):
        return {}


def remember(engine: Path, project: str) -> None:
    with locked(_file()):
        others = {key: str(path) for key, path in remembered_engines().items() if key != project}
        write_file(_file(), json.dumps({project: str(engine), **others}, indent=2).encode())

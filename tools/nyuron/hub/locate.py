"""Finding the hub's project folder from whatever the user named."""

from pathlib import Path

from nyuron.hub.manifest import STATE_FOLDER
from pythonscript.toolchain import SetupError
from pythonscript.toolchain.project_file import NAME, open_project

DEEPEST_SEARCH = 3


def find_hub(given: Path) -> Path:
    """`given` is the project's folder, its project.godot, or the repository root above it."""
    given = given.expanduser()
    if given.is_dir() and not (given / NAME).exists():
        given = _project_below(given) or given
    return open_project(given).path.parent.resolve()


def _project_below(root: Path) -> Path | None:
    projects = _projects(root, DEEPEST_SEARCH)
    # Any other project must be directly below, or a slip such as `install ~` could pick one by chance.
    choices = [path for path in projects if _looks_like_hub(path)]
    choices = choices or [path for path in projects if path.parent == root]
    if len(choices) > 1 or (projects and not choices):
        listing = "".join(f"\n  {path}" for path in choices or projects)
        raise SetupError(f"{root} is not a Godot project itself. Name the hub's own folder:{listing}")
    return choices[0] if choices else None


def _projects(folder: Path, depth: int) -> list[Path]:
    found: list[Path] = []
    try:
        children = sorted(path for path in folder.iterdir() if path.name[0] != "." and path.is_dir())
        for child in children:
            if (child / NAME).is_file():
                found.append(child)
            elif depth > 1:
                found += _projects(child, depth - 1)
    except PermissionError:
        pass
    return found


def _looks_like_hub(project: Path) -> bool:
    return (project / "minigames/nyuron_color").is_dir() or (project / STATE_FOLDER).is_dir()

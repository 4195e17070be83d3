"""Writing and comparing trees of files."""

import shutil
from pathlib import Path

from pythonscript.toolchain import prepare
from pythonscript.toolchain.importing import visible_files

ROOT = Path(__file__).resolve().parents[2]
AWKWARD = "Íñigo's año 2"


def write(root, files):
    """`files` maps paths to text or bytes."""
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return root


def script(path, body):
    write(path.parent, {path.name: f"#!/bin/sh\n{body}\n"})
    path.chmod(0o755)
    return path


def snapshot(root):
    files = (path for path in root.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(root): (path.stat().st_size, path.stat().st_mtime_ns) for path in files}


def copy_checkout(target):
    """The working tree as a clone would have it."""
    patterns = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()] + [".git", "/tests"]

    def ignored(folder, names):
        paths = [Path("/", Path(folder, name).relative_to(ROOT)) for name in names]
        return [path.name for path in paths if any(map(path.match, patterns))]

    return shutil.copytree(ROOT, target, ignore=ignored)


def copy_project(target):
    """What Godot sees of this project, built and imported, without the editor's layout and open scenes."""
    prepare(ROOT)
    for name, file in visible_files(ROOT).items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(file, target / name)
    for folder in ("addons", ".godot/imported"):
        shutil.copytree(ROOT / folder, target / folder, dirs_exist_ok=True)
    (target / ".godot/editor").mkdir()
    for pattern in ("*.cfg", "uid_cache.bin", "editor/filesystem_cache*"):
        for file in (ROOT / ".godot").glob(pattern):
            shutil.copy2(file, target / file.relative_to(ROOT))
    return target

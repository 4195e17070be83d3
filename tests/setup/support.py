"""What the set-up tests share."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
AWKWARD = "Íñigo's año 2"
NYURON = [sys.executable, "-P", "-m", "nyuron"]
PYTHONSCRIPT = [sys.executable, "-P", "-m", "pythonscript"]
NO_DISPLAY = {"DISPLAY": None, "WAYLAND_DISPLAY": None}


def start(command, *, cwd=None, **variables):
    """Start a process in a group of its own. A variable given as None is unset."""
    environment = {name: str(value) for name, value in (os.environ | variables).items() if value is not None}
    return subprocess.Popen(
        command,
        cwd=cwd,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
    )


def finish(process, timeout=400):
    try:
        stdout, stderr = process.communicate(timeout=timeout)
    except subprocess.TimeoutExpired:
        kill(process)
        raise
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def kill(process):
    os.killpg(process.pid, 9)
    process.communicate()


def run(command, **options):
    return finish(start(command, **options))


def nyuron(*arguments, **options):
    return run([*NYURON, *arguments], **options)


def succeeded(result):
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def complaint(result):
    """The message of a command that failed cleanly."""
    assert result.returncode == 1, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.02)


def write(root, files):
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


def commit_all(folder):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Everything"]):
        succeeded(run(["git", *arguments], cwd=folder))
    return folder


def copy_checkout(target):
    """The working tree as a clone would have it."""
    patterns = [line.rstrip("/") for line in (ROOT / ".gitignore").read_text().split()] + [".git", "/tests"]

    def ignored(folder, names):
        paths = [Path("/", Path(folder, name).relative_to(ROOT)) for name in names]
        return [path.name for path in paths if any(map(path.match, patterns))]

    return shutil.copytree(ROOT, target, ignore=ignored)

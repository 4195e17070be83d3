"""Making, listing and running exported packs."""

import re
import shutil
import struct
from pathlib import Path

from pythonscript.toolchain import find_engine
from support import processes

CRAB_GAME = '[application]\nrun/main_scene="res://minigames/nyuron_color/scenes/Main.tscn"\n'
NEVER_SHIPPED = (".py", ".pyi", ".pyc", ".so", ".dll", ".dylib", ".gdextension", "export_presets.cfg")
# Debian's release template logs this whenever a container's child is freed, even with no script at all.
TEMPLATE_NOISE = re.compile(
    r"ERROR: Attempt to disconnect a nonexistent connection from .* "
    r"Signal: '(size_flags|visibility)_changed', callable: ''\.\n.*\n"
)


def run(command, home, cwd=None, **variables):
    """With Godot's settings, templates and user:// in `home`, and both output streams in `stdout`."""
    return processes.run(command, home=home, cwd=cwd, merged=True, **variables)


def nyuron(*arguments, home, cwd=None, **variables):
    return run([*processes.NYURON, *arguments], home, cwd, **variables)


def contents(pack):
    """The pack's files, by path. The layout is format 3, which Godot writes from 4.5."""
    data = pack.read_bytes()
    magic, version, base, position = struct.unpack_from("<4sI16xQQ", data)
    assert (magic, version) == (b"GDPC", 3)
    [count] = struct.unpack_from("<I", data, position)
    position += 4
    files = {}
    for _ in range(count):
        [length] = struct.unpack_from("<I", data, position)
        entry = struct.Struct(f"<4x{length}sQQ20x")
        name, offset, size = entry.unpack_from(data, position)
        files[name.rstrip(b"\0").decode()] = data[base + offset : base + offset + size]
        position += entry.size
    return files


def stowaways(files):
    folders = ("addons/pythonscript/", "benchmarks/", "docs/", "tests/", "tools/")
    return [name for name in files if name.endswith(NEVER_SHIPPED) or name.startswith(folders)]


def on_release_template(pack):
    """The template runs the pack that has its name and lies beside it."""
    return shutil.copy(find_engine("release"), pack.with_suffix(".x86_64"))


def play(program, home, *arguments, **variables):
    """What the game printed. It must end well, and log no error or warning."""
    result = run([program, "--headless", "--fixed-fps", "60", *arguments], home, home, **variables)
    assert result.returncode == 0, result.stdout
    printed = TEMPLATE_NOISE.sub("", result.stdout)
    assert "ERROR" not in printed and "WARNING" not in printed, printed
    return printed


def play_crab_game(program, home, **variables):
    Path(program).with_name("override.cfg").write_text(CRAB_GAME)
    printed = play(program, home, "--", "--autoplay", "--seed=1", **variables)
    assert "Bien hecho!" in printed and "Record: " in printed, printed
    assert len(list(home.rglob("high_scores.cfg"))) == 1

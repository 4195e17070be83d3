"""A computer with Python and no C compiler."""

import shutil
import sys

from pythonscript.toolchain import cache_dir
from support.files import AWKWARD, ROOT, copy_checkout
from support.processes import NO_DISPLAY, nyuron, succeeded


def test_zig_builds_the_extension_and_the_game_plays_on_it(tmp_path, real_engine):
    cache, programs = tmp_path / f"cache {AWKWARD}", tmp_path / "bin"
    cache.mkdir()
    for name in ("api", "stubs", "compilers"):  # All but the builds.
        (cache_dir() / name).mkdir(exist_ok=True)
        (cache / name).symlink_to(cache_dir() / name)
    programs.mkdir()
    (programs / "sh").symlink_to(shutil.which("sh"))
    project = copy_checkout(tmp_path / AWKWARD)
    shutil.copytree(ROOT / ".godot/imported", project / ".godot/imported")
    bare = {"PATH": programs, "CC": None, "GODOT": real_engine, "PYTHONSCRIPT_CACHE": cache, **NO_DISPLAY}
    result = succeeded(nyuron("play", "--seed", "1", cwd=project, **bare))
    assert "with Zig" in result.stderr
    assert "compiled game instead" not in result.stderr and "ERROR" not in result.stderr
    assert "Record:" in result.stdout
    assert sys.executable in (project / "addons/pythonscript/bin/python.cfg").read_text(encoding="utf-8")

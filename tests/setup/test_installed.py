"""Installed outside the checkout, into a clean environment."""

import sys
import venv
import zipfile
from types import SimpleNamespace

import pytest

from games.hub.hubs import copy_stand_in
from pythonscript.toolchain import cache_dir
from support.files import AWKWARD, copy_checkout, snapshot, write
from support.processes import NO_DISPLAY, commit_all, complaint, run, succeeded

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    return commit_all(copy_checkout(tmp_path_factory.mktemp("source") / "repository"))


@pytest.fixture(scope="module")
def wheel(repository):
    write(repository, {"addons/pythonscript/bin/python.cfg": "executable=/somewhere"})
    succeeded(run([sys.executable, "-m", "hatchling", "build", "--target", "wheel"], cwd=repository))
    return next((repository / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def own_cache(tmp_path_factory, real_engine):
    """Keeps the project copies out of the user's cache, and borrows what is slow to make."""
    folder = tmp_path_factory.mktemp("cache")
    for name in ("api", "builds", "stubs"):
        (cache_dir() / name).mkdir(exist_ok=True)
        (folder / name).symlink_to(cache_dir() / name)
    return {"PYTHONSCRIPT_CACHE": folder, "GODOT": real_engine}


@pytest.fixture(scope="module")
def used(tmp_path_factory, repository, own_cache):
    source, folder = f"git+{repository.as_uri()}", tmp_path_factory.mktemp("installed") / AWKWARD
    environment = folder / "environment"
    venv.create(environment, symlinks=True)
    succeeded(run([*PIP, "--python", environment / "bin/python", "install", "--no-compile", source]))
    before = snapshot(environment)
    hub = copy_stand_in(folder)

    def nyuron(*arguments):
        command = [environment / "bin/nyuron", *arguments]
        return run(command, cwd=folder, PYTHONPATH=None, **own_cache, **NO_DISPLAY)

    return SimpleNamespace(
        play=nyuron("play", "--seed", "1"),
        install=nyuron("install", hub.relative_to(folder)),
        test=nyuron("test"),
        hub=hub,
        packages=next(environment.glob("lib/*/site-packages")),
        written=snapshot(environment).items() ^ before.items(),
    )


def test_the_wheel_holds_nothing_built_here(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert "nyuron/_project/project.godot" in names
    assert "pythonscript/_addon/python/.gdignore" in names
    assert [name for name in names if "/bin/" in name or "/.godot/" in name or name.endswith(".pyc")] == []


def test_the_wheel_holds_what_is_installed_from_git(wheel, used):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = (
        path for name in ("godot", "nyuron", "pythonscript") for path in (used.packages / name).rglob("*")
    )
    assert names == {
        path.relative_to(used.packages).as_posix()
        for path in files
        if path.is_file() and path.suffix != ".pyc"
    }


def test_it_plays_on_cpython(used):
    assert "Record:" in succeeded(used.play).stdout
    assert "ERROR" not in used.play.stderr
    assert "compiled game instead" not in used.play.stderr


def test_it_installs_into_a_hub(used):
    succeeded(used.install)
    assert "Tu turno" in (used.hub / "minigames/nyuron_color/scripts/main.gd").read_text(encoding="utf-8")


def test_it_says_where_the_tests_are(used):
    assert "clone" in complaint(used.test)


def test_it_writes_nothing_into_the_environment(used):
    assert used.written == set()

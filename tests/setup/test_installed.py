"""Installed outside the checkout, into a clean environment."""

import sys
import venv
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

from hub.hubs import copy_stand_in
from pythonscript.toolchain import cache_dir
from setup.support import AWKWARD, NO_DISPLAY, complaint, copy_checkout, run, snapshot, succeeded, write

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    folder = copy_checkout(tmp_path_factory.mktemp("source") / "repository")
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for arguments in (["init"], ["add", "."], [*author, "commit", "-m", "Everything"]):
        succeeded(run(["git", *arguments], cwd=folder))
    return folder


@pytest.fixture(scope="module")
def wheel(repository):
    write(repository, {"addons/pythonscript/bin/python.cfg": "executable=/somewhere"})
    succeeded(run([sys.executable, "-m", "hatchling", "build", "--target", "wheel"], cwd=repository))
    return next((repository / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def environments(tmp_path_factory, repository, wheel):
    root = tmp_path_factory.mktemp("installed") / AWKWARD
    sources = {"wheel": wheel, "git": f"git+{repository.as_uri()}"}

    def install(name):
        venv.create(root / name, symlinks=True)
        succeeded(
            run([*PIP, "--python", root / name / "bin/python", "install", "--no-compile", sources[name]])
        )

    with ThreadPoolExecutor() as pool:
        list(pool.map(install, sources))
    return root


def test_the_wheel_holds_nothing_built_here(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert "nyuron/_project/project.godot" in names
    assert "pythonscript/_addon/python/.gdignore" in names
    assert [name for name in names if "/bin/" in name or "/.godot/" in name or name.endswith(".pyc")] == []


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_it_plays_and_installs_from_any_folder(environments, source, tmp_path, own_cache):
    environment = environments / source
    before = snapshot(environment)

    def nyuron(*arguments):
        command = [environment / "bin/nyuron", *arguments]
        return run(command, cwd=tmp_path, PYTHONPATH=None, **own_cache, **NO_DISPLAY)

    played = succeeded(nyuron("play", "--seed", "1"))
    assert "ERROR" not in played.stderr
    assert "compiled game instead" not in played.stderr
    assert len(played.stdout.strip().splitlines()) > 3
    hub = copy_stand_in(tmp_path)
    succeeded(nyuron("install", hub.relative_to(tmp_path)))
    assert "Tu turno" in (hub / "minigames/nyuron_color/scripts/main.gd").read_text(encoding="utf-8")
    assert (hub / "minigames/nyuron_color/scripts/rules.gd").is_file()
    assert "clone" in complaint(nyuron("test"))
    assert snapshot(environment) == before


@pytest.fixture(scope="module")
def own_cache(tmp_path_factory, real_engine):
    """Keeps the project copies out of the user's cache, and borrows what is slow to make."""
    folder = tmp_path_factory.mktemp("cache")
    for name in ("api", "builds", "stubs"):
        (cache_dir() / name).mkdir(exist_ok=True)
        (folder / name).symlink_to(cache_dir() / name)
    return {"PYTHONSCRIPT_CACHE": folder, "GODOT": real_engine}

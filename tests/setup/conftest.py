import shutil
import sys

import pytest

from pythonscript.toolchain import api_dir, find_engine
from support.files import AWKWARD

if sys.platform == "win32":  # These use shell scripts and process groups.
    collect_ignore_glob = ["test_[!p]*.py"]


@pytest.fixture(scope="session")
def real_engine():
    return find_engine()


@pytest.fixture
def cache(tmp_path, monkeypatch, real_engine):
    """A cache of the test's own, holding only the engine's API."""
    folder, api = tmp_path / f"cache {AWKWARD}", api_dir()
    shutil.copytree(api, folder / "api" / api.name)
    monkeypatch.setenv("PYTHONSCRIPT_CACHE", str(folder))
    monkeypatch.setenv("GODOT", str(real_engine))
    return folder

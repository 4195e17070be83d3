"""`./run` itself, in a copy of the checkout."""

import re
import sys
import tomllib
from pathlib import Path

import pytest

from support.files import AWKWARD, ROOT, copy_checkout
from support.processes import complaint, finish, kill, run, start, succeeded, wait_until


@pytest.fixture
def checkout(tmp_path):
    """Without third-party packages, which `which` does not need and which take long to install."""
    folder = copy_checkout(tmp_path / AWKWARD)
    settings = folder / "pyproject.toml"
    lists = r"(?ms)^(dependencies|dev) = \[.*?\]$"
    settings.write_text(re.sub(lists, r"\1 = []", settings.read_text(encoding="utf-8")), encoding="utf-8")
    return folder


def test_an_old_python_is_told_what_to_install():
    pretend = "import runpy, sys; sys.version_info = (3, 10, 0); runpy.run_path(sys.argv[1])"
    assert "needs Python 3.11 or later" in complaint(run([sys.executable, "-c", pretend, ROOT / "run"]))


def test_a_bad_folder_for_init_is_refused_before_any_set_up(checkout, tmp_path):
    (tmp_path / "file").touch()
    python = Path(sys.base_prefix, "bin/python3")
    assert "file is not a folder" in complaint(
        run([python, checkout / "run", "init", tmp_path / "file/game"])
    )
    assert not (checkout / ".venv").exists()


def test_the_addon_lists_the_same_packages():
    ours, addons = (
        set(tomllib.loads((ROOT / folder / "pyproject.toml").read_text())["project"]["dependencies"])
        for folder in (".", "addons/pythonscript")
    )
    assert ours - {"numpy"} == addons


def test_killed_then_offline_then_concurrent_set_up(checkout, real_engine, tmp_path):
    command = [sys.executable, checkout / "run", "which", "editor"]
    (tmp_path / "nyuron.py").write_text("raise SystemExit('imported from the working folder')")
    options = {"cwd": tmp_path, "GODOT": real_engine}

    killed = start(command, **options)
    wait_until((checkout / ".venv/bin/python").exists)
    kill(killed)

    offline = run(command, **options, PIP_NO_INDEX="1", PIP_FIND_LINKS=tmp_path)
    assert "Check the network" in complaint(offline)

    results = [succeeded(finish(process)) for process in [start(command, **options) for _ in range(2)]]
    assert [result.stdout for result in results] == [f"{real_engine}\n"] * 2
    assert sum("Installing" in result.stderr for result in results) == 1

    ascii_locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0"}
    assert succeeded(run(command, **options, **ascii_locale)).stderr == ""
    assert run([*command[:2], "no-such-command"], **options).returncode == 2

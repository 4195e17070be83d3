"""What this project's first screens load. Each line that they preload is compiled at every start."""

import re

import pytest

from pythonscript.compiler import compile_scripts
from support.files import ROOT

AUTOLOADS = ["scripts_py/score_manager.gd", "minigames/memory/minigames.gd"]
CRAB_GAME = "minigames/nyuron_color/scripts/main.gd"
MENU = "scenes/main_menu.gd"
MEMORY_HOST = "minigames/memory/frame/host.gd"


@pytest.fixture(scope="module")
def scripts():
    return compile_scripts(ROOT)


def preloaded(scripts, first):
    found, pending = set(), [*AUTOLOADS, first]
    while pending:
        if (path := pending.pop()) not in found:
            found.add(path)
            pending += re.findall(r'preload\("res://(.+?)"\)', scripts[path])
    return found


@pytest.mark.parametrize("first", [CRAB_GAME, MENU, MEMORY_HOST])
def test_the_forgiving_reader_and_each_games_rules_wait_until_needed(scripts, first):
    found = preloaded(scripts, first)
    assert "scripts_py/settings.gd" in found
    assert [path for path in found if re.search(r"config_text/|memory/(?!frame)\w+/rules", path)] == []

"""The real games in the stand-in hub, played on the engine and in the hub's own Android pack."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from hub.hubs import EVERYTHING, contents, copy_stand_in, install, put, text_of, uninstall
from nyuron.hub.payload import build
from nyuron.project import project_dir
from pythonscript.toolchain import find_engine

PLAYER = Path(__file__).with_name("player.gd")
# A loss in round two scores 2 and pays 40 coins; the stand-in's hat costs 15.
PLAYED = {
    "back_in": "HubMenu",
    "settings_restored": True,
    "headings": ["Settings", "Ajustes"],
    "record": "2",
    "coins": "40",
    "coins_after_shop": "25",
    "has_python": False,
}
# Debian's release template logs this for each child of a Container, in the bare stand-in too.
TEMPLATE_NOISE = re.compile(
    r"ERROR: Attempt to disconnect .* Signal: '(size_flags|visibility)_changed', callable: ''"
)
WITH_MEMORY_GAMES = {"tally_rounds": 9, "memory_game": "timeout"}


@pytest.fixture(scope="module")
def compiled():
    return build(project_dir(), source=False)


class Desk:
    """A hub with a user folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.hub = copy_stand_in(folder)
        self.save = folder / "user/godot/app_userdata/nyuron/high_scores.cfg"

    def run(self, *command):
        homes = {"XDG_DATA_HOME": str(self.folder / "user"), "XDG_CONFIG_HOME": str(self.folder / "config")}
        result = subprocess.run(
            command, env=os.environ | homes, capture_output=True, encoding="utf-8", timeout=240
        )
        log = TEMPLATE_NOISE.sub("", result.stdout + result.stderr)
        assert result.returncode == 0, log
        assert re.findall(r".*(?:ERROR|WARNING).*\n.*", log) == []
        return log

    def editor(self, *arguments):
        return self.run(find_engine(), "--headless", "--path", self.hub, *arguments)

    def play(self):
        return self._played(self.hub, find_engine(), "--path", self.hub)

    def play_android_pack(self):
        phone = self.folder / "phone"
        phone.mkdir(exist_ok=True)
        self.editor("--export-pack", "Android", phone / "hub.pck")
        return self._played(phone, shutil.copy(find_engine("release"), phone / "hub"))

    def _played(self, folder, *command):
        self.save.unlink(missing_ok=True)
        put(folder, "override.cfg", f'[autoload]\nPlayer="*{PLAYER.as_posix()}"\n')
        log = self.run(*command, "--headless", "--fixed-fps", "60")
        (folder / "override.cfg").unlink()
        return json.loads(re.search("^REPORT (.*)", log, re.MULTILINE)[1])


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)


def test_the_game_alone_uses_the_hubs_score_manager_and_leaves_no_trace(desk, compiled):
    before = contents(desk.hub)
    install(desk.hub, compiled)
    assert text_of(desk.hub, "project.godot").encode() == before["project.godot"]
    assert [name for name in contents(desk.hub) if re.search(r"\.py\b|^addons|memory", name)] == []
    assert desk.play_android_pack() == desk.play() == PLAYED
    assert desk.save.read_text(encoding="utf-8").startswith("[high_scores]")
    uninstall(desk.hub)
    assert contents(desk.hub, without=".godot") == before


def test_everything_installed_into_a_hub_in_use_plays_in_its_android_pack(desk, compiled):
    desk.editor("--import")
    before = contents(desk.hub, without=".godot")
    install(desk.hub, compiled, **EVERYTHING)
    put(desk.hub, "config/games/memory.cfg", "\ufeff[tally]\r\nrounds = 9 # more\r\n")
    assert desk.play_android_pack() == desk.play() == PLAYED | WITH_MEMORY_GAMES
    assert desk.save.read_text(encoding="utf-8").endswith('items=["Sombrero Añil"]\n\n; End of save.\n')
    uninstall(desk.hub)
    shutil.rmtree(desk.hub / ".nyuron-edits/1/config")
    assert contents(desk.hub, without=".godot") == before | {".nyuron-edits": None, ".nyuron-edits/1": None}


def test_the_sources_run_on_python_and_export_without_it(desk):
    before = contents(desk.hub)
    install(desk.hub, build(project_dir(), source=True), source=True, **EVERYTHING)
    put(desk.hub, "config/games/memory.cfg", "[Tally]\nrounds=9\n")
    assert desk.play_android_pack() == PLAYED | WITH_MEMORY_GAMES
    assert desk.play() == PLAYED | WITH_MEMORY_GAMES | {"has_python": True}
    uninstall(desk.hub)
    shutil.rmtree(desk.hub / ".nyuron-edits")
    assert contents(desk.hub, without=".godot") == before
    assert not (desk.hub / ".godot/extension_list.cfg").exists()

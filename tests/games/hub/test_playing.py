"""The real games in the stand-in hub, played on the engine and in the hub's own Android pack."""

import json
import random
import re
import shutil
from pathlib import Path

import pytest

from games.hub.hubs import EVERYTHING, contents, copy_stand_in, edit, install, put, text_of, uninstall
from nyuron.hub.payload import build
from nyuron.project import project_dir
from pythonscript.toolchain import find_engine
from support.packs import TEMPLATE_NOISE
from support.processes import run

PLAYER = Path(__file__).with_name("player.gd")
MENU_SCRIPT = "scripts/main_menu.gd"
# A loss in round two scores 2 and pays 40 coins; the stand-in's hat costs 15.
PLAYED = {
    "paused": True,
    "back_in": "HubMenu",
    "settings_restored": True,
    "record": "2",
    "coins": "40",
    "coins_after_shop": "25",
    "has_python": False,
}
OUR_SCENE = {"game_title": "Nyuron Color", "scaling_kept": False, "headings": ["Settings", "Ajustes"]}
OWN_SCENE = {"game_title": "Los cangrejos del hub", "scaling_kept": True}
WITH_MEMORY_GAMES = {
    "picker": ["¡Ganaste! +20 monedas", "60"],
    "coins": "60",
    "coins_after_shop": "45",
    "tally_rounds": 9,
    "memory_game": "timeout",
}
OWN_SCRIPT = """import random

from godot import Node, exposed


@exposed
class Own(Node):
    def _ready(self) -> None:
        print("Own script:", random.Random(3).sample(range(100), 3))
"""


@pytest.fixture(scope="module")
def compiled():
    return build(project_dir(), source=False)


@pytest.fixture(scope="module")
def sources():
    return build(project_dir(), source=True)


class Desk:
    """A hub with a user folder of its own."""

    def __init__(self, folder):
        self.folder = folder
        self.hub = copy_stand_in(folder)
        self.save = folder / "data/godot/app_userdata/nyuron/high_scores.cfg"

    def run(self, *command):
        result = run(command, home=self.folder, merged=True)
        log = TEMPLATE_NOISE.sub("", result.stdout)
        assert result.returncode == 0, log
        assert re.findall(r".*(?:ERROR|WARNING).*\n.*", log) == []
        return log

    def editor(self, *arguments):
        return self.run(find_engine(), "--headless", "--path", self.hub, *arguments)

    def wire_the_picker(self, printed):
        """Gives the menu's button the line that the install printed. Returns how to take it out again."""
        line = re.search(r"(?m)^  (get_tree\(\).*)", printed)[1]
        edit(self.hub, MENU_SCRIPT, "pass #", f"{line} #")
        return lambda: edit(self.hub, MENU_SCRIPT, f"{line} #", "pass #")

    def play(self):
        return self._played(self.hub, find_engine(), "--path", self.hub)

    def play_android_pack(self):
        phone = self.folder / "phone"
        phone.mkdir(exist_ok=True)
        self.editor("--export-pack", "Android", phone / "hub.pck")
        return self._played(phone, shutil.copy(find_engine("release"), phone / "hub"))

    def _played(self, folder, *command):
        for saved in self.save.parent.glob("*.cfg*"):
            saved.unlink()
        put(folder, "override.cfg", f'[autoload]\nPlayer="*{PLAYER.as_posix()}"\n')
        self.log = log = self.run(*command, "--headless", "--fixed-fps", "60")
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
    assert desk.play_android_pack() == desk.play() == PLAYED | OUR_SCENE
    assert desk.save.read_text(encoding="utf-8").startswith("[high_scores]")
    uninstall(desk.hub)
    assert contents(desk.hub, without=".godot") == before


@pytest.mark.parametrize("keep_scene", [False, True])
def test_everything_installed_into_a_hub_in_use_plays_in_its_android_pack(desk, compiled, capsys, keep_scene):
    desk.editor("--import")
    before = contents(desk.hub, without=".godot")
    install(desk.hub, compiled, keep_scene=keep_scene, **EVERYTHING)
    unwire = desk.wire_the_picker(capsys.readouterr().out)
    put(desk.hub, "config/games/memory.cfg", "\ufeff[tally]\r\nrounds = 9 # more\r\n")
    scene = OWN_SCENE if keep_scene else OUR_SCENE
    assert desk.play_android_pack() == desk.play() == PLAYED | scene | WITH_MEMORY_GAMES
    assert desk.save.read_text(encoding="utf-8").endswith('items=["Sombrero Añil"]\n\n; End of save.\n')
    unwire()
    uninstall(desk.hub)
    shutil.rmtree(desk.hub / ".nyuron-edits/1/config")
    assert contents(desk.hub, without=".godot") == before | {".nyuron-edits": None, ".nyuron-edits/1": None}


@pytest.mark.parametrize("keep_scene", [False, True])
def test_the_sources_run_on_python_and_export_without_it(desk, sources, capsys, keep_scene):
    before = contents(desk.hub)
    install(desk.hub, sources, source=True, keep_scene=keep_scene, **EVERYTHING)
    unwire = desk.wire_the_picker(capsys.readouterr().out)
    put(desk.hub, "config/games/memory.cfg", "[Tally]\nrounds=9\n")
    expected = PLAYED | (OWN_SCENE if keep_scene else OUR_SCENE) | WITH_MEMORY_GAMES
    assert desk.play_android_pack() == expected
    assert desk.play() == expected | {"has_python": True}
    unwire()
    uninstall(desk.hub)
    shutil.rmtree(desk.hub / ".nyuron-edits")
    assert contents(desk.hub, without=".godot") == before
    assert not (desk.hub / ".godot/extension_list.cfg").exists()


def test_the_hubs_own_python_still_runs_and_ships_once_the_games_are_gdscript(desk, sources, compiled):
    install(desk.hub, sources, source=True, keep_scene=True, score_manager=True)
    put(desk.hub, "scripts/own.py", OWN_SCRIPT)
    edit(desk.hub, "project.godot", "[autoload]\n\n", '[autoload]\n\nOwn="*res://scripts/own.py"\n')
    said = f"Own script: {random.Random(3).sample(range(100), 3)}"
    desk.editor("--import")
    install(desk.hub, compiled)
    assert (desk.play_android_pack(), said in desk.log) == (PLAYED | OWN_SCENE, True)
    assert (desk.play(), said in desk.log) == (PLAYED | OWN_SCENE | {"has_python": True}, True)
    uninstall(desk.hub)
    assert said in desk.editor("--quit-after", "3")

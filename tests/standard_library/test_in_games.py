"""What the differential cases cannot show: the log, the engine's paths, and how little ships."""

import re

import pytest

from compiler.running import Batch, on_cpython, write_project
from pythonscript.compiler import compile_scripts
from pythonscript.compiler.output import Options

LOGGING = """
import logging

LOG = logging.getLogger("game.rules")

def main() -> None:
    LOG.info("hidden")
    LOG.warning("bare %s%%", 5)
    logging.error("%(who)s left", {"who": "Ann"})
    logging.basicConfig(level=logging.DEBUG)
    logging.info("hidden, since the last call set up the log")
    logging.basicConfig(level="INFO", format="%(levelname)-8s %(name)s %(levelno)d: %(message)s", force=True)
    LOG.debug("hidden")
    LOG.info("%d of %.1f, %r", 1, 2, "a")
    logging.getLogger("game").setLevel(logging.DEBUG)
    LOG.debug([1, None])
    logging.log(25, "100%")
    logging.disable(logging.ERROR)
    LOG.error("hidden")
    LOG.critical("%s", LOG.isEnabledFor(logging.ERROR))
"""
PATHS = """
import json
import os
from pathlib import Path

from godot import OS, FileAccess

def main() -> None:
    with open("user://save.json", "w") as file:
        json.dump({"best": 3}, file)
    print(FileAccess.get_file_as_string("user://save.json"))
    slot = Path("user://") / "slots" / "one.json"
    slot.parent.mkdir(parents=True, exist_ok=True)
    Path("user://save.json").replace(slot)
    print(list(slot.parent.iterdir()), os.path.exists("user://save.json"), os.listdir("user://slots"))
    print(Path(OS.get_user_data_dir(), "slots/one.json").read_text())
    print(open("res://level.txt").read(), Path("res://level.txt").is_file(), Path("res://").is_dir())
    try:
        open("user://nothing")
    except FileNotFoundError as error:
        print(error)
"""
FILES = {"logs.py": LOGGING, "files.py": PATHS, "level.txt": "#.#"}
PRINTED = {
    "logs": [
        "bare 5%",
        "ERROR:root:Ann left",
        "INFO     game.rules 20: 1 of 2.0, 'a'",
        "DEBUG    game.rules 10: [1, None]",
        "Level 25 root 25: 100%",
        "CRITICAL game.rules 50: False",
    ],
    "files": [
        '{"best": 3}',
        "[PosixPath('user:/slots/one.json')] False ['one.json']",
        '{"best": 3}',
        "#.# True True",
        "[Errno 2] No such file or directory: 'user://nothing'",
    ],
}
SMALL_GAME = """
import heapq
import itertools
import json
import re
from collections import deque

def main() -> None:
    waiting = deque(itertools.repeat(1, 2))
    heapq.heappush([waiting.popleft(), 3], 2)
    print(json.dumps(bool(re.match("a+", "a"))))
"""


@pytest.mark.parametrize("runtime", ["cpython", "release"])
def test_the_log_and_the_engines_paths(tmp_path, runtime):
    if runtime == "cpython":
        outcomes = on_cpython(tmp_path, FILES, [*PRINTED])
    else:
        outcomes = Batch(tmp_path, FILES).in_engine([*PRINTED], runtime)
    assert {module: outcomes[module].log for module in PRINTED} == PRINTED


def test_a_game_ships_only_what_it_uses(tmp_path):
    scripts = compile_scripts(write_project(tmp_path, {"game.py": SMALL_GAME}), Options(verify=False))
    shipped = {
        path.rpartition("/")[2]: set(re.findall(r"func (\w+)", text))
        for path, text in scripts.items()
        if "/stdlib/" in path
    }
    assert set(shipped) == {"deques.gd", "heapq.gd", "itertools.gd", "json_writing.gd", "re.gd"}
    assert shipped["heapq.gd"] == {"heappush", "_rise"}
    assert shipped["itertools.gd"] == {"repeat", "_init", "advance", "_finish"}  # With its generator's class.
    assert "popleft" in shipped["deques.gd"]
    assert not {"rotate", "appendleft"} & shipped["deques.gd"]
    assert not {"compile", "subn", "findall"} & shipped["re.gd"]

import json
import re
import shlex
from pathlib import Path

import pytest

from docs.examples import PAGES, examples
from minigames.memory.catalog import GAMES
from minigames.memory.frame.options.config import Config
from nyuron.cli import NYURON
from scripts_py.config_text.reader import parse_text
from support.files import copy_project, write
from support.processes import nyuron, succeeded

SCENES = [example for example in examples("ini") if "[gd_scene" in example.text]
SETTINGS = [example for example in examples("ini") if example not in SCENES]
COMMANDS = [
    line
    for example in examples("sh")
    for line in re.findall(r"^(?:\./run|nyuron|pythonscript) (.*)", example.text, re.MULTILINE)
]


def test_every_script_runs_on_both_runtimes(tmp_path):
    scripts = dict(example.file() for example in examples("python", "gdscript") + SCENES)
    project = write(copy_project(tmp_path / "copy"), scripts)
    catalog = project / "minigames/memory/catalog.py"
    registered = "from minigames.memory.newcomer.game import Newcomer\n\nGAMES: list[Game] = [Newcomer(),"
    catalog.write_text(catalog.read_text().replace("GAMES: list[Game] = [", registered))
    runner = Path(__file__).with_name("in_copy.py").read_bytes()
    write(project, {"tests/.gdignore": "", "tests/test_in_copy.py": runner})
    printed = succeeded(nyuron("test", "-v", cwd=project, home=tmp_path, timeout=600)).stdout
    for path in scripts:
        if "newcomer" not in path:
            assert len(re.findall(rf"{Path(path).stem}\.\w+\b.* PASSED", printed)) == 2, path


@pytest.mark.parametrize("example", SETTINGS, ids=lambda example: example.name)
def test_every_config_file_reads_cleanly(example):
    document = parse_text(example.text)
    assert document.entries() and document.problems == []
    if "shared" in document.sections:
        assert [warning for game in GAMES for warning in Config(document, game, GAMES).warnings] == []


def test_every_json_block_parses():
    assert all(json.loads(example.text) for example in examples("json"))


@pytest.mark.parametrize("line", COMMANDS)
def test_every_command_is_understood(line):
    assert NYURON.parse(shlex.split(line, comments=True)).run


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"`[^`\n]+`", "", page.read_text(encoding="utf-8"))
    for path, anchor in re.findall(r"\]\((?!https?:)([\w./-]*)#?([\w-]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]

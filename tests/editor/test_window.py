"""This project, opened under Xvfb as `./run edit` opens it."""

import os
import re
import shutil

import pytest

from editor.editors import Session, checks_in
from godot import Resource, ResourceSaver
from pythonscript.toolchain.project_file import open_project, quote
from support.files import copy_project

CHECKS = checks_in("window")
# The editor looks for Vulkan even when the project does not use it.
ERROR = re.compile(r"^.*ERROR: .*\n(?!.*drivers/vulkan/)", re.MULTILINE)


@pytest.fixture(scope="module")
def session(tmp_path_factory, display):
    if not shutil.which("xdotool") and not os.environ.get("CI"):
        pytest.skip("this test needs xdotool")
    project = copy_project(tmp_path_factory.mktemp("window") / "nyuron")
    # Without this cache Godot 4.6 documents every script on a thread, and can abort if the inspector asks
    # for a tooltip just as that thread ends.
    ResourceSaver.save(Resource(), str(project / ".godot/editor/editor_script_doc_cache.res"))
    settings = open_project(project)
    settings.set("editor", "run/main_run_args", quote("--headless --fixed-fps 60 -- --autoplay --seed=1"))
    settings.save()
    options = ("--audio-driver", "Dummy", "--single-window", "--resolution", "1280x800", "--position", "0,0")
    return Session(project, CHECKS, *options, "--windowed", DISPLAY=display)


@pytest.mark.parametrize("check", CHECKS)
def test_in_the_window(session, check):
    if failure := session.failure(check):
        pytest.fail(failure, pytrace=False)


def test_a_whole_game_was_played_and_nothing_logged_an_error(session):
    assert "Record: " in session.log, session.log
    assert (session.status, ERROR.findall(session.log)) == (0, []), session.log

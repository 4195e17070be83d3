"""The pytest plugin, as a project that uses it sees it."""

import re
import sys
from textwrap import dedent

import pytest

import godot
from pythonscript.toolchain import install_addon
from support.files import write
from support.processes import run

SAMPLES = """
    import os, pytest, godot

    @pytest.fixture
    async def node(engine):
        await engine.frames(2)
        yield engine.add(godot.Node())
        await engine.frames(1)

    async def test_async_fixture(node):
        assert node.is_inside_tree()

    async def test_failure_after_await(engine):
        await engine.frames(1)
        assert 1 == 2

    def test_engine_error():
        godot.push_error("boom")

    def test_claimed_error(engine):
        engine.expect_error("bo+m")
        godot.push_error("boom")

    def test_claim_not_met(engine):
        engine.expect_error("boom")

    async def test_endless_wait(engine):
        await engine.root.renamed

    async def test_until_gives_up(engine):
        await engine.until(lambda: False, seconds=1)

    def test_orphan(engine):
        godot.Node()

    def test_save_is_not_the_users():
        assert not godot.OS.get_user_data_dir().startswith(os.environ["REAL_DATA"])

    def test_leak_at_exit():
        godot.Object()

    def test_crash():
        os._exit(0)
"""


@pytest.fixture(scope="module")
def run_pytest(tmp_path_factory):
    project = tmp_path_factory.mktemp("plugin")
    settings = "[pytest]\naddopts = -p pythonscript.testing.plugin\nengine_timeout = 1\n"
    files = {"project.godot": "config_version=5\n", "pytest.ini": settings, "tests/.gdignore": ""}
    write(
        project,
        files
        | {"tests/test_samples.py": dedent(SAMPLES), "tests/more/test_more.py": "def test_other(): pass"},
    )
    install_addon(project)
    command = [sys.executable, "-m", "pytest"]
    return lambda *arguments: run(
        [*command, *arguments], cwd=project, home=project, REAL_DATA=project / "data"
    )


def test_verdicts(run_pytest):
    done = run_pytest("-rA", "-k", "not crash and not at_exit")
    assert set(re.findall(r"^([A-Z]+) \S+::test_(\w+)", done.stdout, re.MULTILINE)) == {
        ("PASSED", "async_fixture"),
        ("FAILED", "failure_after_await"),
        ("FAILED", "engine_error"),
        ("PASSED", "claimed_error"),
        ("FAILED", "claim_not_met"),
        ("FAILED", "endless_wait"),
        ("FAILED", "until_gives_up"),
        ("PASSED", "other"),
        ("PASSED", "orphan"),
        ("ERROR", "orphan"),
        ("PASSED", "save_is_not_the_users"),
    }, done.stdout
    assert done.returncode == 1


def test_jobs_run_each_test_once_and_any_failure_fails_the_run(run_pytest):
    done = run_pytest("--jobs", "2", "-k", "other or async_fixture or after_await")
    assert (done.stdout.splitlines()[-1], done.returncode) == ("2 passed, 1 failed, 0 skipped", 1)


def test_a_claimed_error_passes_without_capture_too(run_pytest):
    assert run_pytest("-s", "-k", "claimed").returncode == 0


@pytest.mark.parametrize(("name", "message"), [("at_exit", "error or a leak"), ("crash", "before the tests")])
def test_trouble_outside_the_tests_fails_the_run(run_pytest, name, message):
    done = run_pytest("-k", name)
    assert message in done.stderr
    assert done.returncode != 0


async def test_time_is_the_frames(engine):
    timer = engine.tree.create_timer(10)
    await engine.seconds(1)
    engine.set_frame_time(0.25)
    await engine.frames(5)
    assert timer.time_left == pytest.approx(10 - 1 - 1 / 60 - 4 * 0.25)


async def test_taps_clicks_and_keys_reach_a_button(engine):
    button, presses = engine.add(godot.Button()), []
    button.position, button.size = godot.Vector2(100, 300), godot.Vector2(20, 20)
    button.pressed.connect(lambda: presses.append(1))
    engine.root.size = godot.Vector2i(1080, 2400)
    await engine.tap(button)
    await engine.click(button)
    await engine.key(godot.KEY_SPACE)
    await engine.click(button, godot.MOUSE_BUTTON_RIGHT)
    await engine.tap(godot.Vector2(10, 10))
    assert len(presses) == 3

from pathlib import Path

from games.accessibility.window import run_in_window
from godot import OS, ProjectSettings


def test_contrast_and_flashing_on_rendered_frames(display, tmp_path, pytestconfig):
    checks = Path(__file__).with_name("in_a_window.py")
    status, log = run_in_window(
        OS.get_executable_path(),
        ProjectSettings.globalize_path("res://"),
        ["-q", "--tb=short", "-p", "no:cacheprovider", str(checks)],
        folder=pytestconfig.rootpath,
        scratch=tmp_path,
        display=display,
    )
    assert status == 0, log

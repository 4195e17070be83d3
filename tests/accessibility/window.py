"""Runs pytest in a second engine that has a window, and so draws real frames."""

import json
import os
import subprocess

from pythonscript.testing.launcher import FRAMES_A_SECOND, REQUEST_VARIABLE

MAIN_LOOP = "res://addons/pythonscript/python/pythonscript/testing/main_loop.py"


def run_in_window(engine, project, arguments, *, folder, scratch, display):
    """pytest's exit status, and all that was printed."""
    outcome, log = scratch / "outcome.json", scratch / "window.log"
    request = {"arguments": arguments, "folder": str(folder), "compiled": False, "outcome": str(outcome)}
    env = os.environ | dict.fromkeys(["XDG_DATA_HOME", "APPDATA"], str(scratch))
    env |= {"DISPLAY": display, REQUEST_VARIABLE: json.dumps(request)}
    options = ["--audio-driver", "Dummy", "--disable-vsync", "--fixed-fps", str(FRAMES_A_SECOND)]
    with log.open("wb") as file:
        command = [engine, "--path", project, *options, "--resolution", "270x480", "--script", MAIN_LOOP]
        subprocess.run(command, env=env, stdout=file, stderr=file, timeout=600, check=False)
    status = json.loads(outcome.read_text(encoding="utf-8"))["status"] if outcome.exists() else None
    return status, log.read_text(encoding="utf-8", errors="replace")

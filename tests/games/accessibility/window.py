"""Runs pytest in a second engine that has a window, and so draws real frames."""

import json

from pythonscript.testing.launcher import FRAMES_A_SECOND, REQUEST_VARIABLE
from support.processes import run

MAIN_LOOP = "res://addons/pythonscript/python/pythonscript/testing/main_loop.py"


def run_in_window(engine, project, arguments, *, folder, scratch, display):
    """pytest's exit status, and all that was printed."""
    outcome = scratch / "outcome.json"
    request = {"arguments": arguments, "folder": str(folder), "compiled": False, "outcome": str(outcome)}
    options = ["--audio-driver", "Dummy", "--disable-vsync", "--fixed-fps", str(FRAMES_A_SECOND)]
    command = [engine, "--path", project, *options, "--resolution", "270x480", "--script", MAIN_LOOP]
    variables = {"DISPLAY": display, REQUEST_VARIABLE: json.dumps(request)}
    done = run(command, home=scratch, merged=True, timeout=600, **variables)
    return json.loads(outcome.read_bytes())["status"] if outcome.exists() else None, done.stdout

"""pytest and the engine, taking turns on the main thread.

The engine cannot be stepped from inside one of its own calls, so pytest runs in a greenlet that hands the
thread back whenever it needs a frame to pass.
"""

import json
import os
import time
from collections.abc import Coroutine
from functools import cache
from pathlib import Path
from typing import Any

import pytest
from greenlet import getcurrent, greenlet

import godot
from pythonscript.runtime import errors, watcher
from pythonscript.runtime.tasks import Task
from pythonscript.testing.launcher import REQUEST_VARIABLE

# Taken out of the environment, so that a pytest started by a test is not mistaken for this one.
request: dict[str, Any] = json.loads(os.environ.pop(REQUEST_VARIABLE))
outcome: dict[str, Any] = {"both_runtimes": False}
delta = 0.0  # Of the frame that is beginning. Nodes still report that of the last one.


@cache
def _clock() -> godot.RefCounted:
    clock = godot.RefCounted()
    clock.add_user_signal("frame")
    return clock


def next_frame() -> Any:
    """A signal that comes after the physics step, and before any node's `_process`."""
    return godot.Signal(_clock(), "frame")


def step() -> None:
    """Lets one frame pass. Only for pytest's own code; tests await."""
    engine = getcurrent().parent
    assert engine is not None
    engine.switch()


def run(coroutine: Coroutine[Any, Any, Any], seconds: float) -> object:
    raised: list[BaseException] = []
    task = Task(coroutine, raised.append)
    deadline = time.monotonic() + seconds
    while not task.done:
        if time.monotonic() > deadline:
            task.cancel()
            pytest.fail(f"still waiting after {seconds:g} real seconds (the option engine_timeout)")
        step()
    if raised:
        raise raised.pop()
    return task.result


def _let_sounds_go() -> None:
    """A stopped sound counts as a leak until the audio thread has mixed twice more, in real time."""
    mixes, since_last, deadline = 0, 0.0, time.monotonic() + 5
    while mixes < 3 and time.monotonic() < deadline:
        time.sleep(0.005)
        step()
        earlier, since_last = since_last, godot.AudioServer.get_time_since_last_mix()
        mixes += since_last < earlier
    step()


def _run_pytest() -> None:
    watcher.enabled = False  # A file saved during the run must not change it.
    errors.restore_output()
    os.chdir(request["folder"])
    outcome["log_start"] = os.fstat(2).st_size
    outcome["status"] = int(pytest.main(request["arguments"]))
    outcome["log_end"] = os.fstat(2).st_size
    _let_sounds_go()
    Path(request["outcome"]).write_text(json.dumps(outcome), encoding="utf-8")


_pytest = greenlet(_run_pytest)


def on_frame(frame_delta: float) -> bool:
    """True once pytest has finished."""
    global delta
    delta = frame_delta
    next_frame().emit()
    _pytest.switch()
    return _pytest.dead

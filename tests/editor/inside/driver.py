"""Runs checks inside the editor. An error in the log fails a check, unless the check expects it."""

import json
import os
import traceback
from importlib import import_module
from pathlib import Path

from editor.inside import bench
from godot import OS, EditorInterface, Engine
from pythonscript.testing import log


async def run():
    failures = {}
    OS.add_logger(log.listener)
    try:
        await bench.until(EditorInterface.get_edited_scene_root, seconds=200)
        await bench.until(lambda: not EditorInterface.get_resource_filesystem().is_scanning())
        await bench.frames(5)
        for check in os.environ["CHECKS"].split():
            failures[check] = await _run(check)
            Path(os.environ["REPORT"]).write_text(json.dumps(failures))
    finally:
        EditorInterface.stop_playing_scene()
        OS.remove_logger(log.listener)
        Engine.get_main_loop().quit()


async def _run(check):
    module, name = check.split(".")
    failure = ""
    try:
        await getattr(import_module(f"editor.inside.{module}"), name)()
    except Exception as error:
        failure = "".join(traceback.TracebackException.from_exception(error, capture_locals=True).format())
    faults = log.take_faults(need_expected=not failure)
    log.forget_test()
    return "\n".join([failure, *faults]).strip()

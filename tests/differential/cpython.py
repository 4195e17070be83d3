"""Runs modules on CPython inside the engine, for programs that use `godot`."""

import os
import subprocess

from compiler.running import SCENE, write_project
from pythonscript.toolchain import find_engine, install_addon, prepare

DRIVER = """
import importlib
import inspect
from godot import Node, exposed

@exposed
class Driver(Node):
    async def _ready(self):
        await self.get_tree().process_frame
        for module in {modules}:
            print("@@", module)
            try:
                if inspect.iscoroutine(result := importlib.import_module(module).main()):
                    await result
            except Exception as error:
                print("Raised", repr(error))
        print("@@", "end")
        self.get_tree().quit()
"""


def printed_by_cpython(folder, files, modules):
    """The lines that each module's `main()` prints or logs."""
    driver = {"driver.py": DRIVER.format(modules=modules), "driver.tscn": SCENE.replace(".gd", ".py")}
    project = write_project(folder / "project", files | driver)
    install_addon(project)
    prepare(project)
    run = subprocess.run(
        [find_engine(), "--headless", "--path", project, "--fixed-fps", "60", "--quit-after", "2000"],
        env=os.environ | {"XDG_DATA_HOME": str(folder / "user")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=300,
        check=True,
    )
    sections = (section.splitlines() for section in run.stdout.split("@@ ")[1:])
    return {module: lines for module, *lines in sections}

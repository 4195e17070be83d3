"""The output that the script API's cases expect of compiled code is also what the CPython runtime prints."""

import os
import subprocess

import pytest

from compiler.case_files import all_files, read_cases
from compiler.running import SCENE, write_project
from pythonscript.toolchain import find_engine, install_addon, prepare

CASES = read_cases("script_api*.test")
DRIVER = f"""
import importlib
from godot import Node, exposed

@exposed
class Driver(Node):
    async def _ready(self):
        await self.get_tree().process_frame
        for module in {[case.module for case in CASES]}:
            print("@@", module)
            if waiting := importlib.import_module(module).main():
                await waiting
        print("@@", "end")
        self.get_tree().quit()
"""


@pytest.fixture(scope="module")
def printed(tmp_path_factory):
    files = all_files(CASES) | {"driver.py": DRIVER, "driver.tscn": SCENE.replace(".gd", ".py")}
    project = write_project(tmp_path_factory.mktemp("script_api"), files)
    install_addon(project)
    prepare(project)
    run = subprocess.run(
        [find_engine(), "--headless", "--path", project, "--fixed-fps", "60", "--quit-after", "2000"],
        env=os.environ | {"XDG_DATA_HOME": str(tmp_path_factory.mktemp("user"))},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
        check=True,
    )
    sections = (section.splitlines() for section in run.stdout.split("@@ ")[1:])
    return {module: lines for module, *lines in sections}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_runtime_prints_the_same(printed, case):
    assert printed.get(case.module) == case.out

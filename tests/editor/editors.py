"""Real editors, each on a project of its own, running the checks in `inside/`."""

import json
import re
import shutil
from pathlib import Path

from pythonscript.toolchain import find_engine
from pythonscript.toolchain.addon import ADDON
from pythonscript.toolchain.new_project import enable_plugin
from pythonscript.toolchain.project_file import open_project
from support import processes
from support.files import ROOT, write

HERE = Path(__file__).parent

# A Python EditorPlugin, in a folder that the editor and the compiler do not scan.
DRIVER = f"""
import sys
from godot import EditorPlugin, exposed

sys.path.append({str(HERE.parent)!r})
from editor.inside import driver


@exposed(tool=True)
class Driver(EditorPlugin):
    async def _ready(self):
        await driver.run()
"""


def copy_sample(folder, *, built=True):
    shutil.copytree(HERE / "project", folder)
    shutil.copytree(ROOT / ADDON, folder / ADDON, ignore=None if built else shutil.ignore_patterns("bin"))
    if built:
        write(folder, {".godot/extension_list.cfg": f"res://{ADDON}/bin/pythonscript.gdextension\n"})
    settings = open_project(folder)
    enable_plugin(settings)
    settings.save()
    return folder


def add_driver(project, name="plugin.py", text=DRIVER):
    description = f'[plugin]\nname="Driver"\ndescription=""\nauthor=""\nversion=""\nscript="{name}"\n'
    write(project / "addons/driver", {".gdignore": "", "plugin.cfg": description, name: text})
    settings = open_project(project)
    enabled = settings.get_strings("editor_plugins", "enabled")
    settings.set_strings("editor_plugins", "enabled", [*enabled, "res://addons/driver/plugin.cfg"])
    settings.save()


def start(project, *options, **variables):
    """With settings and user data of its own."""
    command = [find_engine(), "--no-header", "--path", project, *options]
    return processes.start(command, home=project.parent, merged=True, **variables)


def checks_in(*modules):
    texts = {module: (HERE / f"inside/{module}.py").read_text(encoding="utf-8") for module in modules}
    return [
        f"{module}.{name}" for module in modules for name in re.findall(r"def (check_\w+)", texts[module])
    ]


class Session:
    """One run of the editor, with the outcome of each check."""

    def __init__(self, project, checks, *options, **variables):
        add_driver(project)
        report = project.parent / "report.json"
        process = start(project, "--editor", *options, CHECKS=" ".join(checks), REPORT=report, **variables)
        self.log = processes.finish(process).stdout
        self.status = process.returncode
        self.failures = json.loads(report.read_text()) if report.exists() else {}

    def failure(self, check):
        return self.failures.get(check, f"The check did not run:\n{self.log}")

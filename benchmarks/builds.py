"""Copies of the game that start in Nyuron Color and carry the probes, each built when first needed."""

import re
import shutil
from functools import cached_property
from pathlib import Path

from benchmarks.engines import PROJECT, BenchmarkError, Command, exported, on_editor
from pythonscript import toolchain
from pythonscript.toolchain.importing import import_project
from pythonscript.toolchain.project_file import open_project, quote

SCENE = "minigames/nyuron_color/scenes/Main.tscn"
BASELINE = "benchmarks/baselines/nyuron_color"


class Builds:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @cached_property
    def cpython(self) -> Command:
        return on_editor(self._python_project)

    @cached_property
    def compiled(self) -> Command:
        return exported(self._python_project)

    @cached_property
    def gdscript_on_editor(self) -> Command:
        return on_editor(self._gdscript_project)

    @cached_property
    def gdscript_exported(self) -> Command:
        return exported(self._gdscript_project)

    @cached_property
    def _python_project(self) -> Path:
        project = self._copy("python", ["minigames", "scripts_py", "scenes", "config"])
        toolchain.prepare(project)
        return project

    @cached_property
    def _gdscript_project(self) -> Path:
        """The same scene and assets, with hand-written scripts, and no addon."""
        project = self._copy("gdscript", ["minigames/nyuron_color", "scripts_py/language", BASELINE])
        for script in [*project.rglob("*.py*"), *project.rglob("autoplay.tscn")]:
            script.unlink()
        for scene in project.rglob("*.tscn"):
            text = scene.read_text(encoding="utf-8")
            text = re.sub(r'(?:uid="[^"]*" )?path="res://[^"]*/(\w+)\.py"', _baseline_script, text)
            scene.write_text(text, encoding="utf-8")
        settings = project / "project.godot"
        text = re.sub(r"(?m)^(Minigames|enabled)=.*\n", "", settings.read_text(encoding="utf-8"))
        text = text.replace("scripts_py/score_manager.py", f"{BASELINE}/score_manager.gd")
        settings.write_text(text, encoding="utf-8")
        import_project(project)
        return project

    def _copy(self, name: str, parts: list[str]) -> Path:
        project = self.folder / name
        for part in ["assets", "benchmarks/probes", *parts]:
            shutil.copytree(PROJECT / part, project / part, ignore=shutil.ignore_patterns("__pycache__"))
        settings = open_project(PROJECT)
        settings.set("application", "run/main_scene", quote(f"res://{SCENE}"))
        settings.set("autoload", "Probe", quote("res://benchmarks/probes/start.gd"))
        (project / "project.godot").write_bytes(settings.to_bytes())
        return project


def _baseline_script(found: re.Match[str]) -> str:
    path = f"{BASELINE}/{found[1]}.gd"
    if not (PROJECT / path).is_file():
        raise BenchmarkError(f"{SCENE} uses {found[1]}.py. Write its GDScript twin, {path}.")
    return f'path="res://{path}"'

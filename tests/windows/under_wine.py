"""Set-up, the Zig build, a game and an export, on Windows Python under Wine. Not part of CI.

    sudo apt install wine wine64 libz-mingw-w64 gcc-mingw-w64-x86-64      # and micromamba, for Python
    .venv/bin/python tests/windows/under_wine.py FOLDER

It tries what is committed. FOLDER holds the machine, and keeps downloads and builds for the next run.
The engine is the Linux one, behind a bridge, so it cannot load the DLLs: host.c starts those.
"""

import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.packs import on_release_template, play_crab_game
from windows.machine import Machine

ROOT = Path(__file__).resolve().parents[2]
RUN = ("cmd", "/c", r".\run")
# Takes the runtime's place, as host.c has no engine for that to talk to. Wine 8 cannot import numpy.
HOOKS = """import sys, greenlet

def start():
    print(ascii([sys.prefix, __file__]), greenlet.greenlet(sum).switch(range(4)), flush=True)

def stop():
    print("Stopped", flush=True)
"""


def clone(machine):
    folder = machine.drive / "Mis juegos ñ/Nyuron"
    shutil.rmtree(folder.parent, ignore_errors=True)
    subprocess.run(["git", "clone", "-q", "-c", "core.autocrlf=true", ROOT, folder], check=True)
    assert b"\r\n" in (folder / "project.godot").read_bytes()
    return folder


def check_set_up(machine, project):
    report = machine.run(*RUN, "doctor", cwd=project)
    assert "C compiler: Zig" in report and r"Downloads\Godot_v4" in report
    fetch = "from pythonscript.toolchain import zig; zig.build_variables()"
    machine.run(r".venv\Scripts\python.exe", "-c", fetch, cwd=project)
    machine.adapt_zig()
    machine.run(*RUN, "build", cwd=project)
    built = {path.name for path in (project / "addons/pythonscript/bin").glob("lib*")}
    assert built == {"libpythonscript.dll", "libpythonscript_core.dll"}, built


def check_libraries_start_python(machine, project):
    addon = project.with_name("Sólo addon")
    shutil.copytree(project / "addons/pythonscript/bin", addon / "bin", dirs_exist_ok=True)
    (addon / "python/pythonscript").mkdir(parents=True, exist_ok=True)
    (addon / "python/pythonscript/__init__.py").touch()
    (addon / "python/pythonscript/hooks.py").write_text(HOOKS)
    printed = machine.run(r"C:\host.exe", machine.windows_path(addon / "bin"), "start", WINEPATH="")
    places = [
        machine.windows_path(path) for path in (project / ".venv", addon / "python/pythonscript/hooks.py")
    ]
    assert printed.splitlines() == [f"{places!a} 6", "Stopped", "The copy is deleted"]


def check_game(machine, project):
    printed = machine.run(*RUN, "play", "--compiled", "--autoplay", "--seed", "1", cwd=project)
    assert "Record: 4" in printed and "ERROR" not in printed


def check_export_with_the_editor_open(machine, project):
    with machine.start(
        r"C:\host.exe", machine.windows_path(project / "addons/pythonscript/bin"), "hold"
    ) as editor:
        assert editor.stdout.readline().strip() == "Holding"
        printed = machine.run(*RUN, "export", "android", r"build\juego.pck", cwd=project)
    assert "The editor has this project open" in printed
    home = project.with_name("phone")
    home.mkdir(exist_ok=True)
    play_crab_game(on_release_template(project / "build/juego.pck"), home)


def check_new_project(machine, project):
    new = project.with_name("Año nuevo")
    assert "is not empty" in machine.run(*RUN, "init", "docs", cwd=project, status=1)
    machine.run(*RUN, "init", machine.windows_path(new), cwd=project)
    assert "Everything compiles." in machine.run(*RUN, "check", cwd=new)
    check_libraries_start_python(machine, new)


def main(folder):
    machine = Machine(Path(folder).resolve())
    machine.install(ROOT / "pyproject.toml")
    project = clone(machine)
    checks = [
        check_set_up,
        check_libraries_start_python,
        check_game,
        check_export_with_the_editor_open,
        check_new_project,
    ]
    with machine.bridged():
        for check in checks:
            check(machine, project)
    print(f"{len(checks)} passed, 0 failed")


if __name__ == "__main__":
    main(sys.argv[1]) if len(sys.argv) == 2 else sys.exit(__doc__)

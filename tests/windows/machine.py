"""A Windows computer under Wine: Python, no C compiler, and in Downloads a bridge to the Linux Godot."""

import os
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from contextlib import contextmanager
from pathlib import Path

from pythonscript.toolchain import api_dir, find_engine, zig
from pythonscript.toolchain.version import engine_version

HERE = Path(__file__).parent
PYTHON = "3.13"
MINGW = "x86_64-w64-mingw32-gcc"


class Machine:
    def __init__(self, folder):
        self.folder, self.drive = folder, folder / "prefix/drive_c"
        self.environment = {
            "HOME": os.environ["HOME"],
            "PATH": os.environ["PATH"],
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "WINEPATH": r"C:\Python",
            "PIP_COMPILE": "0",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": r"C:\wheels",
            "PYTHONIOENCODING": "utf-8",
            "PYTHONSCRIPT_WERROR": "1",
        }

    def start(self, *command, cwd=None, **variables):
        return subprocess.Popen(
            ["wine", *command],
            cwd=cwd or self.drive,
            env=self.environment | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )

    def run(self, *command, status=0, **options):
        """What it printed, which is also shown."""
        print(">", *command, flush=True)
        with self.start(*command, **options) as process:
            printed = process.communicate(timeout=3600)[0]
        print(printed, flush=True)
        assert process.returncode == status, f"exit status {process.returncode}"
        return printed

    def windows_path(self, path):
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def install(self, project_settings):
        """Each part is kept for the next run."""
        if not self.drive.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            subprocess.run(["wine", "wineboot", "--init"], env=self.environment, check=True)
            self.run("winecfg", "-v", "win10")
        if not (self.drive / "Python/installed").exists():
            self._install_python()
        if not (self.drive / "wheels").exists():
            self._download_wheels(tomllib.loads(project_settings.read_text(encoding="utf-8"))["project"])
        downloads = next(self.drive.glob("users/*/AppData")).with_name("Downloads")
        if downloads.is_symlink():  # To the real one.
            downloads.unlink()
        name = f"Godot_v{engine_version(find_engine())}-stable_win64"
        self._compile("bridge.c", downloads / f"{name}.exe/{name}.exe", "-municode")
        self._compile("host.c", self.drive / "host.exe", "-municode", f"-I{api_dir()}")
        self._compile("bcryptprimitives.c", self.drive / "windows/system32/bcryptprimitives.dll", "-shared")

    def _compile(self, source, target, *options):
        target.parent.mkdir(parents=True, exist_ok=True)
        subprocess.run([MINGW, *options, HERE / source, "-o", target], check=True)

    def adapt_zig(self):
        """Once it is fetched. See ntdll_gaps.c."""
        program = next(self.drive.glob(f"users/*/AppData/Local/pythonscript/{zig.ENTRY}/ziglang/zig.exe"))
        program.write_bytes(program.read_bytes().replace(b"\0ntdll.dll\0", b"\0ntgap.dll\0"))
        tables = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", program], text=True)
        imported = re.findall(r"\d+ +(\w+)\n", tables.partition("ntgap.dll")[2].partition("\n\n")[0] + "\n")
        ours = re.findall(r"NTAPI (\w+)", (HERE / "ntdll_gaps.c").read_text())
        exports = [name if name in ours else f"{name} = ntdll.{name}" for name in imported]
        (self.folder / "ntgap.def").write_text("\n".join(["EXPORTS", *exports, ""]))
        self._compile(
            "ntdll_gaps.c", program.with_name("ntgap.dll"), "-shared", "-w", self.folder / "ntgap.def"
        )

    def _install_python(self):
        python = self.drive / "Python"
        shutil.rmtree(python, ignore_errors=True)
        create = ["micromamba", "create", "-qy", "-c", "conda-forge", "--platform", "win-64", "-p", python]
        subprocess.run(
            [*create, f"python={PYTHON}"], env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True
        )
        for library in (python / "Library/bin").glob("*.dll"):  # Where python.org's installer has them.
            if not library.name.startswith(("api-ms-", "ucrtbase")):
                shutil.copy(library, python / "DLLs")
        for own_to_wine in (*python.glob("api-ms-*.dll"), python / "ucrtbase.dll", python / "DLLs/_wmi.pyd"):
            own_to_wine.unlink()
        shutil.copy("/usr/x86_64-w64-mingw32/lib/zlib1.dll", self.drive / "windows/system32")
        copying = python / "Lib/shutil.py"  # Wine 8 lacks the function.
        source = copying.read_bytes()
        copying.unlink()  # It is a hard link into micromamba's cache.
        copying.write_bytes(source.replace(b'hasattr(_winapi, "CopyFile2")', b"False"))
        (python / "installed").touch()

    def _download_wheels(self, project):
        wanted = [name for name in project["dependencies"] if "linux" not in name]
        wanted += [
            *project["optional-dependencies"]["dev"],
            "colorama",
            "editables",
            f"ziglang=={zig.VERSION}",
        ]
        target = ["--platform", "win_amd64", "--python-version", PYTHON, "--only-binary=:all:"]
        draft = self.drive / "wheels.partial"
        subprocess.run(
            [sys.executable, "-m", "pip", "download", "-q", *target, "-d", draft, *wanted], check=True
        )
        draft.rename(self.drive / "wheels")

    @contextmanager
    def bridged(self):
        """Runs each call of bridge.c on the Linux engine."""
        calls, finished = self.drive / "bridge", threading.Event()
        shutil.rmtree(calls, ignore_errors=True)
        calls.mkdir()

        def serve():
            while not finished.wait(0.05):
                for call in calls.glob("*.call"):
                    self._answer(call)

        server = threading.Thread(target=serve)
        server.start()
        try:
            yield
        finally:
            finished.set()
            server.join()

    def _answer(self, call):
        texts = call.read_bytes().decode("utf-16-le").split("\0")[:-1]
        cwd, bundle, *arguments = (
            f"{self.drive}{text[2:]}".replace("\\", "/") if re.match(r"[cC]:\\", text) else text
            for text in texts
        )
        variables = {f"XDG_{kind}_HOME": str(self.folder / kind.lower()) for kind in ("DATA", "CONFIG")}
        result = subprocess.run(
            [find_engine(), "--headless", "--fixed-fps", "60", *arguments],
            cwd=cwd,
            env=os.environ | variables | ({"PYTHONSCRIPT_EXPORT_BUNDLE": bundle} if bundle else {}),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=1800,
        )
        call.write_bytes(bytes([result.returncode % 256]) + result.stdout)
        call.rename(call.with_suffix(".answer"))

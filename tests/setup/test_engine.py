"""Finding and fetching the engine. Downloads come from a server on this machine."""

import hashlib
import http.server
import io
import platform
import shlex
import shutil
import sys
import threading
import zipfile
from pathlib import Path

import pytest

from pythonscript.toolchain import SetupError, api_dir, debian, find_engine, official, places
from pythonscript.toolchain.version import Version, engine_version
from support.files import AWKWARD, script, write
from support.processes import NYURON, complaint, finish, kill, nyuron, start, succeeded, wait_until


class Releases(http.server.ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), ReleaseHandler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.requests = []
        self.flowing = threading.Event()
        self.flowing.set()

    def publish(self, kind, version, engine):
        """An archive laid out as the official one, whose program starts the real engine."""
        download = official.download_for(kind, version, sys.platform, platform.machine())
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr(download.program, f'#!/bin/sh\nexec {shlex.quote(str(engine))} "$@"\n')
        path = f"/{version}-stable/{download.archive}"
        self.files[path] = buffer.getvalue()
        line = f"{hashlib.sha512(self.files[path]).hexdigest()}  {download.archive}\n"
        self.files[f"/{version}-stable/SHA512-SUMS.txt"] = f"{'0' * 128}  other.zip\n{line}".encode()
        return path

    def handle_error(self, request, client_address):
        """A client that a test killed is no error."""


class ReleaseHandler(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        if (body := self.server.files.get(self.path)) is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:20])
        self.server.requests.append(self.path)
        if not self.path.endswith(".txt"):
            self.server.flowing.wait(60)
        self.wfile.write(body[20:])

    def log_message(self, *arguments):
        pass


def declaring(folder, version):
    features = f'[application]\nconfig/features=PackedStringArray("Mobile", "{version}")\n' if version else ""
    return write(folder, {"project.godot": f"config_version=5\n{features}"})


def pretend(path, version):
    """A program that claims to be that Godot."""
    return script(path, f"echo {version}.stable.official.0a1b2c3")


@pytest.fixture
def releases(cache, tmp_path, monkeypatch):
    """A machine with no Godot, and a mirror to get one from."""
    with Releases() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        for variable in ("GODOT", "GODOT_RELEASE", "GODOT_DEBUG"):
            monkeypatch.delenv(variable, raising=False)
        monkeypatch.setenv("GODOT_MIRROR", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("PATH", str(tmp_path / "bin"))
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
        monkeypatch.setenv("HOME", str(tmp_path / "home"))
        monkeypatch.chdir(declaring(tmp_path / "game", None))
        monkeypatch.setattr(official, "RELEASES_URL", server.url)
        yield server
        server.flowing.set()
        server.shutdown()


@pytest.fixture
def archive(releases, real_engine):
    return releases.publish("editor", official.DEFAULT_VERSION, real_engine)


@pytest.mark.parametrize("kind", ["editor", "release", "debug"])
def test_which_prints_a_working_binary(kind):
    path = succeeded(nyuron("which", kind)).stdout.splitlines()[-1]
    assert path == str(find_engine(kind))
    assert engine_version(find_engine(kind)) >= Version(4, 5)


def test_a_template_still_runs_when_an_export_copies_it(tmp_path):
    template = find_engine("release")
    assert engine_version(shutil.copy(template, tmp_path / "game")) == engine_version(template)


def test_variable_comes_before_path_and_an_old_engine_on_path_is_passed_over(
    releases, real_engine, tmp_path, monkeypatch
):
    script(tmp_path / "bin/godot", "echo 4.4.1.stable.official")
    (tmp_path / "bin/godot4").symlink_to(real_engine)
    assert find_engine() == tmp_path / "bin/godot4"
    monkeypatch.setenv("GODOT", str(real_engine))
    assert find_engine() == real_engine
    assert releases.requests == []


@pytest.mark.parametrize(
    ("declared", "expected"),
    [("4.5", "4.5.1"), ("4.6", "4.7"), ("4.7", "4.7"), ("4.2", "4.7"), (None, "4.7")],
)
def test_the_declared_version_is_preferred_to_a_later_one(releases, tmp_path, declared, expected):
    pretend(tmp_path / "bin/godot", "4.7")
    for version in ("4.4", "4.5", "4.5.1"):
        pretend(tmp_path / f"home/Downloads/Godot_v{version}-stable_linux.x86_64", version)
    declaring(tmp_path / "game", declared)
    assert str(engine_version(find_engine())) == expected
    assert releases.requests == []


def test_the_declared_version_is_fetched_when_only_an_older_one_is_there(releases, tmp_path, real_engine):
    pretend(tmp_path / "bin/godot", "4.5")
    declaring(tmp_path / "game", "4.6")
    archive = releases.publish("editor", Version(4, 6, 3), real_engine)
    assert find_engine() == official.binary("editor", Version(4, 6, 3)) == find_engine()
    assert releases.requests.count(archive) == 1
    assert official.release_for(Version(4, 5)) == Version(4, 5, 1)


def test_an_engine_named_once_is_remembered(releases, tmp_path):
    def which(*arguments, project="game"):
        return Path(succeeded(nyuron("which", *arguments, cwd=tmp_path / project)).stdout.strip())

    on_path = pretend(tmp_path / "bin/godot", "4.5")
    named = pretend(tmp_path / AWKWARD / "Godot_v4.6-stable_linux.x86_64", "4.6")
    for project, version in {"game": "4.5", "older": "4.5", "same": "4.6"}.items():
        declaring(tmp_path / project, version)
    assert which() == on_path
    assert which("--godot", named.parent) == which() == which(project="same") == named
    assert which(project="older") == on_path
    assert "not a file" in complaint(nyuron("edit", f"--godot={tmp_path / 'nothing'}"))
    assert which() == named
    named.unlink()
    assert which() == on_path


@pytest.mark.parametrize(
    ("system", "files"),
    [
        (
            "win32",
            [
                "home/Downloads/Godot_v4.5-stable_win64.exe/Godot_v4.5-stable_win64_console.exe",
                "home/Downloads/Godot_v4.5-stable_mono_win64/Godot_v4.5-stable_mono_win64.exe",
                "cloud/Escritorio/Godot_v4.5.1-stable_win64.exe",
                "x86/Steam/steamapps/common/Godot Engine/godot.windows.opt.tools.64.exe",
                "c/Godot/4.6/godot.exe",
            ],
        ),
        ("darwin", ["home/Applications/Godot.app/Contents/MacOS/Godot"]),
    ],
)
def test_where_people_keep_it(tmp_path, monkeypatch, system, files):
    roots = {"HOME": "home", "ONEDRIVE": "cloud", "PROGRAMFILES(X86)": "x86", "SYSTEMDRIVE": "c"}
    for variable, name in roots.items():
        monkeypatch.setenv(variable, str(tmp_path / name))
    others = [
        "home/Downloads/Godot game.exe",
        "home/Downloads/other/godot.exe",
        files[0].replace("_console", ""),
    ]
    write(tmp_path, dict.fromkeys(files + others, ""))
    found = [path for path in places.installed_engines(system) if path.is_relative_to(tmp_path)]
    assert found == [tmp_path / name for name in files]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (None, "not a file"),
        ("echo 3.2.3.stable.custom_build", "which is Godot 3.2.3"),
        ("echo 4.4.stable.official", "which is Godot 4.4."),
        ("echo hello", "did not report a Godot version"),
    ],
)
def test_a_wrong_variable_is_explained(tmp_path, body, cause):
    path = script(tmp_path / "engine", body) if body else tmp_path / "engine"
    message = complaint(nyuron("which", GODOT=path))
    assert cause in message
    assert "Godot 4.5 or later" in message


def test_a_template_is_not_taken_for_the_editor(request, monkeypatch):
    template = find_engine("release")
    request.getfixturevalue("cache")
    monkeypatch.setenv("GODOT", str(template))
    with pytest.raises(SetupError, match="not an export template"):
        api_dir()


def test_the_official_release_is_fetched_once(releases, archive, real_engine):
    engine = find_engine()
    assert AWKWARD in str(engine)
    assert engine_version(engine) == engine_version(real_engine)
    assert find_engine() == engine
    assert releases.requests.count(archive) == 1


def test_templates_are_fetched_for_the_editors_version(releases, archive, real_engine):
    find_engine()
    templates = releases.publish("release", engine_version(real_engine), real_engine)
    assert "release" in find_engine("release").name
    assert templates in releases.requests


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("altered", "SHA-512"), ("missing", "Not Found"), ("unlisted", "no sum for"), ("offline", "refused")],
)
def test_a_bad_download_is_explained_and_leaves_nothing(releases, archive, cache, fault, cause):
    if fault == "altered":
        releases.files[archive] += b"\0"
    elif fault == "missing":
        del releases.files[archive]
    elif fault == "unlisted":
        releases.files[f"/{official.DEFAULT_VERSION}-stable/SHA512-SUMS.txt"] = b"<html>Sign in</html>"
    else:
        releases.shutdown()
        releases.server_close()
    message = complaint(nyuron("which"))
    assert cause in message
    assert "Check the network" in message
    assert "--godot PATH" in message
    assert list((cache / "engines").iterdir()) == []


def test_a_failure_of_apt_falls_back_to_the_official_release(releases, tmp_path, monkeypatch, real_engine):
    monkeypatch.delenv("GODOT_MIRROR")
    monkeypatch.setattr(debian, "is_debian", lambda: True)
    script(tmp_path / "bin/patchelf", "")
    script(tmp_path / "bin/apt-get", "echo 'E: Temporary failure resolving'; exit 100")
    with pytest.raises(SetupError, match=r"(?s)Temporary failure resolving.*Not Found"):
        find_engine()
    releases.publish("editor", official.DEFAULT_VERSION, real_engine)
    assert find_engine() == official.binary("editor", official.DEFAULT_VERSION)


def test_a_killed_download_is_redone_once_by_two_set_ups_together(releases, archive, cache):
    releases.flowing.clear()
    killed = start([*NYURON, "which"])
    wait_until(lambda: archive in releases.requests)
    kill(killed)
    assert not official.binary("editor", official.DEFAULT_VERSION).exists()

    first = start([*NYURON, "which"])
    wait_until(lambda: releases.requests.count(archive) == 2)
    second = start([*NYURON, "which"])
    assert "Waiting for another set-up" in second.stderr.readline()
    releases.flowing.set()
    assert succeeded(finish(first)).stdout == succeeded(finish(second)).stdout
    assert releases.requests.count(archive) == 2
    assert [path.name for path in (cache / "engines").iterdir()] == [f"{official.DEFAULT_VERSION}-editor"]


@pytest.mark.parametrize("number", [2, 15])
def test_a_stopped_download_tidies_up(releases, archive, cache, number):
    releases.flowing.clear()
    # A test run in the background inherits an ignored SIGINT.
    code = "import signal; signal.signal(2, signal.default_int_handler); import nyuron.__main__"
    process = start([sys.executable, "-c", code, "which"])
    wait_until(lambda: archive in releases.requests)
    process.send_signal(number)
    result = finish(process)
    assert result.returncode == 128 + number
    assert "Traceback" not in result.stderr
    assert list((cache / "engines").iterdir()) == []


def test_an_unusable_cache_is_explained(releases, tmp_path):
    (tmp_path / "file").touch()
    assert "Set PYTHONSCRIPT_CACHE" in complaint(nyuron("which", PYTHONSCRIPT_CACHE=tmp_path / "file"))


@pytest.mark.parametrize(
    ("kind", "system", "machine", "name"),
    [
        ("editor", "linux", "aarch64", "Godot_v4.5-stable_linux.arm64.zip"),
        ("editor", "win32", "AMD64", "Godot_v4.5-stable_win64.exe.zip"),
        ("editor", "darwin", "arm64", "Godot_v4.5-stable_macos.universal.zip"),
        ("debug", "win32", "ARM64", "Godot_v4.5-stable_export_templates.tpz"),
    ],
)
def test_published_names(kind, system, machine, name):
    assert official.download_for(kind, Version(4, 5), system, machine).archive == name

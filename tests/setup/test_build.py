"""Caching and explaining builds. The addon here is one line of C, so that a build takes a moment."""

import os
import shutil
import sysconfig

import find_libpython
import pytest

from pythonscript.toolchain import BuildError, cache_dir
from pythonscript.toolchain.build import build_extension
from support.files import AWKWARD, script, write

SCONSTRUCT = """
import os
source = os.path.join(os.path.dirname(GetOption("file")[0]), "native", "one.c")
env = Environment(CCFLAGS=["-Wall", "-Werror"] if ARGUMENTS.get("werror") else [])
out = Dir(ARGUMENTS["out"])
one = env.SharedObject(out.File("one.os"), File(source))
env.SharedLibrary(out.File("bin/libone.so"), one, SHLIBSUFFIX=".so")
"""


@pytest.fixture
def addon(tmp_path, cache, monkeypatch):
    for variable in ("PYTHONSCRIPT_WERROR", "CC"):
        monkeypatch.delenv(variable, raising=False)
    source = "int one(void) { int unused; return 1; }\n"
    return write(tmp_path / "addon", {"SConstruct": SCONSTRUCT, "native/one.c": source})


def test_a_build_is_known_by_its_content(addon, tmp_path, monkeypatch, capsys):
    built = build_extension(addon)
    assert os.listdir(built) == ["libone.so"]
    assert "Building" in capsys.readouterr().err

    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "elsewhere"))
    moved = shutil.copytree(addon, tmp_path / AWKWARD, copy_function=shutil.copy)
    assert build_extension(moved) == built
    assert capsys.readouterr().err == ""

    write(addon, {"native/one.c": "int one(void) { return 2; }\n"})
    assert build_extension(addon) != built


def test_a_failed_build_names_its_cause_and_is_not_kept(addon, cache, monkeypatch):
    monkeypatch.setenv("PYTHONSCRIPT_WERROR", "1")
    with pytest.raises(BuildError, match=r"one\.c:1.*unused") as caught:
        build_extension(addon)
    (log,) = (cache / "logs").iterdir()
    assert str(log) in str(caught.value)
    assert list((cache / "builds").iterdir()) == []


def test_no_compiler_and_no_network(addon, tmp_path, monkeypatch):
    script(tmp_path / "bin/cc", "echo 'stdio.h: No existe el fichero'; exit 1")
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(BuildError, match=r"Zig.*could not be downloaded. Check the network"):
        build_extension(addon)


def test_cc_names_a_missing_compiler(addon, monkeypatch):
    monkeypatch.setenv("CC", "no-such-cc -m64")
    with pytest.raises(BuildError, match="CC names no-such-cc"):
        build_extension(addon)


def test_no_python_headers(addon, tmp_path, monkeypatch):
    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    with pytest.raises(BuildError, match=r"no Python\.h.*apt install python3\.\d+-dev"):
        build_extension(addon)


@pytest.mark.parametrize("found", [None, "/usr/lib/libpython3.a"])
def test_no_shared_libpython(addon, monkeypatch, found):
    monkeypatch.setattr(find_libpython, "find_libpython", lambda: found)
    with pytest.raises(BuildError, match=r"no shared library.*apt install libpython3.*--enable-shared"):
        build_extension(addon)


def test_the_cache_follows_xdg(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONSCRIPT_CACHE", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert cache_dir() == tmp_path / "pythonscript"

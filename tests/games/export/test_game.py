"""This project's own exports, run on the stock release template."""

import random
from pathlib import Path

from support.files import ROOT
from support.packs import contents, nyuron, on_release_template, play, play_crab_game


def export(platform, out, home):
    result = nyuron("export", platform, out, home=home)
    assert result.returncode == 0 and "Godot:" not in result.stdout, result.stdout


def test_a_releases_scripts_load_in_any_order_by_either_name(tmp_path):
    pack = tmp_path / "game.pck"
    export("android", pack, tmp_path)
    names = [
        f"res://{name.removesuffix('.remap')}"
        for name in contents(pack)
        if name.endswith((".gd", ".py.remap"))
    ]
    names = [name for name in names if not name.endswith(".py.gd")]
    program = on_release_template(pack)
    loader = Path(__file__).with_name("loader.gd").as_posix()
    (tmp_path / "override.cfg").write_text(f'[autoload]\nLoader="*{loader}"\n')
    for seed in range(5):
        random.Random(seed).shuffle(names)
        assert f"loaded {len(names)}\n" in play(program, tmp_path, "--", *names)


def test_a_linux_export_stands_alone(tmp_path):
    program = tmp_path / "My Games/Nyuron Memory.x86_64"
    presets = (ROOT / "export_presets.cfg").read_bytes()
    export("linux", program, tmp_path)
    assert (ROOT / "export_presets.cfg").read_bytes() == presets
    assert {path.name for path in program.parent.iterdir()} == {program.name, "Nyuron Memory.pck"}
    play(program, tmp_path, "--quit-after", "30", PATH="")
    play_crab_game(program, tmp_path, PATH="")


def test_an_apk_without_its_tools_says_what_to_install(tmp_path):
    bare = {"HOME": tmp_path, "ANDROID_HOME": "", "JAVA_HOME": "", "PATH": ""}
    result = nyuron("export", "android", tmp_path / "game.apk", home=tmp_path, **bare)
    assert result.returncode == 1 and not (tmp_path / "game.apk").exists()
    advice = result.stdout.partition("The export needs:")[2]
    templates = f"{tmp_path}/data/godot/export_templates/4."
    for words in ("_export_templates.tpz", templates, "OpenJDK 17", "android-36", "keytool", "--debug"):
        assert words in advice, result.stdout
    doctor = nyuron("doctor", "android", home=tmp_path, **bare)
    missing = [line.split(maxsplit=1)[1] for line in doctor.stdout.splitlines() if "MISSING" in line]
    assert (doctor.returncode, missing) == (1, ["Export template", "Java SDK", "Android SDK", "Release key"])

"""Godot's own Android and iOS exporters, on skeleton templates. Nothing here has a phone's engine in it."""

import io
import os
import plistlib
import re
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from export import skeletons
from pythonscript.toolchain import find_engine
from pythonscript.toolchain.godot_folders import settings_file
from support.files import AWKWARD, ROOT, copy_checkout
from support.packs import contents, nyuron, on_release_template, play, play_crab_game, run, stowaways

pytestmark = pytest.mark.skipif(
    not skeletons.can_make() and not os.environ.get("CI"),
    reason="needs Debian's aapt, apksigner, zipalign and android-framework-res, and Java",
)
SAVED_SETTINGS = """[gd_resource type="EditorSettings" format=3]

[resource]
export/android/java_sdk_path = ""
export/android/android_sdk_path = ""
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Of someone who had opened the editor before installing Java and the SDK."""
    folder = tmp_path_factory.mktemp("phones")
    skeletons.install_templates(folder / "data")
    skeletons.make_sdk(folder / "Android SDK")
    (folder / "config/godot").mkdir(parents=True)
    (folder / "config/godot" / settings_file(find_engine()).name).write_text(SAVED_SETTINGS)
    return folder


@pytest.fixture(scope="module")
def project(home):
    folder = copy_checkout(home / AWKWARD)
    shutil.copytree(ROOT / ".godot/imported", folder / ".godot/imported")
    presets = folder / "export_presets.cfg"
    presets.write_text(presets.read_text().replace('team_id=""', 'team_id="ABCDE12345"'))
    return folder


def succeeded(result):
    assert result.returncode == 0 and "\nGodot:" not in result.stdout, result.stdout
    return result.stdout


@pytest.fixture(scope="module", params=["debug", "release"])
def apk(request, project, home):
    """Made as the advice says."""
    variables = {"ANDROID_HOME": home / "Android SDK"}
    if request.param == "debug":
        succeeded(nyuron("export", "android", "--debug", home=home, cwd=project / "scenes", **variables))
        return project / "build/nyuron.apk"
    key = {"PATH": home / "release.keystore", "USER": "game", "PASSWORD": "not a secret"}
    making = (
        "-genkeypair -keystore release.keystore -alias game -keyalg RSA -validity 10000 -dname CN=Publisher"
    )
    succeeded(run(["keytool", *making.split(), "-storepass", key["PASSWORD"]], home, home))
    variables |= {f"GODOT_ANDROID_KEYSTORE_RELEASE_{name}": value for name, value in key.items()}
    succeeded(nyuron("doctor", "android", home=home, cwd=project, **variables))
    succeeded(nyuron("export", "android", home / "store/release.apk", home=home, cwd=project, **variables))
    return home / "store/release.apk"


def test_the_apk_is_signed_aligned_and_alone(apk, home):
    signer = succeeded(run(["apksigner", "verify", "--print-certs", apk], home))
    assert ("CN=Publisher" if apk.stem == "release" else "CN=Godot") in signer
    succeeded(run(["zipalign", "-c", "4", apk], home))
    ignored = {".gdignore"} if apk.parent.name == "build" else set()
    assert {path.name for path in apk.parent.iterdir()} == {apk.name, *ignored}


def test_the_app_is_ours_and_asks_only_to_vibrate(apk, home):
    badging = succeeded(run(["aapt", "dump", "badging", apk], home))
    assert re.findall(r"uses-permission: name='(.*?)'", badging) == ["android.permission.VIBRATE"]
    assert "package: name='org.nyuron.memory' versionCode='1' versionName='0.1.0'" in badging
    assert "application-label:'Nyuron Memory'" in badging
    assert "native-code: 'arm64-v8a'\n" in badging
    assert "android.hardware.screen.portrait" in badging


def test_a_round_mask_spares_the_crab(apk):
    with zipfile.ZipFile(apk) as archive:
        icon = Image.open(io.BytesIO(archive.read("res/mipmap-xxxhdpi-v4/icon_foreground.webp")))
    ours = Image.open(ROOT / "assets/icons/android_foreground_432.png")
    assert np.array_equal(icon.getchannel("A"), ours.getchannel("A"))
    distances = np.hypot(*(np.argwhere(np.array(icon.getchannel("A"))) - 215.5).T)
    assert distances.max() <= 432 * 33 / 108  # Android's safe zone is 66 of 108 units across.


def test_the_apks_assets_play(apk, tmp_path):
    with zipfile.ZipFile(apk) as archive:
        archive.extractall(tmp_path)
    assets = tmp_path / "assets"
    assert stowaways(path.relative_to(assets).as_posix() for path in assets.rglob("*")) == []
    assert (assets / "config/games/memory.cfg").read_bytes() == (
        ROOT / "config/games/memory.cfg"
    ).read_bytes()
    # An APK has loose files, which on a desktop only the editor's binary runs.
    launcher = assets / "game"
    launcher.write_text(f'#!/bin/sh\nexec "{find_engine()}" --path "{assets}" "$@"\n')
    launcher.chmod(0o755)
    play_crab_game(launcher, tmp_path)
    user = Path(__file__).with_name("settings_user.gd").as_posix()
    (assets / "override.cfg").write_text(f'[autoload]\nUser="*{user}"\n')
    assert "vibration=false" in play(launcher, tmp_path)


def test_the_xcode_project_is_whole_and_its_pack_plays(project, home, tmp_path):
    out = tmp_path / "out"
    result = nyuron("export", "ios", out / "nyuron.xcodeproj", home=home, cwd=project)
    assert result.returncode == 0, result.stdout
    settings = (out / "nyuron.xcodeproj/project.pbxproj").read_text()
    assert "DEVELOPMENT_TEAM = ABCDE12345;" in settings
    assert "PRODUCT_BUNDLE_IDENTIFIER = org.nyuron.memory;" in settings
    assert re.findall(r"\$[a-z_]{4,}", settings) == []
    assert (out / "nyuron.xcframework/ios-arm64/libgodot.a").is_file()
    info = plistlib.loads((out / "nyuron/nyuron-Info.plist").read_bytes())
    assert info["UISupportedInterfaceOrientations"] == ["UIInterfaceOrientationPortrait"]
    pictures = out / "nyuron/Images.xcassets"
    for exported, ours in {
        "SplashImage.imageset/splash@2x.png": "splash.png",
        "AppIcon.appiconset/Icon-1024.png": "ios_1024.png",
    }.items():
        shown, drawn = (
            Image.open(path).convert("RGBA") for path in (pictures / exported, ROOT / "assets/icons" / ours)
        )
        assert np.array_equal(
            *(Image.alpha_composite(Image.new("RGBA", each.size), each) for each in (shown, drawn))
        )
    assert stowaways(contents(out / "nyuron.pck")) == []
    play_crab_game(on_release_template(out / "nyuron.pck"), tmp_path)

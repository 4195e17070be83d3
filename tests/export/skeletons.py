"""Skeleton export templates for Android and iOS, made in the cache from Debian's source package of Godot.

They have Godot's own manifest, resources and Xcode project, and placeholders for the engine. So Godot's
exporters do all their real work on them, and what comes out cannot run.
"""

import re
import shutil
import subprocess
import tarfile
import zipfile
from pathlib import Path

from pythonscript.toolchain import debian, find_engine
from pythonscript.toolchain.cache import cached, digest
from pythonscript.toolchain.version import release_name

FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")
TOOLS = ("aapt", "aapt2", "apksigner", "zipalign", "keytool")
JAVA = "platform/android/java"
XCODE = "misc/dist/apple_embedded_xcode"
# Debian's framework is that of Android 10, and the libraries that Gradle would add are absent.
MANIFEST_CHANGES = {
    r"<manifest ": '<manifest package="com.godot.game" ',
    r'\s(xmlns:tools|tools:\w+)="[^"]*"': "",
    r'"\.GodotApp': '"com.godot.game.GodotApp',
    r"singleInstancePerTask": "singleInstance",
    r"(?s)<profileable.*?/>": "",
}
THEMES = '<resources><style name="GodotAppSplashTheme" parent="@android:style/Theme.NoTitleBar"/></resources>'


def can_make():
    return debian.is_debian() and FRAMEWORK.is_file() and all(map(shutil.which, TOOLS))


def install_templates(data_home):
    release = release_name(find_engine())
    made = cached(f"skeletons/{digest(release, Path(__file__).read_bytes())}", _make)
    shutil.copytree(made, data_home / "godot/export_templates" / release)


def make_sdk(folder):
    """A real apksigner, and an adb that does nothing, so that no server starts."""
    for name in ("build-tools/36.1.0", "platform-tools"):
        (folder / name).mkdir(parents=True)
    (folder / "build-tools/36.1.0/apksigner").symlink_to(shutil.which("apksigner"))
    (folder / "platform-tools/adb").write_text("#!/bin/sh\n")
    (folder / "platform-tools/adb").chmod(0o755)
    return folder


def _make(folder):
    source = _source(folder.parent)
    _android(source, folder / "android_release.apk")
    shutil.copy(folder / "android_release.apk", folder / "android_debug.apk")
    for placeholder in (source / XCODE).glob("libgodot.ios.*/*/empty"):
        placeholder.rename(placeholder.with_name("libgodot.a"))
    with zipfile.ZipFile(folder / "ios.zip", "w") as archive:
        for file in sorted((source / XCODE).rglob("*")):
            if file.is_file() and "visionos" not in file.relative_to(source).as_posix():
                archive.write(file, file.relative_to(source / XCODE))


def _source(scratch):
    apt = debian.private_apt(scratch / "apt", "deb-src")
    subprocess.run([*apt, "source", "--download-only", "godot"], cwd=scratch, check=True, timeout=900)
    with tarfile.open(next(scratch.glob("godot_*.orig.tar.*")), "r|*") as archive:
        for member in archive:
            name = member.name.partition("/")[2]
            if member.isfile() and name.startswith((JAVA, XCODE)):
                (scratch / "godot" / name).parent.mkdir(parents=True, exist_ok=True)
                (scratch / "godot" / name).write_bytes(archive.extractfile(member).read())
    return scratch / "godot"


def _android(source, apk):
    app, library = source / JAVA / "app", source / JAVA / "lib/src/main/res"
    manifest = (app / "src/main/AndroidManifest.xml").read_text()
    for pattern, replacement in MANIFEST_CHANGES.items():
        manifest = re.sub(pattern, replacement, manifest)
    (source / "AndroidManifest.xml").write_text(manifest)
    for mipmaps in library.glob("mipmap*"):
        shutil.copytree(mipmaps, app / "res" / mipmaps.name)
    (app / "res/mipmap-anydpi-v26/themed_icon.xml").unlink()
    (app / "res/values/themes.xml").write_text(THEMES)
    level = re.search(r"targetSdk\s*: (\d+)", (app / "config.gradle").read_text())[1]
    levels = ["--min-sdk-version", "24", "--target-sdk-version", level]
    for command in (
        ["compile", "--dir", app / "res", "-o", "res.zip"],
        ["link", "-I", FRAMEWORK, "--manifest", "AndroidManifest.xml", *levels, "-o", apk, "res.zip"],
    ):
        subprocess.run(["aapt2", *command], cwd=source, check=True, timeout=120)
    with zipfile.ZipFile(apk, "a") as archive:
        for processor in ("arm64-v8a", "armeabi-v7a", "x86_64"):
            archive.writestr(f"lib/{processor}/libgodot_android.so", "placeholder")

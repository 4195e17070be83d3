"""Nyuron Color in a real window, by mouse and keyboard."""

import subprocess

from editor.inside import bench
from godot import EditorInterface

SCENE = "minigames/nyuron_color/scenes/Main.tscn"


async def xdotool(*arguments):
    with subprocess.Popen(["xdotool", *map(str, arguments)]) as process:
        await bench.until(lambda: process.poll() == 0)
    await bench.frames()


async def check_the_crab_game_opens():
    assert EditorInterface.get_edited_scene_root().scene_file_path == f"res://{SCENE}"
    assert bench.node("Crabs/CrabBlue").get("color_name") == "blue"


async def check_an_export_is_changed_and_saved():
    await bench.select(bench.node("Crabs/CrabBlue"))
    field = bench.find("LineEdit", bench.inspector()["color_name"])[0]
    middle = field.get_screen_position() + field.size / 2
    await xdotool("mousemove", int(middle.x), int(middle.y), "click", 1)
    await bench.until(field.has_focus)
    await xdotool("key", "ctrl+a", *"navy", "Return", "ctrl+s")
    await bench.until(lambda: 'color_name = "navy"' in bench.read(SCENE))
    bench.node("Crabs/CrabBlue").set("color_name", "blue")
    EditorInterface.save_scene()


async def check_f5_plays_it():
    await xdotool("key", "F5")
    await bench.until(EditorInterface.is_playing_scene)
    assert EditorInterface.get_playing_scene() == f"res://{SCENE}"
    await bench.until(lambda: not EditorInterface.is_playing_scene(), seconds=200)

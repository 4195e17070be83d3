"""The editor's own controls, worked as a user works them."""

import time
from pathlib import Path

from godot import EditorInterface, Engine, ProjectSettings, load

PROJECT = Path(ProjectSettings.globalize_path("res://"))
SCRIPTS = EditorInterface.get_script_editor()


async def frames(count=2):
    for _ in range(count):
        await Engine.get_main_loop().process_frame


async def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "timed out"
        await frames(1)
    return found


def find(kind, under=None):
    return (under or EditorInterface.get_base_control()).find_children("*", kind, True, False)


def node(path):
    return EditorInterface.get_edited_scene_root().get_node(path)


def read(name):
    return (PROJECT / name).read_text(encoding="utf-8")


def sample(name):
    """As it was before any check changed it."""
    return (Path(__file__).parents[1] / "project" / name).read_text(encoding="utf-8")


def save_outside(name, text):
    (PROJECT / name).parent.mkdir(exist_ok=True)
    (PROJECT / name).write_text(text, encoding="utf-8")


async def select(target):
    EditorInterface.get_selection().clear()
    EditorInterface.get_selection().add_node(target)
    EditorInterface.edit_node(target)
    await frames()


def inspector():
    """The inspector's rows, by property."""
    return {row.get_edited_property(): row for row in find("EditorProperty", EditorInterface.get_inspector())}


def rows(item):
    for child in item.get_children() if item else ():
        yield child
        yield from rows(child)


def signal_rows():
    return {row.get_text(0): row for row in rows(find("Tree", find("ConnectionsDock")[0])[0].get_root())}


def saved_node(name, scene="main.tscn"):
    """Saves the open scene, and gives the lines that follow a node's heading."""
    EditorInterface.save_scene_as(f"res://{scene}", False)
    return read(scene).split(f'[node name="{name}"')[1].split("\n\n")[0].strip().split("\n")[1:]


async def open_script(name):
    EditorInterface.set_main_screen_editor("Script")
    EditorInterface.edit_script(load(f"res://{name}"))
    await frames()
    return SCRIPTS.get_current_editor().get_base_editor()


def choose(label):
    """From the script editor's menus."""
    for menu in find("PopupMenu", SCRIPTS):
        for index in range(menu.item_count):
            if menu.get_item_text(index) == label:
                return menu.id_pressed.emit(menu.get_item_id(index))
    raise LookupError(label)


async def save_inside(name, source):
    text = await open_script(name)
    text.text = source
    choose("Save")
    await frames()
    return text


def pause_typing(text):
    """What the editor does once the keys have been still for a while."""
    text.get_parent().emit_signal("validate_script")


def marked_lines(text, colour):
    wanted = EditorInterface.get_editor_settings().get_setting(
        f"text_editor/theme/highlighting/{colour}_color"
    )
    lines = range(text.get_line_count())
    return [text.get_line(line).strip() for line in lines if text.get_line_background_color(line) == wanted]


def messages():
    """The text of the current tab's status bar, and of its lists of errors and warnings."""
    return "\n".join(label.get_parsed_text() for label in find("RichTextLabel", SCRIPTS.get_current_editor()))


def put_caret(text, marked):
    """Shows `marked`, with the caret where it has a `¦`."""
    before, _, after = marked.partition("¦")
    text.text = before + after
    text.set_caret_line(before.count("\n"))
    text.set_caret_column(len(before.rpartition("\n")[2]))

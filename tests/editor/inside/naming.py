"""Global class names, and the declarations that the editor acts on."""

from editor.inside import bench
from godot import EditorInterface, ProjectSettings


def global_classes():
    return {entry["class"]: entry for entry in ProjectSettings.get_global_class_list()}


async def create_node(name):
    await bench.select(EditorInterface.get_edited_scene_root())
    dock = bench.find("SceneTreeDock")[0]
    dialog = bench.find("CreateDialog", dock)[0]
    next(
        button for button in bench.find("Button", dock) if "Add/Create" in button.tooltip_text
    ).pressed.emit()
    search = next(field for field in bench.find("LineEdit", dialog) if field.clear_button_enabled)
    search.text = name
    search.text_changed.emit(name)
    await bench.frames()
    dialog.get_ok_button().pressed.emit()
    await bench.frames()
    return bench.node(name)


async def check_named_classes_are_registered_with_their_bases_and_icons():
    found = {
        name: (entry["base"], entry["icon"], entry["is_tool"]) for name, entry in global_classes().items()
    }
    assert found == {
        "Chest": ("Node2D", "", True),
        "Item": ("Resource", "res://loot/item.svg", False),
        "Sword": ("Item", "", False),
    }


async def check_create_node_makes_a_named_class():
    chest = await create_node("Chest")
    assert (chest.get_class(), chest.get_script().resource_path) == ("Node2D", "res://loot/chest.py")


async def check_a_resource_picker_offers_only_the_named_class_and_its_subclasses():
    await bench.select(bench.node("Chest"))
    picker = bench.find("EditorResourcePicker", bench.inspector()["item"])[0]
    bench.find("Button", picker)[-1].pressed.emit()
    menu = bench.find("PopupMenu", picker)[0]
    labels = [menu.get_item_text(index).removeprefix("New ") for index in range(menu.item_count)]
    assert [label for label in labels if label in ("Item", "Sword", "Resource", "Gradient")] == [
        "Item",
        "Sword",
    ]
    menu.id_pressed.emit(menu.get_item_id(labels.index("Sword")))
    menu.hide()
    await bench.frames()
    assert bench.node("Chest").get("item").get_script().get_global_name() == "Sword"


async def check_groups_flags_and_a_tool_button():
    await bench.select(bench.node("Chest"))
    rows = bench.inspector()
    editors = [rows[name].get_class().removeprefix("EditorProperty") for name in ("lid", "locks", "prices")]
    assert editors == ["TextEnum", "Flags", "Dictionary"]

    def sections(control):
        return [each for each in bench.find("EditorInspectorSection") if each.is_ancestor_of(control)]

    assert [len(sections(rows[name])) for name in ("lid", "locks", "weight", "prices")] == [0, 1, 2, 0]
    buttons = bench.find("Button", EditorInterface.get_inspector())
    next(button for button in buttons if button.text == "Open").pressed.emit()
    assert 'lid = "OPEN"' in bench.saved_node("Chest")
    await bench.select(bench.node("Hero"))
    bench.node("Chest").free()
    EditorInterface.save_scene_as("res://main.tscn", False)


async def check_a_renamed_class_is_registered_again():
    await bench.save_inside("loot/sword.py", bench.sample("loot/sword.py").replace('"Sword"', '"Blade"'))
    await bench.until(lambda: sorted(global_classes()) == ["Blade", "Chest", "Item"])


async def check_texts_reach_the_translation_template():
    ProjectSettings.set_setting("internationalization/locale/translations_pot_files", ["res://loot/chest.py"])
    dialogs = bench.find("EditorFileDialog", bench.find("LocalizationEditor")[0])
    saving = next(dialog for dialog in dialogs if dialog.file_mode == dialog.FILE_MODE_SAVE_FILE)
    saving.file_selected.emit("res://texts.pot")
    text = bench.read("texts.pot")
    assert 'msgid "A chest"' in text and "chest_1" not in text
    assert "Of a lid." in text and 'msgctxt "state"\nmsgid "Open"' in text
    assert 'msgid "One coin"\nmsgid_plural "Some coins"' in text

from godot import exposed

from .item import Item


@exposed(class_name="Sword")
class Sword(Item):
    pass

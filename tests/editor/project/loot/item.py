from godot import Resource, export, exposed


@exposed(class_name="Item", icon="res://loot/item.svg")
class Item(Resource):
    """Something to carry."""

    price = export(int, default=1)

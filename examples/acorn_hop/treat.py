from godot import Color, Resource, export, exposed


@exposed(class_name="Treat", icon="res://acorn.svg")
class Treat(Resource):
    """Something for the squirrel to eat."""

    points = export(int, default=1, range=(1, 10))
    colour = export(Color, default=Color(0.75, 0.5, 0.2), alpha=False)

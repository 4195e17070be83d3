from godot import Node, exposed


@exposed
class Counter(Node):
    count = 0

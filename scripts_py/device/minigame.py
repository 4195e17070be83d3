"""What a hub expects of a minigame, as it is entered and as it is left."""

from godot import DisplayServer, Node, Vector2i

MENU_SCENE = "res://scenes/main_menu.tscn"
CONTENT_SIZE = Vector2i(270, 480)
FOCUS_LOST = (
    Node.NOTIFICATION_WM_WINDOW_FOCUS_OUT,
    Node.NOTIFICATION_APPLICATION_FOCUS_OUT,
    Node.NOTIFICATION_APPLICATION_PAUSED,
)


def set_portrait(scene: Node) -> None:
    """The window keeps its size, and the hub's stretch settings scale the content to it."""
    if DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION):
        DisplayServer.screen_set_orientation(DisplayServer.SCREEN_PORTRAIT)
    scene.get_tree().root.content_scale_size = CONTENT_SIZE


def go_to_menu(scene: Node) -> None:
    # A second finger, or a hub that listens for the leaving, may have changed the scene already.
    if scene.is_inside_tree():
        set_portrait(scene)
        scene.get_tree().paused = False
        scene.get_tree().change_scene_to_file(MENU_SCENE)

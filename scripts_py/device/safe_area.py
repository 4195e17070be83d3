"""Places a stage clear of a phone's cutout and system bars."""

from godot import OS, DisplayServer, ProjectSettings, Rect2, Rect2i, Transform2D, Vector2, Viewport

# A Rect2i in window pixels, to see on a desktop what a cutout would do.
PREVIEW_SETTING = "nyuron/preview_safe_area"
STAGE = Vector2(270.0, 480.0)
SMALLEST_ZOOM = 0.01


def safe_area(viewport: Viewport) -> Rect2:
    """The part of the viewport that nothing covers, in its own units."""
    view = viewport.get_visible_rect()
    pixels: Rect2i = ProjectSettings.get_setting(PREVIEW_SETTING, Rect2i())
    if OS.has_feature("mobile"):
        pixels = DisplayServer.get_display_safe_area()
    safe = view.intersection(viewport.get_final_transform().affine_inverse() * Rect2(pixels))
    return safe if safe.has_area() else view


def fit_stage(viewport: Viewport, stage: Vector2, needed: Rect2) -> Transform2D:
    """Centres the stage as large as fits, then moves or shrinks it until its `needed` part is safe."""
    view = viewport.get_visible_rect().size
    safe = safe_area(viewport)
    zoom = min(view.x / stage.x, view.y / stage.y, safe.size.x / needed.size.x, safe.size.y / needed.size.y)
    zoom = max(SMALLEST_ZOOM, zoom)
    centred = ((view - stage * zoom) / 2.0).floor()
    # Whole units where there is room, because pixel art is crisp only there.
    corner = centred.max((safe.position - needed.position * zoom).ceil()).min(safe.end - needed.end * zoom)
    return Transform2D(Vector2(zoom, 0.0), Vector2(0.0, zoom), corner)

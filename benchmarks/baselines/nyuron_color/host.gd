extends Node

const STAGE = Vector2(270, 480)


func _ready() -> void:
	get_tree().root.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_EXPAND
	get_tree().root.content_scale_size = STAGE
	if DisplayServer.has_feature(DisplayServer.FEATURE_ORIENTATION):
		DisplayServer.screen_set_orientation(DisplayServer.SCREEN_PORTRAIT)
	get_viewport().size_changed.connect(_lay_out)
	_lay_out()


func _lay_out() -> void:
	var view := get_viewport().get_visible_rect()
	var safe := view
	if OS.has_feature("mobile"):
		safe = get_viewport().get_final_transform().affine_inverse() * Rect2(DisplayServer.get_display_safe_area())
	var zoom := Vector2.ONE * minf(safe.size.x / STAGE.x, safe.size.y / STAGE.y)
	var stage := Transform2D(0.0, zoom, 0.0, (safe.get_center() - STAGE * zoom / 2.0).floor())
	$Camera2D.zoom = zoom
	$Camera2D.position = stage.affine_inverse() * view.get_center()
	$"../CanvasLayer".transform = stage.translated_local((STAGE - view.size) / 2.0)

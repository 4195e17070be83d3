extends Area2D

signal crab_pressed(color: String)
signal flashed(color: String)

const Settings = preload("settings.gd")

@export var color_name := "red"
@export var glow := 1.3

@onready var sprite: AnimatedSprite2D = $AnimatedSprite2D


func _input_event(_viewport: Viewport, event: InputEvent, _shape: int) -> void:
	if not event.is_pressed() or event.device == InputEvent.DEVICE_ID_EMULATION:
		return
	if event is InputEventScreenTouch or (event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT):
		crab_pressed.emit(color_name)


func flash() -> void:
	sprite.play("talk")
	sprite.modulate = Color(glow, glow, glow)
	Settings.play($AudioStreamPlayer)
	flashed.emit(color_name)
	var tween := create_tween()
	tween.tween_property(sprite, "scale", Vector2.ONE * (1.0 if Settings.reduced_motion else 1.2), 0.15)
	tween.tween_property(sprite, "scale", Vector2.ONE, 0.15)
	await tween.finished
	sprite.play("idle")
	sprite.modulate = Color.WHITE

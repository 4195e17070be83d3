extends Area2D
## As careless as a crab can be: any button presses it, a touch does so twice, and its flash outlasts a pause.

signal crab_pressed(color: String)

@export var color_name := ""


func _input_event(_viewport: Viewport, event: InputEvent, _shape: int) -> void:
	if event.is_pressed():
		crab_pressed.emit(color_name)


func _flash() -> void:
	$AnimatedSprite2D.play("talk")
	await get_tree().create_timer(0.3).timeout
	$AnimatedSprite2D.play("idle")

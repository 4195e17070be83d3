extends Node
## Plays Nyuron Color by touch, whichever language it is written in.

## Emitted once every other node has had its turn in a frame.
signal frame_ended

const TAP_GAP_SECONDS = 0.4

@onready var game := get_tree().current_scene


func _ready() -> void:
	process_priority = 1000
	if DisplayServer.get_name() == "headless":
		get_tree().root.size = get_tree().root.content_scale_size


func _process(_delta: float) -> void:
	frame_ended.emit()


func start_game() -> void:
	await wait(TAP_GAP_SECONDS)
	var button: Control = game.get_node("intro_panel/Button")
	touch(button.get_global_transform_with_canvas() * (button.size / 2.0))
	while game.sequence.is_empty():
		await frame_ended


func lengthen_to(length: int) -> void:
	while game.sequence.size() < length:
		game._add_color_to_sequence()


func message() -> String:
	return game.get_node("CanvasLayer/InfoLabel").text


func until_message(text: String) -> void:
	while message() != text:
		await frame_ended


func is_lit(crab: Node) -> bool:
	return crab.sprite.animation == &"talk"


## Returns how many frames it took the crab to light up.
func tap(color: String) -> int:
	await wait(TAP_GAP_SECONDS)
	var crab: Node2D = game.crabs[color]
	touch(crab.get_global_transform_with_canvas().origin)
	var frames := 0
	while not is_lit(crab):
		await frame_ended
		frames += 1
	return frames


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func touch(point: Vector2) -> void:
	get_tree().root.notification(NOTIFICATION_VP_MOUSE_ENTER)
	for down: bool in [true, false]:
		var event := InputEventScreenTouch.new()
		event.position = get_tree().root.get_final_transform() * point
		event.pressed = down
		Input.parse_input_event(event)

extends Node

const Mover = preload("mover.gd")
const FRAMES = 30

var last: Mover


func prepare(size: int) -> void:
	for index in size:
		last = Mover.new()
		last.velocity = Vector2(index % 17, index % 5)
		add_child(last)


func run(_size: int) -> Vector2:
	for frame in FRAMES:
		await get_tree().process_frame
	return last.position

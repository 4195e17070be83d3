extends Node2D


func run(size: int) -> Vector2:
	position = Vector2(1, 2)
	var seen := Vector2.ZERO
	for index in size:
		seen = position
	return seen

extends Node2D


func run(size: int) -> float:
	for index in size:
		rotate(0.5)
	return rotation

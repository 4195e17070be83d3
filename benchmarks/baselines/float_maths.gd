extends Node

const STEP = 0.01


func run(size: int) -> float:
	var angle := 1.0
	var speed := 0.0
	var travelled := 0.0
	for tick in size:
		var force := 0.5 * cos(tick * STEP) - 9.75 * sin(angle) - 0.25 * speed
		speed = maxf(-4.0, minf(speed + force * STEP, 4.0))
		angle += speed * STEP
		travelled += sqrt(angle * angle + speed * speed) / (1.0 + absf(angle))
	return travelled

extends Node2D

const STEP_SECONDS = 0.9

var seconds := 0.0

@onready var shown: Array[AnimatedSprite2D] = [$Red, $Blue]
@onready var hand: Node2D = $Hand


func _process(delta: float) -> void:
	if not is_visible_in_tree():
		return
	seconds += delta
	var step := int(seconds / STEP_SECONDS) % 6
	var within := fmod(seconds / STEP_SECONDS, 1.0)
	var chosen := shown[(step + 1) % 2] if step in range(1, 5) else null
	for crab in shown:
		crab.play("talk" if crab == chosen and within >= 0.5 else "idle")
	$Eye.visible = step < 3
	$Praise.visible = step == 5
	hand.visible = chosen and step >= 3
	if hand.visible:
		hand.position = hand.position.lerp(chosen.position + Vector2(4, 28), minf(1.0, within * 2.0))

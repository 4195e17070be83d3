extends Node
## Times whole frames, in milliseconds. With a fixed step and no window, the engine never waits.

## Gives the game's phase, as the frame just ended left it.
var phase: Callable
## The phases in which a round has been dealt but is not yet shown.
var before_round: Array[String] = []
var frames := PackedFloat32Array()
## For each round, the slowest frame from its dealing to its first showing.
var deals := PackedFloat32Array()

var _began := 0
var _slowest := 0.0


func _ready() -> void:
	get_tree().process_frame.connect(_on_frame)


func _on_frame() -> void:
	var spent := (Time.get_ticks_usec() - _began) / 1000.0
	var now: String = phase.call()
	if _began and now:
		if now in before_round:
			_slowest = maxf(_slowest, spent)
		elif _slowest:
			deals.append(maxf(_slowest, spent))
			_slowest = 0.0
		else:
			frames.append(spent)
	_began = Time.get_ticks_usec() if now else 0

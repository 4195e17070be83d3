const NAMES: Array[String] = ["Ada", "Ben", "Cleo", "Dev", "Elsie", "Finn", "Gus", "Hana", "Ivo", "Jun"]


class Child:
	var name: String
	var steps := 0
	var rounds := 0
	var wins := 0

	func _init(p_name: String) -> void:
		name = p_name


static func play(children: Array[Child]) -> int:
	var playing: Array[Child] = children.duplicate()
	var expected_steps := 0
	while playing.size() > 1:
		var beats := randi_range(4, 16)
		expected_steps += beats * playing.size()
		for child in playing:
			child.steps += beats
			child.rounds += 1
		playing.shuffle()
		playing.pop_back()
	playing[0].wins += 1
	return expected_steps


static func run(size: int) -> Array[int]:
	var children: Array[Child] = []
	for name in NAMES:
		children.append(Child.new(name))
	var expected_steps := 0
	for game in size:
		expected_steps += play(children)
	var wins := 0
	var rounds := 0
	var steps := 0
	for child in children:
		wins += child.wins
		rounds += child.rounds
		steps += child.steps
	return [wins, rounds, steps - expected_steps]

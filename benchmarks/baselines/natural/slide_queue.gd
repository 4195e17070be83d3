## Queue children for a playground slide, where the little ones sometimes go first.


class Child:
	var age: int
	var joined := 0
	var rides := 0
	var lands := 0

	func _init(p_age: int) -> void:
		age = p_age


static func run(size: int) -> Array[int]:
	var children: Array[Child] = []
	for i in 25:
		children.append(Child.new(3 + i % 7))
	var waiting: Array[Child] = children.duplicate()
	var sliding: Array[Child] = []
	var waits: Array[int] = []
	var grumbles := 0
	for tick in size:
		while not sliding.is_empty() and sliding[0].lands <= tick:
			var child: Child = sliding.pop_front()
			child.rides += 1
			child.joined = tick
			if child.age < 5 and child.rides % 3 == 0:
				waiting.push_front(child)
			else:
				waiting.push_back(child)
		if not waiting.is_empty() and sliding.size() < 4:
			var child: Child = waiting.pop_front()
			waits.push_back(tick - child.joined)
			if waits.size() > 6:
				waits.pop_front()
			child.lands = tick + 2 + child.age % 4
			sliding.push_back(child)
			var total := 0
			for wait in waits:
				total += wait
			if total > 22 * waits.size():
				grumbles += 1
	var score := 0
	for c in children:
		score += c.rides * c.age
	return [grumbles, waiting.size(), score]

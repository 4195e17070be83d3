const DISHES: Array[String] = ["soup", "fish", "rice", "cake", "tea"]


class Customer:
	var arrived: int
	var dish: String

	func _init(tick: int, order: String) -> void:
		arrived = tick
		dish = order


static func run(size: int) -> Array[int]:
	var waiting: Array[Customer] = []
	var recent: Array[int] = []
	var served: Dictionary[String, int] = {}
	var slow_ticks := 0
	for tick in size:
		for seat in tick % 3:
			waiting.append(Customer.new(tick, DISHES[(tick + seat * seat) % DISHES.size()]))
		if not waiting.is_empty():
			var customer: Customer = waiting.pop_front()
			served[customer.dish] = served.get(customer.dish, 0) + 1
			recent.append(tick - customer.arrived)
			if recent.size() > 8:
				recent.pop_front()
		if not recent.is_empty():
			var total := 0
			for wait in recent:
				total += wait
			if float(total) / recent.size() > 0.6:
				slow_ticks += 1
	return [slow_ticks, waiting.size(), served.values().max()]

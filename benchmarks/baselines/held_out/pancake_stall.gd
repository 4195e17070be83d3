enum Outcome { SERVED, SMUDGED, UNKNOWN, SOLD_OUT }

const PRICES: Dictionary[String, int] = {"honey": 3, "banana": 4, "lemon": 2, "cherry": 5}
const ORDERS: Array[String] = [
	"2 honey", "1 banana", "lots lemon", "3 cherry", "4 lemon", "1 pickle", "honey", "5 banana", "2 cherry"
]


class Stall:
	var pantry: Dictionary[String, int] = {}
	var coins := 0
	var problem := ""

	func restock() -> void:
		for topping in PRICES:
			pantry[topping] = 18

	func serve(order: String) -> Outcome:
		var words := order.split(" ", false)
		if words.size() != 2 or not words[0].is_valid_int():
			return Outcome.SMUDGED
		var amount := words[0].to_int()
		var topping := words[1]
		if not PRICES.has(topping):
			return Outcome.UNKNOWN
		if pantry[topping] < amount:
			problem = "only %d %s left" % [pantry[topping], topping]
			return Outcome.SOLD_OUT
		pantry[topping] -= amount
		coins += PRICES[topping] * amount
		return Outcome.SERVED


static func run(size: int) -> Array:
	var stall := Stall.new()
	var smudged := 0
	var unknown := 0
	var sold_out := 0
	var customers := 0
	var apology := ""
	for i in size:
		if i % 40 == 0:
			stall.restock()
		match stall.serve(ORDERS[i * 4 % ORDERS.size()]):
			Outcome.SMUDGED:
				smudged += 1
			Outcome.UNKNOWN:
				unknown += 1
			Outcome.SOLD_OUT:
				sold_out += 1
				apology = "Sorry, " + stall.problem
		customers += 1
	return [stall.coins, smudged, unknown, sold_out, customers, apology]

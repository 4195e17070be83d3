## Serve a queue at a lemonade stand, coping with empty jugs and short pocket money.

enum Sale { DONE, SOLD_OUT, TOO_FEW_COINS, UNKNOWN_DRINK }

const PRICES: Dictionary[String, int] = {"lemonade": 5, "limeade": 6, "punch": 8}
const ORDERS: Array[String] = [
	"lemonade", "punch", "limeade", "lemonade", "punch", "lemonade", "limeade", "cocoa", "lemonade",
]


class Stand:
	var cups: Dictionary[String, int] = {}
	var till := 0
	## Coins offered less the price, for the latest sale.
	var balance := 0

	func _init() -> void:
		for drink in PRICES:
			cups[drink] = 12

	func sell(drink: String, coins: int) -> Sale:
		if not PRICES.has(drink):
			return Sale.UNKNOWN_DRINK
		var price := PRICES[drink]
		if cups[drink] == 0:
			return Sale.SOLD_OUT
		balance = coins - price
		if balance < 0:
			return Sale.TOO_FEW_COINS
		cups[drink] -= 1
		till += price
		return Sale.DONE


static func run(size: int) -> Array[int]:
	var stand := Stand.new()
	var change := 0
	var refills := 0
	var owed := 0
	var unknown := 0
	for customer in size:
		var drink := ORDERS[customer % ORDERS.size()]
		match stand.sell(drink, 4 + customer * 7 % 13):
			Sale.DONE:
				change += stand.balance
			Sale.SOLD_OUT:
				stand.cups[drink] = 12
				refills += 1
			Sale.TOO_FEW_COINS:
				owed -= stand.balance
			Sale.UNKNOWN_DRINK:
				unknown += 1
	return [stand.till, change, refills, owed, unknown]

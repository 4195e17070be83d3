enum Outcome { SERVED, NOT_ON_MENU, EMPTY_JAR, BURNT }

const RECIPES: Dictionary[String, Dictionary] = {
	"plain": {"flour": 2, "milk": 1},
	"berry": {"flour": 2, "milk": 1, "berries": 3},
	"honey": {"flour": 1, "milk": 2, "honey": 1},
}
const ORDERS: Array[String] = ["plain", "berry", "honey", "plain", "berry", "plain", "pickle"]


class Kitchen:
	var pantry: Dictionary[String, int] = {"flour": 30, "milk": 20, "berries": 15, "honey": 5}
	var coins := 0
	var missing := ""

	func cook(order: String, heat: int) -> Outcome:
		if not RECIPES.has(order):
			return Outcome.NOT_ON_MENU
		var recipe := RECIPES[order]
		for ingredient: String in recipe:
			if pantry[ingredient] < recipe[ingredient]:
				missing = ingredient
				return Outcome.EMPTY_JAR
		var price := 0
		for ingredient: String in recipe:
			var amount: int = recipe[ingredient]
			pantry[ingredient] -= amount
			price += amount
		if heat > 8:
			return Outcome.BURNT
		coins += price
		return Outcome.SERVED


static func run(size: int) -> Array:
	var kitchen := Kitchen.new()
	var refills := 0
	var burnt := 0
	var complaint := ""
	for n in size:
		var order := ORDERS[n % ORDERS.size()]
		match kitchen.cook(order, n * 3 % 10):
			Outcome.EMPTY_JAR:
				kitchen.pantry[kitchen.missing] += 25
				refills += 1
			Outcome.BURNT:
				burnt += 1
			Outcome.NOT_ON_MENU:
				complaint = "%s is not on the menu" % order
	return [kitchen.coins, refills, burnt, complaint]

const MENU: Dictionary[String, Array] = {
	"omelette": ["egg", "butter"], "toast": ["bread", "butter"], "sandwich": ["bread", "egg", "ham"]
}
const ORDERS: Array[String] = [
	"toast", "omelette", "sandwich", "toast", "omelette", "sandwich", "toast", "lobster"
]
const NOT_ON_MENU := -1
const OUT_OF_STOCK := -2

static var missing_item := ""

static func cook(dish: String, pantry: Dictionary[String, int]) -> int:
	if not MENU.has(dish):
		return NOT_ON_MENU
	var items := MENU[dish]
	for item: String in items:
		if pantry[item] == 0:
			missing_item = item
			return OUT_OF_STOCK
	for item: String in items:
		pantry[item] -= 1
	return 3 * items.size()

static func run(size: int) -> Array[int]:
	var pantry: Dictionary[String, int] = {"egg": 6, "butter": 9, "bread": 8, "ham": 4}
	var takings := 0
	var restocks := 0
	var refused := 0
	for n in size:
		var price := cook(ORDERS[n % ORDERS.size()], pantry)
		if price == OUT_OF_STOCK:
			pantry[missing_item] += 12
			restocks += 1
		elif price == NOT_ON_MENU:
			refused += 1
		else:
			takings += price
	var left := 0
	for item in pantry:
		left += pantry[item]
	return [takings, restocks, refused, left]

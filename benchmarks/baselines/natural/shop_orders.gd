const PRICES: Dictionary[String, int] = {"rope": 3, "lamp": 12, "map": 7, "boat": 90}
const ORDERS: Array[String] = [
	"rope 2", "lamp 1", "map 3", "rope 5", "boat 4", "map 1", "lamp two", "rope 1", "sword 1", "map 2"
]


class Receipt:
	var count := 0
	var is_typo := false
	var complaint := ""


class Wallet:
	var coins: int

	func _init(start: int) -> void:
		coins = start

	## Gives the reason for a refusal, or "".
	func pay(amount: int) -> String:
		if amount > coins:
			return "need %d more" % (amount - coins)
		coins -= amount
		return ""


static func buy(wallet: Wallet, order: String) -> Receipt:
	var receipt := Receipt.new()
	var parts := order.split(" ", false)
	if not PRICES.has(parts[0]):
		receipt.complaint = "no %s here" % parts[0]
	elif not parts[1].is_valid_int():
		receipt.is_typo = true
	else:
		receipt.count = parts[1].to_int()
		receipt.complaint = wallet.pay(PRICES[parts[0]] * receipt.count)
	return receipt


static func run(size: int) -> Array[int]:
	var wallet := Wallet.new(50)
	var bought := 0
	var typos := 0
	var complaints := 0
	for turn in size:
		var receipt := buy(wallet, ORDERS[turn % ORDERS.size()])
		if receipt.is_typo:
			typos += 1
		elif receipt.complaint:
			complaints += receipt.complaint.length()
		else:
			bought += receipt.count
		wallet.coins = mini(wallet.coins + 9, 200)
	return [bought, typos, complaints, wallet.coins]

enum Result { DONE, NOT_ENOUGH_COINS, BANK_FULL }


class PiggyBank:
	var coins: int
	var capacity: int

	func _init(p_coins: int, p_capacity: int) -> void:
		coins = p_coins
		capacity = p_capacity

	func take(amount: int) -> bool:
		if amount > coins:
			return false
		coins -= amount
		return true

	func put(amount: int) -> bool:
		if coins + amount > capacity:
			return false
		coins += amount
		return true


static func lend(giver: PiggyBank, taker: PiggyBank, amount: int) -> Result:
	if not giver.take(amount):
		return Result.NOT_ENOUGH_COINS
	if not taker.put(amount):
		giver.put(amount)
		return Result.BANK_FULL
	return Result.DONE


@warning_ignore("integer_division")
static func run(size: int) -> Array[int]:
	var banks: Array[PiggyBank] = []
	for i in 7:
		banks.append(PiggyBank.new(20 + i, 45 + 2 * i))
	var lent := 0
	var short := 0
	var full := 0
	for day in size:
		var amount := day * 7 % 19 + 1
		var giver := banks[day % 7]
		match lend(giver, banks[day / 3 % 7], amount):
			Result.NOT_ENOUGH_COINS:
				short += amount - giver.coins
			Result.BANK_FULL:
				full += 1
			Result.DONE:
				lent += amount
	return [lent, short, full]

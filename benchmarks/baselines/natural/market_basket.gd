enum Stall { FRUIT, BREAD, CHEESE, TOYS }


class Item:
	var name: String
	var stall: Stall
	var price: int
	var joy: int

	func _init(p_name: String, p_stall: Stall, p_price: int, p_joy: int) -> void:
		name = p_name
		stall = p_stall
		price = p_price
		joy = p_joy


static func better_bargain(a: Item, b: Item) -> bool:
	var value_a := float(a.joy) / a.price
	var value_b := float(b.joy) / b.price
	if value_a != value_b:
		return value_a > value_b
	return a.name < b.name


static func shop(goods: Array[Item], skipped: Stall, coins: int) -> Array[Item]:
	var wanted: Array[Item] = []
	for item in goods:
		if item.stall != skipped and item.price <= coins:
			wanted.append(item)
	wanted.sort_custom(better_bargain)
	var basket: Array[Item] = []
	for item in wanted:
		if item.price <= coins:
			coins -= item.price
			basket.append(item)
	return basket


static func run(size: int) -> Array[String]:
	var goods: Array[Item] = []
	for i in 28:
		goods.append(Item.new("crate %d" % i, (i % 4) as Stall, 2 + i * 7 % 19, 1 + i * 5 % 23))
	var takings: Array[int] = [0, 0, 0, 0]
	var treats: Array[String] = []
	for shopper in size:
		var basket := shop(goods, (shopper % 4) as Stall, 8 + shopper * 3 % 40)
		var treat := basket[0]
		for item in basket:
			takings[item.stall] += item.price
			if item.joy > treat.joy:
				treat = item
		treat.joy = treat.joy * 3 % 23 + 1
		treats.append(treat.name)
	var names := Stall.keys()
	var result: Array[String] = [names[takings.find(takings.max())]]
	result.append_array(treats.slice(-3))
	for stall in takings.size():
		result.append("%s %d" % [names[stall], takings[stall]])
	return result

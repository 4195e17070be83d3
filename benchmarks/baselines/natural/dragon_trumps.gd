enum Element { FIRE, ICE, STORM }

const BEATS: Dictionary[Element, Element] = {
	Element.FIRE: Element.ICE, Element.ICE: Element.STORM, Element.STORM: Element.FIRE
}


class Card:
	var number: int
	var element: Element
	var power: int
	var speed: int

	func _init(p_number: int, p_element: Element, p_power: int, p_speed: int) -> void:
		number = p_number
		element = p_element
		power = p_power
		speed = p_speed


static func strength(card: Card, rival: Card) -> int:
	return card.power * 2 if BEATS[card.element] == rival.element else card.power


static func quicker(a: Card, b: Card) -> bool:
	return a.speed > b.speed if a.speed != b.speed else a.number < b.number


static func run(size: int) -> Array[int]:
	var deck: Array[Card] = []
	for n in 48:
		deck.append(Card.new(n, (n % 3) as Element, 10 + n * 37 % 53, 1 + n * 11 % 9))
	var wins := 0
	var reserves := 0
	for turn in size:
		var rival := deck[turn * 7 % deck.size()]
		var start := turn % 30
		var hand: Array[Card] = []
		for i in range(start, start + 18):
			var card := deck[i]
			if card.element != rival.element:
				hand.append(card)
		var best := 0
		for card in hand:
			best = maxi(best, strength(card, rival))
		if best > 2 * rival.power:
			wins += 1
		hand.sort_custom(quicker)
		for i in 3:
			reserves += hand[i].number
	return [wins, reserves]

enum Habitat { LAND, SEA, SKY }
enum Stat { SPEED, STRENGTH, CHARM }


class Card:
	var number: int
	var habitat: Habitat
	var speed: int
	var strength: int
	var charm: int

	func _init(p_number: int, p_habitat: Habitat, p_speed: int, p_strength: int, p_charm: int) -> void:
		number = p_number
		habitat = p_habitat
		speed = p_speed
		strength = p_strength
		charm = p_charm

	func rating(stat: Stat) -> int:
		match stat:
			Stat.SPEED:
				return speed
			Stat.STRENGTH:
				return strength
			_:
				return charm


static func play(deck: Array[Card], banned: Habitat, stat: Stat, lowest: int) -> int:
	var hand: Array[Card] = []
	for card in deck:
		if card.habitat != banned and card.charm >= lowest:
			hand.append(card)
	var trump := hand[0]
	for card in hand:
		if card.speed + card.strength > trump.speed + trump.strength:
			trump = card
	hand.sort_custom(
		func(a: Card, b: Card) -> bool:
			var first := a.rating(stat)
			var second := b.rating(stat)
			return first > second if first != second else a.number < b.number
	)
	var score := trump.rating(stat)
	for i in mini(3, hand.size()):
		score += hand[i].number
	return score


static func run(size: int) -> int:
	var deck: Array[Card] = []
	for n in 30:
		deck.append(Card.new(n, (n % 3) as Habitat, n * 17 % 41, n * 29 % 37, n * 11 % 23))
	var score := 0
	for deal in size:
		score += play(deck, (deal % 3) as Habitat, (deal / 3 % 3) as Stat, deal % 13)
	return score

const SHOWS: Array[String] = [
	"the midnight duck; comedy; 12",
	"seven angry turnips; drama; 18",
	"a voyage to the attic; adventure; 9",
	"waltz of the robots; musical; 25",
	"who took my hat; mystery; 14",
]
const COPIES_IN_BOX := 3


static func make_bill(listing: String, day: int) -> String:
	var fields := listing.split(";")
	var title := fields[0].strip_edges()
	var genre := fields[1].strip_edges()
	var initials := ""
	for word in title.split(" ", false):
		initials += word[0]
	var cost := fields[2].strip_edges().to_int() + day % 4
	return ("%s [%s-%02d] %s %d coins" % [title, initials, day % 100, genre, cost]).to_upper()


static func letters_short(bill: String) -> Dictionary[String, int]:
	var needed: Dictionary[String, int] = {}
	for letter in bill:
		if letter != " ":
			needed[letter] = needed.get(letter, 0) + 1
	var short: Dictionary[String, int] = {}
	for letter in needed:
		var n := needed[letter]
		if n > COPIES_IN_BOX:
			short[letter] = n - COPIES_IN_BOX
	return short


static func run(size: int) -> int:
	var rented: Dictionary[String, int] = {}
	var total := 0
	for day in size:
		var bill := make_bill(SHOWS[day % SHOWS.size()], day)
		total += bill.length()
		var short := letters_short(bill)
		for letter in short:
			rented[letter] = rented.get(letter, 0) + short[letter]
	for letter in rented:
		total += letter.unicode_at(0) * rented[letter]
	return total

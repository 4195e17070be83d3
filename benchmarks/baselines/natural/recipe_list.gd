const RECIPES: Array[String] = [
	"2 cups flour, 3 whole eggs, 1 cup milk",
	"4 ripe tomatoes,  1 red onion, 2 cloves garlic",
	"1 cup rice, 2 large Eggs, 3 cloves Garlic, 1 small onion",
	"5 tart apples, 1 cup Flour, 2 spoons sugar",
]


static func run(size: int) -> Array[int]:
	var shopping: Dictionary[String, int] = {}
	var printed := 0
	for meal in size:
		var guests := meal % 5 + 1
		for part in RECIPES[meal % RECIPES.size()].split(","):
			var words := part.split(" ", false)
			var name := words[2].to_upper()
			var needed := words[0].to_int() * guests
			shopping[name] = shopping.get(name, 0) + needed
			printed += ("Meal %d: %d %s %s" % [meal, needed, words[1], name]).length()
	return [printed, shopping.size(), shopping["EGGS"], shopping.values().max()]

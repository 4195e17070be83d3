extends Node
## The part of the hub's ScoreManager that the game and the shop use, saving through plain ConfigFile.

const SAVE_PATH := "user://high_scores.cfg"

var high_scores := {
	"memorice": 0, "turtle_runner": 0, "worm_catch": 0, "food_catch": 0, "counting_animals": 0, "nyuron_color": 0
}
var coins := 0
var inventory := []
var equipped_items := {"caparazon": "default", "accesorio": "none"}


func _ready() -> void:
	var config := ConfigFile.new()
	config.load(SAVE_PATH)
	for game in high_scores:
		high_scores[game] = config.get_value("high_scores", game, 0)
	coins = config.get_value("player_data", "coins", coins)
	equipped_items = config.get_value("player_data", "equipped_items", equipped_items)
	inventory = config.get_value("inventory", "items", inventory)


func save_to_file() -> void:
	var config := ConfigFile.new()
	config.load(SAVE_PATH)
	for game in high_scores:
		config.set_value("high_scores", game, high_scores[game])
	config.set_value("player_data", "coins", coins)
	config.set_value("player_data", "equipped_items", equipped_items)
	config.set_value("inventory", "items", inventory)
	config.save(SAVE_PATH)


func save_high_score(game: String, score: int) -> bool:
	if score <= high_scores.get(game, score):
		return false
	high_scores[game] = score
	save_to_file()
	return true


func get_high_score(game: String) -> int:
	return high_scores.get(game, 0)


func add_coins(amount: int) -> void:
	coins += amount
	save_to_file()


func get_coins() -> int:
	return coins


func add_to_inventory(item: String) -> void:
	if not inventory.has(item):
		inventory.append(item)
		save_to_file()


func get_inventory() -> Array:
	return inventory

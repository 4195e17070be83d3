extends Node

signal skin_updated

const SAVE_PATH = "user://high_scores.cfg"

var high_scores: Dictionary[String, int] = {"nyuron_color": 0}
var coins := 0
var inventory: Array = []
var equipped_items := {"caparazon": "default", "accesorio": "none"}


func _ready() -> void:
	var file := ConfigFile.new()
	if file.load(SAVE_PATH) != OK:
		save_to_file()
		return
	for game in high_scores:
		high_scores[game] = file.get_value("high_scores", game, 0)
	coins = file.get_value("player", "coins", 0)
	inventory = file.get_value("player", "inventory", inventory)
	equipped_items = file.get_value("player", "equipped_items", equipped_items)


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
	if item not in inventory:
		inventory.append(item)
		save_to_file()


func equip_item(category: String, item: String) -> void:
	if item in inventory or item in ["default", "none"]:
		equipped_items[category] = item
		save_to_file()
		skin_updated.emit()


func save_to_file() -> void:
	var file := ConfigFile.new()
	for game in high_scores:
		file.set_value("high_scores", game, high_scores[game])
	file.set_value("player", "coins", coins)
	file.set_value("player", "inventory", inventory)
	file.set_value("player", "equipped_items", equipped_items)
	file.save(SAVE_PATH)

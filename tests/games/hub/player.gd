extends Node
## An autoload that plays the hub by real input: menu, crabs, a pause, a loss in round two, menu, picker, a win, shop.

var report := {}


func _ready() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	get_tree().create_timer(120).timeout.connect(get_tree().quit.bind(3))
	get_tree().root.size = Vector2i(540, 960)
	get_tree().root.notification(NOTIFICATION_VP_MOUSE_ENTER)
	await wait(0.2)
	var before := host_settings()
	await click(find("Play"))
	report.scaling_kept = host_settings() == before
	report.game_title = find("Titulo").text
	if find("SettingsButton"):
		report.headings = await try_both_languages()
	await lose_in_round_two(get_tree().current_scene)
	await click(get_tree().current_scene.back_btn)
	report.back_in = get_tree().current_scene.name
	report.record = find("Record").text
	if has_node("/root/Minigames"):
		await click(find("Memory"))
		report.picker = await win_in_the_picker()
		await click(find("MenuButton"))
	report.settings_restored = host_settings() == before
	report.coins = find("Coins").text
	await click(find("Buy"))
	await photograph("shop")
	report.coins_after_shop = find("Coins").text
	report.has_python = Engine.get_script_language_count() > 1
	if has_node("/root/Minigames"):
		report.tally_rounds = get_node("/root/Minigames").options_for("Tally", {}).rounds
		report.memory_game = await time_out_of_a_memory_game()
	print("REPORT ", JSON.stringify(report))
	# The mixer runs in real time, and a sound that it has not let go of is reported as a leak.
	for pause in 5:
		OS.delay_msec(60)
		await wait(0.1)
	get_tree().quit()


func try_both_languages() -> Array:
	await click(find("intro_panel").get_node("SettingsButton"))
	var page := get_tree().current_scene.find_child("SettingsPage", true, false)
	var heading: Label = page.get_node("Heading")
	var headings := []
	for language in ["English", "Spanish"]:
		await click(page.get_node(language))
		headings.append(heading.atr(heading.text))
	await click(page.get_node("Back"))
	return headings


func lose_in_round_two(game: Node) -> void:
	await photograph("intro")
	await click(game.intro_button)
	await until_text(game.info_label, "Tu turno")
	await photograph("turn")
	await click(game.crabs[game.sequence[0]])
	await until_text(game.info_label, "Observa...")
	await until_text(game.info_label, "Tu turno")
	await click(game.backButton)
	report.paused = game.title.is_visible_in_tree() and game.title.text == "Pausa"
	await photograph("paused")
	await click(game.backButton)
	await click(game.crabs["red" if game.sequence[0] != "red" else "blue"])
	await wait(2.0)
	await photograph("lost")


func win_in_the_picker() -> Array:
	await photograph("picker")
	await click(find("Pairs"))
	var autoplayer: Node = load("res://minigames/memory/autoplayer." + suffix()).new()
	add_child(autoplayer)
	await click(find("GamePage").get_node("Play"))
	while not find("EndPage").visible:
		await get_tree().process_frame
	autoplayer.queue_free()
	await wait(0.2)
	await photograph("won")
	var seen := [find("News").text, find("Coins").text]
	await click(find("EndPage").get_node("Back"))
	return seen


func suffix() -> String:
	return "gd" if ResourceLoader.exists("res://minigames/memory/autoplayer.gd") else "py"


func time_out_of_a_memory_game() -> String:
	var games := get_node("/root/Minigames")
	get_tree().create_timer(1.0).timeout.connect(photograph.bind("memory"))
	var result: Dictionary = await games.play("Pairs", {"autoStart": true, "timeLimit": 2000})
	return result.reason


func host_settings() -> Array:
	var tree := get_tree()
	var root := tree.root
	return [
		tree.paused, tree.quit_on_go_back, root.content_scale_size, root.content_scale_aspect,
		root.content_scale_mode, root.content_scale_stretch, Input.emulate_mouse_from_touch, InputMap.get_actions(),
		TranslationServer.get_locale()
	]


func find(node_name: String) -> Node:
	return get_tree().current_scene.find_child(node_name, true, false)


func click(target: CanvasItem) -> void:
	var centre: Vector2 = target.size / 2 if target is Control else Vector2.ZERO
	var place := get_tree().root.get_final_transform() * target.get_global_transform_with_canvas() * centre
	for pressed in [true, false]:
		var event := InputEventMouseButton.new()
		event.position = place
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = pressed
		Input.parse_input_event(event)
		await wait(0.1)


func until_text(label: Label, text: String) -> void:
	while label.text != text:
		await get_tree().process_frame


func wait(seconds: float) -> void:
	await get_tree().create_timer(seconds).timeout


func photograph(title: String) -> void:
	if OS.has_environment("HUB_PHOTOS"):
		await RenderingServer.frame_post_draw
		get_viewport().get_texture().get_image().save_png(OS.get_environment("HUB_PHOTOS").path_join(title + ".png"))

extends Node

const Settings = preload("settings.gd")
const DOMAIN = "nyuron_games"


func _ready() -> void:
	Settings.read()
	var domain := TranslationServer.get_or_add_domain(DOMAIN)
	domain.set_locale_override(Settings.language)
	if Settings.language == "en":
		domain.add_translation(load("res://scripts_py/language/en.po"))
	get_parent().set_translation_domain(DOMAIN)
	get_parent().propagate_notification(NOTIFICATION_TRANSLATION_CHANGED)
	for type: String in ["AnimatedSprite2D", "AnimationPlayer"]:
		for animated in get_parent().find_children("*", type, true, false):
			animated.speed_scale = 0.0 if Settings.reduced_motion else 1.0


func buzz() -> void:
	if Settings.vibration:
		Input.vibrate_handheld(80)

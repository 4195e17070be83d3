const PATH = "user://nyuron_settings.cfg"

static var language := "es"
static var sound := true
static var vibration := true
static var reduced_motion := false
static var relaxed := false


static func read() -> void:
	var file := ConfigFile.new()
	file.load(PATH)
	language = file.get_value("settings", "language", language)
	sound = file.get_value("settings", "sound", sound)
	vibration = file.get_value("settings", "vibration", vibration)
	reduced_motion = file.get_value("settings", "reduced_motion", reduced_motion)
	relaxed = file.get_value("settings", "relaxed", relaxed)


static func play(player: AudioStreamPlayer) -> void:
	if sound:
		player.play()

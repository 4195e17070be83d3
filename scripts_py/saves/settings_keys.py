"""What the settings file holds."""

PATH = "user://nyuron_settings.cfg"
VERSION = 1
SECTION = "settings"
LANGUAGE = "language"
SOUND = "sound"
VIBRATION = "vibration"
REDUCED_MOTION = "reduced_motion"
RELAXED = "relaxed"
SWITCHES = (SOUND, VIBRATION, REDUCED_MOTION, RELAXED)

const CREATURES: Array[String] = [
	"giant squid", "lantern fish", "sea turtle", "moon jelly", "crab", "manta ray", "blue whale"
]
const ZONES: Array[String] = ["sunlight", "twilight", "midnight"]


static func write_log(entries: int) -> String:
	var lines := PackedStringArray()
	for minute in entries:
		var creature := CREATURES[(minute * minute + minute / 3) % CREATURES.size()]
		var depth := minute * 37 % 900
		lines.append("%02d:%02d | %dm | %s" % [minute / 60 % 24, minute % 60, depth, creature])
	return "\n".join(lines)


static func call_sign(creature: String) -> String:
	var initials := ""
	for word in creature.split(" ", false):
		initials += word[0]
	return initials.to_upper()


static func run(size: int) -> Array[String]:
	var sightings: Dictionary[String, Dictionary] = {}
	var at_night := 0
	for line in write_log(size).split("\n", false):
		var fields := line.split(" | ")
		if fields[0].left(2).to_int() < 6:
			at_night += 1
		var zone := ZONES[fields[1].trim_suffix("m").to_int() / 300]
		if not sightings.has(zone):
			sightings[zone] = {}
		var seen := sightings[zone]
		var code := call_sign(fields[2])
		seen[code] = seen.get(code, 0) + 1
	var report: Array[String] = ["%d seen at night" % at_night]
	for zone in sightings:
		var seen := sightings[zone]
		var counts := PackedStringArray()
		for code: String in seen:
			counts.append("%s=%d" % [code, seen[code]])
		report.append("%-10s%s" % [zone.to_upper(), ", ".join(counts)])
	return report

extends Node

const NAMES: Array[String] = ["cangrejo", "tortuga", "pulpo", "ballena"]


func run(size: int) -> String:
	var lines := PackedStringArray()
	for index in size:
		var animal := NAMES[index % 4]
		lines.append("%05d %s: %d monedas" % [index, animal.to_upper(), index * 20])
	var text := "\n".join(lines)
	var initials := ""
	for line in text.split("\n"):
		if line.ends_with("00 monedas"):
			initials += line.replace("PULPO", "OCTOPUS").substr(6, 2)
	return "%d %s %s" % [text.length(), lines[-1], initials]

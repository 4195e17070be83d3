const PLACES: Array[String] = ["coral bay", "pine valley", "snowy peak", "honey island", "maple town", "windy cape", "blue lake"]
const STATES: Array[String] = ["boarding", "delayed", "waiting", "closed"]


static func announcement(n: int) -> String:
	var place := PLACES[n * 3 % PLACES.size()]
	return "flight %d; %s; gate %d; %s; %d" % [100 + n % 900, place, n % 12 + 1, STATES[n / 3 % 4], n * 17 % 1440]


## Returns the destination's code and the row.
static func board_row(message: String) -> PackedStringArray:
	var parts := message.split(";")
	for i in parts.size():
		parts[i] = parts[i].strip_edges()
	var place := parts[1]
	var state := parts[3]
	var code := ""
	for word in place.split(" ", false):
		code += word[0]
	code = code.to_upper()
	var clock := parts[4].to_int()
	var row := "%02d:%02d %s%s %-14s%3s" % [
		clock / 60, clock % 60, code, parts[0].get_slice(" ", 1), place.to_upper(), parts[2].get_slice(" ", 1)
	]
	if state != "waiting":
		row += " " + state.to_upper()
	return [code, row]


static func run(size: int) -> Array[String]:
	var flights: Dictionary[String, int] = {}
	var page := PackedStringArray()
	var screen := ""
	var letters := 0
	for n in size:
		var entry := board_row(announcement(n))
		var code := entry[0]
		flights[code] = flights.get(code, 0) + 1
		page.append(entry[1])
		if page.size() == 6:
			screen = "\n".join(page)
			letters += screen.length()
			page.clear()
	var result: Array[String] = [screen, "%d letters" % letters]
	flights.sort()
	for code in flights:
		result.append("%s=%d" % [code, flights[code]])
	return result

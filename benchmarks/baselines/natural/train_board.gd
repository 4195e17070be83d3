const TOWNS: Array[String] = ["ashford", "brighton", "carlisle", "dover", "exeter", "falmouth", "glasgow"]


static func announce(n: int) -> String:
	var time := n * 7 % 1440
	var status := "delayed" if n % 6 == 0 else "on time"
	return "%02d:%02d %s to %s is %s" % [time / 60, time % 60, TOWNS[n % 7], TOWNS[n / 3 % 7], status]


static func run(size: int) -> Array[int]:
	var spoken: Dictionary[String, int] = {}
	var routes: Dictionary[String, int] = {}
	for n in size:
		var words := announce(n).to_upper().split(" ", false)
		for word in words.slice(1):
			spoken[word] = spoken.get(word, 0) + 1
		var code := "%s-%s" % [words[1].left(3), words[3].left(3)]
		routes[code] = routes.get(code, 0) + 1
	var lines := PackedStringArray()
	for code in routes:
		lines.append("%-9s%6d" % [code, routes[code]])
	var board := "\n".join(lines)
	return [spoken.size(), spoken.get("DELAYED", 0), spoken.get("DOVER", 0), routes.size(), board.length()]

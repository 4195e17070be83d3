enum Result { OPENED, TYPO, MISSING, WRONG_CODE }


class Locker:
	var code: int
	var visits := 0

	func _init(p_code: int) -> void:
		code = p_code

	func open(guess: int) -> bool:
		if guess != code:
			return false
		visits += 1
		return true


static func enter(entry: String, lockers: Dictionary[String, Locker]) -> Result:
	var parts := entry.split("-", true, 1)
	if parts.size() < 2 or not parts[1].is_valid_int():
		return Result.TYPO
	var locker: Locker = lockers.get(parts[0])
	if locker == null:
		return Result.MISSING
	return Result.OPENED if locker.open(parts[1].to_int()) else Result.WRONG_CODE


static func run(size: int) -> Array[int]:
	var lockers: Dictionary[String, Locker] = {}
	var entries: Array[String] = []
	for row in "ABC":
		for n in 6:
			lockers["%s%d" % [row, n]] = Locker.new(100 + n * 37)
			entries.append("%s%d-%d" % [row, n, 100 + n * 37])
	entries.append_array(["A1-999", "D2-174", "B3-oops", "C4", "B0-101"])
	var typos := 0
	var missing := 0
	var wrong := 0
	var opened := 0
	var beeps := 0
	for turn in size:
		match enter(entries[turn * 7 % entries.size()], lockers):
			Result.OPENED:
				opened += 1
			Result.TYPO:
				typos += 1
			Result.MISSING:
				missing += 1
			Result.WRONG_CODE:
				wrong += 1
		beeps += 1
	return [typos, missing, wrong, opened, beeps, lockers["B2"].visits]

const MASTS := 9
const TIPS_KEPT := 10


class Skyport:
	## Binary min-heap of (free at, mast).
	var masts: Array[Vector2i] = []
	## Binary min-heap.
	var best_tips: Array[int] = []

	func _init() -> void:
		for mast in MASTS:
			masts.append(Vector2i(0, mast))

	func moor(arrival: int, cargo: int) -> int:
		var first := _pop_mast()
		var start := maxi(arrival, first.x)
		_push_mast(Vector2i(start + cargo + first.y % 3, first.y))
		return start - arrival

	func record_tip(tip: int) -> void:
		var count := best_tips.size()
		if count < TIPS_KEPT:
			best_tips.append(tip)
			var i := count
			while i > 0:
				var parent := (i - 1) >> 1
				if best_tips[parent] <= tip:
					break
				best_tips[i] = best_tips[parent]
				i = parent
			best_tips[i] = tip
		elif tip > best_tips[0]:
			var i := 0
			var child := 1
			while child < count:
				if child + 1 < count and best_tips[child + 1] < best_tips[child]:
					child += 1
				if tip <= best_tips[child]:
					break
				best_tips[i] = best_tips[child]
				i = child
				child = 2 * i + 1
			best_tips[i] = tip

	func tip_total() -> int:
		var total := 0
		for tip in best_tips:
			total += tip
		return total

	func _push_mast(entry: Vector2i) -> void:
		var i := masts.size()
		masts.append(entry)
		while i > 0:
			var parent := (i - 1) >> 1
			if masts[parent] <= entry:
				break
			masts[i] = masts[parent]
			i = parent
		masts[i] = entry

	func _pop_mast() -> Vector2i:
		var top := masts[0]
		var last: Vector2i = masts.pop_back()
		var count := masts.size()
		if count > 0:
			var i := 0
			var child := 1
			while child < count:
				if child + 1 < count and masts[child + 1] < masts[child]:
					child += 1
				if last <= masts[child]:
					break
				masts[i] = masts[child]
				i = child
				child = 2 * i + 1
			masts[i] = last
		return top


static func run(size: int) -> int:
	var port := Skyport.new()
	var clock := 0
	var total := 0
	for ship in size:
		clock += ship * 7 % 5
		var cargo := 4 + ship * 13 % 25
		var wait := port.moor(clock, cargo)
		port.record_tip(cargo * (ship % 11 + 1) - wait)
		total += wait
		if ship % 50 == 49:
			total += port.tip_total()
			port.best_tips.clear()
	return total + port.tip_total()

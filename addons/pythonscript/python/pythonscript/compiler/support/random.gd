## random.Random: the Mersenne Twister, giving CPython's numbers from the same seed.

const Py = preload("core.gd")
const PyNumbers = preload("numbers.gd")
const LaterDraws = preload("draws.gd")
const LaterNumbers = preload("numbers.gd")
const MASK := 0xFFFFFFFF

static var _shared: RefCounted

var _words := PackedInt64Array()
var _at := 624
var _spare: Variant
## Stands in until the state is set or read, since until then nothing can tell where the numbers come from.
var _engine: RandomNumberGenerator


func _init(value: Variant = null, is_shared := false) -> void:
	if is_shared:
		_engine = RandomNumberGenerator.new()
	else:
		seed_(value)


## The generator behind the module's own functions.
static func shared() -> RefCounted:
	if not _shared:
		_shared = new(null, true)
	return _shared


func _fail(message: String, kind := "ValueError") -> int:
	Py.fail(kind, message)
	return 0


func seed_(value: Variant = null) -> void:
	if value == null:
		var entropy := RandomNumberGenerator.new()
		value = entropy.randi() << 31 ^ entropy.randi()
	elif not (value is int or value is bool):
		value = _fail("a seed must be an int", "TypeError")
	var n := absi(int(value))
	var key := [n & MASK, n >> 32 & MASK] if n >> 32 else [n]
	_words = PackedInt64Array([19650218])
	for k in 623:
		_words.append((1812433253 * (_words[k] ^ _words[k] >> 30) + k + 1) & MASK)
	var i := 1
	for k in 1247:
		var mixed := _words[i - 1] ^ _words[i - 1] >> 30
		var j := k % key.size()
		_words[i] = ((_words[i] ^ mixed * 1664525) + key[j] + j if k < 624 else (_words[i] ^ mixed * 1566083941) - i) & MASK
		i += 1
		if i == 624:
			_words[0] = _words[623]
			i = 1
	_words[0] = 0x80000000
	_at = 624
	_spare = null
	_engine = null


func getstate() -> Array:
	if _engine:
		seed_()
	return Py.tuple([3, Py.tuple(Array(_words) + [_at]), _spare])


func setstate(state: Array) -> void:
	_words = PackedInt64Array(state[1].slice(0, 624))
	_at = state[1][624]
	_spare = state[2]
	_engine = null


func _next() -> int:
	if _at == 624:
		if _engine:
			return _engine.randi()
		_at = 0
		for i in 624:
			var x := _words[i] & 0x80000000 | _words[i - 623] & 0x7FFFFFFF
			_words[i] = _words[i - 227] ^ x >> 1 ^ (x & 1) * 0x9908B0DF
	var y := _words[_at]
	_at += 1
	y ^= y >> 11
	y ^= y << 7 & 0x9D2C5680
	y ^= y << 15 & 0xEFC60000
	return y ^ y >> 18


func random() -> float:
	return ((_next() >> 5) * 67108864.0 + (_next() >> 6)) / (1 << 53)


func getrandbits(k: int) -> int:
	if k <= 0 or k > 63:
		return _fail("getrandbits() takes 0 to 63 bits") if k else 0
	return _next() >> 32 - k if k <= 32 else _next() | _next() >> 64 - k << 32


func _below(n: int) -> int:
	var drawn := n
	if n <= MASK >> 1:
		var scale := nearest_po2(n + 1)  # It keeps as many of the top bits as `n` has.
		while drawn >= n:
			drawn = _next() * scale >> 32
	while drawn >= n:
		drawn = getrandbits(LaterNumbers.bit_length(n))
	return drawn


func randrange(start: int, stop: Variant = null, step := 1) -> int:
	if stop == null:
		return _below(start) if start > 0 else randrange(0, start)
	var n: int = stop - start if step == 1 else -LaterNumbers.floordiv(start - stop, step) if step else 0
	return start + step * _below(n) if n > 0 else _fail("empty range for randrange()")


func randint(a: int, b: int) -> int:
	return a + _below(b - a + 1) if b - a + 1 > 0 else randrange(a, b + 1)


func choice(items: Variant) -> Variant:
	if items is Object and items.size:
		return items.__getitem__(_below(items.size))
	if items is not Object and len(items):
		return items[_below(len(items))]
	_fail("Cannot choose from an empty sequence", "IndexError")
	return null


func choices(items: Variant, weights: Variant = null, cum_weights: Variant = null, k := 1) -> Array:
	return LaterDraws.choices(self, items, weights, cum_weights, k)


func shuffle(items: Array) -> void:
	for i in range(items.size() - 1, 0, -1):
		var j := _below(i + 1)
		var held: Variant = items[i]
		items[i] = items[j]
		items[j] = held


func sample(items: Variant, k: int) -> Array:
	return LaterDraws.sample(self, items, k)


func uniform(a: float, b: float) -> float:
	return a + (b - a) * random()


func triangular(low: Variant = 0.0, high: Variant = 1.0, mode: Variant = null) -> Variant:
	return LaterDraws.triangular(random(), low, high, mode)


func gauss(mu := 0.0, sigma := 1.0) -> float:
	var z: Variant = _spare
	_spare = null
	if z == null:
		var angle := random() * TAU
		var radius := sqrt(-2 * log(1 - random()))
		z = cos(angle) * radius
		_spare = sin(angle) * radius
	return mu + z * sigma


func normalvariate(mu := 0.0, sigma := 1.0) -> float:
	var u := random()
	var v := 1 - random()
	var z := 4 * exp(-0.5) / sqrt(2) * (u - 0.5) / v
	return mu + z * sigma if z * z / 4 <= -log(v) else normalvariate(mu, sigma)


func expovariate(lambd: float) -> float:
	return PyNumbers.fdiv(-log(1 - random()), lambd)

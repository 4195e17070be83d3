## Flag and IntFlag. `names` has the name of each member by its value, in the order of their definition.

const Py = preload("core.gd")


static func mask(names: Dictionary) -> int:
	return names.keys().reduce(func(all, value): return all | value, 0)


static func contains(value: int, part: int) -> bool:
	return value & part == part


static func size(value: int) -> int:
	return String.num_uint64(value, 2).count("1")


## The values of the one-bit members that it holds.
static func parts(value: int, names: Dictionary) -> Array:
	return names.keys().filter(func(bit): return bit & value and not bit & (bit - 1))


## A negative value counts down from the first power of two that is above both it and every member.
static func positive(value: int, names: Dictionary) -> int:
	if value >= 0:
		return value
	return value + nearest_po2(maxi(mask(names) + 1, -value + int(-value > nearest_po2(mask(names) + 1))))


## The one object of the class that has this value. `made` holds those that exist.
static func member(value: int, names: Dictionary, made: Dictionary, cls: Variant) -> Variant:
	if value < 0:
		value = positive(value, names)
	if value not in made:
		if value & ~mask(names):
			return Py.failed("ValueError", "invalid value %d" % value)
		made[value] = cls.new()
		made[value].value = value
		made[value].name = name_of(value, names)
	return made[value]


static func name_of(value: int, names: Dictionary) -> Variant:
	var words := parts(value, names).map(func(bit): return names[bit])
	if value in names or not words:
		return names.get(value)
	var unknown := value & ~mask(names)
	return "|".join(words + [str(unknown)] if unknown else words)


static func text(value: int, names: Dictionary, cls: String) -> String:
	return "%s.%s" % [cls, name_of(value, names)] if name_of(value, names) else "%s(%d)" % [cls, value]


static func repr(value: int, names: Dictionary, cls: String) -> String:
	return "<%s: %d>" % [text(value, names, cls) if name_of(value, names) else cls, value]

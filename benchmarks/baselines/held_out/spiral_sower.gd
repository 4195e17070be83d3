static func is_fertile(plot: Vector2i, season: int) -> bool:
	return (plot.x * 3 + plot.y * 5 + season) % 7 > 1


static func sow(centre: Vector2i, season: int, seeds: int) -> int:
	var harvest := 0
	var plot := centre
	var direction := Vector2i.RIGHT
	var length := 1
	while true:
		for side in 2:
			for i in length:
				if is_fertile(plot, season):
					var needed := 1 + (plot.x + plot.y) % 3
					if needed > seeds:
						return harvest
					seeds -= needed
					var offset := (plot - centre).abs()
					harvest += needed * (offset.x + offset.y)
				plot += direction
			direction = Vector2i(-direction.y, direction.x)
		length += 1
	return harvest


static func run(size: int) -> int:
	var total := 0
	for season in size:
		total += sow(Vector2i(20 + season % 9, 20 + season % 4), season, 100 + season % 30)
	return total

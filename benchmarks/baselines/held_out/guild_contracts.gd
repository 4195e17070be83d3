enum Rank { COPPER, SILVER, GOLD }
enum Job { HUNT, ESCORT, GATHER, RESCUE }


class Contract:
	var number: int
	var job: Job
	var rank: Rank
	var reward: int
	var days: int

	func _init(p_number: int, p_job: Job, p_rank: Rank, p_reward: int, p_days: int) -> void:
		number = p_number
		job = p_job
		rank = p_rank
		reward = p_reward
		days = p_days


static func post_board(week: int) -> Array[Contract]:
	var board: Array[Contract] = []
	for i in 18:
		board.append(Contract.new(i, ((i + week) % 4) as Job, (i % 3) as Rank, 20 + (i * 37 + week * 11) % 90, 1 + (i * 3 + week) % 7))
	return board


static func pays_better(a: Contract, b: Contract) -> bool:
	if a.reward != b.reward:
		return a.reward > b.reward
	if a.days != b.days:
		return a.days < b.days
	return a.number < b.number


static func plan_week(board: Array[Contract], rank: Rank, disliked: Job) -> int:
	var allowed: Array[Contract] = []
	for c in board:
		if c.rank <= rank and c.job != disliked:
			allowed.append(c)
	var quickest := allowed[0]
	var fame := 0
	var best_rate := -INF
	for c in allowed:
		if c.days < quickest.days:
			quickest = c
		if c.job == Job.RESCUE:
			var rate := float(c.reward) / c.days
			if rate > best_rate:
				best_rate = rate
				fame = c.number
	allowed.sort_custom(pays_better)
	var total := quickest.number + fame
	for i in mini(3, allowed.size()):
		total += allowed[i].reward * allowed[i].days
	return total


static func run(size: int) -> int:
	var total := 0
	for week in size:
		var board := post_board(week)
		for rank: Rank in Rank.values():
			total += plan_week(board, rank, Job.ESCORT if week % 2 == 1 else Job.GATHER)
	return total

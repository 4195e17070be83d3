@warning_ignore_start("integer_division")


static func primes_below(limit: int) -> Array[int]:
	var is_prime: Array[bool] = []
	is_prime.resize(limit)
	is_prime.fill(true)
	is_prime[0] = false
	is_prime[1] = false
	for number in range(2, int(sqrt(limit)) + 1):
		if is_prime[number]:
			for multiple in range(number * number, limit, number):
				is_prime[multiple] = false
	var primes: Array[int] = []
	for number in limit:
		if is_prime[number]:
			primes.append(number)
	return primes


static func digit_sum(number: int) -> int:
	var total := 0
	while number > 0:
		total += number % 10
		number /= 10
	return total


static func collatz_length(number: int) -> int:
	var steps := 0
	while number != 1:
		number = number / 2 if number % 2 == 0 else 3 * number + 1
		steps += 1
	return steps


static func run(size: int) -> Array[int]:
	var primes := primes_below(size)
	var twins := 0
	for index in range(1, primes.size()):
		if primes[index] - primes[index - 1] == 2:
			twins += 1
	var digits := 0
	for prime in primes:
		digits += digit_sum(prime)
	var longest := 0
	for number in range(1, size / 20):
		longest = maxi(longest, collatz_length(number))
	return [primes.size(), twins, digits, longest]

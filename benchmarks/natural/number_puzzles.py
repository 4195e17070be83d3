"""Primes, digit sums and Collatz chains below `size`."""


def primes_below(limit: int) -> list[int]:
    is_prime = [True] * limit
    is_prime[0] = is_prime[1] = False
    for number in range(2, int(limit**0.5) + 1):
        if is_prime[number]:
            for multiple in range(number * number, limit, number):
                is_prime[multiple] = False
    return [number for number, prime in enumerate(is_prime) if prime]


def digit_sum(number: int) -> int:
    total = 0
    while number > 0:
        number, digit = divmod(number, 10)
        total += digit
    return total


def collatz_length(number: int) -> int:
    steps = 0
    while number != 1:
        number = number // 2 if number % 2 == 0 else 3 * number + 1
        steps += 1
    return steps


def run(size: int) -> list[int]:
    primes = primes_below(size)
    twins = sum(1 for a, b in zip(primes, primes[1:], strict=False) if b - a == 2)
    digits = sum(digit_sum(prime) for prime in primes)
    longest = max(collatz_length(number) for number in range(1, size // 20))
    return [len(primes), twins, digits, longest]

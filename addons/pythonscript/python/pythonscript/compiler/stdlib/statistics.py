"""The averages and spreads of `statistics`.

CPython works in exact fractions. Here such a number is a list of floats, which stands for their sum.
"""

import math
from collections.abc import Iterable
from typing import Any


def mean(data: Iterable[Any]) -> Any:
    values = list(data)
    count = len(values)
    if not count:
        raise StatisticsError("mean requires at least one data point")
    if all(isinstance(value, int) for value in values):
        total = sum([int(value) for value in values])
        return total // count if total % count == 0 else total / count
    # CPython divides the exact sum. Adding what the first division lost rounds the same way.
    rough = math.fsum(values) / count
    return rough + math.fsum(values + [-rough] * count) / count if math.isfinite(rough) else rough


def fmean(data: Iterable[float], weights: Iterable[float] | None = None) -> float:
    values = list(data)
    if not values:
        raise StatisticsError("fmean requires at least one data point")
    if weights is None:
        return math.fsum(values) / len(values)
    shares = list(weights)
    if len(shares) != len(values):
        raise StatisticsError("data and weights must be the same length")
    total = math.fsum(shares)
    if not total:
        raise StatisticsError("sum of weights must be non-zero")
    return math.fsum([values[at] * shares[at] for at in range(len(values))]) / total


def geometric_mean(data: Iterable[float]) -> float:
    values = list(data)
    if not values or min(values) <= 0:
        raise StatisticsError("geometric mean requires a non-empty dataset containing positive numbers")
    return math.exp(fmean([math.log(value) for value in values]))


def harmonic_mean(data: Iterable[Any]) -> Any:
    values = list(data)
    if not values:
        raise StatisticsError("harmonic_mean requires at least one data point")
    for value in values:
        if value < 0:
            raise StatisticsError("harmonic mean does not support negative values")
        if value == 0 and len(values) > 1:
            return 0
    if len(values) == 1:
        return values[0]
    return math.fsum(_ratio([float(len(values))], [1 / float(value) for value in values]))


def median(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    half = len(values) // 2
    return values[half] if len(values) % 2 else (values[half - 1] + values[half]) / 2


def median_low(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    return values[(len(values) - 1) // 2]


def median_high(data: Iterable[Any]) -> Any:
    values = _in_order(data)
    return values[len(values) // 2]


def mode(data: Iterable[Any]) -> Any:
    modes = multimode(data)
    if not modes:
        raise StatisticsError("no mode for empty data")
    return modes[0]


def multimode(data: Iterable[Any]) -> list[Any]:
    counts: dict[Any, int] = {}
    for value in data:
        counts[value] = counts.get(value, 0) + 1
    most = max(counts.values(), default=0)
    return [value for value, count in counts.items() if count == most]


def variance(data: Iterable[Any]) -> Any:
    return _variance(list(data), 1, "variance requires at least two data points")


def pvariance(data: Iterable[Any]) -> Any:
    return _variance(list(data), 0, "pvariance requires at least one data point")


def stdev(data: Iterable[Any]) -> float:
    return _root(_spread(list(data), 1, "stdev requires at least two data points"))


def pstdev(data: Iterable[Any]) -> float:
    return _root(_spread(list(data), 0, "pstdev requires at least one data point"))


def _variance(values: list[Any], spare: int, problem: str) -> Any:
    spread = _spread(values, spare, problem)
    total = math.fsum(spread)
    is_whole = total % 1 == 0 and abs(math.fsum([*spread, -total])) < 1e-12
    return int(total) if is_whole and all(isinstance(value, int) for value in values) else total


def _spread(values: list[Any], spare: int, problem: str) -> list[float]:
    count = len(values)
    if count <= spare:
        raise StatisticsError(problem)
    numbers = [float(value) for value in values]
    total = _shortened(numbers)
    squares = _shortened([part for each in numbers for part in _product([each], [each])])
    excess = _product(squares, [float(count)]) + _product(total, [-part for part in total])
    return _ratio(excess, [float(count * (count - spare))])


def _root(square: list[float]) -> float:
    rough = math.sqrt(max(math.fsum(square), 0.0))
    return rough + math.fsum(square + _product([rough], [-rough])) / (2 * rough) if rough else rough


def _shortened(number: list[float]) -> list[float]:
    parts: list[float] = []
    while len(parts) < 8 and (rest := math.fsum(number + [-part for part in parts])):
        parts.append(rest)
    return parts


def _halves(value: float) -> list[float]:
    """Two floats of 26 bits each, so that the product of two such is exact."""
    scaled = value * (2**27 + 1)
    high = scaled - (scaled - value)
    return [high, value - high]


def _product(left: list[float], right: list[float]) -> list[float]:
    return [a * b for x in left for a in _halves(x) for y in right for b in _halves(y)]


def _ratio(top: list[float], bottom: list[float]) -> list[float]:
    rough = math.fsum(top) / math.fsum(bottom)
    return [rough, math.fsum(top + _product([-rough], _shortened(bottom))) / math.fsum(bottom)]


def _in_order(data: Iterable[Any]) -> list[Any]:
    values = sorted(data)
    if not values:
        raise StatisticsError("no median for empty data")
    return values


class StatisticsError(ValueError):
    pass

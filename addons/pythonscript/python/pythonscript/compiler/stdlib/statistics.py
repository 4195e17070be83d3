"""The averages of `statistics`."""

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


def _in_order(data: Iterable[Any]) -> list[Any]:
    values = sorted(data)
    if not values:
        raise StatisticsError("no median for empty data")
    return values


class StatisticsError(ValueError):
    pass

"""A run of choices packed into one whole number, each taking only the room that it needs.

It is a number in mixed radix. An option with a greater weight has more of its digit's values, and
the spare ones carry the next choices, so a likely option costs less than a bit.
"""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


class Writer:
    def __init__(self) -> None:
        self._digits: list[tuple[int, int, int]] = []  # first value, weight and radix

    def number(self, value: int, below: int) -> None:
        if not 0 <= value < below:
            raise ValueError(f"{value} is not a whole number below {below}")
        self._digits.append((value, 1, below))

    def choice(self, chosen: T, weights: Mapping[T, int]) -> None:
        before = list(weights.values())[: list(weights).index(chosen)]
        self._digits.append((sum(before), weights[chosen], sum(weights.values())))

    def packed(self) -> int:
        whole = 0
        for first, weight, radix in reversed(self._digits):
            whole = whole // weight * radix + first + whole % weight
        return whole


class Reader:
    """Any number reads as some run of choices. Once it is used up, each is the first option."""

    def __init__(self, packed: int) -> None:
        self._rest = packed

    @property
    def used_up(self) -> bool:
        return not self._rest

    def number(self, below: int) -> int:
        self._rest, value = divmod(self._rest, below)
        return value

    def choice(self, weights: Mapping[T, int]) -> T:
        value = self.number(sum(weights.values()))
        options = iter(weights)
        while value >= weights[option := next(options)]:
            value -= weights[option]
        self._rest = self._rest * weights[option] + value
        return option

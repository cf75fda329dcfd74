"""A list that is shown a page at a time."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Generic, TypeVar

from game.language import grouped, tr
from game.ui.widgets.controls import Control, turners

T = TypeVar("T")


@dataclass
class Pager(Generic[T]):
    size: int
    turned: Callable[[], object]
    items: Sequence[T] = ()
    page: int = 0

    @property
    def pages(self) -> int:
        return max(1, ceil(len(self.items) / self.size))

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.page * self.size : (self.page + 1) * self.size]

    @property
    def place(self) -> str:
        return tr("Page {page} of {pages}", page=grouped(self.page + 1), pages=grouped(self.pages))

    def fill(self, items: Sequence[T]) -> None:
        """The page stays, as far as the new list reaches."""
        self.items = items
        self.page = min(self.page, self.pages - 1)

    def can_turn(self, step: int) -> bool:
        return 0 <= self.page + step < self.pages

    def turn(self, step: int) -> None:
        self.page = max(0, min(self.pages - 1, self.page + step))
        self.turned()

    def arrows(self, back: str, on: str, what: str = "page") -> list[Control]:
        return turners(what, (back, on), self.turn, self.can_turn)

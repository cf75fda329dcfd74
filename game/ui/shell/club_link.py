"""Keeps the window in step with the clubhouse client, which is loaded after the first frame."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from game.jobs import Job
from game.play.players import Players
from game.play.session import Session
from game.ui.shell.base_scene import BaseScene

if TYPE_CHECKING:
    from game.clubhouse.client import Clubhouse
    from game.clubhouse.game_sync import Conflict


class _Awaited(NamedTuple):
    action: Job[Any]
    asker: BaseScene
    then: Callable[[], None]


class ClubLink:
    def __init__(
        self,
        session: Session,
        players: Players,
        arrived: Callable[[], None],
        timer: Callable[[], float],
    ) -> None:
        self._arguments = session, players, arrived
        self._timer = timer
        self._client: Clubhouse | None = None
        self._open_slot: str | None = None
        self._awaited: list[_Awaited] = []

    @property
    def client(self) -> "Clubhouse":
        if self._client is None:
            from game.clubhouse.client import Clubhouse

            self._client = Clubhouse(*self._arguments, timer=self._timer)
        return self._client

    @property
    def busy(self) -> bool:
        return bool(self._client and self._client.busy)

    @property
    def status(self) -> str:
        return self._client.status if self._client else ""

    def conflict_in(self, slot: str) -> "Conflict | None":
        conflicts = self._client.conflicts if self._client else []
        return next((each for each in conflicts if each.slot == slot), None)

    def when_done(self, action: Job[Any], asker: BaseScene, then: Callable[[], None]) -> None:
        """`then` waits until `asker` is in front or, if that has closed, no table is open."""
        self._awaited.append(_Awaited(action, asker, then))

    def poll(self, scenes: Sequence[BaseScene]) -> bool:
        """Do a little of the client's work, and say whether a screen may have changed."""
        front, client = scenes[-1], self.client
        open_slot = next(filter(None, (scene.slot for scene in scenes)), None)
        if open_slot != self._open_slot:
            self._open_slot = open_slot
            client.hurry()
        changed = client.poll()
        if changed and front.slot and (conflict := self.conflict_in(front.slot)):
            front.on_conflict(conflict)
        for awaited in self._awaited:
            asking = awaited.asker in scenes
            welcome = front is awaited.asker if asking else open_slot is None
            if welcome and not awaited.action.running:
                self._awaited.remove(awaited)
                awaited.then()
                return True
        return changed

    def hurry(self) -> None:
        if self._client:
            self._client.hurry()

    def close(self) -> None:
        if self._client:
            self._client.close()

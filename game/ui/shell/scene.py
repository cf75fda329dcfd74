"""The base class of every screen: a `BaseScene` that has the whole `App`, and jobs of its own."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.jobs import Job
from game.language import tr
from game.ui.devices.commands import Command
from game.ui.shell.app import App
from game.ui.shell.base_scene import BaseScene
from game.ui.widgets.controls import Button, Look, button
from game.work import Work

T = TypeVar("T")


class Scene(BaseScene):
    app: App

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._jobs: list[Job[Any]] = []

    def back_label(self) -> str:
        return tr("Menu") if self.app.scenes[1] is self else tr("Back")

    def back_button(self, label: str = "", look: Look = Look.PAPER) -> Button:
        return button("back", label or self.back_label(), self.back, Command.BACK, look)

    def close(self) -> None:
        for job in self._jobs:
            job.cancel()

    def start(
        self, work: Work[T], then: Callable[[T], None] | None = None, *, spare_time: bool = False
    ) -> Job[T]:
        """Run a job that ends with this scene, so a late answer can reach no other."""
        job = self.app.jobs.start(work, then, spare_time=spare_time)
        self._jobs = [*(earlier for earlier in self._jobs if earlier.running), job]
        return job

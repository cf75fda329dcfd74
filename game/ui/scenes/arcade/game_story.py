"""A finished Arcade game in words: its verdict, its standing and its near miss."""

from collections.abc import Sequence

from game.career.arcade import TABLE_PLACES, ArcadeRecord, Feats, HighScore
from game.career.collection import GOALS, Collection, game_figures
from game.engine.arcade import LIFE_POINTS
from game.language import grouped, tr, trn
from game.ui.shell.trophies import milestone_name
from game.words import ordinal, points_text

_NEAR_MISS = 3  # lives
_NEARLY = 0.85  # of a score or of a trophy's goal


class GameStory:
    def __init__(self, record: ArcadeRecord) -> None:
        self.record, self.holes = record, record.holes()
        self.last = self.holes[-1]
        self._feats = record.feats or Feats.of(self.holes)

    @property
    def _ran_out(self) -> bool:
        return self.last.position.is_over and self.last.lives_after < 0

    def verdict(self) -> str:
        return tr("All nine holes!") if self.last.wins else tr("Game over")

    def detail(self) -> str:
        last = self.last
        if last.wins and not last.lives_after:
            return tr("You had no life to spare.")
        if last.wins:
            return trn(
                "{n} life left adds {points} points.",
                "{n} lives left add {points} points.",
                last.lives_after,
                points=grouped(last.lives_after * LIFE_POINTS),
            )
        if self._ran_out:
            return tr("Out of lives on hole {hole}.", hole=last.number)
        return tr("Given up on hole {hole}.", hole=last.number)

    def facts(self) -> str:
        clears = trn("{n} hole cleared", "{n} holes cleared", self._feats.clears)
        run = tr("Longest run: {cards}", cards=self._feats.longest_run)
        return f"{clears} · {run}" if self._feats.clears else run

    def name(self) -> str:
        return tr("Arcade {number}", number=self.record.number)

    def standing(self, place: int | None, scores: Sequence[HighScore], fresh: bool) -> str:
        if self.record.known:
            return tr("Known deal, no high score")
        if place == 1 and fresh:
            return tr("New high score!")
        if place:
            return tr("Your place: {place}", place=ordinal(place))
        if len(scores) == TABLE_PLACES:
            return tr("Beat {points} to get on the list", points=grouped(scores[-1].record.points))
        return tr("High scores")

    def near_miss(self, scores: Sequence[HighScore], collection: Collection) -> str:
        """Of survival, or else the high score, or else a trophy. Empty if none was near."""
        record, short = self.record, -self.last.lives_after
        if self._ran_out and short <= _NEAR_MISS:
            return trn(
                "So close! With {n} more life you would have survived hole {hole}.",
                "So close! With {n} more lives you would have survived hole {hole}.",
                short,
                hole=self.last.number,
            )
        if record.known:
            return ""
        best = scores[0].record.points if scores else 0
        if _NEARLY * best <= record.points < best:
            gap = points_text(best - record.points)
            return tr("So close! The high score was only {points} away.", points=gap)
        for trophy, reached in game_figures(record, self._feats).items() if record.tees else ():
            if trophy not in collection.won and reached >= _NEARLY * GOALS[trophy]:
                return tr(
                    "So close to the trophy “{trophy}”! You reached {n}.",
                    trophy=milestone_name(trophy),
                    n=grouped(reached),
                )
        return ""

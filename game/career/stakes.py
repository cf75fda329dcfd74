"""What is at stake in a round or a match, in one short line."""

from collections.abc import Sequence
from typing import NamedTuple

from game.career.matches import HoleScores, MatchResult, Medal, Standing
from game.career.tournaments import RivalScores, Row, best_rival, own_row, standings
from game.engine.deals import COLUMN_CARDS, DECK_CARDS
from game.engine.round import HOLES
from game.language import N_, tr, trn
from game.words import dotted, ordinal, score_text

# Translators: medals.
_METALS = (N_("Bronze"), N_("Silver"), N_("Gold"))
_MEDALS = (N_("Bronze medal"), N_("Silver medal"), N_("Gold medal"))
_FAIR_ASK = -2  # a lower score is seldom made, so it is no goal while there is another


class Target(NamedTuple):
    """A score on the last hole that earns a place."""

    score: int
    place: int = 1

    @property
    def on_course(self) -> bool:
        """Whether playing cards counts down to it."""
        return 0 <= self.score < COLUMN_CARDS

    def reached(self, cards_left: int) -> bool:
        return cards_left <= self.score

    def words(self, cards_left: int) -> str:
        to_go = cards_left - self.score
        if self.place == 1:
            if self.reached(cards_left):
                # Translators: on the last hole, so few cards are left that the round is won.
                return tr("Enough to win!")
            return trn("{n} more card to win", "{n} more cards to win", to_go)
        prize = ordinal(self.place)
        if self.reached(cards_left):
            return prize
        # Translators: cards still to be played for a place.
        return dotted(prize, trn("{n} more card", "{n} more cards", to_go))


def standing_words(standing: Standing) -> str:
    """The state of a match, or its result."""
    up, left = standing.up, standing.to_play
    if standing.is_over:
        return _margin(standing)
    if not up:
        return trn("Level with {n} to play", "Level with {n} to play", left)
    if up > 0:
        # Translators: in a match, the player has won {holes} more holes than the host.
        return trn("{holes} up with {n} to play", "{holes} up with {n} to play", left, holes=up)
    return trn("{holes} down with {n} to play", "{holes} down with {n} to play", left, holes=-up)


def hole_winner(hole: HoleScores, host: str) -> str:
    return winner_words(hole.lead, host)


def winner_words(lead: int, other: str) -> str:
    if lead > 0:
        return tr("You win the hole")
    return tr("{name} wins the hole", name=other) if lead else tr("The hole is tied")


def result_words(match: MatchResult) -> str:
    return tr("Match given up") if match.given_up else _margin(match.standing)


def _margin(standing: Standing) -> str:
    holes = abs(standing.up)
    if standing.won and holes:
        return trn("Won by {n} hole", "Won by {n} holes", holes)
    if holes:
        return trn("Lost by {n} hole", "Lost by {n} holes", holes)
    if not standing.strokes_ahead:
        return tr("Won: a tie goes to you")
    return tr("Won on total score") if standing.won else tr("Lost on total score")


def metal_name(medal: Medal) -> str:
    return tr(_METALS[medal - 1])


def medal_name(medal: Medal) -> str:
    return tr(_MEDALS[medal - 1])


def standing_line(rows: Sequence[Row]) -> str:
    own, rival = own_row(rows), best_rival(rows)
    gap = abs(own.total - rival.total)
    if not own.scores:
        return tr("All level, against seven computer rivals")
    if own.place > 1:
        place = ordinal(own.place)
        if len(own.scores) == HOLES:
            return tr("{place}, {n} behind the winner", place=place, n=gap)
        return tr("{place}, {n} behind the leader", place=place, n=gap)
    return tr("1st, {n} ahead", n=gap) if gap else tr("Level in 1st place")


def finish_line(place: int) -> str:
    return tr("You win!") if place == 1 else tr("You finish {place}", place=ordinal(place))


def last_hole_line(
    scores: Sequence[int], rivals: Sequence[RivalScores], deck: int = DECK_CARDS
) -> str:
    """The place after eight holes, and what to play for now that the rivals have finished."""
    goal = last_hole_goal(scores, rivals, deck)
    words = _goal_words(goal) if goal else tr("A win is out of reach")
    return f"{ordinal(own_row(standings(scores, rivals)).place)} · {words}"


def last_hole_goal(
    scores: Sequence[int], rivals: Sequence[RivalScores], deck: int = DECK_CARDS
) -> Target | None:
    """The best place within reach, or else the player's own. Never a lower one."""
    place = own_row(standings(scores, rivals)).place
    needs = sorted(sum(rival.scores) - sum(scores) for rival in rivals)
    goals = [Target(need, needs.index(need) + 1) for need in needs if need >= -deck]
    goals = [goal for goal in goals if goal.place <= place]
    return next((goal for goal in goals if goal.score >= _FAIR_ASK), goals[-1] if goals else None)


def _goal_words(goal: Target) -> str:
    need = goal.score
    if goal.place > 1:
        place = ordinal(goal.place)
        if need > 0:
            return tr("Leave {n} or fewer for {place}", n=min(need, COLUMN_CARDS), place=place)
        return tr("Score {score} or less for {place}", score=score_text(need), place=place)
    if need >= COLUMN_CARDS:
        return tr("Any score wins")
    if need > 0:
        # Translators: the number of cards left in the columns at the end of the hole.
        return tr("Leave {n} or fewer to win", n=need)
    if need == 0:
        return tr("Clear the columns to win")
    return tr("A win needs {score}", score=score_text(need))

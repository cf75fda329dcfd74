"""How the player stands against friends, in short lines that have room for any name."""

from collections.abc import Sequence

from game.career.friends import Cards, FriendResult
from game.career.played import Played
from game.career.power_words import tees_name
from game.career.tournaments import place_among
from game.language import grouped, short_date, tr
from game.modes.registry import MODES
from game.ui.drawing import theme
from game.ui.drawing.fonts import shortened
from game.words import dotted, ordinal, score_text, unusual_rules

_NAME_WIDTH = 90


def short_name(friend: FriendResult) -> str:
    return shortened(friend.called, theme.STRONG, _NAME_WIDTH)


def total_text(result: FriendResult | Played) -> str:
    return score_text(result.total) if result.total < 0 else grouped(result.total)


def their_score(friend: FriendResult) -> str:
    return tr("{name} scored {score}", name=short_name(friend), score=total_text(friend))


def standing_against(friend: FriendResult, scores: Sequence[int]) -> str:
    """After as many holes as the player has `scores` for."""
    rank = friend.cards.rank_of
    return lead_words(friend, rank(sum(friend.scores[: len(scores)])) - rank(sum(scores)))


def lead_words(friend: FriendResult, lead: int) -> str:
    name = short_name(friend)
    if lead > 0:
        return tr("{n} ahead of {name}", n=grouped(lead), name=name)
    if lead < 0:
        return tr("{n} behind {name}", n=grouped(-lead), name=name)
    return tr("Level with {name}", name=name)


def outcome(total: int, friends: Sequence[FriendResult]) -> str:
    """Of a finished game."""
    rank, name = friends[0].cards.rank_of, short_name(friends[0])
    if len(friends) > 1:
        place = place_among(rank(total), (rank(each.total) for each in friends))
        return tr("{place} of {n} among friends", place=ordinal(place), n=len(friends) + 1)
    if (lead := rank(friends[0].total) - rank(total)) > 0:
        return tr("You beat {name} by {n}", name=name, n=grouped(lead))
    if lead < 0:
        return tr("{name} wins by {n}", name=name, n=grouped(-lead))
    return tr("Level with {name}", name=name)


def manner(result: FriendResult | Played) -> str:
    if result.practice:
        return tr("Practice") if MODES[result.cards.mode].has_date else tr("Known deal")
    if result.cards.tees:
        return tr("Hole {hole}", hole=len(result.scores))
    return tr("With help") if result.aided else tr("Unaided")


def game_name(cards: Cards) -> str:
    mode = MODES[cards.mode]
    if mode.has_date:
        return f"{tr(mode.label)} · {short_date(cards.day)}"
    if cards.tees:
        return f"{mode.named(cards.number)} · {tees_name(cards.tees)}"
    return dotted(mode.named(cards.number), unusual_rules(cards.rules))

"""Arcade's table of the best games on this computer, and its milestones in words."""

from contextlib import suppress
from typing import NamedTuple

from game.career.arcade import BIG_SCORE, LONG_RUN, ArcadeRecord, HighScore, Milestone, high_scores
from game.engine.arcade import MOST_JOKERS
from game.files import StorageError
from game.formats.arcade import ARCADE_GAMES
from game.language import tr, trn
from game.storage.store import Store
from game.ui.shell.app import App
from game.words import points_text
from game.work import Work


class Scores(NamedTuple):
    table: list[HighScore]
    own: list[ArcadeRecord]  # every game of the one who is playing


def load_scores(app: App) -> Work[Scores]:
    own = yield from app.session.store.load_records(ARCADE_GAMES)
    games = {}
    for player in app.players.all():
        if player.number != app.player.number:
            # Whatever is wrong with someone's save, they are told when they next play.
            with suppress(StorageError), Store.reading(player.folder) as store:
                games[player.name] = yield from store.load_records(ARCADE_GAMES)
            yield
    return Scores(high_scores(games | {app.player.name: own}), own)


def milestone_name(milestone: Milestone) -> str:
    match milestone:
        case Milestone.FULL_HAND:
            return trn("Hold {n} joker", "Hold {n} jokers", MOST_JOKERS)
        case Milestone.LONG_RUN:
            return tr("Run of {cards}", cards=LONG_RUN)
        case Milestone.BIG_SCORE:
            return points_text(BIG_SCORE)
        case Milestone.ALL_NINE:
            return tr("All nine holes")

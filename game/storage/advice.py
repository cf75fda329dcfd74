"""Advice outlives the hole that it was given for: the same deal can be dealt again."""

from datetime import datetime, timedelta

from game.modes.game import Game
from game.modes.terms import Help
from game.storage.session import Session

# Not for ever: the tour's deals never change, and its crowns must stay within reach.
_ADVICE_LASTS = timedelta(days=1)


def note_advice(session: Session, deal: int) -> None:
    """The player is being shown something of the pro's about that deal."""
    session.store.set_note(f"advised/{deal}", session.now().isoformat())


def has_uncounted_advice(session: Session, game: Game) -> bool:
    """Whether the pro advised on this hole's deal elsewhere, during the game or just before it."""
    if game.hole.hints or not (game.terms.saved and game.allows(Help.HINT)):
        return False
    advised = session.store.note(f"advised/{game.hole.deal}")
    began = game.signed_holes[0].began if game.signed_holes else game.began
    return advised is not None and began - datetime.fromisoformat(advised) < _ADVICE_LASTS

"""How well a rival plays, in one division or for one medal."""

from typing import NamedTuple

from game.engine.deals import COLUMN_CARDS


class Skill(NamedTuple):
    sight: int = COLUMN_CARDS  # how many cards it looks ahead
    oversight: float = 0  # how often it draws without looking
    judgement: int = 0  # per cent: how far it weighs the whole table, rather than count cards
    orders: int = 0  # if any, it plays as the pro does, imagining this many orders of the deck
    seed: int = 0  # which orders
    opening: int = 0  # how many cards it clears in its own style before it turns to those orders

"""What a card scored and which clubs helped, in words and in the tags beneath the clubs."""

from typing import NamedTuple

from game.career.power_words import club_name, sentence
from game.engine.arcade import ArcadeHole
from game.engine.clubs import Club
from game.engine.powers import Power
from game.engine.referee import Fired, Moment, Score
from game.language import N_, grouped, tr
from game.ui.drawing import theme
from game.ui.drawing.theme import Colour
from game.words import labelled, points_text


class Paint(NamedTuple):
    """A club's tag has the colours of the number that it changes."""

    fill: Colour
    ink: Colour
    term: str = ""


# Translators: what one card is worth in Arcade, before it is multiplied. Keep it short.
WORTH = Paint("#bfe3fa", theme.INK, N_("worth"))
MULTIPLIER = Paint(theme.GOLD, theme.INK, N_("multiplier"))
# Translators: the third number of an Arcade card's score, from clubs such as "×4". Keep it short.
FACTOR = Paint(theme.BRICK, theme.CREAM, N_("bonus"))
_OTHER = Paint(theme.CREAM, theme.INK)


def sum_text(score: Score) -> str:
    terms = score if score.factor != 1 else score[:2]
    return f"{' × '.join(map(grouped, terms))} = {grouped(score.points)}"


def last_card(hole: ArcadeHole) -> Moment | None:
    """The latest moment at which a card scored."""
    moments = [hole.now] if hole.scored else hole.moments
    return next((each for each in reversed(moments) if each.score), None)


def fired_text(fired: tuple[Fired, ...]) -> str:
    """In words, as a tag says only by its colour which number it changed."""
    return " ".join(map(_part_text, fired))


def _part_text(fired: Fired) -> str:
    name, (tag, paint) = power_name(fired.power), tag_of(fired)
    if fired.power.ceiling:
        return labelled(name, sentence(fired.power))
    return labelled(name, f"{tr(paint.term)} {tag}.") if tag else f"{name}."


def scored_text(moment: Moment) -> str:
    """For speech: the points, and then why, if there is more to it than the run."""
    if not moment.score:
        return fired_text(moment.fired)
    why = f" {fired_text(moment.fired)} {sum_text(moment.score)}." if moment.fired else ""
    return f"{points_text(moment.score.points)}.{why}"


def power_name(power: Power) -> str:
    return club_name(power) if isinstance(power, Club) else getattr(power, "rival", "")


def tag_of(fired: Fired) -> tuple[str, Paint]:
    if fired.doubles:
        return "×2", MULTIPLIER
    if fired.factor != 1:
        return f"×{fired.factor}", FACTOR
    if fired.worth:
        return f"+{grouped(fired.worth)}", WORTH
    if fired.multiplier:
        return f"+{grouped(fired.multiplier)}", MULTIPLIER
    return "", _OTHER

"""How the player and the computer rivals appear: names, faces, styles in words, and speech."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.career.friends import FriendResult
from game.career.tournaments import Golfer, Row
from game.engine.cards import Card
from game.language import N_, tr
from game.play.players import Player
from game.settings import Settings
from game.ui.drawing import faces, theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point

SPEAKER_RADIUS, SPEECH_HEIGHT = 22, 72
PRO = "Magnus"
FRIENDS_SHOWN = 3  # the best of them, beside the rivals


class Character(NamedTuple):
    face: Card
    style: str


# Translators: from here on, each computer rival's way of playing.
CHARACTERS = {
    "Pip": Character(Card(11, "C"), N_("Grabs any card that fits.")),
    "Juno": Character(Card(11, "D"), N_("Counts the deck, and leaves cards that will fit it.")),
    "Rocco": Character(Card(11, "H"), N_("Loves to empty a column.")),
    "Archie": Character(Card(11, "S"), N_("Digs into the tallest column.")),
    "Agatha": Character(
        Card(12, "C"), N_("Hoards bridges: cards that others will need to be played on.")
    ),
    "Marina": Character(Card(12, "D"), N_("Lines cards up for a later run.")),
    "Rosa": Character(Card(12, "H"), N_("Gets rid of Aces and Kings first.")),
    "Vera": Character(Card(12, "S"), N_("Goes for the longest run.")),
    "Otto": Character(Card(13, "C"), N_("Weighs up the whole table before each run.")),
    "Hugo": Character(Card(13, "D"), N_("Works from left to right.")),
    "Bruno": Character(Card(13, "H"), N_("Goes after Jacks, Queens and Kings.")),
    "Magnus": Character(
        Card(13, "S"), N_("The pro: tries each run against many orders of the deck.")
    ),
}


def own_name(player: Player) -> str:
    # Translators: the player's own line on a leaderboard or a scorecard, until they have a name.
    return player.given_name or tr("You")


def name_of(row: Row, player: Player) -> str:
    return own_name(player) if row.name is None else row.name


def called(golfer: Golfer) -> str:
    return golfer.called if isinstance(golfer, FriendResult) else golfer


def style_of(name: str) -> str:
    return tr(CHARACTERS[name].style) if name in CHARACTERS else ""


def draw_golfer(
    canvas: Canvas, name: Golfer | None, centre: Point, radius: float, settings: Settings
) -> None:
    """None is the player. A rival from a later release has an empty ring."""
    if name is None:
        faces.draw_face(canvas, settings.face, centre, radius, theme.GOLD)
    elif isinstance(name, FriendResult):
        faces.draw_face(canvas, name.face, centre, radius)
    elif name in CHARACTERS:
        faces.draw_portrait(canvas, CHARACTERS[name].face, centre, radius, settings)
    else:
        canvas.disc(centre, radius, theme.FAIRWAY, theme.CREAM)


def golfer_pictures(
    names: Iterable[Golfer | None], radius: float, settings: Settings
) -> list[Callable[[Canvas], None]]:
    """For `prerender`."""
    face = partial(draw_golfer, centre=(0, 0), radius=radius, settings=settings)
    return [partial(face, name=name) for name in names]


def draw_speech(canvas: Canvas, box: Region, name: Golfer, words: str, settings: Settings) -> None:
    """A rival's face and what they have to say, or a friend's and the news of them."""
    canvas.box(box, theme.CREAM, 12)
    needed = text_width(called(name), theme.TAG)  # a friend's name may be longer than a rival's
    who, speech = box.inset(8, 4).columns(min(max(52, needed), 72), REST, gap=8)
    face, speaker = who.centred(who.w, 64).rows(REST, 16)
    draw_golfer(canvas, name, face.center, SPEAKER_RADIUS, settings)
    canvas.write(called(name), speaker, theme.TAG, theme.BRONZE, "centre", may_cut=True)
    canvas.write(words, speech, theme.BODY, theme.INK, lines=3)

"""How the computer rivals appear: their faces, their styles in words, and what they say."""

from typing import NamedTuple

from game.career.tournaments import Row
from game.engine.cards import Card
from game.language import later, tr
from game.settings import Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import draw_portrait
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point

SPEAKER_RADIUS = 25


class Part(NamedTuple):
    face: Card
    style: str
    praise: str  # for a player who has done as well or better
    cheer: str  # for one who has not


# Translators: from here on, each computer rival's way of playing, then two kind remarks.
CAST = {
    "Pip": Part(
        Card(11, "C"),
        later("Grabs any card that fits."),
        later("Wow! How did you do that?"),
        later("I just grabbed cards. Lucky me!"),
    ),
    "Juno": Part(
        Card(11, "D"),
        later("Counts the deck, and leaves cards that will fit it."),
        later("I checked it twice. Well played!"),
        later("The odds say that your turn is coming."),
    ),
    "Rocco": Part(
        Card(11, "H"),
        later("Loves to empty a column."),
        later("Now that had style!"),
        later("Keep swinging. You look great."),
    ),
    "Archie": Part(
        Card(11, "S"),
        later("Digs into the tallest column."),
        later("Good digging, that."),
        later("Try the tall columns first."),
    ),
    "Agatha": Part(
        Card(12, "C"),
        later("Hoards bridges: cards that others will need to be played on."),
        later("Beautifully done, my dear."),
        later("A cup of tea, and on we go."),
    ),
    "Marina": Part(
        Card(12, "D"),
        later("Lines cards up for a later run."),
        later("What a lovely wave of cards!"),
        later("The tide always turns."),
    ),
    "Rosa": Part(
        Card(12, "H"),
        later("Gets rid of Aces and Kings first."),
        later("Straight at the flag!"),
        later("I will hold the flag for you."),
    ),
    "Vera": Part(
        Card(12, "S"),
        later("Goes for the longest run."),
        later("What a drive!"),
        later("One long run changes everything."),
    ),
    "Otto": Part(
        Card(13, "C"),
        later("Weighs up the whole table before each run."),
        later("I shall put that in my book."),
        later("Every hole teaches us something."),
    ),
    "Hugo": Part(
        Card(13, "D"),
        later("Works from left to right."),
        later("A credit to the club!"),
        later("Chin up. Onward!"),
    ),
    "Bruno": Part(
        Card(13, "H"),
        later("Goes after Jacks, Queens and Kings."),
        later("Bravo! Three cheers for you!"),
        later("Any day with cards is a good day."),
    ),
    "Magnus": Part(
        Card(13, "S"),
        later("The pro: tries each run against many orders of the deck."),
        later("Played like a champion."),
        later("You belong in this company."),
    ),
}


def name_of(row: Row) -> str:
    # Translators: the player's own line on a leaderboard or a scorecard.
    return tr("You") if row.name is None else row.name


def style_of(name: str) -> str:
    return tr(CAST[name].style) if name in CAST else ""


def remark(name: str, player_did_as_well: bool) -> str:
    """Empty for a rival from a later release."""
    part = CAST.get(name)
    return tr(part.praise if player_did_as_well else part.cheer) if part else ""


def draw_face(
    canvas: Canvas, name: str | None, centre: Point, radius: float, settings: Settings
) -> None:
    """None is the player."""
    part = CAST.get(name or "")
    rim = theme.GOLD if name is None else theme.CREAM
    draw_portrait(canvas, part.face if part else None, centre, radius, settings, rim)


def draw_speech(canvas: Canvas, box: Region, name: str, words: str, settings: Settings) -> None:
    """A rival's face, and what they have to say."""
    canvas.box(box, theme.CREAM, 12)
    face, beside = box.inset(8, 6).columns(2 * SPEAKER_RADIUS, REST, gap=10)
    speaker, speech = beside.rows(20, REST)
    draw_face(canvas, name, face.center, SPEAKER_RADIUS, settings)
    canvas.write(name, speaker, theme.TAG, theme.BRONZE)
    canvas.write(words, speech, theme.BODY, theme.INK, lines=2)

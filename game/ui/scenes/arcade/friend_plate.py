"""A friend's Arcade game: the points to beat on the table, and their plate at the ending."""

from collections.abc import Sequence

from game.career.friends import FriendResult
from game.career.power_words import club_name
from game.engine.clubs import BAG_SIZE
from game.language import grouped, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import draw_club
from game.ui.drawing.faces import draw_face
from game.ui.drawing.region import REST, Region
from game.ui.shell.friend_words import lead_words, outcome, short_name, their_score
from game.ui.widgets.paper import GAP

PLATE_HEIGHT = 100


def points_to_beat(friend: FriendResult, hole: int) -> int:
    return sum(friend.scores[:hole])


def friend_stake(friend: FriendResult, hole: int, points: int) -> str:
    target = points_to_beat(friend, hole)
    if points > target:
        return lead_words(friend, points - target)
    if hole > len(friend.scores):  # their game was over by now
        return their_score(friend)
    return tr(
        "{name} had {points} after this hole", name=short_name(friend), points=grouped(target)
    )


def spoken_plate(friends: Sequence[FriendResult], points: int) -> str:
    bag = ", ".join(map(club_name, friends[0].clubs))
    return ". ".join(filter(None, (outcome(points, friends), their_score(friends[0]), bag)))


def draw_plate(canvas: Canvas, area: Region, friends: Sequence[FriendResult], points: int) -> None:
    """Who won, and the best friend's points and bag."""
    best = friends[0]
    canvas.box(area, theme.CREAM, 10)
    face, words = area.inset(GAP, 6).columns(64, REST, gap=GAP)
    draw_face(canvas, best.face, face.center, 30)
    verdict, score, bag = words.rows(24, 20, REST)
    canvas.write(outcome(points, friends), verdict, theme.HEADING, theme.PINE)
    canvas.write(their_score(best), score, theme.BODY, theme.INK)
    for club, cell in zip(best.clubs, bag.across(BAG_SIZE), strict=False):
        draw_club(canvas, club.id, cell.columns(40)[0].centred(40, 40))

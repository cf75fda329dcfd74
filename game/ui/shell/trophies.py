"""The names and pictures of prizes, and the next one to aim for."""

from pygame import FRect

from game.career.collection import GOALS, Collection, Milestone
from game.career.matches import Medal
from game.career.tour import CourseProgress
from game.language import N_, tr, trn
from game.play.history import Trophies
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import draw_crown, draw_prize
from game.words import points_text

# Translators: the four divisions of the tournament, from the easiest to the hardest.
_CUPS = (N_("Club Cup"), N_("Regional Cup"), N_("National Cup"), N_("World Cup"))
_CUP_GOALS = (
    N_("Next goal: the Club Cup"),
    N_("Next goal: the Regional Cup"),
    N_("Next goal: the National Cup"),
    N_("Next goal: the World Cup"),
)
_MILESTONES = {
    Milestone.ALL_NINE: N_("All nine holes"),
    Milestone.FIRST_TEES: N_("Win from the first tees"),
    Milestone.THIRD_TEES: N_("Win from the third tees"),
    Milestone.FIFTH_TEES: N_("Win from the fifth tees"),
    Milestone.NO_LIVES_LEFT: N_("Win with no life to spare"),
    Milestone.NO_JOKERS: N_("Win without playing a joker"),
    Milestone.EVERY_BOSS: N_("Get past every boss"),
    Milestone.EVERY_CLUB: N_("Win with every club"),
}
_HEADROOM = (0.32, 0.2, 0.1, 0.05)  # the share of its rectangle that is empty above each cup


def cup_name(division: int) -> str:
    return tr(_CUPS[division - 1])


def milestone_name(milestone: Milestone) -> str:
    """It says how the trophy is won."""
    n = GOALS.get(milestone, 0)
    match milestone:
        case Milestone.FULL_HAND:
            return trn("Hold {n} joker", "Hold {n} jokers", n)
        case Milestone.RUN_OF_15 | Milestone.LONG_RUN:
            return tr("Run of {cards}", cards=n)
        case Milestone.TEN_THOUSAND | Milestone.BIG_SCORE:
            return points_text(n)
        case Milestone.BIG_CARD:
            return tr("{points} from one card", points=points_text(n))
        case Milestone.MANY_CLEARS:
            return trn("Clear {n} hole in a game", "Clear {n} holes in a game", n)
        case Milestone.ONE_FAMILY:
            return trn("Win with {n} club of one family", "Win with {n} clubs of one family", n)
    return tr(_MILESTONES[milestone])


def milestone_tally(collection: Collection) -> str:
    return tr("Trophies: {won} of {all}", won=len(collection.won), all=len(collection.shown))


def tour_tally(tour: list[CourseProgress]) -> str:
    medals = [each.medal for each in tour if each.medal]
    tally = tr("Medals: {won} of {all}", won=len(medals), all=len(tour))
    golds = medals.count(Medal.GOLD)
    # Translators: gold medals.
    return f"{tally} · {trn('{n} gold', '{n} golds', golds)}" if golds else tally


def next_goal(trophies: Trophies) -> str:
    """The cups and the hosts, whichever the player has begun on, then crowns and golds."""
    climb = trophies.ladder
    bare = next((each for each in trophies.tour if not each.medal), None)
    if bare and (not climb.goal or any(each.matches for each in trophies.tour)):
        return tr("Next goal: beat {name}", name=bare.course.host.name)
    if climb.goal:
        return tr(_CUP_GOALS[climb.goal - 1])
    if not all(shelf.crowns for shelf in climb.shelves.values()):
        return tr("Next goal: a crown on every cup")
    if short := next((each for each in trophies.tour if each.medal is not Medal.GOLD), None):
        return tr("Next goal: gold at {course}", course=short.course.name)
    return tr("Every cup and every gold is yours")


def draw_cup(canvas: Canvas, division: int, rect: FRect, won: bool, crowned: bool) -> None:
    """`rect` is 5 wide to 6 tall. A crown stands above it."""
    draw_prize(canvas, f"trophy-{division - 1}", rect, won)
    if crowned:
        draw_crown(canvas, crown_on_cup(division, rect))


def draw_tour_medal(canvas: Canvas, medal: Medal | None, rect: FRect, crowned: bool) -> None:
    """`rect` is 2 wide to 3 tall. None leaves a medal's shadow."""
    draw_prize(canvas, f"medal-{(medal or Medal.BRONZE).name.lower()}", rect, won=medal is not None)
    if crowned:
        draw_crown(canvas, crown_on(rect, 0.7))


def crown_on_cup(division: int, cup: FRect) -> FRect:
    return crown_on(cup, 0.42).move(0, cup.h * _HEADROOM[division - 1])


def crown_on(prize: FRect, share: float) -> FRect:
    crown = FRect(0, 0, prize.w * share, prize.w * share * 2 / 3)
    crown.midbottom = prize.centerx, prize.y + crown.h / 5
    return crown

"""The card beneath the Tour's map: the chosen course, its host, and the medals to play for."""

from collections.abc import Callable
from dataclasses import dataclass

from game.career import voices
from game.career.matches import Medal
from game.career.stakes import medal_name, metal_name
from game.career.tour import CourseProgress
from game.language import tr
from game.modes.match import Match
from game.settings import Settings
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, STAGE, Region
from game.ui.shell.characters import draw_golfer
from game.ui.shell.trophies import draw_tour_medal

_, CARD = STAGE.inset(12, 10).rows(REST, 138)
_FACE, _WORDS, _OFFER = CARD.inset(14, 10).columns(104, REST, 216, gap=14)
MEDALS, PLAY = _OFFER.rows(REST, 40, gap=8)
MEDAL_TILES = dict(zip(Medal, MEDALS.across(len(Medal), gap=6), strict=True))


@dataclass(frozen=True)
class CourseCard:
    here: CourseProgress
    before: CourseProgress  # a medal there opens this one
    medal: Medal  # the one chosen
    waiting: Match | None
    settings: Settings

    def pictures(self) -> list[Callable[[Canvas], None]]:
        """In parts that are each quick to paint."""
        return [_draw_paper, self._draw_host, self._draw_words, self._draw_offer]

    def _draw_host(self, canvas: Canvas) -> None:
        name = self.here.course.host.name
        canvas.disc(_FACE.center, _FACE.w / 2, theme.PINE)
        draw_golfer(canvas, name, _FACE.center, _FACE.w / 2 - 3, self.settings)

    def _draw_words(self, canvas: Canvas) -> None:
        here = self.here
        title, state, bubble = _WORDS.rows(32, 22, REST, gap=2)
        canvas.write(here.course.name, title, theme.TITLE, theme.PINE)
        canvas.write(self._state(), state, theme.STRONG, theme.BRONZE)
        canvas.box(bubble, theme.SAND, 12)
        tail = Region(bubble.x - 11, bubble.y + 10, 12, 16)
        canvas.vector(f'<path d="M0 0 12 4V16z" fill="{theme.SAND}"/>', tail)
        canvas.write(self._introduction(), bubble.inset(12), theme.BODY, theme.INK, lines=3)

    def _draw_offer(self, canvas: Canvas) -> None:
        if self.here.is_open:
            for medal, tile in MEDAL_TILES.items():
                self._draw_strength(canvas, medal, tile)
        else:
            canvas.box(_OFFER, theme.PINE, 12)
            lock, words = _OFFER.inset(12, 8).rows(34, REST)
            draw_icon(canvas, Icon.LOCK, lock.center, 24, theme.GOLD)
            canvas.write(self.opened_by(), words, theme.STRONG, theme.CREAM, "centre", lines=4)

    def _draw_strength(self, canvas: Canvas, medal: Medal, tile: Region) -> None:
        here, chosen = self.here, medal is self.medal
        edge = theme.BRONZE if chosen else None
        canvas.box(tile, theme.PALE_GOLD if chosen else theme.SAND, 8, edge, 1.5)
        picture, name = tile.inset(3, 3).rows(REST, 16)
        is_open = medal <= here.next_medal
        crowned = any(x.won and x.unaided and x.medal is medal for x in here.matches)
        place = picture.centred(26, 39).move(0, 3)
        draw_tour_medal(canvas, medal if is_open else None, place, crowned)
        canvas.write(metal_name(medal), name, theme.TAG, theme.INK, "centre")
        if not is_open:
            draw_icon(canvas, Icon.LOCK, place.move(0, 6).center, 14, theme.SLATE)
        elif medal <= (here.beaten or 0):
            draw_icon(canvas, Icon.TICK, (tile.right - 11, tile.y + 11), 15, theme.FAIRWAY)

    def _state(self) -> str:
        here, name = self.here, self.here.course.host.name
        if waiting := self.waiting:
            return (
                f"{tr('Hole {hole} is waiting', hole=waiting.hole_number)} · {waiting.identity()}"
            )
        if not here.matches:
            return tr("{name}, your computer host", name=name)
        wins = tr("You {wins}, {name} {losses}", wins=here.wins, name=name, losses=here.losses)
        return f"{tr('Matches won')} · {wins}"

    def _introduction(self) -> str:
        return voices.line(self.here.course.host.name, voices.Cue.INTRODUCTION)

    def opened_by(self) -> str:
        return tr(
            "Beat {name} at {course} to open this course.",
            name=self.before.course.host.name,
            course=self.before.course.name,
        )

    def spoken(self) -> str:
        here = self.here
        if not here.is_open:
            return f"{tr('Locked')}. {self.opened_by()}"
        held = [medal_name(here.medal), tr("With a crown") * here.crowned] if here.medal else []
        offer = f"{tr('Play for')}: {metal_name(self.medal)}"
        return ". ".join(filter(None, [*held, self._state(), offer, self._introduction()]))


def _draw_paper(canvas: Canvas) -> None:
    canvas.shadow(CARD, 16, 10)
    canvas.box(CARD, theme.CREAM, 16)

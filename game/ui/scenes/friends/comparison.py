"""The player and their friends on one set of cards."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.career.friends import FriendResult, Tally
from game.career.played import Played, PlayedArcade
from game.career.power_words import club_name
from game.career.tournaments import place_among
from game.engine.clubs import BAG_SIZE, Club
from game.language import tr
from game.modes.registry import MODES
from game.play.friends import Friend
from game.play.share import what_a_code_proves
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import draw_club
from game.ui.drawing.region import REST, Region
from game.ui.scenes.friends.receiving import can_play, play
from game.ui.shell.app import App
from game.ui.shell.characters import draw_golfer, own_name
from game.ui.shell.friend_words import game_name, manner, outcome, total_text
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import send_result
from game.ui.widgets.controls import Control, Hotspot, Look, button, row
from game.ui.widgets.pager import Pager
from game.ui.widgets.paper import BODY, GAP, PADDING, draw_page, draw_titled, footer
from game.words import ordinal, score_text

Entry = FriendResult | Played

_MOST_ROWS, _ROW_HEIGHT, _ROW_GAP = 5, 44, 4


class ComparisonScene(Scene):
    """On the cards of `result`. Without `own`, it finds the player's game on them."""

    def __init__(self, app: App, result: FriendResult, own: Played | None = None) -> None:
        super().__init__(app)
        self.focus = "main"
        self._result, self._cards, self._given = result, result.cards, own
        self._mode = MODES[result.mode]
        self._own = own
        self._friends: list[FriendResult] = []
        self._tallies: dict[str, Tally] = {}
        self._pager: Pager[tuple[int, Entry]] = Pager(_MOST_ROWS, app.announce_scene)

    def refresh(self) -> None:
        friends, rank = self.app.friends, self._cards.rank_of
        self._own, self._friends = self._given or friends.own(self._result), friends.on(self._cards)
        entries: list[Entry] = [*filter(None, [self._own]), *self._friends]
        entries.sort(key=lambda entry: rank(entry.total))
        ranks = [rank(entry.total) for entry in entries]
        places = {each: place_among(each, ranks) for each in set(ranks)}
        self._pager.fill([(places[rank(entry.total)], entry) for entry in entries])
        if self._mode.has_date:
            self.start(friends.everyone(), self._note_tallies)

    def summary(self) -> str:
        rows = (
            ", ".join(
                [ordinal(place), self._name(entry), total_text(entry), manner(entry)]
                + [club_name(club) for club in self._bag(entry)]
            )
            for place, entry in self._pager.shown
        )
        return ". ".join([self._headline(), game_name(self._cards), *rows, self._advice()])

    def controls(self) -> list[Control]:
        app, own = self.app, self._own
        actions = self._pager.arrows(tr("Previous page"), tr("Next page")) * (self._pager.pages > 1)
        actions.append(button("friends", tr("Friends"), app.routes.friends))
        if own:
            reply = partial(send_result, app, own)
            actions.append(button("main", tr("Reply"), reply, Command.COPY, Look.MAIN))
        elif can_play(app, self._result):
            start = partial(play, app, self._result)
            actions.append(button("main", tr("Play"), start, look=Look.MAIN))
        return [*footer([self.back_button()], actions), *self._ways_to_watch()]

    def commands(self) -> Actions:
        return {Command.PASTE: self.app.routes.paste}

    def draw(self, canvas: Canvas) -> None:
        duel, advice, _, proof = self._parts()
        draw_page(canvas, self._headline(), game_name(self._cards))
        self._draw_duel(canvas, duel)
        canvas.write(self._advice(), advice.move(0, 2), theme.SMALL, theme.SLATE)
        for (place, entry), strip in self._strips():
            self._draw_row(canvas, place, entry, strip)
        canvas.write(what_a_code_proves(), proof, theme.SMALL, theme.SLATE)

    def _parts(self) -> Sequence[Region]:
        """The two faces take the room that the table leaves."""
        rows = max(2, min(len(self._pager.items), _MOST_ROWS))
        return BODY.rows(REST, 20, rows * (_ROW_HEIGHT + _ROW_GAP) - _ROW_GAP, 18, gap=4)

    def _columns(self, strip: Region) -> Sequence[Region]:
        """The place, the face, the name, the holes or the bag, and the total."""
        middle, total = (240, 170) if self._cards.tees else (378, 64)
        return strip.inset(GAP).columns(44, 38, REST, middle, total, gap=4)

    def _strips(self) -> Iterator[tuple[tuple[int, Entry], Region]]:
        strips = self._parts()[2].stack(_MOST_ROWS, _ROW_HEIGHT, _ROW_GAP)
        return zip(self._pager.shown, strips, strict=False)

    def _draw_duel(self, canvas: Canvas, area: Region) -> None:
        """The player against the best of the friends."""
        canvas.box(area, theme.PINE, 12)
        sides, rank = (self._own, next(iter(self._friends), None)), self._cards.rank_of
        best = min((rank(entry.total) for entry in sides if entry), default=0)
        left, rule, right = area.inset(PADDING, GAP).columns(REST, 1, REST, gap=PADDING)
        canvas.box(rule.inset(0, GAP), theme.MOSS)
        radius = min(66, left.h / 2 - 4)
        for entry, side in zip(sides, (left, right), strict=True):
            if entry or side is left:
                face, words = side.columns(2 * radius + GAP, REST, gap=GAP)
                self._draw_face(canvas, entry, face, radius)
                name, total = words.centred(words.w, 78).rows(28, REST)
                canvas.write(self._name(entry), name, theme.FIGURE, theme.CREAM, may_cut=True)
                ink = theme.GOLD if entry and rank(entry.total) == best else theme.CREAM
                figure = total_text(entry) if entry else "?"
                canvas.write(
                    figure, total, theme.HEADLINE if len(figure) < 10 else theme.FIGURE, ink
                )

    def _draw_row(self, canvas: Canvas, place: int, entry: Entry, strip: Region) -> None:
        friend = entry if isinstance(entry, FriendResult) else None
        canvas.box(strip, theme.SAND if friend else theme.PALE_GOLD, 8)
        rank, face, name, holes, total = self._columns(strip)
        canvas.write(ordinal(place), rank, theme.STRONG, theme.INK, "centre")
        self._draw_face(canvas, entry, face, 18)
        styles = theme.STRONG, theme.SMALL
        draw_titled(canvas, name, (self._name(entry), manner(entry)), styles, may_cut=True)
        canvas.write(total_text(entry), total, theme.FIGURE, theme.INK, "right")
        if self._cards.tees:
            for club, cell in zip(self._bag(entry), holes.across(BAG_SIZE), strict=False):
                draw_club(canvas, club.id, cell.centred(40, 40))
        elif self._mode.holes > 1:
            for score, cell in zip(entry.scores, holes.across(self._mode.holes), strict=False):
                if friend and self._own:
                    canvas.box(cell.inset(2, 5), theme.BUFF, 6)
                canvas.write(score_text(score), cell, theme.BODY, theme.INK, "centre")
        elif friend and any(tally := self._tallies.get(friend.friend, Tally())):
            canvas.write(str(tally), holes.columns(REST, 110)[0], theme.BODY, theme.INK, lines=2)

    def _draw_face(self, canvas: Canvas, entry: Entry | None, area: Region, radius: float) -> None:
        friend = entry if isinstance(entry, FriendResult) else None
        draw_golfer(canvas, friend, area.center, radius, self.app.settings)

    def _ways_to_watch(self) -> Iterator[Control]:
        for index, ((_, entry), strip) in enumerate(self._strips()):
            if not (self._own and self._own.holes and isinstance(entry, FriendResult)):
                continue
            holes = self._columns(strip)[3]
            if self._mode.holes == 1:
                watch = button(f"watch-{index}", tr("Watch"), partial(self._watch, entry, 0))
                watch.about = f"{entry.called}. {self._tallies.get(entry.friend, '')}"
                yield from row([watch], holes, "right")
                continue
            for hole, cell in enumerate(holes.across(len(self._own.holes))):
                scores = score_text(entry.scores[hole]), score_text(self._own.scores[hole])
                yield Hotspot(
                    f"watch-{index}-{hole + 1}",
                    tr("Hole {hole}", hole=hole + 1),
                    cell.inset(1, 4),
                    partial(self._watch, entry, hole),
                    about=f"{entry.called}: {scores[0]}. {tr('You')}: {scores[1]}",
                )

    def _watch(self, friend: FriendResult, hole: int) -> None:
        assert self._own
        self.app.routes.watch(self._own.holes[hole], 0, {}, friend)

    def _note_tallies(self, friends: list[Friend]) -> None:
        self._tallies = {each.latest.friend: each.tally for each in friends}

    def _headline(self) -> str:
        if self._own and self._friends:
            return outcome(self._own.total, self._friends)
        return tr("Friends")

    def _advice(self) -> str:
        if not can_play(self.app, self._result):
            return tr("This deal opens on its own day. The results will wait here.")
        if self._cards.tees:
            return tr("In Arcade, more points are better.")
        if not self._own:
            return tr("Lower is better. Their moves stay hidden until you have played.")
        if self._mode.holes > 1:
            return tr("Lower is better. Pick one of a friend’s holes to watch it.")
        return tr("Lower is better. The tally is of days on which both attempts counted.")

    def _bag(self, entry: Entry) -> list[Club]:
        """A friend's would tell which clubs will be on offer, so it waits for the player's game."""
        if isinstance(entry, FriendResult):
            return entry.clubs if self._own else []
        return entry.record.bag if isinstance(entry, PlayedArcade) else []

    def _name(self, entry: Entry | None) -> str:
        return entry.called if isinstance(entry, FriendResult) else own_name(self.app.player)

"""The ending of an Arcade game, beside the high scores of its tees."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from math import pi, sin

from game.career.arcade import TABLE_PLACES, HighScore
from game.career.collection import Milestone
from game.career.played import PlayedArcade
from game.career.power_words import club_name, hardship, sentence, tees_name
from game.engine.clubs import Club
from game.engine.round import HOLES
from game.language import grouped, tr, trn
from game.play.awards import awards, load_past
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import draw_club
from game.ui.drawing.fonts import largest_fitting
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.particles import Particles
from game.ui.drawing.prizes import Landing, draw_milestone
from game.ui.drawing.region import REST, Region
from game.ui.drawing.tees_art import draw_tees
from game.ui.drawing.timeline import DONE, ease_out
from game.ui.scenes.arcade import high_scores
from game.ui.scenes.arcade.friend_plate import PLATE_HEIGHT, draw_plate, spoken_plate
from game.ui.scenes.arcade.game_story import GameStory
from game.ui.scenes.arcade.high_scores import STORY, TABLE, draw_entry, draw_place, row_at
from game.ui.shell.app import App
from game.ui.shell.courses import hole_view
from game.ui.shell.prerender import prerender
from game.ui.shell.scene import Scene
from game.ui.shell.sharing import send_result
from game.ui.shell.trophies import milestone_name
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.paper import GAP, PAPER, draw_chip, draw_titled, footer
from game.words import labelled, points_text
from game.work import Work

_VERDICT, _POINTS, _DETAIL, _HOLES, _, _BAG, _CAPTION, _NEWS = STORY.rows(
    50, 64, 28, 28, 6, 60, 38, REST, gap=3
)
_STANDING, _PLACES = TABLE.inset(GAP, GAP).rows(56, REST, gap=4)
_ABOVE_PLATE, _PLATE = _PLACES.rows(REST, PLATE_HEIGHT, gap=4)
_NAMED_TROPHIES = 3  # more than this have no room for their names
_COUNT_AFTER, _COUNT_SECONDS = 0.7, 1.1
_PLACED_AFTER = _COUNT_AFTER + _COUNT_SECONDS


class GameEndScene(Scene):
    """The verdict falls, the points count up, the game climbs to its place, and prizes land."""

    help_page = "arcade"

    def __init__(self, app: App, game_id: str, fresh: bool = True) -> None:
        """One that is not `fresh` is looked up later, and has no fanfare."""
        super().__init__(app)
        record = app.history.arcade_game(game_id)
        assert record
        self._record, self._fresh, self._story = record, fresh, GameStory(record)
        self.focus = self._main = "again" if fresh else "back"
        self._played = PlayedArcade(record)
        self._friends = app.friends.on(self._played.cards)
        self._places = _ABOVE_PLATE if self._friends else _PLACES
        self._scores: list[HighScore] = []
        self._place: int | None = None
        self._opens: int | None = None  # tees
        self._club: Club | None = None  # whose sentence is shown
        self._standing = self._near_miss = ""
        self._landings: dict[Milestone, Landing] = {}
        self._particles = Particles(app.timeline)
        self._verdict = self._count = self._lead_in = self._climb = self._news = DONE

    def view(self) -> Scenery:
        return hole_view(self._story.last.number)

    def open(self) -> None:
        app, timeline, wins = self.app, self.app.timeline, self._story.last.wins
        if self._fresh:
            self._verdict, self._lead_in = timeline.tween(0.6), timeline.tween(_PLACED_AFTER)
            self._count = timeline.tween(_COUNT_SECONDS, _COUNT_AFTER)
            app.sound("survived" if wins else "game-over")
        if self._fresh and wins:
            self._particles.fireworks()
            self._particles.rain(PAPER.left, PAPER.right, 0)
        self.start(self._load(), lambda _: app.announce_scene())

    def summary(self) -> str:
        story, bag = self._story, ", ".join(map(club_name, self._record.bag))
        told = [story.verdict(), points_text(self._record.points), story.detail(), self._standing]
        told += [spoken_plate(self._friends, self._record.points)] if self._friends else []
        told += [self._opening(), *map(milestone_name, self._landings), self._near_miss]
        told += [story.facts(), bag, self._table_name(), *high_scores.spoken_scores(self._scores)]
        return " ".join(each if each[-1] in ".!" else f"{each}." for each in told if each)

    def controls(self) -> list[Control]:
        app, play = self.app, self.app.routes.play_arcade
        clubs = [
            Hotspot(x.id, club_name(x), place, partial(self._describe, x), about=sentence(x))
            for x, place in self._bag()
        ]
        if self._friends:
            compare = partial(app.routes.compare, self._friends[0], self._played)
            clubs.append(Hotspot("compare", tr("Compare"), _PLATE, compare, radius=10))
        send = partial(send_result, app, self._played)
        copy = button("copy", tr("Reply") if self._friends else tr("Copy"), send, Command.COPY)
        if not self._fresh:
            return [*clubs, *footer([self.back_button()], [copy])]
        again = partial(play, tees=self._record.tees)
        onward = [button("again", tr("Play again"), again, Command.CONFIRM, Look.MAIN)]
        if tees := self._opens:
            label = tr("Play tees {tees}", tees=tees)
            onward.insert(0, button("next-tees", label, partial(play, tees=tees)))
        collection = button("collection", tr("Clubs and trophies"), app.routes.collection)
        return [*clubs, *footer([self.back_button(), collection, copy], onward)]

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        self._club = next((club for club in self._record.bag if club.id == control.id), None)

    def draw(self, canvas: Canvas) -> None:
        high_scores.draw_ground(canvas)
        self._draw_verdict(canvas)
        self._draw_holes(canvas)
        self._draw_bag(canvas)
        self._draw_news(canvas)
        self._draw_table(canvas)
        if self._friends and self._count.at(self.app.timeline.now) == 1:
            draw_plate(canvas, _PLATE, self._friends, self._record.points)

    def draw_effects(self, canvas: Canvas) -> None:
        self._particles.draw(canvas)

    def _load(self) -> Work[None]:
        app, record, timeline = self.app, self._record, self.app.timeline
        past = yield from load_past(record, app.history)
        won = yield from awards(record, past)
        assert past.collections
        scores, (_, collection) = list(past.high_scores), past.collections
        self._scores, self._place = scores, won.high_score
        self._standing = self._story.standing(self._place, scores, self._fresh)
        if not self._fresh:
            return
        wait = _PLACED_AFTER * (1 - self._lead_in.at(timeline.now))
        if self._place:
            self._climb = timeline.tween(0.7, wait)
            timeline.cue(wait + 0.6, self._cheer_place)
        self._opens, self._news = won.opens_tees, timeline.tween(0.3, wait + 0.8)
        if not (won.opens_tees and won.milestones):
            self._near_miss = self._story.near_miss(scores, collection)
        for index, milestone in enumerate(sorted(won.milestones)):
            delay = wait + 1.1 + 0.5 * index
            self._landings[milestone] = Landing(timeline, delay)
            app.sound_after(delay + Landing.FALL, "trophy")
        stands = self._trophy_stands(self._news_rooms()[1])
        pictures = [partial(draw_milestone, index=each, rect=rect) for each, rect, _ in stands]
        yield from prerender(app, pictures)

    def _cheer_place(self) -> None:
        assert self._place
        self.app.sound("best" if self._place == 1 else "place-up")
        row = row_at(self._places, self._place - 1)
        self._particles.sparks(row.center, 30 if self._place == 1 else 12)

    def _describe(self, club: Club) -> None:
        """Enter goes on answering the main button."""
        self._club, self.focus = club, self._main

    def _bag(self) -> list[tuple[Club, Region]]:
        bag = self._record.bag
        return list(zip(bag, high_scores.bag_places(bag, _BAG), strict=True))

    def _table_name(self) -> str:
        return f"{tees_name(self._record.tees or 0)} · {self._story.name()}"

    def _opening(self) -> str:
        return tr("Tees {tees} are open!", tees=self._opens) if self._opens else ""

    def _draw_verdict(self, canvas: Canvas) -> None:
        now, story, points = self.app.timeline.now, self._story, self._record.points
        fall = self._verdict.at(now)
        # It drops for the first half, and bounces in the second.
        height = 40 * (1 - (2 * fall) ** 2) if fall < 0.5 else 8 * sin(2 * pi * (fall - 0.5))
        canvas.opacity = min(1.0, 4 * fall)
        ink, falling = theme.GOLD if story.last.wins else theme.FLAG, _VERDICT.move(0, -height)
        canvas.write(story.verdict(), falling, theme.HEADLINE, ink, "centre")
        canvas.opacity = 1
        counted = grouped(round(points * ease_out(self._count.at(now))))
        style = largest_fitting(grouped(points), theme.DISPLAY, _POINTS.w)
        canvas.write(counted, _POINTS, style, theme.CREAM, "centre")
        canvas.write(story.detail(), _DETAIL, theme.BODY, theme.MIST, "centre")

    def _draw_holes(self, canvas: Canvas) -> None:
        """A star marks a clear. The hole that ended the game is red."""
        chips = _HOLES.across(HOLES, gap=4)
        for number, (chip, hole) in enumerate(zip_longest(chips, self._story.holes), 1):
            fill = theme.NAVY if not hole else theme.FAIRWAY if hole.survives else theme.BRICK
            cleared = hole and hole.position.is_clear
            draw_chip(canvas, chip, "" if cleared else str(number), fill, theme.CREAM)
            if cleared:
                draw_icon(canvas, Icon.STAR, chip.center, 18, theme.GOLD)

    def _draw_bag(self, canvas: Canvas) -> None:
        club, mouse = self._club, None if self.app.using_keys else self.app.mouse
        for each, place in self._bag():
            draw_club(canvas, each.id, place)
            if mouse and place.collidepoint(mouse):
                club = each
        text = labelled(club_name(club), sentence(club)) if club else self._story.facts()
        room = _CAPTION if self._record.bag else _BAG
        canvas.write(text, room, theme.BODY, theme.CREAM if club else theme.MIST, "centre", lines=2)

    def _news_rooms(self) -> Sequence[Region]:
        """For the tees opened, the trophies and a near miss. No more than two are told."""
        heights = 54 * bool(self._opens), 118 * bool(self._landings), 66 * bool(self._near_miss)
        return _NEWS.rows(REST, *heights, REST)[1:-1]

    def _draw_news(self, canvas: Canvas) -> None:
        opened, shelf, miss = self._news_rooms()
        canvas.opacity = self._news.at(self.app.timeline.now)
        if self._opens:
            canvas.box(opened, theme.NAVY, 10, theme.GOLD, 2)
            sign, words = opened.inset(12).columns(36, REST, gap=GAP)
            draw_tees(canvas, self._opens, sign.center)
            texts, styles = (self._opening(), hardship(self._opens)), (theme.HEADING, theme.BODY)
            draw_titled(canvas, words, texts, styles, (theme.GOLD, theme.CREAM))
        canvas.write(self._near_miss, miss.inset(16), theme.LEAD, theme.PALE_GOLD, "centre", 3)
        if (count := len(self._landings)) > _NAMED_TROPHIES:
            text = trn("{n} new trophy!", "{n} new trophies!", count)
            canvas.write(text, shelf.rows(REST, 36)[1], theme.HEADING, theme.GOLD, "centre")
        for milestone, home, name in self._trophy_stands(shelf):
            landing = self._landings[milestone]
            canvas.opacity = landing.opacity
            draw_milestone(canvas, milestone, landing.rect(home))
            if count <= _NAMED_TROPHIES:
                canvas.flow(milestone_name(milestone), name, theme.STRONG, theme.GOLD, "centre")
        canvas.opacity = 1

    def _trophy_stands(self, shelf: Region) -> list[tuple[Milestone, Region, Region]]:
        """Each new trophy, its place, and that of its name."""
        stands = []
        for milestone, cell in zip(self._landings, shelf.across(len(self._landings)), strict=True):
            _, stand, name = cell.inset(2).rows(8, 62, REST)
            width = min(50, stand.w)
            stands.append((milestone, stand.centred(width, width * 1.2), name))
        return stands

    def _draw_table(self, canvas: Canvas) -> None:
        now = self.app.timeline.now
        standing = self._standing if self._lead_in.at(now) == 1 else ""
        texts = standing or tr("High scores"), self._table_name()
        styles = theme.FIGURE if self._place else theme.HEADING, theme.SMALL
        draw_titled(canvas, _STANDING, texts, styles, (theme.GOLD, theme.MIST), "centre")
        own = self._place - 1 if self._place else TABLE_PLACES
        climbed = ease_out(self._climb.at(now))
        for index in range(TABLE_PLACES):
            if index != own or climbed < 1:
                draw_place(canvas, row_at(self._places, index), index + 1)
        for index, entry in enumerate(self._scores):
            if index != own:
                at = index if index < own else index - 1 + climbed
                draw_entry(canvas, row_at(self._places, at), entry)
        if self._place and climbed:
            at = own + (TABLE_PLACES - 1 - own) * (1 - climbed)
            draw_place(canvas, row_at(self._places, at), round(at) + 1, lit=True)
            draw_entry(canvas, row_at(self._places, at), self._scores[own], lit=True)

"""The stake of a round at the table: its line and marker, the leaderboard and the remarks."""

from game.career import round_voices as voices
from game.career.stakes import (
    Target,
    last_hole_goal,
    last_hole_line,
    standing_line,
)
from game.career.tournaments import RivalScores, Tournament, standings
from game.engine.deals import COLUMN_CARDS, DECK_CARDS
from game.engine.position import Position
from game.engine.round import HOLE_PAR, HOLES, PAR, to_par
from game.language import tr, trn
from game.modes.game import Game
from game.play.tournaments import Contest
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.prizes import draw_crown
from game.ui.drawing.region import REST, Region
from game.ui.drawing.timeline import DONE
from game.ui.shell.characters import FRIENDS_SHOWN, SPEAKER_RADIUS, draw_speech, golfer_pictures
from game.ui.shell.friend_words import standing_against, their_score
from game.ui.shell.prerender import prerender
from game.ui.shell.scene import Scene
from game.ui.shell.trophies import cup_name
from game.ui.table import header
from game.ui.table.heads_up import HeadsUp
from game.ui.table.layout import Layout
from game.ui.table.leaderboard import FACE_RADIUS, Leaderboard
from game.ui.table.marker import Marker
from game.words import against_par, dotted, score_text
from game.work import Work

_CROWN = 24  # its width in the header
CROWN_ROOM = _CROWN + 8


class Stakes:
    """For one hole. Call `follow` whenever the game may have changed."""

    def __init__(self, scene: Scene, game: Game, heads_up: HeadsUp) -> None:
        self._scene, self._app, self._game = scene, scene.app, game
        self._heads_up = heads_up
        self._marker = Marker(self._app, game.hole)
        self._contest = Contest.of_game(game)
        self._signed = [record.score for record in game.signed_holes]
        self.before: tuple[RivalScores, ...] | None = None  # the rivals up to this hole
        self._after: tuple[RivalScores, ...] | None = None  # and with it
        self.leaderboard: Leaderboard | None = None  # while the hole is over
        self._crown_falls = DONE
        self._met: list[Tournament] | None = None  # the tournaments played before, once read
        self._remark: voices.Remark | None = None
        self.friends = self._app.friends.on(game.cards)  # the best first

    def open(self) -> None:
        """Set the rivals going. The job started last runs first."""
        scene, tournaments = self._scene, self._app.session.tournaments
        if contest := self._contest:
            hole = self._game.hole_number
            scene.start(tournaments.play(contest, min(hole + 1, HOLES)), spare_time=True)
            scene.start(self._play_hole(contest))
            if not (self._signed or self._game.hole.touched):
                scene.start(self._app.history.tournaments(), self._remember)
        self.follow(self._game)

    def _remember(self, tournaments: list[Tournament]) -> None:
        self._met = tournaments

    def has_crown(self, game: Game) -> bool:
        """Whether a win would still earn one."""
        unaided = game.hole.unaided and all(record.unaided for record in game.signed_holes)
        return self._offers_crown and unaided

    @property
    def _offers_crown(self) -> bool:
        return bool(self._contest) and not self._game.known

    def follow(self, game: Game, delay: float = 0) -> None:
        """On a finished hole, the leaderboard arrives after `delay` seconds."""
        if game.hole.moves != self._game.hole.moves:
            self.leaderboard = None
            self._marker.follow(game.hole)
            self._cheer_a_target(game.hole.position)
        if self.has_crown(self._game) and not self.has_crown(game):
            self._lose_crown()
        self._game = game
        if self._contest is None:
            return
        known = self._app.session.tournaments.known
        self.before = self.before or known(self._contest, len(self._signed))
        self._remark = self._remark or self._opening_remark(self._contest)
        if self._after is None:
            self._after = known(self._contest, game.hole_number)
            if self._after and game.hole.position.is_over:  # the result was spoken without them
                self._app.say(self.spoken(game))
        if self._after and game.hole.position.is_over and not self.leaderboard:
            self.leaderboard = Leaderboard(
                self._app, self._title(), self._scores(game), self._after, delay, self.friends
            )
        if self.leaderboard:
            self.leaderboard.update()

    @property
    def has_board(self) -> bool:
        """Whether `draw_board` takes the room of a tip."""
        return self.leaderboard is not None

    def draw_header(self, canvas: Canvas, title: str, subtitle: str) -> None:
        position = self._game.hole.position
        figure = None if position.is_over else header.cards_left(position)
        stake, room = self._line() or self._par_line(), (0, CROWN_ROOM * self._offers_crown)
        _, crown = header.draw_header(canvas, title, subtitle, figure, stake, room)
        if self._offers_crown:
            self._draw_crown(canvas, crown)
        if self._game.is_round:
            header.draw_chips(canvas, self._signed, holes=self._game.holes)

    def draw_board(self, canvas: Canvas, layout: Layout) -> None:
        if self.leaderboard:
            self.leaderboard.draw(canvas, layout.standings)

    def _line(self) -> str:
        if self._contest is None:
            return self._forfeit() or self._against_friend()
        if self.leaderboard and self.leaderboard.reordered:
            state = standing_line(self.leaderboard.rows)
        elif self._after and self._game.hole_number == HOLES:
            state = last_hole_line(self._signed, self._after, len(self._game.hole.position.deck))
        elif self.before and (self._after or not self._game.hole.position.is_over):
            state = standing_line(standings(self._signed, self.before))
        else:
            state = tr("Your rivals are still playing…")
        crowded = self._game.hole_number == HOLES and not self.leaderboard
        friend = "" if crowded or self._game.known else self._against_friend()
        if friend and not self._scores(self._game):
            return friend
        return f"{friend or self._title()} · {state}"

    def _against_friend(self) -> str:
        if not self.friends:
            return ""
        best, shown = self.friends[0], self.leaderboard and self.leaderboard.reordered
        if scores := self._scores(self._game) if shown or not self._contest else self._signed:
            return standing_against(best, scores)
        return their_score(best)

    def _news_of_friend(self) -> str:
        """For the start of a hole: the challenge, where to watch them, and what beats them."""
        best, hole = self.friends[0], self._game.hole_number
        need = best.total - sum(self._signed) - 1
        if hole == 1:
            total = score_text(best.total)
            return tr("The score to beat is {score}. Lower is better.", score=total)
        if hole == 2:
            return tr("To watch how they played the last hole, open “More”.")
        if hole == HOLES and -DECK_CARDS <= need < COLUMN_CARDS:
            return tr("To beat them, score {score} or less here.", score=score_text(need))
        return ""

    def _par_line(self) -> str:
        """The stake where there are no rivals."""
        scores = self._scores(self._game)
        if not self._game.is_round:
            # A second number beside the score would only confuse.
            if scores or not self._game.hole.has_par:
                return ""
            return trn(
                "Leave {n} card or fewer for par", "Leave {n} cards or fewer for par", HOLE_PAR
            )
        if not scores and self._game.holes != HOLES:
            return tr("Par {par}", par=HOLE_PAR * self._game.holes)
        if not scores:
            return tr("Par for the nine holes is {par}", par=PAR)
        return against_par(to_par(scores))

    def spoken(self, game: Game) -> str:
        """The stake as it is now, without waiting for the leaderboard to move."""
        line, scores = self._line(), self._scores(game)
        if self._after and game.hole.position.is_over:
            against = [standing_against(friend, scores) for friend in self.friends[:1]]
            line = dotted(standing_line(standings(scores, self._after)), *against)
        if target := self._target(game.hole.position):
            line += f" · {target.words(game.hole.position.cards_left)}"
        if self._offers_crown and not game.hole.position.is_over:
            crown = (
                tr("The crown can still be won")
                if self.has_crown(game)
                else tr("No crown in this round")
            )
            line = f"{line.removesuffix('!')}. {crown}"
        if self._remark and not game.hole.touched:
            return f"{line}. {self._remark.name}: {self._remark.words}"
        return line and f"{line.removesuffix('!')}."

    def draw_marker(self, canvas: Canvas, layout: Layout) -> None:
        position = self._game.hole.position
        if target := self._target(position):
            self._marker.draw(
                canvas, layout, position, target, self._target_words(target, position)
            )

    def draw_remark(self, canvas: Canvas, box: Region) -> None:
        """Until the first move, one rival greets the player or remarks on the last hole."""
        if self._game.hole.touched or self._game.hole.hints:
            return
        if news := self.friends and self._news_of_friend():
            draw_speech(canvas, box, self.friends[0], news, self._app.settings)
        elif self._remark:
            draw_speech(canvas, box, self._remark.name, self._remark.words, self._app.settings)

    def _opening_remark(self, contest: Contest) -> voices.Remark | None:
        if self.before and self._signed:
            return voices.reaction(self._game.signed_holes, self.before)
        if self.before and self._met is not None:
            names = [rival.name for rival in self.before]
            return voices.greeting(names, self._met, contest.division)
        return None

    def _lose_crown(self) -> None:
        self._crown_falls = self._app.timeline.tween(0.8)
        if self._contest:  # shown only, as the undo or the hint is being spoken
            self._app.show(tr("No crown in this round, but you can still win the cup."))

    def _draw_crown(self, canvas: Canvas, room: Region) -> None:
        """Once it is lost it drops away, and leaves its place struck out."""
        place = room.columns(REST, _CROWN)[1].centred(_CROWN, _CROWN * 2 / 3)
        fall = 0 if self.has_crown(self._game) else self._crown_falls.at(self._app.timeline.now)
        if fall:
            canvas.opacity = 0.35
            draw_crown(canvas, place)
            canvas.opacity = 1
            line = f'stroke="{theme.CREAM}" stroke-width="2" stroke-linecap="round"'
            canvas.vector(f'<path d="M2 15 22 1" {line}/>', place)
        if fall < 1:
            canvas.opacity = 1 - fall * fall
            draw_crown(canvas, place.move(0, 70 * fall * fall))
            canvas.opacity = 1

    def _target(self, position: Position) -> Target | None:
        if self._game.hole_number < HOLES or position.is_over:
            return None
        goal = self._after and last_hole_goal(self._signed, self._after, len(position.deck))
        return goal if goal and goal.on_course else None

    def _target_words(self, target: Target, position: Position) -> str:
        return target.words(position.cost)

    def _cheer_a_target(self, now: Position) -> None:
        before = self._game.hole.position
        target = self._target(before)
        if target and not now.is_over and now.cost <= target.score < before.cost:
            self._app.sound("place-up")
            self._heads_up.particles.sparks(self._heads_up.shot.ball, 26)

    def _play_hole(self, contest: Contest) -> Work[None]:
        app = self._app
        rivals = yield from app.session.tournaments.play(contest, self._game.hole_number)
        names, friends = [rival.name for rival in rivals], self.friends[:FRIENDS_SHOWN]
        faces = golfer_pictures([None, *friends, *names], FACE_RADIUS, app.settings)
        speakers = golfer_pictures(names, SPEAKER_RADIUS, app.settings)
        yield from prerender(app, [*faces, *speakers])

    def _title(self) -> str:
        assert self._contest
        return self._forfeit() or cup_name(self._contest.division)

    def _forfeit(self) -> str:
        return tr(self._game.forfeit) if self._game.known else ""

    def _scores(self, game: Game) -> list[int]:
        position = game.hole.position
        return [*self._signed, position.score] if position.is_over else self._signed

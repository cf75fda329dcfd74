"""The stake of a match at the table: the number to beat, the help left, and who won the hole."""

from typing import cast

from game.career import voices
from game.career.matches import MULLIGANS, MatchResult
from game.career.stakes import Target, hole_winner, standing_words
from game.engine.position import Position
from game.language import tr, trn
from game.modes.game import Game
from game.modes.match import Match
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.ui.drawing.timeline import DONE, ease_out
from game.ui.shell.characters import draw_golfer, draw_speech
from game.ui.table import header
from game.ui.table.layout import Layout
from game.ui.table.stakes import CROWN_ROOM, Stakes
from game.words import dotted, score_text

_BALL = 13  # its width in the header
_HOLE_SOUNDS = {1: "place-up", 0: "shuffle", -1: "place-down"}


def mulligans_left(match: Match) -> str:
    return trn("{n} mulligan left", "{n} mulligans left", MULLIGANS - match.mulligans)


class MatchStakes(Stakes):
    _game: Match
    _verdict = DONE
    _words = ""  # the host's

    def open(self) -> None:
        game = self._game
        if game.finished_hole:
            self._words = game.reaction((*game.earlier, game.finished_hole))
        elif game.earlier and not game.hole.touched:
            self._words = game.reaction(game.earlier)
        elif not game.touched:
            self._scene.start(self._app.history.matches(), self._greet)

    def _greet(self, matches: list[MatchResult]) -> None:
        game = self._game
        if not game.touched:
            met = [match for match in matches if match.course == game.course]
            self._words = voices.line(game.host, voices.greeting(met, game.medal), game.id)
            if self._app.scene is self._scene:
                self._app.announce_scene()

    @property
    def has_board(self) -> bool:
        return self._game.hole.position.is_over

    def has_crown(self, game: Game) -> bool:
        return cast(Match, game).unaided

    def follow(self, game: Game, delay: float = 0) -> None:
        app, before = self._app, self._game
        if game is before:
            return
        super().follow(game)
        match, moved = self._game, game.hole.moves != before.hole.moves
        if moved:
            self._words = self._on_mulligan(before, match)
        if (hole := match.finished_hole) and (moved or not before.finished_hole):
            self._words = match.reaction((*match.earlier, hole))
            self._verdict = app.timeline.tween(0.3, delay + 0.2 if moved else 0)
            app.timeline.cue(app.timeline.until(self._verdict), self._sound_the_verdict)
        if before.host_score is None and match.host_score is not None and game.hole.touched:
            app.say(self.spoken(match))  # before the first move, the whole table is said again

    def spoken(self, game: Game) -> str:
        game = cast(Match, game)
        crown = tr("The crown can still be won") if game.unaided else tr("No crown in this match")
        sentences = [
            self._to_beat(game),
            standing_words(game.standing),
            mulligans_left(game),
            crown,
        ]
        if hole := game.finished_hole:
            host = game.host
            sentences[0] = f"{host}: {score_text(hole.host_score)}. {hole_winner(hole, host)}"
            return f"{'. '.join(sentences)}. {game.reaction((*game.earlier, hole))}"
        greeting = "" if game.touched else self._words
        words = self._on_mulligan(self._game, game) or greeting
        return f"{words and f'{game.host}: {words} '}{'. '.join(sentences)}."

    @staticmethod
    def _on_mulligan(before: Match, after: Match) -> str:
        spent = after.mulligans > before.mulligans
        return voices.on_mulligan(after.host, after.mulligans) if spent else ""

    def draw_header(self, canvas: Canvas, title: str, subtitle: str) -> None:
        game, host = self._game, self._game.host
        position, score = game.hole.position, game.host_score
        label = tr("Mulligans")
        room = text_width(label, theme.SMALL)
        face, help_ = header.draw_header(
            canvas,
            "…" if score is None else tr("{score} to beat", score=score_text(score)),
            dotted(self._to_beat(game) if score is None else host, title, subtitle),
            None if position.is_over else header.cards_left(position),
            standing_words(game.standing),
            room=(46, room + MULLIGANS * (_BALL + 2) + CROWN_ROOM + 20),
        )
        draw_golfer(canvas, host, face.centred(40, 40).move(-3, 0).center, 20, self._app.settings)
        header.draw_chips(canvas, self._signed, [hole.lead for hole in game.earlier])
        _, words, _, *balls, crown = help_.columns(
            REST, room, 4, *[_BALL + 2] * MULLIGANS, CROWN_ROOM
        )
        canvas.write(label, words, theme.SMALL, theme.MIST)
        for index, ball in enumerate(balls):
            fill = theme.CREAM if index < MULLIGANS - game.mulligans else None
            canvas.disc(ball.center, _BALL / 2 - 1, fill, theme.MIST)
        self._draw_crown(canvas, crown)

    def draw_remark(self, canvas: Canvas, box: Region) -> None:
        if self._words and not self.has_board:
            host = self._game.host
            draw_speech(canvas, box, host, self._words, self._app.settings)

    def draw_board(self, canvas: Canvas, layout: Layout) -> None:
        game, arrival = self._game, self._verdict.at(self._app.timeline.now)
        if not (self.has_board and arrival):
            return
        hole, host = game.finished_hole, game.host
        won = bool(hole and hole.lead > 0)
        panel = layout.standings.move(-30 * (1 - ease_out(arrival)), 0)
        canvas.opacity = arrival
        canvas.box(panel, theme.PINE, 14, theme.GOLD if won else theme.MIST, 1.5)
        head, sides, state, words = panel.inset(10, 6).rows(30, 58, 22, REST, gap=2)
        verdict = hole_winner(hole, host) if hole else self._to_beat(game)
        canvas.write(verdict, head, theme.FIGURE, theme.GOLD if won else theme.CREAM, "centre")
        scores = (None, game.hole.position.score, 1), (host, game.host_score, -1)
        for (name, score, lead), side in zip(scores, sides.across(2, gap=6), strict=True):
            best = hole and hole.lead == lead
            canvas.box(side.inset(0, 3), theme.GOLD if best else theme.MOSS, 10)
            face, figure = side.inset(4).columns(44, REST)
            draw_golfer(canvas, name, face.center, 20, self._app.settings)
            text, ink = "…" if score is None else score_text(score), theme.CREAM
            canvas.write(text, figure, theme.TITLE, theme.INK if best else ink, "centre")
        canvas.write(standing_words(game.standing), state, theme.STRONG, theme.GOLD, "centre")
        if self._words:
            canvas.box(words.inset(0, 2), theme.CREAM, 10)
            canvas.write(self._words, words.inset(8, 2), theme.BODY, theme.INK, "centre", lines=3)
        canvas.opacity = 1

    def _sound_the_verdict(self) -> None:
        if hole := self._game.finished_hole:
            self._app.sound(_HOLE_SOUNDS[hole.lead])

    def _to_beat(self, game: Match) -> str:
        name, score = game.host, game.host_score
        if score is None:
            return tr("{name} is playing…", name=name)
        return f"{name}: {tr('{score} to beat', score=score_text(score))}"

    def _target(self, position: Position) -> Target | None:
        score = self._game.host_score
        return None if score is None or position.is_over else Target(max(0, score - 1))

    def _target_words(self, target: Target, position: Position) -> str:
        name, score = self._game.host, self._game.host_score or 0
        if target.reached(position.cost):
            return tr("Ahead of {name}!", name=name)
        if score > 0:
            # Translators: cards still to be played. One in the water counts as three.
            return tr("{n} more to beat {name}", n=position.cost - target.score, name=name)
        draws = len(position.deck) + score - 1
        if draws > 0:
            return trn("Clear within {n} draw to win", "Clear within {n} draws to win", draws)
        if draws == 0:
            return tr("Clear with no more draws to win")
        if draws == -1:
            return tr("Clear with no more draws to tie")
        return tr("{name} cannot be caught", name=name)

"""The hazards on the table: their faces, and what is seen and heard as one is played."""

from pygame import Surface

from game.engine.cards import Card
from game.engine.marks import Hazard
from game.engine.position import Position
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import CARD_HEIGHT, CARD_WIDTH
from game.ui.drawing.hazard_art import FRAMES, Dress, HazardArt
from game.ui.drawing.particles import Particles, Spray
from game.ui.drawing.region import Region
from game.ui.drawing.timeline import Tween
from game.ui.shell.app import App
from game.ui.table.layout import Piece, Pose
from game.work import Work

_FRAMES_A_SECOND = 5
_SWEEP_SECONDS, _SWEEP_STAGGER = 0.55, 0.14
_TOOLS = {Hazard.ROUGH: "hazards/mower", Hazard.SAND: "hazards/raking"}
_SPRAYS = {
    Hazard.WATER: Spray.SPLASH,
    Hazard.ROUGH: Spray.CLIPPINGS,
    Hazard.UP: Spray.UPDRAUGHT,
    Hazard.DOWN: Spray.DOWNDRAUGHT,
    Hazard.HILL: Spray.TURF,
    Hazard.SAND: Spray.SAND,
    Hazard.RAKE: Spray.SAND,
}


class Hazards:
    def __init__(self, app: App) -> None:
        self._app = app
        self._dealt_at = app.renderer.ambient_clock.drift
        self._particles = Particles(app.timeline)
        self._sweeps: dict[Card, tuple[Hazard, Tween]] = {}  # grass being mown, sand being raked
        self._dressed: dict[Card, tuple[Surface, Dress, Surface]] = {}  # each one's last picture

    def follow(self, before: Position, after: Position, poses: dict[Piece, Pose]) -> None:
        """`poses` are those of `before`. Only a step forward is cheered."""
        app, played = self._app, after.top
        if not after.marks or after == before:
            return
        # A club may have put one of the pile's cards back in the deck.
        if after.pile[:-1] != tuple(card for card in before.pile if card not in after.deck):
            self._sweeps = {}
            self._particles.clear()
            return
        if hazard := before.hazard(played):
            app.sound(hazard)
            self._particles.spray(_SPRAYS[hazard], poses[played][:2])
        marked = sorted(filter(after.holds, after.marks), key=lambda card: poses[card].x)
        cleared = [
            (card, old)
            for card in marked
            if (old := before.hazard(card)) and not after.hazard(card)
        ]
        for index, (card, old) in enumerate(cleared):
            delay = index * _SWEEP_STAGGER
            self._sweeps[card] = old, app.timeline.tween(_SWEEP_SECONDS, delay)
            if old is Hazard.SAND:
                self._particles.spray(Spray.SAND, poses[card].rect.move(0, 20).midtop, delay + 0.2)
        if cleared and hazard is Hazard.RAKE:
            app.accent(0.25, Hazard.SAND)
        uncovered = covered_cards(before) - covered_cards(after)
        if freed := [card for card in marked if card in uncovered and after.marks[card].under]:
            app.sound("uncover")
            for card in freed:
                self._particles.sparks(poses[card][:2], 3)

    def prepare(self, start: Position, size: float) -> None:
        """Paint the hole's faces between frames: first those of the deal, and then their loops."""
        kinds = sorted({mark.hazard for mark in start.marks.values() if mark.hazard})
        if kinds:
            art = self._art_for(size)
            loops = [(hazard, frame) for hazard in kinds for frame in range(1, FRAMES[hazard])]
            self._app.jobs.start(_paint(art, [(hazard, 0) for hazard in kinds]))
            self._app.jobs.start(_paint(art, loops), spare_time=True)

    def dress(
        self,
        picture: Surface,
        card: Card,
        size: float,
        hazard: Hazard | None,
        covered: bool,
        shaded: bool,
    ) -> Surface:
        """The picture of a card that lies in the columns. Only a free card's hazard moves."""
        app, art, dress = self._app, self._art_for(size), Dress(hazard, shaded=shaded)
        if card in self._sweeps:
            old, tween = self._sweeps[card]
            if (swept := tween.at(app.timeline.now)) < 1:
                dress = Dress(old, 0, swept, shaded)
        elif hazard and not covered:
            # Neighbours drift out of step. All wait while cards move, so that frames stay short.
            age = app.renderer.ambient_clock.drift - self._dealt_at
            frame = int(age * (_FRAMES_A_SECOND + card.rank / 6)) % FRAMES[hazard]
            if (hazard, frame) in art.faces or not app.timeline.moving:
                dress = Dress(hazard, frame)
        if not (dress.hazard or shaded):
            return picture
        if self._dressed.get(card, ())[:2] != (picture, dress):
            self._dressed[card] = picture, dress, art.dressed(picture, card, dress, app.settings)
        return self._dressed[card][2]

    def _art_for(self, size: float) -> HazardArt:
        renderer = self._app.renderer
        return renderer.hazard_art(renderer.canvas.pixels(CARD_WIDTH * size))

    def draw_effects(self, canvas: Canvas, poses: dict[Piece, Pose]) -> None:
        """Above the cards."""
        for card, (hazard, tween) in list(self._sweeps.items()):
            swept, rect = tween.at(self._app.timeline.now), poses[card].rect
            if swept == 1:
                del self._sweeps[card]
            elif swept:
                canvas.opacity = min(1.0, 8 * swept, 8 * (1 - swept))
                y = rect.centery if hazard is Hazard.ROUGH else rect.top + 12
                canvas.art(_TOOLS[hazard], Region.around((rect.x + rect.w * swept, y), 62, 62))
                canvas.opacity = 1
        self._particles.draw(canvas)


def _paint(art: HazardArt, faces: list[tuple[Hazard, int]]) -> Work[None]:
    for face in faces:
        art.face(*face)
        yield


def covered_cards(position: Position) -> set[Card]:
    under = (card for card in position.marks if position.cover_of(card))
    return {*under, *(card for cards in position.columns for card in cards[:-1])}


def draw_cover_tab(canvas: Canvas, rank: str, face: Region, on_right: bool) -> None:
    """Names the card that covers this one, where the outline has no room to lay it on top."""
    side, y = 1 if on_right else -1, face.top + 18 * face.h / CARD_HEIGHT
    x = face.right - 2 if on_right else face.left - 5  # clear of its rank and its neighbour's
    back, front = 14 - 9 * side, 14 + 5 * side
    tab = f'<path d="M{back} 1H{front}L{14 + 13 * side} 12L{front} 23H{back}z" fill="{theme.NAVY}"'
    canvas.vector(f'{tab} stroke="{theme.CREAM}"/>', Region.around((x, y), 28, 24))
    canvas.text(rank, (x - side, y), theme.TAG, theme.CREAM, "centre")

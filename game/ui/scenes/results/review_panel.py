"""A signed hole's review in brief: its chart, and the move that cost most."""

from pygame import FRect

from game.caddie.review import Review, review
from game.career.records import HoleRecord
from game.ui import routes
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.charts import draw_outlooks
from game.ui.shell.scene import Scene
from game.words import count


class ReviewPanel:
    def __init__(self, scene: Scene, record: HoleRecord) -> None:
        self.record = record
        self._scene = scene
        self._job = scene.start(review(record.deal, record.rules, record.moves))

    def cancel(self) -> None:
        self._job.cancel()

    def open_review(self) -> None:
        routes.review(self._scene.app, self.record, self._job.result)

    def verdict(self) -> tuple[str, str]:
        return verdict(self._job.result) if self._job.result else ("Looking it over…", "")

    def draw(self, canvas: Canvas, words: FRect, chart: FRect) -> None:
        heading, reason = self.verdict()
        y = canvas.paragraph(heading, words.topleft, words.w, theme.STRONG, theme.INK)
        canvas.paragraph(reason, (words.x, y), words.w, theme.BODY._replace(size=13), theme.INK)
        if found := self._job.result:
            draw_outlooks(canvas, chart, outlooks_to_the_end(found))


def outlooks_to_the_end(found: Review) -> tuple[int, ...]:
    """Giving a hole up is its last step down."""
    return (*found.outlooks, found.score) if found.stopping_cost else found.outlooks


def verdict(found: Review) -> tuple[str, str]:
    worst = max(found.costly, key=lambda move: move.cost, default=None)
    if found.stopping_cost > (worst.cost if worst else 0):
        cost = count(found.stopping_cost, "stroke")
        return f"Giving up cost {cost}.", "There were still cards to play."
    if worst is None:
        return "No strokes lost.", "Even knowing the deck’s order, nobody could have scored lower."
    return f"Move {worst.index + 1} cost {count(worst.cost, 'stroke')}, in hindsight.", worst.reason

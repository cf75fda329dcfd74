"""Holes of any shape on the table, and their hazards."""

import re
from contextlib import suppress
from itertools import combinations, count, islice
from random import Random

import pygame
import pytest

from game.ai.dealer import deal_hole
from game.career.courses import designs
from game.cli import main
from game.engine.boards import BoardError, check_layout, parse_board
from game.engine.cards import DRAW, PACK, parse_move
from game.engine.deals import Deal, deal
from game.engine.hole import Hole
from game.engine.marks import Hazard, Mark, Marks
from game.settings import Speed
from game.ui.drawing.card_art import CARD_WIDTH
from game.ui.table.layout import ROW_STEP, Layout, outline_of
from game.ui.table.shot import CUP_X, TEE_X
from game.ui.table.tips import HAZARD_TIPS, TIPS
from game.words import card_name
from game.work import finish
from tests.engine.strategies import random_line

EXAMPLE = """Hole: Example
Talon: 4S QD 2H JC KC 7H
Foundations: 6C
AS:sand 5D:rake
KS:water:under=2C 2S 3S:rough
2C:up AD:hill"""
BEST_LINE = "5D draw 3S draw draw 3S 2S AD 2C AS KS"
INSTANT = {"speed": Speed.INSTANT}
BOARDS_EACH_WAY = 5


def moves(text):
    return [parse_move(word) for word in text.split()]


def hole(columns, top="6C", deck="QD JD"):
    lines = columns.replace("|", "\n")
    return parse_board(f"Hole: Test\nTalon: {deck}\nFoundations: {top}\n{lines}")


def random_boards(seed):
    chance = Random(seed)
    for _ in count():
        pack = chance.sample(PACK, len(PACK))
        tallest, linked = chance.randint(1, 7), chance.choice([0, 0.1, 0.3])
        heights = [chance.randint(1, tallest) for _ in range(chance.randint(2, 9))]
        if sum(heights) >= len(PACK):
            continue
        columns = [tuple(pack.pop() for _ in range(height)) for height in heights]
        marks = {}
        for index, cards in enumerate(columns):
            beside = sum(columns[max(0, index - 1) : index] + columns[index + 1 : index + 2], ())
            for card in cards:
                hazard = chance.choice(list(Hazard)) if chance.random() < 0.25 else None
                under = chance.choice(beside) if chance.random() < linked else None
                if hazard or under:
                    marks[card] = Mark(hazard, under)
        deck = tuple(pack[1 : 1 + chance.randint(0, 24)])
        board = Deal(tuple(columns), pack[0], deck, Marks(marks), "Random")
        with suppress(BoardError):
            check_layout(board)
            yield board


def places(board, spare=0):
    start = Hole.on(board).start
    return Layout(False, spare, outline_of(start)).column_poses(start)


def covers(board, card):
    """Every card that lies on it, or on one that does."""
    column = next(cards for cards in board.columns if card in cards)
    direct = {*column[column.index(card) + 1 :][:1], board.marks[card].under} - {None}
    return direct.union(*(covers(board, each) for each in direct))


@pytest.mark.parametrize(("spare", "step"), [(0, 37.5), (200, 49.5), (900, 67.5)])
def test_a_classic_deal_lies_in_seven_columns_of_full_cards(spare, step):
    poses = places(deal(1), spare)
    for column, cards in enumerate(deal(1).columns):
        for depth, card in enumerate(cards):
            expected = (70 + 110 * column, 142.75 - 0.3 * spare + step * depth, 0, 1, 1)
            assert poses[card] == pytest.approx(expected)


def test_on_any_board_every_rank_shows_and_only_a_cover_lies_on_a_card():
    for index, board in enumerate(islice(random_boards(1), 300)):
        layout = Layout(False, index % 3 * 300, outline_of(Hole.on(board).start))
        poses = places(board, layout.spare)
        room = pygame.FRect(11, layout.columns_top - 1, 778, 0)
        room.h = layout.columns_bottom() + 1 - room.y
        assert all(room.contains(pose.rect) and pose.size > 0.64 for pose in poses.values()), board
        for back, front in combinations(poses, 2):
            if poses[back].rect.colliderect(poses[front].rect):
                assert front in covers(board, back), board
                assert poses[front].y - poses[back].y > (ROW_STEP - 0.01) * poses[back].size, board
        for card, cover in layout.outline.drawn:
            shared = layout.column_pose(*card).rect.clip(layout.column_pose(*cover).rect)
            assert min(shared.size) > 20, board


def test_a_peak_is_a_pyramid():
    poses = places(hole("AS:under=3S 2S:under=5S 4S|3S:under=6S 5S|6S"))
    for top, left, right in (moves("AS 2S 3S"), moves("2S 4S 5S"), moves("3S 5S 6S")):
        assert poses[top].x == pytest.approx((poses[left].x + poses[right].x) / 2)
        assert poses[top].y < poses[left].y == poses[right].y


def test_links_that_cross_are_still_shown(launch):
    player = launch(board=hole("AS:under=KS 2S|3S:under=2S KS", deck="4D"), settings=INSTANT)
    labels = [label.text for label in player.app.renderer.canvas.labels]
    assert len(player.scene.play.tableau.outline.drawn) == 1
    assert labels.count("2") == 2  # the column's key, and the tab


def by_click(player, move):
    player.click_at(player.place_of(move))


def by_touch(player, move):
    player.tap_at(player.place_of(move))


def by_drag(player, move):
    player.seconds += 1
    start = player.place_of(move)
    end = start if move is DRAW else player.scene.play.tableau.layout.pile.center
    player.mouse(pygame.MOUSEBUTTONDOWN, start)
    player.mouse(pygame.MOUSEMOTION, end)
    player.frame()
    player.mouse(pygame.MOUSEBUTTONUP, end)
    player.frame()


def by_key(player, move):
    player.play([move])


def by_pad(player, move):
    for _ in range(10):
        if move is DRAW or player.scene.play.cursor.move(player.position) == move:
            break
        player.pad.press("Right")
    player.seconds += 1
    player.pad.press("X" if move is DRAW else "A")


def by_ear(player, move):
    """Walk the cursor along until it says that the card fits."""
    wanted = "in the deck" if move is DRAW else rf"^{card_name(move)}\b.*, fits\."
    for _ in range(10):
        player.press("Right")
        if re.search(wanted, player.heard[-1]):
            player.seconds += 1
            player.press("Enter")
            return


WAYS = [by_click, by_touch, by_drag, by_key, by_pad, by_ear]


def tour_boards(way):
    """The ways share the Tour's holes between them."""
    holes = [hole for course in designs().values() for hole in course.holes]
    return [finish(deal_hole(hole, 1)) for hole in holes[WAYS.index(way) :: len(WAYS)]]


@pytest.mark.parametrize("way", WAYS)
def test_any_board_plays_to_its_end(launch, plug_in, way):
    player = launch(size=(640, 480), settings=INSTANT)
    player.heard, player.pad = [], way is by_pad and plug_in(player)
    player.app.speech.say = player.heard.append
    player.app.change_settings(speech=way is by_ear)
    for board in [*islice(random_boards(way.__name__), BOARDS_EACH_WAY), *tour_boards(way)]:
        player.app.routes.play_from(Hole.on(board))
        player.frame()
        line = random_line(player.position, Random(0))
        for move in line:
            way(player, move)
        assert player.hole.moves == tuple(line), board
        assert player.position.is_over
        player.app.pop()


def test_nine_columns_have_keys_and_words(launch):
    board = hole("AS|2S|3S|4S|5S|8S|9S|KS:water 7S|TS:hill:under=7S 8D:down", deck="9D")
    player, heard = launch(board=board, settings=INSTANT), []
    player.app.speech.say = heard.append
    player.app.change_settings(speech=True)
    player.press("Ctrl+8", "Ctrl+9", "8", "Space", "9")
    assert heard[:2] == [
        "Column 8: 7, King (in water).",
        "Column 9: 8 (in the wind, only down from 9), "
        "10 (on a hill, under 7 of spades in column 8).",
    ]
    assert list(player.hole.moves) == moves("7S draw 8D")


@pytest.mark.parametrize(
    ("columns", "why"),
    [
        ("7S:sand|2S:rake", "That card is in sand. Play the rake first: 2 of spades."),
        ("7S:down|2S", "That card is in the wind. It plays on only one rank: 8."),
        ("7S:hill|2S", "That card is on a hill. It needs a run-up, so it cannot begin a run."),
        ("7S:under=2S|2S", "That card is still covered. This one must go first: 2 of spades."),
    ],
)
def test_a_refused_card_says_why(launch, columns, why):
    player, heard = launch(board=hole(columns), settings=INSTANT), []
    player.app.speech.say = heard.append
    player.app.change_settings(speech=True)
    assert "Nothing to play. Draw a card." in player.text
    player.press("1")
    assert not player.hole.moves
    assert why in player.text
    assert heard == [why]


def test_the_prompt_leaves_out_a_rank_that_is_blocked(launch):
    assert "Play 5." in launch(board=hole("7S:hill|5S")).text


@pytest.mark.parametrize("high_contrast", [False, True])
def test_each_hazard_has_its_own_shape_on_a_covered_card_and_hides_no_rank(launch, high_contrast):
    """The widest rank, on the smallest cards of a straight hole, in the smallest window."""
    player = launch(size=(640, 480), settings=INSTANT | {"high_contrast": high_contrast})
    ranks, signs = {}, {}
    for hazard in (None, *Hazard):
        mark, rake = f":{hazard}" if hazard else "", ":rake" * (hazard is not Hazard.RAKE)
        player.app.routes.play_from(Hole.on(hole(f"AS|TS{mark} 2S 3S 4S 5S 6S 7S{rake}")))
        player.settle()
        pose, canvas = player.scene.play.tableau.poses[parse_move("TS")], player.app.renderer.canvas
        strip = pose.rect.rows(31 * pose.size)[0]
        rank, _, sign = (
            pygame.mask.from_threshold(
                pygame.transform.grayscale(player.surface.subsurface(canvas.area(part))),
                "black",
                (120, 120, 120),
            )
            for part in strip.inset(3, 1).columns(0.48 * strip.w, 0.15 * strip.w, 0.3 * strip.w)
        )
        ranks[hazard], signs[hazard] = rank, sign
        player.app.pop()
    assert pose.rect.w < 0.8 * CARD_WIDTH

    def likeness(a, b, shifts=((0, 0),)):
        shared = max(a.overlap_area(b, shift) for shift in shifts)
        return shared / (a.count() + b.count() - shared)

    a_pixel_off = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]
    for hazard in Hazard:
        assert likeness(ranks[hazard], ranks[None], a_pixel_off) > 0.7, hazard
    for one, other in combinations(signs, 2):
        assert likeness(signs[one], signs[other]) < 0.65, (one, other)


def test_each_hazard_has_one_tip_which_lasts_for_the_run(launch):
    seen = tuple(tip.name for tip in TIPS if tip not in HAZARD_TIPS)
    player, shown = launch(settings=INSTANT | {"tips_seen": seen}), []
    for mark in ("water", "rough", "down", "hill", "sand", "under=8S", "water", "up"):
        player.app.routes.play_from(Hole.on(hole(f"KS:{mark}|2S:rake 8S 7S")))
        tip = player.scene.play.tip
        player.press("2")
        assert player.scene.play.tip is tip
        shown.append(tip)
        player.app.pop()
    assert shown == [*HAZARD_TIPS, None, None]


def test_the_example_is_heard_and_seen_to_its_end_and_is_not_recorded(launch):
    player, sounds, lies = launch(board=parse_board(EXAMPLE)), [], []
    player.app.sound = sounds.append
    for move in moves(BEST_LINE):
        player.settle()
        lies.append(player.scene.play.heads_up.shot.ball[0])
        player.play([move])
    player.settle()
    ours = [name for name in sounds if name in (*Hazard, "uncover")]
    assert ours == ["rake", "sand", "rough", "hill", "up", "uncover", "water"]
    assert lies[0] == TEE_X
    assert lies[2] == pytest.approx(TEE_X + (CUP_X - TEE_X) / 8)  # seven cards, eight plays
    assert player.scene.play.heads_up.shot.ball[0] == pytest.approx(CUP_X)
    assert "Best possible!" in player.text
    player.press("Enter")
    assert player.scene_name == "MenuScene"
    assert not player.session.waiting()
    assert not finish(player.app.history.holes())


def test_a_mown_card_stays_and_has_not_gone(launch):
    player = launch(board=hole("7S:rough|KS:water"), settings=INSTANT)
    heard = []
    player.app.speech.say = heard.append
    player.app.change_settings(speech=True)
    tableau, seven = player.scene.play.tableau, parse_move("7S")
    home = tableau.poses[seven]
    player.press("1")
    assert tableau.poses[seven] == home
    assert sum(tableau.layout.pile.collidepoint(pose[:2]) for pose in tableau.poses.values()) == 2
    player.press("G")
    assert heard[-1].startswith("Cards gone. 6: 1.")
    assert "7: 1" not in heard[-1]
    player.press("G", "Space", "Space")
    assert "Score: 4. 2 cards left. 1 is in water, and costs 3." in heard[-1]


def test_a_designed_hole_has_no_par(launch):
    player = launch(board=hole("7S|KS:water 8S", deck="2D"), settings=INSTANT)
    assert not re.search(r"\bpar\b", player.text, re.IGNORECASE)
    player.press("Space")
    player.settle()
    assert "Hole over" in player.text
    assert not re.search(r"\bpar\b", player.text, re.IGNORECASE)


def test_the_pro_numbers_a_rough_card_twice(launch):
    player = launch(board=hole("7S:rough|8S"), settings=INSTANT)
    canvas, tableau = player.app.renderer.canvas, player.scene.play.tableau
    canvas.clear()
    tableau.draw_run(canvas, tuple(moves("7S 8S 7S")), better=True)
    first, _, third = (pygame.Rect(each.layer[1:3], each.layer[0].size) for each in canvas.labels)
    card = canvas.area(tableau.poses[parse_move("7S")].rect)
    assert card.contains(first)
    assert card.contains(third)
    assert not first.colliderect(third)


@pytest.mark.parametrize(
    ("speed", "moves_at_first"), [(Speed.NORMAL, True), (Speed.INSTANT, False)]
)
def test_water_laps_while_someone_plays_and_then_rests(launch, speed, moves_at_first):
    player = launch(board=hole("7S:water|KS"), settings={"speed": speed})
    player.settle()
    card = player.app.renderer.canvas.area(player.scene.play.tableau.poses[parse_move("7S")].rect)
    player.press("P")
    pictures = set()
    for _ in range(10):
        player.frame(0.1)
        pictures.add(pygame.image.tobytes(player.surface.subsurface(card.inflate(-20, -20)), "RGB"))
    assert (len(pictures) > 1) == moves_at_first
    player.frame(30)
    player.settle()
    assert not any(player.frame(0.1) for _ in range(10))


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (EXAMPLE.replace("hill", "lava"), [], "'lava' is an unknown mark"),
        (EXAMPLE, ["--rules", "relaxed"], "played only under wrap"),
        (EXAMPLE, ["--daily"], "not allowed with"),
        (EXAMPLE, ["solve", "1"], "--board opens a table"),
    ],
)
def test_a_bad_board_opens_no_window(tmp_path, capsys, text, options, cause):
    (tmp_path / "board").write_text(text)
    with pytest.raises(SystemExit) as stop:
        main(["--data-dir", str(tmp_path / "data"), "--board", str(tmp_path / "board"), *options])
    assert stop.value.code == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "data").exists()

"""Arcade's table in the real scenes."""

import re
from dataclasses import replace
from random import Random

import pygame
import pytest

from benchmarks.arcade_bots import played_out
from benchmarks.arcade_stage import one_long_run, staged
from game.career.arcade import ARCADE_GAMES, Log
from game.career.power_words import club_name, sentence
from game.engine.arcade import ARCADE_RULES
from game.engine.bosses import BOSSES
from game.engine.cards import DRAW, JOKER
from game.engine.clubs import BAG_SIZE, CLUBS
from game.engine.position import Obstacle
from game.engine.referee import Score
from game.engine.tees import TEES
from game.language import grouped
from game.modes.arcade import Arcade
from game.play.session import Session
from game.settings import Speed
from game.storage.store import Store
from game.ui.drawing.compositor import OPAQUE
from game.ui.scenes.arcade.boss_plate import draw_boss, plate_room
from game.ui.scenes.arcade.heading import hole_name
from game.ui.table import narration
from game.ui.table.shot import LONG_DRIVE
from game.words import card_name, rank_name
from tests.ui.arcade_tables import FULL_BAG, finished, moment_when, open_before
from tests.ui.legibility import faults, ink_area
from tools.translate import TRANSLATED

INSTANT = {"speed": Speed.INSTANT}


def fired_by(club):
    return lambda hole: any(each.power.id == club for each in hole.fired)


def listen(player, monkeypatch):
    said = []
    monkeypatch.setattr(player.app, "say", said.append)
    return said


def a_lost_game(folder):
    """In that save. Returns its points."""
    game = finished(staged(1))
    with Store(folder) as store:
        session = Session(store)
        _, following = session.sign(session.begin(game))
        session.sign(session.pick(following, following.legal_picks()[0]))
    return game.hole.tally.points


def test_a_first_game_teaches_itself_and_gives_no_help(launch):
    game = staged(3, ("chequers",))
    player, shown = launch(arcade=game.number, settings=INSTANT), ""
    for start in (game.earlier[0], game.earlier[1]):
        if start.number == 2:
            player.open_game(staged(2, ("chequers",), first=game.number))
        for move in start.moves:
            player.play([move])
            shown += player.text
        player.press("Z", "R", "H", "A")
        assert player.hole.moves == start.moves
    for idea in ("costs a life", "adds 1 to the multiplier", "A club jumps"):
        assert idea in shown
    assert "stroke" not in shown.lower() and "Tees" not in shown
    assert {"water", "rough"} & set(player.app.settings.tips_seen)
    assert hole_name(player.hole) in player.text


def test_the_header_names_later_tees_and_leaves_the_number_to_more(launch):
    player = launch(settings=INSTANT)
    player.open_game(staged(1, tees=3, first=1234567890))
    assert "Tees 3" in player.text and "12345678" not in player.text
    player.press("O")
    assert "Arcade 1234567890" in player.text


def test_clubs_fire_in_order_and_the_sum_outlasts_a_draw_and_a_restart(launch, monkeypatch):
    def wanted(hole):
        return sum(bool(x.worth or x.multiplier) for x in hole.fired) == 2 and hole.allows(DRAW)

    player = launch()
    move = open_before(player, wanted, 3, ("zigzag", "chequers"), "no-jokers")
    said, order = listen(player, monkeypatch), []
    player.play([move])
    first, second = player.hole.fired
    tags = [f"+{first.multiplier}", f"+{second.worth}"]
    while player.app.timeline.moving:
        labels = [label.text for label in player.app.renderer.canvas.labels]
        order.append([tag for tag in tags if tag in labels])
        player.frame(0.03)
    assert order[0] == [] and tags[:1] in order and order[-1] == tags
    score = player.hole.scored
    total = grouped(score.points)
    assert f"{score.worth} worth {score.multiplier} multiplier 1 bonus × × = {total}" in player.text
    why = f"{score.worth} × {score.multiplier} = {total}"
    assert f"Zigzag: multiplier {tags[0]}. Chequers: worth {tags[1]}. {why}." in said[0]
    player.press("Space")
    assert f"Last card: {why}" in player.text and "1 multiplier" in player.text
    player = launch(arcade=player.scene.game.number)
    assert f"Last card: {why}" in player.text and " ".join(tags) in player.text


@pytest.mark.parametrize("way", ["hover", "tap", "key", "gamepad", "more"])
def test_a_clubs_sentence_and_state_are_close_at_hand(launch, plug_in, way):
    player = launch(settings=INSTANT)
    bag = (FULL_BAG[0], "chipper", *FULL_BAG[2:])
    player.open_game(moment_when(fired_by("chipper"), 6, bag, "borrowed-club"))
    chipper = CLUBS["chipper"]
    if way == "hover":
        player.mouse(pygame.MOUSEMOTION, player.centre_of("bag-2"))
        player.frame()
    elif way == "gamepad":
        plug_in(player).press("RB")
    elif way == "more":
        player.click("more", "bag")
    else:
        player.tap("bag-2") if way == "tap" else player.press("B")
    assert f"{sentence(chipper)} {chipper.uses - 1} use" in player.text
    assert way == "hover" or "It is out of play on this hole." in player.text


def test_a_pointer_that_rests_on_a_club_hides_nothing_from_a_player_on_the_keys(launch):
    player = launch(settings=INSTANT)
    player.open_game(staged(2, ("zigzag",)))
    player.mouse(pygame.MOUSEMOTION, player.centre_of("bag-1"))
    player.frame()
    assert sentence(CLUBS["zigzag"]) in player.text
    player.press("Space")
    assert sentence(CLUBS["zigzag"]) not in player.text


def test_the_rangefinder_shows_and_says_the_next_card(launch, monkeypatch):
    player = launch(settings=INSTANT)
    for club, sees in (("rangefinder", True), ("zigzag", False)):
        player.open_game(staged(2, (club,)))
        said = listen(player, monkeypatch)
        player.press("Space")
        card, renderer = player.position.deck[0], player.app.renderer
        pictures = [layer[0] for layer in renderer.canvas.layers]
        assert (renderer.cards.sized(card, 0.7) in pictures) == sees
        assert (f"Next in the deck: {card_name(card)}." in said[0]) == sees


def test_the_boomerangs_card_is_seen_going_back(launch):
    player = launch()
    player.play([open_before(player, fired_by("boomerang"), 2, ("boomerang",))])
    card, tableau, between = player.position.deck[-1], player.scene.play.tableau, 0
    left, right = tableau.layout.deck.x, tableau.layout.pile.left
    while player.app.timeline.moving:
        pose = dict(tableau.sprites.visible()).get(card)
        between += bool(pose and left + 1 < pose.x < right + 40)
        player.frame(1 / 60)
    assert between >= 5


def test_a_run_that_survives_a_draw_is_cheered_and_keeps_its_multiplier(launch):
    player = launch()
    move = open_before(player, fired_by("follow-through"), 2, ("follow-through",))
    multiplier = player.hole.now.run.multiplier
    assert "play a joker" not in player.scene.play.prompt()
    player.play([move])
    player.frame(0.1)
    assert "The run goes on!" in player.text and f"{multiplier} multiplier" in player.text


def test_between_runs_the_multiplier_is_what_the_next_will_begin_with(launch):
    player = launch(settings=INSTANT)
    game = moment_when(lambda hole: hole.run >= 3 and hole.allows(DRAW), 2, ("momentum",))
    player.open_game(game)
    for _ in range(2):
        player.press("Space")
        assert f"worth {game.hole.now.run.multiplier + 1} multiplier" in player.text


def test_a_multiplier_at_its_limit_says_so_and_never_shows_more_while_clubs_fire(launch):
    player, bag = launch(), ("purist", "shortcut")
    player.play([open_before(player, fired_by("low-ceiling"), 3, bag, "low-ceiling")])
    shown = set()
    while player.app.timeline.moving:
        shown.add(int(re.search(r"worth (\d+)", player.text)[1]))
        player.frame(0.03)
    assert max(shown) == 6 and "6 at its limit" in player.text
    player.press("B")
    assert "Shortcut: bonus ×5. Pip: The multiplier stops at 6." in player.text


@pytest.mark.parametrize(("club", "faded"), [("purist", True), ("zigzag", False)])
def test_jokers_that_cannot_be_played_are_faded(launch, club, faded):
    player = launch(settings=INSTANT)
    player.open_game(staged(3, ("caddie", club), "black-only"))
    held = {
        alpha
        for picture, _, _, alpha in player.app.renderer.canvas.layers
        if picture.size == (32, 45)
    }
    assert (min(held) < OPAQUE) == faded


def test_a_cheer_leaves_a_tip_whole(launch):
    player = launch()
    player.play([open_before(player, lambda hole: hole.run == LONG_DRIVE, 1)])
    player.frame(0.2)
    labels, tip = player.app.renderer.canvas.labels, player.scene.play.tip.text
    (cheer,) = (ink_area(each) for each in labels if each.text == "Nice shot!")
    lines = [ink_area(each) for each in labels if len(each.text) > 30 and each.text in tip]
    assert lines and all(cheer.bottom + 10 < line.top for line in lines)


def test_what_a_hole_still_needs_keeps_clear_of_the_word_above(launch):
    player = launch(settings=INSTANT)
    player.open_game(moment_when(lambda hole: hole.lives_after < -9, 2, ("gambler",)))
    labels = player.app.renderer.canvas.labels
    word, need = (next(x for x in labels if x.text.startswith(t)) for t in ("Lives", "Save"))
    assert ink_area(need).top - ink_area(word).bottom >= 5


def test_a_boss_says_why_it_refuses_a_card_or_a_joker(launch):
    def barred(hole):
        fronts = [cards[-1] for cards in hole.position.columns if cards]
        return [card for card in fronts if hole.position.obstacle(card) is Obstacle.BARRED]

    player = launch(settings=INSTANT)
    game = moment_when(lambda x: barred(x) and x.allows(DRAW), 3, FULL_BAG[:2], "no-followers")
    player.open_game(game)
    player.play(barred(game.hole)[:1])
    assert player.app.toast == f"Archie: {sentence(game.hole.boss)}" and player.hole == game.hole
    player.open_game(staged(3, FULL_BAG[:2], "no-jokers"))
    player.press("J")
    assert player.app.toast == "Agatha: No joker can be played."
    player.open_game(staged(2, ("purist",)))
    player.press("J")
    assert player.app.toast.startswith("Purist: ") and not player.hole.moves


@pytest.mark.parametrize("boss", [id for id, boss in BOSSES.items() if boss.bars])
def test_the_prompt_names_just_what_the_clubs_and_the_boss_allow(boss):
    hole = staged(3, ("twins", "wild-ace"), boss).hole
    for move in played_out(hole).moves:
        prompt, playable = narration.what_fits(hole.position), hole.referee.playable(hole.now)
        named = set(prompt.replace(",", "").rstrip(".").split()) - {"Play", "or"}
        if prompt.startswith("Play"):
            assert named == {rank_name(card.rank) for card in playable}
        elif playable:
            assert prompt in ("Any card fits.", f"{len(playable)} cards fit.")
        else:
            assert prompt.startswith("Nothing")
        hole = hole.play(move)


def _wet_and_tolled(hole):
    return hole.position.cost > hole.position.cards_left and hole.extra_tolls


def _spare_cards(hole):
    return hole.position.is_clear and hole.position.deck


NO_RETURN = next(number for number, tees in TEES.items() if not tees.clear_gives_lives)


@pytest.mark.parametrize(
    ("wanted", "stage"),
    [
        (_wet_and_tolled, (2, ("gambler",))),
        (_spare_cards, (1,)),
        (_spare_cards, (1, (), "", NO_RETURN)),
    ],
)
def test_lives_are_counted_from_what_they_were_to_what_they_are(launch, wanted, stage):
    player = launch(settings={"speed": Speed.FAST})
    player.play([open_before(player, lambda x: x.position.is_over and wanted(x), *stage)])
    hole, play, counted = player.hole, player.scene.play, []
    assert sum(lives for lives, _, _ in play.costs) == max(0, hole.toll)
    while player.app.timeline.moving:
        counted.append(play.status_panel.lives)
        player.frame(0.05)
    player.settle()
    assert (counted[0], play.status_panel.lives) == (hole.tally.lives, hole.lives_after)
    assert counted == sorted(counted, reverse=hole.toll > 0)
    assert play.counter.shown == hole.tally.points
    assert ("Gambler takes" in player.text) == bool(hole.extra_tolls)
    assert (" +1 " in f"{player.text} ") == (hole.toll < 0)


@pytest.mark.parametrize("way", ["button", "gamepad"])
def test_a_joker_reopens_a_finished_hole_and_stops_the_count(launch, plug_in, way):
    player = launch()
    player.play([open_before(player, lambda x: x.position.is_over and x.allows(JOKER), 1)])
    player.frame(0.1)
    player.click("joker") if way == "button" else plug_in(player).press("Y")
    player.settle()
    assert player.position.top == JOKER and not player.position.is_over
    assert player.scene.play.status_panel.lives == player.hole.before.lives


@pytest.mark.parametrize("seed", range(6))
def test_random_bags_keep_their_numbers_on_the_screen(launch, seed):
    chance, language = Random(seed), ("en", *TRANSLATED)[seed]
    bag = tuple(chance.sample([id for id, club in CLUBS.items() if not club.toll], BAG_SIZE))
    player = launch(settings=INSTANT | {"language": language, "deck_right": seed % 2 == 1})
    game = staged(6, bag, chance.choice(list(BOSSES)))
    holes = [replace(game.hole, moves=played_out(game.hole).moves)]
    moments = holes[0].moments
    best = max(range(len(moments)), key=lambda at: (moments[at].score or Score(0, 0, 0)).points)
    for made in (best, len(moments) - 1):
        player.open_game(replace(game, hole=replace(game.hole, moves=holes[0].moves[:made])))
        player.settle()
        assert grouped(moments[made].points) in player.text
        assert faults(player) == []
    for club in game.hole.clubs:
        assert any(each.label == club_name(club) for each in player.scene.controls())


def test_five_clubs_on_one_long_run_each_show_their_part(launch):
    player, (game, run) = launch(settings=INSTANT), one_long_run()
    player.open_game(replace(game, hole=replace(game.hole, moves=tuple(run[:-2]))))
    player.play(run[-2:-1])
    player.settle()
    tags = [f"+{x.worth}" if x.worth else f"×{x.factor}" for x in player.hole.fired]
    assert len(tags) == BAG_SIZE and " ".join(tags) in player.text
    assert faults(player) == []


def test_huge_numbers_stay_whole_and_never_hide_the_total(launch):
    player = launch()
    game = moment_when(lambda hole: hole.scored and hole.allows(DRAW), 2, ("zigzag",))
    player.open_game(game)
    player.settle()
    play, canvas = player.scene.play, player.app.renderer.canvas
    score = Score(1_250, 1_600, 5_000)
    play.hole.moments[-1] = play.hole.now._replace(score=score)
    play.score_panel.follow(play.hole)
    play.counter.add(score.points, (790, 120))
    while player.app.timeline.moving:
        player.frame(0.03)
        assert not any(label.cut for label in canvas.labels)
        total, *_ = (x for x in canvas.labels if x.text == grouped(play.counter.shown))
        for flyer in (x for x in canvas.labels if x.text == "+10,000,000,000"):
            assert player.surface.get_rect().contains(ink_area(flyer))
            assert ink_area(flyer).top > ink_area(total).bottom + 20
    assert "= 10,000,000,000" in player.text and play.counter.shown > 10**10
    assert faults(player) == []


def test_a_game_without_tees_plays_on_with_no_pick(launch):
    player, log = launch(settings=INSTANT), Log(617)
    (hole,) = log.holes(((),))
    game = Arcade.new(player.now, 617, log.deals, ARCADE_RULES, log=log, hole=hole)
    player.open_game(finished(game))
    player.press("Enter")
    assert (player.hole.number, len(player.position.deck)) == (2, len(hole.start.deck) - 1)
    assert faults(player) == []


def test_the_table_names_the_next_score_to_beat_from_any_player(launch):
    player = launch(settings=INSTANT)
    points = a_lost_game(player.app.players.add("Ann").folder)
    player.app.routes.play_arcade(617)
    player.settle()
    assert f"Beat {points:,} (Ann) for 1st" in player.text


def test_the_high_scores_leave_another_players_damaged_save_for_them_to_find(launch):
    player = launch(settings=INSTANT)
    a_lost_game(folder := player.app.players.add("Bob").folder)
    for file in folder.glob("*.sqlite3"):
        file.write_bytes(b"rubbish" * 999)
    player.app.routes.play_arcade(617)
    player.settle()
    with Store(folder) as bobs:
        assert "was damaged" in bobs.notices[0]()


def test_giving_up_keeps_the_points_and_another_number_asks_first(launch):
    player, game = launch(settings=INSTANT), moment_when(lambda hole: hole.run == 3, 1)
    player.open_game(game)
    player = launch(arcade=617)
    assert "An Arcade game is waiting" in player.text
    player.press("Enter", "U")
    player.click("give-up")
    assert [x.points for x in player.store.records(ARCADE_GAMES)] == [game.hole.tally.points]


def test_a_gamepad_draws_and_plays_a_joker_and_a_second_is_refused(launch, plug_in):
    player = launch(arcade=617, settings=INSTANT)
    plug_in(player).press("X", "Y", "X", "Y")
    assert player.hole.moves == (DRAW, JOKER, DRAW)
    assert "No joker." in player.text


def test_a_run_that_is_stuck_is_offered_a_joker(launch, monkeypatch):
    def stuck(hole):
        return hole.run >= 3 and hole.legal_moves() == [DRAW, JOKER]

    player = launch(settings=INSTANT)
    move, said = open_before(player, stuck, 1), listen(player, monkeypatch)
    player.play([move])
    assert "Draw, or play a joker." in player.text and "Stuck? Press J" in player.text
    player.press("P")
    points, lives, _, _ = player.hole.tally
    assert f"{points:,} points. {lives} lives left." in said[1] and "Last card: 10 × " in said[1]


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_every_rule_fits_between_the_most_buttons(launch, language):
    player = launch(settings=INSTANT | {"language": language})
    game = moment_when(lambda hole: hole.position.is_over and hole.allows(JOKER), 2, ("caddie",))
    player.open_game(game)
    canvas, room = player.app.renderer.canvas, plate_room(player.scene.controls()[:4])
    for boss in BOSSES.values():
        canvas.clear()
        bossed = replace(game, hole=replace(game.hole, boss=boss))
        draw_boss(canvas, bossed, room, player.app.settings)
        assert canvas.labels and not any(label.cut for label in canvas.labels), boss.id

"""The window against a real clubhouse, with a second device that has no window."""

import json
import socket
from contextlib import nullcontext

import pygame
import pytest

from game.formats.dropped import DROPPED_LINES
from game.language import tr
from game.settings import Speed
from game.ui.drawing import theme
from game.ui.scenes.record.transfer import ask_to_erase
from tests.career.holes import daily_attempt
from tests.clubhouse.conftest import quick_hashing, shared_server  # noqa: F401
from tests.clubhouse.devices import PASSWORD, Clock, Device, result
from tests.clubhouse.servers import ServerThread, require_server_extra
from tests.ui.drawing_watch import work_while_drawing
from tests.ui.legibility import check_keyboard_reach, faults
from tests.ui.reach import gamepad_faults
from tests.ui.rounds import in_clubhouse
from tools.driver import NOON
from tools.translate import TRANSLATED


@pytest.fixture
def server(shared_server, quick_hashing, tmp_path):  # noqa: F811
    shared_server.open_instead(f"sqlite:///{tmp_path / 'club.db'}", Clock(NOON))
    return shared_server


@pytest.fixture
def laptop(tmp_path):
    device = Device(tmp_path / "laptop", Clock(NOON))
    yield device
    device.store.close()


@pytest.fixture
def player(launch):
    return launch(settings={"speed": Speed.INSTANT})


def post(server, name, cards, **extra):
    body = result(cards, NOON.date(), **extra)
    reply = server.ask("POST", f"/v1/daily/{NOON.date()}", body, server.guest(name))
    assert reply.status < 300, reply
    return body["score"]


def join(player, server, name="Bo"):
    in_clubhouse(player, "join")
    player.fill(server.address, name)
    player.until_shown(tr("Joined as {name}", name=name))


def sign_in(player, server, laptop):
    laptop.do(laptop.club.create_account(server.address, "Ann", PASSWORD))
    laptop.sync()
    in_clubhouse(player, "sign-in", "address")
    player.fill(server.address, "ann", PASSWORD)
    player.until(lambda: player.scene_name != "Form")
    if player.scene_name == "WhichPlayerScene":
        player.click(f"player-{player.app.player.number}")
    player.until_shown(tr("Signed in as {name}", name="Ann"))


def sync(player):
    action = player.app.club.client.sync_now()
    player.until(lambda: not action.running)
    assert action.error is None
    player.frame()


def play_daily(player):
    player.click("daily")
    player.press("Enter")
    player.play_out()
    score = player.position.score
    player.press("Enter")
    return score


def test_a_guest_sees_their_place_among_real_players(player, server):
    theirs = [post(server, "Ольга", 3), post(server, "<b>&amp;", 1)]
    join(player, server)
    player.press("Esc")
    mine = play_daily(player)
    assert mine < min(theirs)
    player.until_shown("Clubhouse: 1st of 3 · better than 100%")
    assert "Computer rivals" in player.text
    player.press("B")
    player.until_shown("Better than 100% of the others")
    assert "Computer rivals" not in player.text
    flags = [each.text for each in player.app.renderer.canvas.labels if each.style == theme.TAG]
    assert flags == ["Bo"]
    player.press("C")
    assert pygame.scrap.get_text().splitlines()[1:] == [
        f"1st  Bo  {mine}",
        f"2nd  Ольга  {theirs[0]}",
        f"3rd  <b>&amp;  {theirs[1]}",
    ]


def test_the_board_filters_and_turns_pages_and_days(player, server):
    post(server, "Helped", 52, unaided=False)
    for number in range(11):
        post(server, f"Golfer {number}", 12 - number, unaided=True)
    join(player, server)
    player.press("Esc")
    in_clubhouse(player)  # once joined, it opens on the board
    player.until_shown("12 players")
    assert "Helped" in player.text
    assert "Golfer 10" not in player.text
    player.press("PgDn")
    assert "Golfer 10" in player.text
    player.click("unaided")
    player.until_shown("11 players")
    assert "Helped" not in player.text
    player.click("previous-day")
    player.until_shown("No unaided scores")


def test_a_refusal_names_its_cause_and_keeps_what_was_typed(player, server):
    server.guest("Bo")
    in_clubhouse(player, "join")
    player.fill("", "Bo")
    player.until_shown("Enter the clubhouse’s address")
    player.click("address")
    player.fill(server.address, "BO")
    player.until(lambda: not player.scene.busy)
    assert "taken" in player.text
    assert server.address in player.text
    player.fill("Bob")
    player.until_shown("Joined as Bob")


def test_an_account_from_creation_to_deletion(player, server):
    in_clubhouse(player, "create")
    player.fill(server.address, "Ann", PASSWORD)
    assert PASSWORD not in player.text
    player.until_shown(tr("Keep your recovery code"))
    player.press("Esc", "C")
    code = pygame.scrap.get_text()
    assert code in player.text
    player.click("kept", "account", "new-code")
    player.fill(PASSWORD)
    player.until_shown(tr("Keep your recovery code"))
    player.press("C")
    first_code, code = code, pygame.scrap.get_text()
    player.click("kept", "change-password")
    player.fill(PASSWORD, "a second password")
    player.until_shown("Your password is changed")
    player.click("sign-out", "send")
    player.until_shown(tr("You are signed out."))
    player.click("back", "recover")
    player.fill("Ann", first_code, "a third password")
    player.until_shown("the recovery code is wrong")
    player.click("code")
    player.fill(code.lower(), "a third password")
    player.until_shown(tr("Keep your recovery code"))
    assert code not in player.text
    player.click("kept", "account", "delete")
    player.fill("a third password")
    player.until_shown("The account is deleted")
    assert not player.app.club.client.joined


@pytest.mark.parametrize("answer", ["player-1", "add", "back"])
def test_a_record_with_no_owner_is_asked_about(player, server, answer):
    score, token = play_daily(player), server.account("Ann")
    player.press("Esc", "Esc")
    in_clubhouse(player, "sign-in")
    player.fill(server.address, "Ann", PASSWORD)
    player.until_shown("Which player are you?")
    player.click(answer)
    if answer != "back":
        player.until_shown(tr("Signed in as {name}", name="Ann"))
    assert [each["record"]["score"] for each in server.records(token)] == [score] * (
        answer == "player-1"
    )
    assert player.app.player.given_name == ("" if answer == "back" else "Ann")
    assert player.app.club.client.joined == (answer != "back")


def test_signing_in_where_a_guest_has_joined_opens_that_persons_own_record(player, server):
    join(player, server)
    player.press("Esc")
    score = play_daily(player)
    player.until_shown("1st of 1")
    player.press("Esc", "Esc")
    server.account("Ann")
    in_clubhouse(player, "account", "sign-in", "name")
    player.fill("Ann", PASSWORD)
    player.until_shown("Clubhouse name: Bo")
    player.click("player-1")
    assert "cannot be undone" in player.text
    player.press("Enter")  # the way out
    player.click("add")
    player.until_shown("Your own record is open")
    player.until_shown("You are not on this board")
    assert [each.name for each in player.app.players.all()] == ["Bo", "Ann"]
    session = player.app.session
    assert (session.store.records(), daily_attempt(session, session.today()).counted) == ([], True)
    assert [(x["name"], x["score"]) for x in server.board(NOON.date())["leaders"]] == [
        ("Bo", score)
    ]


def sign_out(player, server, laptop):
    sign_in(player, server, laptop)
    player.click("account", "sign-out", "send")
    player.until_shown("Who is playing?")


@pytest.mark.parametrize("way_in", ["round", "arcade", "continue"])
def test_after_a_sign_out_nothing_is_played_until_someone_says_who_they_are(
    player, server, laptop, way_in
):
    laptop.move(laptop.begin().slot, 2)
    sign_out(player, server, laptop)
    waiting = player.store.games()
    player.press("Enter", "Esc")
    assert (player.scene_name, "Ann" in player.text) == ("MenuScene", True)
    player.click(way_in)
    assert (player.scene_name, player.store.games()) == ("PlayersScene", waiting)
    player.click("player-1", way_in)
    assert player.scene.slot


def test_a_launch_after_a_sign_out_asks_and_then_opens_that_players_table(
    player, server, laptop, launch
):
    sign_out(player, server, laptop)
    player = launch(daily=True)
    player.click("add")
    player.fill("Bob")
    player.play_out()
    player.press("Enter")
    assert (player.app.player.name, len(player.store.records())) == ("Bob", 1)
    player = launch()
    in_clubhouse(player, "sign-in")
    player.fill(server.address, "Ann", PASSWORD)
    player.until_shown("Your own record is open")
    sync(player)
    assert (player.store.records(), server.board(NOON.date())["players"]) == ([], 0)


def test_signing_in_stores_no_language_that_was_not_chosen(player, server, laptop):
    player.app.change_settings(language="fr")
    play_daily(player)
    player.press("Esc", "Esc")
    server.account("Bob")
    in_clubhouse(player, "sign-in")
    player.fill(server.address, "Bob", PASSWORD)
    player.until(lambda: player.scene_name == "WhichPlayerScene")
    player.click("add")
    sync(player)
    laptop.do(laptop.club.sign_in(server.address, "Bob", PASSWORD))
    laptop.sync()
    assert laptop.store.stamped_settings() == {}


@pytest.mark.parametrize("reachable", [True, False])
def test_erasing_first_sends_what_waits_or_says_that_it_could_not(
    player, server, laptop, reachable
):
    sign_in(player, server, laptop)
    with server.away():
        player.press("Esc")
        play_daily(player)
        player.until(lambda: player.app.club.client.trouble)
        player.press("Esc", "Esc")
    with nullcontext() if reachable else server.away():
        ask_to_erase(player.app)
        player.until_shown("Erase your record?")
    assert ("keep their copies" in player.text) == reachable
    assert ("only in the backup" in player.text) != reachable
    player.click("erase")
    player.until_shown("Erased.")
    sync(player)
    laptop.sync()
    assert (player.store.records(), len(laptop.store.records())) == ([], reachable)


def test_a_recovery_code_waits_for_a_player_who_closed_the_form(player, server):
    in_clubhouse(player, "create")
    player.fill(server.address, "Ann")
    player.type(PASSWORD)
    # All in one frame, so that the table is open before the answer can come.
    player.app.scenes[0].focus = "round"
    for key in (pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_ESCAPE, pygame.K_RETURN):
        player.post(pygame.KEYDOWN, key=key, scancode=0, mod=0)
    player.until(lambda: server.sql("SELECT * FROM tokens") and not player.app.club.busy)
    player.frame()
    assert player.scene_name == "TableScene"
    player.press("Esc")
    player.until_shown(tr("Keep your recovery code"))


def test_signing_in_brings_the_record_the_settings_and_the_waiting_round(player, server, laptop):
    laptop.play_daily()
    laptop.session.change_settings(four_colour=True, volume=10)
    game = laptop.move(laptop.begin("round", 7).slot, 5)
    sign_in(player, server, laptop)
    player.press("Esc")
    player.until_shown(tr("Continue"))
    assert "1 day in a row" in player.text
    assert (player.app.settings.four_colour, player.app.settings.volume) == (True, 70)
    player.press("Enter")
    assert player.hole.moves == game.hole.moves


def diverge(player, server, laptop):
    """Both devices move on in one hole, the window's while the hole is on its table."""
    laptop.move(laptop.begin(number=617).slot, 1)
    sign_in(player, server, laptop)
    player.press("Esc")
    player.until_shown(tr("Continue"))
    player.press("Enter")
    sync(player)  # so that none is under way to send the draws first
    player.press(*["Space"] * 5)
    theirs = laptop.move("single", 6).hole.moves
    laptop.sync()
    ours = player.hole.moves
    sync(player)
    assert player.scene_name == "ConflictDialog"
    player.press("Esc")
    assert player.hole.moves == ours
    player.press("Esc")
    player.until(lambda: player.app.club.status in player.text)
    assert player.app.club.client.conflicts
    return ours, theirs


@pytest.mark.parametrize("side", ["keep-here", "keep-there"])
def test_continuing_a_game_that_moved_twice_asks_and_drops_neither(player, server, laptop, side):
    ours, theirs = diverge(player, server, laptop)
    player.click("continue", side)
    kept, other = (ours, theirs) if side == "keep-here" else (theirs, ours)
    assert player.hole.moves == kept
    (line,) = player.store.records(DROPPED_LINES)
    assert (json.loads(line.game)["moves"], player.store.records()) == (list(map(str, other)), [])


def test_an_open_table_follows_the_other_device_to_the_end_of_the_game(player, server, laptop):
    laptop.move(laptop.begin(number=617).slot, 1)
    sign_in(player, server, laptop)
    player.press("Esc")
    player.until_shown(tr("Continue"))
    player.press("Enter")
    sync(player)
    later = laptop.move("single", 4).hole.moves
    laptop.sync()
    player.post(pygame.WINDOWFOCUSGAINED)
    player.until_shown("caught up with your other device")
    assert player.hole.moves == later
    player.press("O", "U")
    record = laptop.finish("single")
    laptop.sync()
    sync(player)
    player.click("give-up")
    assert "ended on your other device" in player.text
    assert (player.store.records(), player.store.games()) == ([record], [])


def test_the_daily_flag_continues_the_attempt_begun_elsewhere(launch, player, server, laptop):
    sign_in(player, server, laptop)
    player.close()
    begun = laptop.move(laptop.begin_daily().slot, 10)
    laptop.sync()
    player = launch(daily=True)
    player.until_shown("caught up with your other device")
    assert (player.hole, player.scene.play.game.id) == (begun.hole, begun.id)


def test_a_question_left_open_resumes_the_game_as_the_sync_left_it(player, server, laptop):
    laptop.move(laptop.begin(number=617).slot, 1)
    sign_in(player, server, laptop)
    player.press("Esc")
    player.until_shown(tr("Continue"))
    player.click("practice", "single")
    later = laptop.move("single", 4).hole.moves
    laptop.sync()
    sync(player)
    player.click("continue")
    assert player.hole.moves == later


def test_play_goes_on_while_the_clubhouse_is_away(launch, tmp_path):
    require_server_extra()
    player = launch()
    with ServerThread(f"sqlite:///{tmp_path / 'club.db'}", Clock(NOON)) as server:
        join(player, server)
    player.press("Esc")
    play_daily(player)
    client = player.app.club.client
    player.until(lambda: client.trouble)
    player.press("Esc", "Esc")
    assert f"Clubhouse · {client.status}" in player.text
    player = launch()
    player.until(lambda: player.app.club.client.waiting == 1)


def test_no_socket_is_opened_before_an_address_is_entered(player, monkeypatch):
    opened = []
    monkeypatch.setattr(socket.socket, "__init__", lambda *args, **_: opened.append(args))
    in_clubhouse(player)
    player.press("Esc")
    play_daily(player)
    player.frame(120)
    player.settle()
    assert opened == []
    assert not player.app.club.busy


def visit_clubhouse(player, server, laptop):
    for number in range(12):
        post(server, "W" * 22 + f"{number:02}" if number % 4 else f"Zoë {number}", 30 - 2 * number)
    in_clubhouse(player)
    yield "clubhouse"
    player.click("recover")
    player.fill(server.address, "Nobody", "AAAA", PASSWORD)
    player.until(lambda: not player.scene.busy)
    yield "refused form"
    player.press("Esc", "Esc")
    join(player, server)
    player.click("account")
    yield "guest"
    player.click("leave")
    yield "leaving"
    player.press("Esc", "Esc")
    play_daily(player)
    player.until(lambda: (found := player.app.club.client.board(NOON.date()).board) and found.you)
    yield "ranked daily card"
    player.press("B")
    yield "board"
    player.click("previous-day")
    player.until_shown(tr("No scores"))
    yield "empty board"
    player.press("Esc", "Esc", "Esc")
    in_clubhouse(player, "account", "create")
    player.fill(PASSWORD)
    player.until_shown(tr("Keep your recovery code"))
    yield "recovery code"
    player.click("kept", "account", "sign-out", "send")
    player.until_shown(tr("You are signed out."))
    yield "who is playing after a sign-out"
    player.click("player-1", "join")
    player.fill("W" * 24)
    player.until(lambda: player.scene_name == "WhichPlayerScene")
    yield "which player"
    player.click("player-1")
    yield "a record with another clubhouse name"
    language = player.app.settings.language
    player.click("back", "add")
    player.app.change_settings(language=language)
    player.click("account", "leave", "send")
    player.until_shown(tr("You have left the clubhouse."))
    player.click("player-2")
    player.press("Esc")
    diverge(player, server, laptop)
    yield "menu with a status"
    in_clubhouse(player)
    yield "account"
    player.click("choose")
    yield "conflict"


def test_every_clubhouse_screen_is_legible_and_within_reach(
    player, plug_in, server, laptop, monkeypatch
):
    pad, offences = plug_in(player), work_while_drawing(monkeypatch)
    for name in visit_clubhouse(player, server, laptop):
        player.settle()
        assert faults(player) == [], name
        check_keyboard_reach(player, name)
        assert gamepad_faults(player, pad) + faults(player) == [], name
    assert offences == set()


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_clubhouse_screen_is_legible_in_each_language(launch, server, laptop, code):
    player = launch(settings={"language": code, "speed": Speed.INSTANT})
    for name in visit_clubhouse(player, server, laptop):
        player.settle()
        assert faults(player) == [], name


def test_the_daily_deal_can_be_played_on_the_last_date_that_there_is(launch, server):
    player = launch(now=NOON.replace(9999, 12, 31), settings={"speed": Speed.INSTANT})
    join(player, server)
    player.press("Esc")
    score = play_daily(player)
    player.press("Esc", "PgDn")
    assert [(hole.score, hole.counted) for hole in player.store.records()] == [(score, True)]
    assert "December 9999" in player.text

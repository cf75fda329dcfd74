import shutil
from datetime import UTC, datetime
from functools import partial

import pytest

from game.engine.deals import daily_deal
from tests.clubhouse.devices import result
from tests.clubhouse.servers import ServerThread, require_server_extra, self_signed
from tests.real_window.desktop import wait_for
from tests.real_window.player import as_exported, hinted_line, keys_for

NOW = partial(datetime.now, UTC)


@pytest.fixture(params=["http", "https"])
def server(request, tmp_path, monkeypatch):
    require_server_extra()
    tls = self_signed(tmp_path, "IP:127.0.0.1")
    monkeypatch.setenv("SSL_CERT_FILE", tls["ssl_certfile"])
    options = tls if request.param == "https" else {}
    with ServerThread(f"sqlite:///{tmp_path / 'club.db'}", NOW, **options) as running:
        yield running


def join(player, address, name):
    player.press("Tab", "Return", "b", "Return")  # by way of the Daily Deal
    player.catch_up()  # letters count only once the form has been drawn
    for text in (address, name):
        player.xdotool("type", text)
        player.press("Return")


def copied_board(player):
    player.press("c")
    return player.desktop.run("xclip", "-o", "-selection", "clipboard", check=False).splitlines()


@pytest.mark.skipif(not shutil.which("xclip"), reason="needs xclip")
def test_the_executable_joins_posts_and_sees_another_players_score(launch, server, tmp_path):
    now = NOW()
    today, rivals = now.date(), result(cards=3, day=now.date())
    assert server.ask("POST", f"/v1/daily/{today}", rivals, server.guest("Ann")).status < 300
    # A time zone where it is noon, so that the day cannot change during the test.
    world = {"TZ": f"NOON{now.hour - 12:+}", "SSL_CERT_FILE": str(tmp_path / "certificate.pem")}

    player = launch(**world)
    join(player, server.address, "Bob")
    wait_for((tmp_path / "save" / "clubhouse-token.json").exists, "the sign-in")
    assert player.quit() == ""

    player = launch("--daily", **world)
    player.press(*keys_for(hinted_line(daily_deal(today))), "Return")
    wait_for(lambda: server.ask("GET", f"/v1/daily/{today}").json["players"] == 2, "the post", 0.5)
    player.press("b")
    leaders = wait_for(lambda: copied_board(player)[1:], "the board")
    scores = {"Ann": rivals["score"], "Bob": as_exported(daily_deal(today))["score"]}
    assert {line.split()[1]: line.split()[2] for line in leaders} == {
        name: str(score) for name, score in scores.items()
    }

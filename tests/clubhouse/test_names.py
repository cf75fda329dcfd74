"""Names, passwords and addresses as people type them."""

import sys
from unicodedata import name as character_name

import pytest

from game.clubhouse.names import clean_name, clean_password, parse_address
from tests.clubhouse.devices import result
from tests.clubhouse.servers import sqlite_only

NAMES = [
    "Zoë O'Brien",
    "Łukasz",
    "Nguyễn Thị Hằng",
    "Ελένη",
    "Дмитрий",
    "Ґалина Їжак",
    "'); DROP TABLE players;",
    '<b>"%s" {0} \\n :day</b>',
]


def accepted(character):
    try:
        return clean_name(f"a {character}") == f"a {character}"
    except ValueError:
        return False


def test_names_in_any_script_stay_text(server, guest):
    for name in NAMES:
        server.post(server.guest(name), result())
    assert [leader.name for leader in guest("Ann").board().leaders] == NAMES


def test_a_name_is_taken_in_any_case_spelling_or_disguise(server):
    server.guest("Zoë Pace")
    for name in ("zoË  pace ", "Zoe\u0308 Pace", "Zoë \u0420\u0430\u0441\u0435", "\uff3aoë Pace"):
        assert server.ask("POST", "/v1/players", {"name": name}).refusal == (409, "name-taken")


@sqlite_only
def test_a_name_that_only_looks_like_a_taken_one_is_refused_and_signs_in_to_nothing(server):
    alike = {
        "Bill": ["BiII", "Bi11", "B|ll", "Bi\u04c0l"],
        "Tom": ["T0m", "Torn"],
        "Zoë Wu": ["Zo\u0451 Wu", "Zoë VVu"],
        "O'Hara": ["O`Hara", "O'\u04baara", "O'H\u0251ra"],
    }
    for name, disguises in alike.items():
        server.account(name)
        for disguise in disguises:
            joining = server.ask("POST", "/v1/players", {"name": disguise})
            assert joining.refusal == (409, "name-taken"), disguise
    assert server.sign_in("BiII").status == 403
    for name in ("Billy", "Bell", "Tim", "Zoe Wu", "Player 1", "Player 7"):
        assert server.ask("POST", "/v1/players", {"name": name}).status == 201


@sqlite_only
def test_a_greek_name_signs_in_in_capitals_without_its_accent(server):
    server.account("Νίκος")
    assert server.sign_in("\u039d\u0399\u039a\u039f\u03a3").json["name"] == "Νίκος"


@sqlite_only
def test_a_name_that_cannot_be_shown_is_refused_by_the_game_and_the_clubhouse(server, new_device):
    device = new_device()
    for name in ("", "  ", "...", "x" * 25, "山田", "Ann🏌", "A\u202enn", "A\0", "A\x1b[2J"):
        reply = server.ask("POST", "/v1/players", {"name": name})
        assert reply.refusal == (422, "invalid")
        assert device.error(device.club.join(server.address, name)) == reply.json["message"]
    assert server.ask("POST", "/v1/players", {"name": "A\ud800"}).status == 422


def test_the_sans_fonts_show_every_name_and_no_script_of_theirs_is_left_out():
    from pygame import freetype

    from game.ui.drawing.fonts import font_file
    from game.ui.drawing.theme import Face

    def scripts(characters):
        letters = (each for each in characters if each.islower() or each.isupper())
        return {character_name(letter).split()[0] for letter in letters if letter.isalpha()}

    freetype.init()
    allowed = set(filter(accepted, map(chr, range(min(sys.maxunicode, 0x20000)))))
    for face in (Face.SANS, Face.BOLD):
        font = freetype.Font(font_file(face), 20)
        shown = {each for each in map(chr, range(32, 0x2000)) if font.get_metrics(each)[0]}
        assert allowed <= shown
        signs = {"MODIFIER", "MICRO", "FEMININE", "MASCULINE"}
        assert scripts(shown) - signs == scripts(allowed) == {"LATIN", "GREEK", "CYRILLIC"}


def test_a_password_is_the_same_however_its_accents_were_typed():
    assert clean_password("\ufeff cafe\u0301 au lait\n") == "café au lait"
    for wrong in ("seven 7", "x" * 129, "a tab\tinside"):
        with pytest.raises(ValueError, match="A password"):
            clean_password(wrong)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" Golf.Example.org/ ", "https://golf.example.org"),
        ("\ufeffHTTPS://golf.example.org:443/club/", "https://golf.example.org/club"),
        ("golf.example.org:8443", "https://golf.example.org:8443"),
        ("bücher.example", "https://xn--bcher-kva.example"),
        ("192.0.2.7:8000", "https://192.0.2.7:8000"),
        ("localhost:8000", "http://localhost:8000"),
        ("http://127.0.0.1:8000/", "http://127.0.0.1:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("https://localhost", "https://localhost"),
    ],
)
def test_an_address_has_one_form(typed, address):
    assert parse_address(typed) == parse_address(address) == address


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "golf club",
        "ftp://golf.example.org",
        "golf.example.org:0",
        "golf.example.org:99999",
        "https://golf.example.org/?a=b",
        "http://localhost@golf.example.org",
        "http://golf.example.org",
        "http://192.0.2.7",
        "http://localhost.example.org",
        "http://127.0.0.1.example.org",
        "http://[2001:db8::1]",
        "a" * 300,
    ],
)
def test_what_is_no_address_or_is_plain_http_off_loopback_is_refused(typed):
    with pytest.raises(ValueError, match=r"address|https"):
        parse_address(typed)

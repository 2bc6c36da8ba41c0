"""What is said and shown of a game before it is opened: on the front page, and in a shared link."""

import io
import re
from dataclasses import replace
from math import ceil
from statistics import mean

import pytest
from PIL import Image
from sphinx.errors import ConfigError

from boardgames import catalogue
from boardgames.site import covers, navigation, sharing
from boardgames.site.cache import Cache
from boardgames.table.play.session import MatchSession
from tests.tables import BOOK

GAMES = [catalogue.game(game) for game in catalogue.GAME_IDS]
each_game = pytest.mark.parametrize("game", GAMES, ids=catalogue.GAME_IDS)


def moves(game, players, seed):
    sitting = MatchSession.deal(game, ("steady",) * players, seed, game.options)
    while not sitting.match.is_over:
        sitting = sitting.play_bot()
    return len(sitting.turns)


@each_game
def test_the_minutes_are_ten_seconds_a_move_to_the_next_five(game):
    length = mean(moves(game, players, seed) for players in game.players for seed in range(3))
    assert game.minutes == 5 * ceil(length / 6 / 5)


def test_a_card_has_the_engines_players():
    contents = [("", [navigation.Entry(f"{game}/index", "") for game in catalogue.GAME_IDS])]
    assert [card.players for card in navigation.cards(contents, {})] == [
        "2–6 players",
        "3–4 players",
        "2 players",
    ]


@each_game
def test_the_front_notebook_says_of_a_game_what_its_card_does(game):
    line = f"[**{game.name}**]({game.id}/index.ipynb): {game.pitch}"
    assert line.lower() in (BOOK / "index.ipynb").read_text("utf-8").lower()


def test_covers_can_share_a_page_and_need_no_font():
    together = "".join(map(covers.cover, catalogue.GAME_IDS))
    ids = re.findall(r' id="([^"]*)"', together)
    assert sorted(ids) == sorted(set(re.findall(r'href="#([^"]*)"', together)))
    assert "<text" not in together


def test_each_preview_is_its_own_picture_and_fills_1200_by_630(tmp_path):
    covers.write_previews(tmp_path, catalogue.GAME_IDS, Cache(tmp_path / "doctrees"))
    files = [(tmp_path / covers.preview_path(game)).read_bytes() for game in (None, *catalogue.GAME_IDS)]
    assert len(set(files)) == len(files)
    for picture in (Image.open(io.BytesIO(file)).convert("RGBA") for file in files):
        assert picture.size == (1200, 630)
        assert picture.getchannel("A").getextrema() == (255, 255)


def test_a_chapters_link_names_its_game_and_tells_its_rule():
    rule = catalogue.game("button-up").rule("height")
    told = sharing.open_graph("button-up/height", rule.title, None, "https://example.org/book/")
    assert told["og:title"] == f"{rule.title} · Button Up!"
    assert rule.statement.startswith(told["og:description"].removesuffix("…"))
    assert told["og:image"] == "https://example.org/book/previews/button-up.png"
    assert told["og:url"] == "https://example.org/book/button-up/height.html"


def test_without_the_books_address_the_picture_is_relative():
    told = sharing.open_graph("laboratory/the-match", "", None, "")
    assert (told["og:image"], "og:url" in told) == ("../previews/book.png", False)


@pytest.mark.parametrize(
    ("given", "configured", "address"),
    [
        ("", "", ""),
        ("", "https://example.org", "https://example.org/"),
        ("https://example.org/book", "https://example.com/", "https://example.org/book/"),
    ],
)
def test_the_address_is_the_environments_or_else_the_configurations(monkeypatch, given, configured, address):
    monkeypatch.setenv("BOOK_URL", given)
    assert sharing.book_address(configured) == address


@pytest.mark.parametrize("given", ["example.org/book", "/book/", "https://", "https://example.org/?a"])
def test_an_address_that_is_not_whole_stops_the_build(monkeypatch, given):
    monkeypatch.setenv("BOOK_URL", given)
    with pytest.raises(ConfigError, match="must be like"):
        sharing.book_address("")


@pytest.mark.parametrize("name", ["cover.svg", "cover.png"])
def test_an_outside_games_cover_fills_the_middle_of_its_preview(name, tmp_path, monkeypatch):
    Image.new("RGB", (4, 4), "red").save(tmp_path / "cover.png")
    opening = '<?xml version="1.0"?>\n<svg width="8"\nheight="8" viewBox="0 0 8 8">'
    (tmp_path / "cover.svg").write_text(f'{opening}<path\nd="M0 0h8v8H0z" fill="red"/></svg>', "utf-8")
    monkeypatch.setattr(catalogue, "game", lambda id: replace(GAMES[0], cover=tmp_path / name))
    assert Image.open(io.BytesIO(covers.preview("own"))).convert("RGB").getpixel((600, 315)) == (255, 0, 0)


def test_a_game_with_no_cover_gets_more_than_bare_felt():
    picture = Image.open(io.BytesIO(covers.preview(""))).convert("RGB")
    assert len({picture.getpixel((x, covers.HEIGHT // 2)) for x in range(covers.WIDTH)}) > 2

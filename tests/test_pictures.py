import pickle
import re
import subprocess
import sys
from dataclasses import replace
from random import Random
from xml.etree import ElementTree

import pytest
import resvg_py

from boardgames import IllegalMove, NotationError, auf_und_ab, button_up, catalogue, up_and_down
from boardgames.core import pick
from boardgames.pictures import draw
from boardgames.site.assets import PACKAGE
from boardgames.table.drawing.picture import GOLD

GAMES = pytest.mark.parametrize("game", [up_and_down, auf_und_ab, button_up], ids=lambda game: game.__name__)
PLAIN = {"svg", "title", "defs", "g", "use", "rect", "circle", "ellipse", "path", "text"}
PLAIN |= {"marker", "line", "polygon", "tspan"}


def positions(game, seed):
    """Some matches on the way through a random one, with its last."""
    match, rng = game.Match.start(seed=seed), Random(seed)
    while not match.is_over:
        if rng.random() < 0.06 or match.choices:
            yield match
        match = match.play(pick(match.legal_moves(), rng))
    yield match


@GAMES
def test_every_position_and_view_is_plain_svg_that_needs_nothing_else(game):
    for match in positions(game, 1):
        for position in (match, match.round, match.view(0), match.round.view(1)):
            picture = position._repr_svg_()
            assert {node.tag.partition("}")[2] for node in ElementTree.fromstring(picture).iter()} <= PLAIN
            assert not re.search(r'var\(|style=|class=|href="[^#]', picture)
            assert set(re.findall(r'href="#(.*?)"', picture)) == set(re.findall(r' id="(.*?)"', picture))
            assert pickle.loads(pickle.dumps(position)) == position


@pytest.mark.parametrize("game", [up_and_down, auf_und_ab], ids=lambda game: game.__name__)
def test_a_view_is_drawn_the_same_whatever_its_seat_cannot_see(game):
    for match in positions(game, 2):
        if not match.is_over:
            other = game.sample(match.view(0), Random(5))
            assert draw(other.view(0)) == draw(match.view(0)) != draw(match)


def test_a_view_shows_no_other_hand_even_in_its_description():
    whole = auf_und_ab.Round.parse("hands: 3-7 / 1-2 / 4-5")
    assert [card in draw(whole) for card in ("3-7", "1-2")] == [True, True]
    assert re.findall(r"\b\d-\d\b", re.search("<title>(.*)</title>", draw(whole.view(0)), re.S)[1]) == ["3-7"]
    assert sorted(re.findall(r">(\d)</text>", draw(whole.view(0)))) == ["3", "7"]


def test_a_picture_shows_the_discards_that_are_known_and_guesses_none():
    def faces(position):
        return set(re.findall(r'href="#ud(-?\d)"', draw(position)))

    whole = up_and_down.Round.parse("hands: +1 / +2; row: +3; discard: -4 -5 -4")
    assert faces(whole) - {"2"} == faces(whole.view(0)) == {"1", "3", "-4", "-5"}
    assert ">\N{MULTIPLICATION SIGN}2<" in draw(whole.view(0))
    partly = replace(whole.view(0), discard=(-5,))
    assert faces(partly) == {"1", "3", "-5"}
    assert "Discards: 3 (−5, 2 unseen)." in draw(partly)


@pytest.mark.parametrize(
    ("position", "marks", "move"),
    [
        (up_and_down.Round([[-3, -2, 4], [1]], [5]), [-3, "pile 1"], "neutralise 1: -3 -2 close"),
        (up_and_down.Round([[-3, -2, 4], [1]], [5]), ["−3"], "Neutralise 1: −2 −3 close"),
        (auf_und_ab.Round.parse("hands: 3-7 3-8 / 1-2 / 4-5"), "7-3", "3-8"),
        (button_up.Battle("WR B W"), [2], 1),
    ],
)
def test_marks_and_a_move_show_and_a_saved_picture_can_be_rendered(position, marks, move, tmp_path):
    assert draw(position, marks=marks).count(GOLD) > draw(position).count(GOLD)
    assert "Next: " in draw(position, move=move)
    draw(position, marks=marks, move=move).save(tmp_path / "board.svg")
    assert bytes(resvg_py.svg_to_bytes(svg_path=str(tmp_path / "board.svg"))).startswith(b"\x89PNG")


def test_what_cannot_be_drawn_is_refused_with_its_cause():
    whole = auf_und_ab.Round.parse("hands: 3-7 / 1-2 / 4-5")
    with pytest.raises(NotationError, match="no “1-2” to mark"):
        draw(whole.view(0), marks=["1-2"])
    with pytest.raises(NotationError, match="not seat 1's turn"):
        draw(whole.view(1), move="3-7")
    with pytest.raises(IllegalMove):
        draw(whole, move="1-2")
    with pytest.raises(NotationError, match="is not a position"):
        draw("hands: 3-7 / 1-2 / 4-5")


def test_the_rules_load_no_drawing():
    program = (
        "import sys; from boardgames import auf_und_ab, button_up, up_and_down; "
        "print([name for name in sys.modules if 'picture' in name or '.board' in name or '.table' in name])"
    )
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    assert loaded.decode().strip() == "['boardgames.core.pictured']"


@pytest.mark.parametrize("game", catalogue.BUILT_IN)
def test_a_picture_has_only_the_colours_of_the_stylesheets(game):
    sheets = (catalogue.game(game).stylesheet, PACKAGE / "table/web/style.css")
    sources = (PACKAGE / "table/drawing/picture.py", sheets[0].with_name("picture.py"))
    colours = {
        colour for path in sources for colour in re.findall(r"#[0-9a-f]{6}\b", path.read_text("utf-8"))
    }
    styles = "".join(path.read_text("utf-8") for path in (*sheets, PACKAGE / "table/drawing/style.css"))
    assert len(colours) > 8
    assert [colour for colour in colours if colour not in styles] == []

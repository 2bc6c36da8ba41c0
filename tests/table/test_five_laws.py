"""Every kind of table, used at random, keeps the first four of the five laws after each action.

The fifth is a matter of speed, which benchmarks/ten_years.py measures.
"""

import re
from collections import Counter
from copy import copy
from dataclasses import fields, is_dataclass, replace
from importlib import import_module
from itertools import count
from random import Random

import pytest
from hypothesis import Phase, given, note, seed, settings
from hypothesis import strategies as st

from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.core.turns import round_of
from boardgames.notebook import sources
from boardgames.notebook.stills import still
from boardgames.notebook.wording import worded
from boardgames.table import specs as building
from boardgames.table.storage import shelves
from tests import guest_cards
from tests.hosts import Browser, at_work
from tests.tables import BOOK, form

PASSING = ("checkpoint", "share", "download")  # The message of such a moment does not come back.
# Small matches, so that random play comes to their ends.
SHORT = {"up-and-down": "rounds=1", "auf-und-ab": "rounds=1", "button-up": "each=2 whites=2 target=3"}
TYPED = {"button-up": [{"tower": "WWBRBR"}, {"tower": "WWRRBB"}]}


def _of_the_book():
    """The first of each kind in each game, and each kind of goal that a puzzle can have."""
    found = {}
    for spec in (spec for path in sources.notebooks(BOOK) for spec in sources.saved_specs(path)):
        if "id" in spec and spec["kind"] not in ("rule", "rules", "house", "explorer", "still"):
            judged = spec.get("goal") == "good-move"
            found.setdefault(f"{spec.get('game', 'any')} {spec['kind']}{' of judgement' * judged}", spec)
    for game in catalogue.BUILT_IN:
        base = {"version": 1, "game": game, "title": "T"}
        found[f"{game} editor"] = base | {"kind": "editor", "id": "editor", "position": ""}
        for kind in ("match", "scorer"):
            found[f"{game} {kind}"] |= {"options": SHORT[game]}
    return {name: (spec, None) for name, spec in found.items()}


def _of_a_guest():
    base = {"version": 1, "game": "tricks", "id": "tricks", "title": "Tricks"}
    task = {"position": "11 15 18 / 12 14 19 /", "goal": "most"}
    played = {"seed": 1, "options": "", "resumes": True}
    kinds = {
        "demo": task | {"kind": "demo", "steps": [["", "Look."], ["11", ""], ["12", ""]]},
        "sandbox": task | {"kind": "sandbox"},
        "puzzle": task | {"kind": "puzzle", "position": "13 15 18 / 12 14 17 / 19 11"},
        "match": played | {"kind": "match", "seats": ["person", "random"]},
        "match of two": played | {"kind": "match", "seats": ["person", "person"]},
        "match with no shelf": played | {"kind": "match", "seats": ["person", "random"], "resumes": False},
        "guided": played | {"kind": "guided", "seats": ["person", "random"]},
    }
    return {f"outside {name}": (base | spec, guest_cards.GAME) for name, spec in kinds.items()}


TABLES = _of_the_book() | _of_a_guest()


def test_every_kind_that_can_be_built_is_tried():
    own = {kind for game in catalogue.BUILT_IN for kind in catalogue.game(game).tables}
    tried = {spec["kind"] for spec, _game in TABLES.values()}
    assert tried == {*building._KINDS, *own, "daily", "worksheets", "progress"}


def next_action(page, rng):
    table, offered = page.table, [one for one in page.offered() if one not in ("print", "older")]
    if (
        table.upcoming
        and (at_work(table) or not table.upcoming.quiet)
        and (rng.random() < 0.95 or not offered)
    ):
        return table.upcoming.action
    playing = getattr(table, "playing", None)
    if playing and type(table.inner) is type(playing) and playing.active and rng.random() < 0.6:
        return f"play {rng.choice(table.sitting.match.legal_moves())}"
    if hasattr(table, "sheet") and table.game_id in TYPED and rng.random() < 0.3:
        return form("score", **rng.choice(TYPED[table.game_id]))
    main = re.findall(r'data-action="([^"]*)" class="bg-button is-main"(?![^>]*disabled)', table.html())
    onward = [action for action in main if action in offered]
    return rng.choice(onward if onward and rng.random() < 0.35 else offered or ["export"])


def twin_of(browser):
    other = copy(browser)
    other.store, other.journals, other.clock = dict(browser.store), dict(browser.journals), count(10**6)
    return other


def shown(table, with_message=True):
    """Less what a checkpoint may let go: the message, and the shelf's own buttons."""
    html = re.sub(r'<div data-part="(shelf|earlier)">.*', "", table.html(), flags=re.DOTALL)
    html = html if with_message else re.sub(r'<div data-part="status".*?</div>', "", html)
    return html.split("><")


def coming_back_changes_nothing(page, spec, game, rng):
    back = (browser := twin_of(page.browser)).open(spec, game=game)
    while at_work(back.table) and not at_work(page.table):
        back.table = back.table.act(back.table.upcoming.action)
    if not at_work(page.table):
        checkpoints = [
            after for *_, after, _saved in page.heard if any(one.do in PASSING for one in after.effects)
        ]
        whole = not checkpoints or checkpoints[-1].note != page.table.note
        assert shown(back.table, whole) == shown(page.table, whole)
    assert (browser.store, browser.journals) == (page.browser.store, page.browser.journals)

    if rng.random() < 0.3 and not at_work(page.table):
        with speaking(languages.catalogue("de")):
            german = twin_of(page.browser).open(worded(spec), game=game)
            while at_work(german.table):
                german.table = german.table.act(german.table.upcoming.action)
            assert (german.table.status, german.offered()[:20]) == (back.table.status, back.offered()[:20])
            no_two_buttons_look_alike(german.table)
    if essentials := page.table.frame().get("essentials"):
        (browser := twin_of(page.browser)).forget_steps()
        assert list(browser.open(spec, game=game).table.essentials) == essentials


def no_two_buttons_look_alike(table):
    below = table.html().partition('data-part="actions"')[2].partition('data-part="onward"')
    controls = below[0] + below[2].partition("</div>")[0]
    buttons = set(re.findall(r'<button[^>]* data-action="([^"]*)"[^>]*>([^<]+)</button>', controls))
    assert [label for label, n in Counter(label for _action, label in buttons).items() if n > 1] == []


def finished(page):
    return {
        text
        for text in shelves.texts(page.table).values()
        if "puzzles" not in text and page.table.summary(text).finished
    }


def swapped(value, old, new):
    """The value with one position put for another, wherever that stands in it."""
    if type(value) is type(old):
        return new if value == old else value
    if isinstance(value, tuple):
        items = [swapped(one, old, new) for one in value]
        return value._make(items) if hasattr(value, "_make") else tuple(items)
    if is_dataclass(value) and value.__dataclass_params__.eq and not isinstance(value, type):
        changed = {one.name: swapped(getattr(value, one.name), old, new) for one in fields(value) if one.init}
        return (
            value
            if all(getattr(value, name) == one for name, one in changed.items())
            else replace(value, **changed)
        )
    return value


def scene_of(table):
    while table.wrapped:
        table = table.wrapped
    slides = getattr(table, "playback", ()) or getattr(table, "slides", ())
    scene = getattr(slides[table.at].task if slides else getattr(table, "task", table), "scene", None)
    return scene() if callable(scene) else None


def only_what_the_seat_may_know(table, game, rng):
    scene = scene_of(table)
    if not hasattr(getattr(scene, "state", None), "view"):
        return
    if (round := round_of(scene.state)).is_over or (scene.open_hands and not game):
        return
    seat = scene.seat or 0
    if game:
        other = guest_cards.sample(round, seat, rng)
    elif catalogue.game(table.game_id).hidden_hands:
        other = import_module(catalogue.package(table.game_id)).sample(round.view(seat), rng)
    else:
        return
    if scene.seat is None and game:
        other = guest_cards.sample(other, 1, rng)
    twin = swapped(table, round, other)
    assert (shown(twin), twin.text(), still(twin)) == (shown(table), table.text(), still(table))
    if (
        getattr(table, "playing", None)
        and 'data-action="hint" class="bg-button">' in table.html()
        and rng.random() < 0.1
    ):
        assert shown(twin.act("hint")) == shown(table.act("hint"))


def numbers(pattern, html):
    found = re.search(pattern, html, re.DOTALL)
    return found and re.findall(r"(?:<b>|<td>|: )(−?\d+)", found[1])


def a_number_has_one_source(page):
    table, html = page.table, page.table.html()
    if (header := numbers(r'class="bg-tally">(.*?)</p>', html)) and "<tfoot>" in html:
        assert numbers(r"<tfoot>(.*?)</tfoot>", html) == header
        assert sorted(numbers(r'class="bg-ranking">(.*?)</ul>', html) or header) == sorted(header)
        if 'data-part="shelf"' in html:
            assert numbers(r"On the table</span></p><p>(.*?)</p>", html) in (header, None)
        if won := re.search(r"the match with (−?\d+) point", html):
            assert int(won[1].replace("−", "-")) == max(int(n.replace("−", "-")) for n in header)
    if table.note.stars and page.heard[-1][1].won < table.won and getattr(table, "playing", None) is None:
        assert [key for key in page.browser.store if f"/stars/{table.note.stars}/" in key]


def use_at_random(name, number, steps, taken):
    (spec, game), rng = TABLES[name], Random(f"{name} {number}")
    page = Browser().open(spec, game=game)
    for _step in range(steps):
        done, action = finished(page), next_action(page, rng)
        page.act(action)
        taken.append(action)
        while at_work(page.table) and rng.random() < 0.98:
            page.act(page.table.upcoming.action)
        assert action.startswith("delete-now") or finished(page) >= done, action
        only_what_the_seat_may_know(page.table, game, rng)
        a_number_has_one_source(page)
        no_two_buttons_look_alike(page.table)
        coming_back_changes_nothing(page, spec, game, rng)
        if rng.random() < 0.1:
            page = page.browser.open(spec, game=game)


@pytest.mark.parametrize("name", TABLES)
@pytest.mark.parametrize(("examples", "steps"), [(1, 12), pytest.param(3, 30, marks=pytest.mark.thorough)])
def test_the_laws_hold_after_every_action(name, examples, steps):
    @seed(0)
    @settings(max_examples=examples, phases=[Phase.generate], deadline=None)
    @given(st.integers(0, 10**6))
    def run(number):
        try:
            use_at_random(name, number, steps, taken := [])
        finally:
            note(f"The actions: {taken}")

    run()

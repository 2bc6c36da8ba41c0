"""A table that is used at random keeps the first four of the five laws after each action.

The fifth is a matter of speed, which benchmarks/ten_years.py measures.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import fields, is_dataclass, replace
from itertools import count
from random import Random

from boardgames.cli.check.broken import require
from boardgames.cli.check.host import Browser, Page, after_work, at_work
from boardgames.core import languages
from boardgames.core.messages import speaking
from boardgames.core.state import S, T
from boardgames.core.turns import round_of
from boardgames.notebook.stills import still
from boardgames.notebook.translation import NO_TABLE
from boardgames.notebook.wording import worded
from boardgames.table.base import Table
from boardgames.table.drawing.board import Scene
from boardgames.table.game import AnyGame, Spec
from boardgames.table.play.playing import Playing
from boardgames.table.storage import keys

_PASSING = ("checkpoint", "share", "download")  # The message of such a moment does not come back.
_NO_MEMORY = "Look for chance that does not come from a seed, or for something that is changed in place."


def one_of_each_kind(specs: Iterable[Spec]) -> dict[str, Spec]:
    """The first table of each kind in each game. A puzzle that is judged by analysis is a kind by itself."""
    found: dict[str, Spec] = {}
    for spec in specs:
        if spec["kind"] not in NO_TABLE:
            judged = spec.get("goal") == "good-move"
            found.setdefault(f"{spec.get('game', 'any')} {spec['kind']}{' of judgement' * judged}", spec)
    return found


def _next_action(page: Page, rng: Random, typed: Sequence[str]) -> str:
    table, offered = page.table, [one for one in page.offered() if one not in ("print", "older")]
    if (
        table.upcoming
        and (at_work(table) or not table.upcoming.quiet)
        and (rng.random() < 0.95 or not offered)
    ):
        return table.upcoming.action
    if isinstance(playing := table.wrapped, Playing) and playing.active and rng.random() < 0.6:
        return f"play {rng.choice(playing.sitting.match.legal_moves())}"
    if typed and rng.random() < 0.3:
        return rng.choice(typed)
    main = re.findall(r'data-action="([^"]*)" class="bg-button is-main"(?![^>]*disabled)', table.html())
    onward = [action for action in offered if action in main]
    return rng.choice(onward if onward and rng.random() < 0.35 else offered or ["export"])


def _twin_of(browser: Browser) -> Browser:
    other = copy(browser)
    other.store, other.journals, other.clock = dict(browser.store), dict(browser.journals), count(10**6)
    return other


def _shown(table: Table, with_message: bool = True) -> list[str]:
    """Less what a checkpoint may let go: the message, and the shelf's own buttons."""
    html = re.sub(r'<div data-part="(shelf|earlier)">.*', "", table.html(), flags=re.DOTALL)
    html = html if with_message else re.sub(r'<div data-part="status".*?</div>', "", html)
    return html.split("><")


def _require_same(one: Sequence[object], other: Sequence[object], otherwise: str) -> None:
    differing = next((pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]), ("", ""))
    require(one == other, f"{otherwise}\nOne has: {differing[0]}\nThe other has: {differing[1]}")


def _coming_back_changes_nothing(page: Page, rng: Random) -> None:
    back = (browser := _twin_of(page.browser)).open(page.spec, game=page.game)
    if not at_work(page.table):
        back.table = after_work(back.table)
        passing = [
            after
            for _action, _before, after in page.heard
            if any(one.do in _PASSING for one in after.effects)
        ]
        whole = not passing or passing[-1].note != page.table.note
        told = f"After a reload the table is not as it was. {_NO_MEMORY}"
        _require_same(_shown(back.table, whole), _shown(page.table, whole), told)
    unchanged = (browser.store, browser.journals) == (page.browser.store, page.browser.journals)
    require(unchanged, "A reload alone has changed what is stored. A table may write only after an action.")

    if rng.random() < 0.3 and not at_work(page.table):
        with speaking(languages.catalogue("de")):
            german = _twin_of(page.browser).open(worded(page.spec), game=page.game)
            german.table = after_work(german.table)
            ours, theirs = ([one.table.status, *one.offered()[:20]] for one in (back, german))
            _require_same(ours, theirs, "In another language the table differs. An action has no language.")
            _no_two_buttons_look_alike(german.table)
    if essentials := list(page.table.essentials):
        (browser := _twin_of(page.browser)).forget_steps()
        again = list(browser.open(page.spec, game=page.game).table.essentials)
        _require_same(again, essentials, "A table's `essentials` must give a fresh one the same essentials.")


def _no_two_buttons_look_alike(table: Table) -> None:
    below = table.html().partition('data-part="actions"')[2].partition('data-part="onward"')
    controls = below[0] + below[2].partition("</div>")[0]
    buttons = set(re.findall(r'<button[^>]* data-action="([^"]*)"[^>]*>([^<]+)</button>', controls))
    for label, times in Counter(label for _action, label in buttons).items():
        require(times == 1, f"Two buttons that do different things are both called “{label}”. Rename one.")


def _finished(table: Table) -> set[str]:
    if not (summary := getattr(table, "summary", None)):
        return set()
    texts = table.stored.stamped(keys.shelf(table.id)).values()
    return {text for text in texts if "puzzles" not in text and summary(text).finished}


def _swapped(value: T, old: object, new: object) -> T:
    """The value with one position put for another, wherever that stands in it."""
    if type(value) is type(old):
        return new if value == old and isinstance(new, type(value)) else value
    if isinstance(value, tuple):
        items = [_swapped(one, old, new) for one in value]
        remade: T = getattr(value, "_make", type(value))(items)
        return remade
    if is_dataclass(value) and not isinstance(value, type) and type(value).__eq__ is not object.__eq__:
        changed = {
            one.name: _swapped(getattr(value, one.name), old, new) for one in fields(value) if one.init
        }
        if any(getattr(value, name) != one for name, one in changed.items()):
            return replace(value, **changed)
    return value


def _scene_of(table: Table) -> object:
    while table.wrapped:
        table = table.wrapped
    slides = getattr(table, "playback", ()) or getattr(table, "slides", ())
    scene = getattr(
        slides[vars(table)["at"]].task if slides else getattr(table, "task", table), "scene", None
    )
    return scene() if callable(scene) else None


def _only_what_the_seat_may_know(
    page: Page, disguise: Callable[[S, Scene[S, str], Random], S], rng: Random
) -> None:
    table, scene = page.table, _scene_of(page.table)
    if not (isinstance(scene, Scene) and hasattr(scene.state, "view")) or round_of(scene.state).is_over:
        return
    if (other := disguise(round := round_of(scene.state), scene, rng)) is round:
        return
    twin = _swapped(table, round, other)
    told = (
        "The table shows something that its seat may not know. Draw another seat's pieces only if "
        f"`scene.shows(seat)`.\nThese must look the same: {round}\nAnd: {other}"
    )
    one, two = ([*_shown(each), each.text(), still(each)] for each in (table, twin))
    _require_same(one, two, told)
    if isinstance(table.wrapped, Playing) and "hint" in page.offered() and rng.random() < 0.1:
        told = "A hint depends on something that its seat may not know. Work it out from the view."
        _require_same(_shown(table.act("hint")), _shown(twin.act("hint")), told)


def _numbers(pattern: str, html: str) -> list[int]:
    found = re.search(pattern, html, re.DOTALL)
    return [
        int(n.replace("−", "-")) for n in re.findall(r"(?:<b>|<td>|: )(−?\d+)", found[1] if found else "")
    ]


def _a_number_has_one_source(page: Page) -> None:
    table, html = page.table, page.table.html()
    if (header := _numbers(r'class="bg-tally">(.*?)</p>', html)) and "<tfoot>" in html:
        told = "The totals differ from one part of the table to another. Take them all from `Match.totals`."
        _require_same(_numbers(r"<tfoot>(.*?)</tfoot>", html), header, told)
        _require_same(
            sorted(_numbers(r'class="bg-ranking">(.*?)</ul>', html) or header), sorted(header), told
        )
        _require_same(_numbers(r"On the table</span></p><p>(.*?)</p>", html) or header, header, told)
        if won := re.search(r"the match with (−?\d+) point", html):
            require(int(won[1].replace("−", "-")) == max(header), told)
    if table.changed_in_code:
        require(not page.browser.store, "A table under rules that are changed in code has stored something.")
    elif table.note.stars and page.heard[-1][1].won < table.won and not hasattr(table, "playing"):
        stored = any(f"/stars/{table.note.stars}/" in key for key in page.browser.store)
        require(stored, "The table tells of other stars than it has stored.")


def use_at_random(
    spec: Spec,
    rng: Random,
    steps: int,
    disguise: Callable[[S, Scene[S, str], Random], S],
    game: AnyGame | None = None,
    typed: Sequence[str] = (),
    stored: Mapping[str, str] | None = None,
) -> None:
    """`disguise(round, scene, rng)` exchanges whatever the scene must not show. `typed` are forms to send."""
    page, taken = Browser(stored or {}).open(spec, game=game), list[str]()
    try:
        for _step in range(steps):
            done = _finished(page.table)
            taken.append(action := _next_action(page, rng, typed))
            page.act(action)
            while page.table.upcoming and at_work(page.table) and rng.random() < 0.98:
                page.act(page.table.upcoming.action)
            is_whole = action.startswith("delete-now") or _finished(page.table) >= done
            require(is_whole, "Finished work has gone from the shelf. A change to it must make a branch.")
            _only_what_the_seat_may_know(page, disguise, rng)
            _a_number_has_one_source(page)
            _no_two_buttons_look_alike(page.table)
            _coming_back_changes_nothing(page, rng)
            if rng.random() < 0.1:
                page = page.browser.open(spec, game=game)
    except Exception as error:
        error.add_note(f"The table: {spec['id']}\nThe actions: {taken}")
        raise

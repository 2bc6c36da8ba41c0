"""Building tables and acting on them, as a host would."""

import base64
import json
from pathlib import Path

from boardgames import catalogue
from boardgames.notebook import sources

NOW = 1_767_225_600_000  # When the first day of a `Browser` begins.
BOOK = Path(__file__).parent.parent / "book"
FIXTURES = Path(__file__).parent / "fixtures"


def table(kind, game="up-and-down", **details):
    return catalogue.table({"version": 1, "kind": kind, "game": game, "id": "t", "title": "T", **details})


def settle(table):
    """The table once it has nothing more to do by itself."""
    while table.upcoming:
        table = table.act(table.upcoming.action)
    return table


def after(table, *actions):
    for action in actions:
        table = settle(table.act(action))
    return table


def form(verb, **values):
    return f"{verb} {json.dumps(values)}"


def upload(verb, content):
    return form(verb, size=len(content), file=base64.b64encode(content).decode())


def wake(stored=(), fragment="", today="2026-01-01", chance=0, **more):
    sent = {"stored": dict(stored), "fragment": fragment, "today": today, "now": NOW, "chance": chance}
    return form("wake", **sent | more)


def effects(table, what):
    return {effect.key: effect.value for effect in table.effects if effect.do == what}


def page_name(notebook):
    return notebook.relative_to(BOOK).with_suffix("").as_posix()


def specs(page, *kinds):
    return [spec for spec in sources.saved_specs(BOOK / f"{page}.ipynb") if spec["kind"] in kinds]


NOTEBOOKS = [page_name(path) for path in sources.notebooks(BOOK)]

import json

import pytest

from boardgames import browser, catalogue
from boardgames.site.frames import offered, stored_frames
from tests.tables import NOTEBOOKS, specs

LIVE = ("demo", "sandbox", "puzzle", "match", "guided", "trainer")


@pytest.mark.parametrize("page", [page for page in NOTEBOOKS if specs(page, *LIVE)])
def test_stored_frames_equal_the_live_ones(page):
    for spec in specs(page, *LIVE):
        pieces, frames = json.loads(json.dumps(stored_frames(catalogue.table(spec)))).values()
        assert set(frames[0]["edges"]) == set(offered(catalogue.table(spec).html()))
        browser.receive(json.dumps({"id": "start", "spec": spec, "actions": []}))
        reached, waiting = {0: browser._tables["start"]}, [0]
        for at in waiting:
            for action, to in frames[at]["edges"].items():
                browser._tables["live"] = reached[at]
                live = json.loads(browser.receive(json.dumps({"id": "live", "actions": [action]})))
                html = "".join(pieces[piece] for piece in frames[to]["html"])
                assert live == {"html": html, "effects": frames[to]["effects"], "next": frames[to]["next"]}
                if to not in reached:
                    reached[to] = browser._tables["live"]
                    waiting.append(to)
        assert len(reached) == len(frames)

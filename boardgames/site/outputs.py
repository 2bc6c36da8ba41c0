"""Turning a cell's spec into markup: a first frame, and the data that makes it live."""

import json
import re
from collections.abc import Callable

from docutils import nodes
from myst_nb.core.render import MimeData, MimeRenderPlugin, NbElementRenderer
from sphinx.environment import BuildEnvironment
from sphinx.util.logging import getLogger

from boardgames import catalogue
from boardgames.core import languages
from boardgames.core.json_text import Json
from boardgames.core.messages import N_, _, speaking
from boardgames.notebook import plain_controls
from boardgames.notebook.bundle import SVG
from boardgames.notebook.sources import MIME
from boardgames.notebook.wording import worded
from boardgames.site import archives, editions
from boardgames.site.cache import Cache, digest
from boardgames.site.frames import first_frame, stored_frames
from boardgames.site.navigation import Shown
from boardgames.site.rebuilding import chapters_of, is_preview
from boardgames.table.base import Table
from boardgames.table.drawing import rule_box
from boardgames.table.following import options_of
from boardgames.table.game import Spec
from boardgames.table.web.html import Attribute, Html, join, tag

STILL = N_("This is only a picture. Press Run above it to play.")


class Renderer(MimeRenderPlugin):  # type: ignore[misc]
    mime_priority_overrides = (("*", MIME, 1),)

    @staticmethod
    def handle_mime(renderer: NbElementRenderer, data: MimeData, inline: bool) -> list[nodes.Element] | None:
        if data.mime_type == SVG and ' role="img"' in data.string:  # A position, in the page's own typeface.
            return [nodes.raw("", data.string, format="html")]
        if data.mime_type != MIME:
            return None
        _note(data.content, env := renderer.renderer.sphinx_env)
        if (markup := without_table(data.content)) is None:
            markup = _table(data.content, env)
        return [nodes.raw("", str(markup), format="html")]


def _note(spec: Spec, env: BuildEnvironment) -> None:
    """For the maps and the front page. A warning fails the build."""
    shown, warn = Shown(*(spec.get(field, "") for field in Shown._fields)), getLogger(__name__).warning
    env.metadata[env.docname].setdefault("tables", []).append(shown)
    if shown.game and shown.game not in env.config.html_context["games"]:
        told = N_("No page names the game “{id}”, so the site would lack it. Save this notebook's outputs.")
        warn(_(told, id=shown.game), location=env.docname)
    if shown.kind == "explorer" and "frames" not in spec and not is_preview():
        warn(_("An explorer needs its notebook to be run, and `execute` forbids that."), location=env.docname)


def without_table(spec: Spec) -> Html | None:
    match spec["kind"]:
        case "rule":
            return join(rule_box.rule_box(catalogue.game(spec["game"]).rule(spec["rule"])), _if_amended(spec))
        case "rules":
            return join(rule_box.rules_card(catalogue.game(spec["game"])), _if_amended(spec))
        case "house":
            return rule_box.house_rules(catalogue.game(spec["game"]))
        case "explorer" if "frames" not in spec:
            return tag("p", _("The book is still being built. Reload in a minute to see this."), cls="aside")
        case "explorer":
            return _explorer(spec)
        case "still":
            return _still(spec.get("html", ""), spec.get("picture"))
    return None


def _if_amended(spec: Spec) -> Html | None:
    """A table that the page leaves aside, unless its reader has changed one of the options that it names."""
    game = catalogue.game(spec["game"])
    if not (options := options_of(game, spec.get("rule"))):
        return None
    table = _live(spec | {"kind": "amended", "title": _("Our rules")}, first_frame)
    flag = _("The book's rule. Ours is further down.")
    return tag("template", table, data_amends=game.id, data_options="|".join(options), data_flag=flag)


def _table(spec: Spec, env: BuildEnvironment) -> Html:
    if spec["kind"] == "class":
        return _live(spec, first_frame if is_preview() else stored_frames, chapters=chapters_of(env))
    if is_preview():
        return _live(spec, first_frame)
    for code in editions.others(env.app, env.docname):  # Now, while the solver remembers this puzzle.
        with speaking(languages.catalogue(code)):
            _stored_table(worded(spec), env)
    return _stored_table(spec, env)


def _stored_table(spec: Spec, env: BuildEnvironment) -> Html:
    written = json.dumps(spec, sort_keys=True)
    return Cache(env.doctreedir).get(("table", written), lambda: _live(json.loads(written), stored_frames))


def _live(spec: Spec, frames: Callable[[Table], Json], **added: Json) -> Html:
    table = catalogue.table(spec | added)
    # These ask for the games that their reader has begun, and a newcomer's reminder needs no Python at all.
    games = [] if spec["kind"] in ("practice", "due", "class") else [spec.get("game", "")]
    needs = " ".join([*games, *archives.needed_by(spec["kind"])])
    # A journal holds for a table in every language, for as long as nothing but its words is changed.
    origin = digest([json.dumps(worded(spec, lambda text: "") | {"title": ""}, sort_keys=True).encode()])
    graph = {"spec": spec | added, "origin": origin, **frames(table), "waking": table.waking()}
    first = "".join(graph["pieces"][piece] for piece in graph["frames"][0]["html"])
    return join(
        Html(first), data_script(graph, data_later=spec["kind"] in ("due", "result"), data_game=needs)
    )


def data_script(value: Json, **attributes: Attribute) -> Html:
    # Neither of these may stand in a script element, and JSON has another way to write them.
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return tag(
        "script",
        Html(text.replace("</", "<\\/").replace("<!", "\\u003c!")),
        type="application/json",
        **attributes,
    )


def _still(html: str, picture: str | None) -> Html:
    if "data-table=" not in html:
        return Html(html)
    html = re.sub(r' (data-(table|tick|wake|action)|href)="[^"]*"| disabled', "", html)
    shown = Html(picture or re.sub("<(button|input|select)", r"<\1 disabled", html))
    return join(tag("p", _(STILL), cls="aside"), shown)


def _explorer(spec: Spec) -> Html:
    at = 0
    for control in spec["controls"]:
        at = at * len(control["settings"]) + control["index"]
    live = data_script({"frames": spec["frames"]}) if spec["controls"] else None
    return plain_controls.markup(spec["controls"], spec["frames"][at], live)

"""Turning a cell's spec into markup: a first frame, and the data that makes it live."""

import json
import re

from docutils import nodes
from myst_nb.core.render import MimeData, MimeRenderPlugin, NbElementRenderer

from boardgames import catalogue
from boardgames.core.words import N_, _
from boardgames.notebook import plain_controls
from boardgames.notebook.bundle import SVG
from boardgames.site.frames import stored_frames
from boardgames.sources import MIME
from boardgames.table import rule_box
from boardgames.table.game import Spec
from boardgames.table.specs import WORKSHOP
from boardgames.table.web.forms import Json
from boardgames.table.web.html import Html, join, tag

STILL = N_("This is only a picture. Press Run above it to play.")


class Renderer(MimeRenderPlugin):  # type: ignore[misc]
    mime_priority_overrides = (("*", MIME, 1),)

    @staticmethod
    def handle_mime(renderer: NbElementRenderer, data: MimeData, inline: bool) -> list[nodes.Element] | None:
        if data.mime_type == SVG and ' role="img"' in data.string:  # A position, in the page's own typeface.
            return [nodes.raw("", data.string, format="html")]
        return [nodes.raw("", str(render(data.content)), format="html")] if data.mime_type == MIME else None


def render(spec: Spec) -> Html:
    match spec["kind"]:
        case "rule":
            return rule_box.rule_box(catalogue.game(spec["game"]).rule(spec["rule"]))
        case "rules":
            return rule_box.rules_card(catalogue.game(spec["game"]))
        case "house":
            return rule_box.house_rules(catalogue.game(spec["game"]))
        case "explorer":
            return _explorer(spec)
        case "still":
            return _still(spec.get("html", ""), spec.get("picture"))
    table = catalogue.table(spec)
    needs = spec.get("game", "") + " workshop" * (spec["kind"] in (*WORKSHOP, "worksheets"))
    return join(Html(table.html()), data_script({"spec": spec, **stored_frames(table)}, data_game=needs))


def data_script(value: Json, **attributes: str) -> Html:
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

"""Turning a cell's spec into markup: a first frame, and the data that makes it live."""

import json
import re

from docutils import nodes
from myst_nb.core.render import MimeData, MimeRenderPlugin, NbElementRenderer

from boardgames import catalogue
from boardgames.core.words import N_, _
from boardgames.site.frames import stored_frames
from boardgames.sources import MIME
from boardgames.table import rule_box
from boardgames.table.game import Spec
from boardgames.table.specs import WORKSHOP
from boardgames.table.web.forms import Json
from boardgames.table.web.html import Html, join, tag

STILL = N_("This table is a picture here. Download the notebook to play on it.")


class Renderer(MimeRenderPlugin):  # type: ignore[misc]
    mime_priority_overrides = (("*", MIME, 1),)

    @staticmethod
    def handle_mime(renderer: NbElementRenderer, data: MimeData, inline: bool) -> list[nodes.Element] | None:
        if data.mime_type != MIME:
            return None
        return [nodes.raw("", str(render(data.content)), format="html")]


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
            return _still(spec.get("html", ""))
    table = catalogue.table(spec)
    needs = spec.get("game", "") + " workshop" * (spec["kind"] in (*WORKSHOP, "worksheets"))
    return join(Html(table.html()), _data({"spec": spec, **stored_frames(table)}, data_game=needs))


def _data(value: Json, **attributes: str) -> Html:
    # Neither of these may stand in a script element, and JSON has another way to write them.
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return tag(
        "script",
        Html(text.replace("</", "<\\/").replace("<!", "\\u003c!")),
        type="application/json",
        **attributes,
    )


def _still(html: str) -> Html:
    if "data-table=" not in html:
        return Html(html)
    html = re.sub(r' (data-(table|tick|wake|action)|href)="[^"]*"| disabled', "", html)
    return join(
        Html(re.sub("<(button|input|select)", r"<\1 disabled", html)), tag("p", _(STILL), cls="aside")
    )


def _explorer(spec: Spec) -> Html:
    at = 0
    for control in spec["controls"]:
        at = at * len(control["settings"]) + control["index"]
    frame = tag("div", Html(spec["frames"][at]), cls="frame", aria_live="polite")
    live = _data({"controls": spec["controls"], "frames": spec["frames"]}) if spec["controls"] else None
    return tag("div", map(_control, spec["controls"]), frame, live, cls="explorer")


def _control(control: Json) -> Html:
    settings, index = control["settings"], control["index"]
    if control["slider"]:
        slider = tag(
            "input", type="range", min=0, max=len(settings) - 1, value=index, aria_valuetext=settings[index]
        )
        return tag("label", control["label"], slider, tag("b", settings[index]))
    options = (tag("option", label, value=at, selected=at == index) for at, label in enumerate(settings))
    return tag("label", control["label"], tag("select", options))

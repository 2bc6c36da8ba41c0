"""The settings of the reader's browser and system. Stored frames answer here, so Python is never started."""

import io
from contextlib import contextmanager
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from benchmarks import chromium
from boardgames import catalogue
from boardgames.notebook.styles import stylesheets
from boardgames.notebook.widget import STYLE
from tests.browser.audit import AXE
from tests.browser.reader import Reader, Table
from tests.browser.sampling import sampled

BOARDS = ["up-and-down/neutralise", "auf-und-ab/switch", "button-up/overflow"]
PAGES = [
    *BOARDS,
    *["index", "progress", "api", "search", "glossary", "laboratory/the-match", "button-up/height"],
    *["up-and-down/perfect-hand", "up-and-down/play", "auf-und-ab/play", "button-up/play"],
    *["auf-und-ab/referee", "auf-und-ab/rules-card", "up-and-down/index"],
]
PHONE = {"width": 360, "height": 640}
USUAL = {"media": "null", "color_scheme": "light", "forced_colors": "none", "contrast": "no-preference"}
USUAL |= {"reduced_motion": "reduce"}
SPILLS = Path(__file__).with_name("spills.js").read_text("utf-8")
SPACED = (
    "* { line-height: 1.5 !important; letter-spacing: .12em !important; word-spacing: .16em !important; }"
    "p { margin-bottom: 2em !important; }"
)

# Two states that differ only in the colour of a background are the same to some readers.
STATES = """<div class="bg" id="states">
<p data-part="status" data-tone="info">Aa</p> <p data-part="status" data-tone="good">Aa</p>
<p data-part="status" data-tone="bad">Aa</p> <p data-part="status" data-tone="hint">Aa</p>
<div><span class="bg-button is-still">Aa</span></div>
<div><span class="bg-button is-still is-given">Aa</span></div>
<div><span class="bg-button is-still is-given is-wrong">Aa</span></div>
<div><button class="bg-button is-main" disabled>Aa</button></div>
</div>"""

each_scheme = pytest.mark.parametrize("scheme", sampled(["light", "dark"], "dark"))


@pytest.fixture
def looker(shared, visitor):
    """A reader with these media settings. A new profile costs more than a test, so most share one."""

    def looker(own=None, **media):
        reader = visitor(viewport=PHONE, **own).without_python() if own else shared
        reader.page.emulate_media(**USUAL | media)
        return reader

    yield looker
    shared.page.evaluate("location.host && localStorage.clear()")
    shared.page.set_viewport_size(PHONE)
    errors, shared.errors[:] = list(shared.errors), []
    assert errors == []


def picture(locator, margin=0):
    locator.evaluate("(shown) => shown.scrollIntoView({ block: 'center' })")
    box = locator.bounding_box()
    x, y, width, height = (round(box[name]) for name in ("x", "y", "width", "height"))
    clip = {"x": x - margin, "y": y - margin, "width": width + 2 * margin, "height": height + 2 * margin}
    return Image.open(io.BytesIO(locator.page.screenshot(clip=clip))).convert("RGB")


def changed(one, other):
    """How many pixels differ clearly in brightness, whatever their hue."""
    return sum(ImageChops.difference(one.convert("L"), other.convert("L")).histogram()[80:])


def all_differ(pictures, by):
    return min(changed(*pair) for pair in combinations(pictures, 2)) >= by


def brightness(image):
    return ImageStat.Stat(image.convert("L")).median[0]


def add(page, markup):
    page.locator("main").evaluate("(main, markup) => main.insertAdjacentHTML('afterbegin', markup)", markup)


def sizes(page):
    """The font size of every text but the labels in a figure and on a preview's buttons."""
    return page.evaluate(
        """[...document.querySelectorAll("body *:not(svg *, .bu-preview *, script)")]
        .filter((one) => [...one.childNodes].some((node) => node.data?.trim()) && one.checkVisibility())
        .map((one) => [one.className || one.tagName, parseFloat(getComputedStyle(one).fontSize)])"""
    )


@each_scheme
def test_in_forced_colours_the_three_buttons_have_three_looks_and_an_edge(looker, scheme):
    page = looker(forced_colors="active", color_scheme=scheme).open("glossary")
    discs = "".join(f'<i class="bu-button is-{colour}"></i>' for colour in ("red", "black", "white"))
    add(page, f'<div class="bg"><div class="bg-felt bu-felt" style="gap: 20px">{discs}</div></div>')
    looks = [picture(disc, 2) for disc in page.locator(".bu-button").all()]
    bare = Image.new("RGB", looks[0].size, looks[0].getpixel((0, 0)))
    assert len(looks) == 3
    assert all_differ([*looks, bare], by=100)


@pytest.mark.thorough
@each_scheme
@pytest.mark.parametrize(
    ("name", "piece"),
    [
        (BOARDS[0], "button.ud-card"),
        (BOARDS[1], "button.aa-card"),
        ("button-up/sow", "button:has(+ .bu-preview)"),
    ],
)
def test_in_forced_colours_a_piece_shows_that_it_is_picked_and_that_it_has_the_focus(
    looker, scheme, name, piece
):
    page = looker(forced_colors="active", color_scheme=scheme).open(name, wait=False)
    page.add_style_tag(content=".bu-preview { visibility: hidden; }")
    root = page.locator(f"[data-table=puzzle]:has({piece})").first
    page.evaluate("(id) => { location.hash = id; }", root.get_attribute("id"))
    action = root.locator(piece).first.get_attribute("data-action")
    piece, looks = (table := Table(root)).button(action), []
    for picked in (False, True):
        if picked:
            piece.press("Enter")
            table.answered()
        expect(piece).to_have_attribute("aria-pressed", str(picked).lower())
        page.keyboard.press("Shift")
        for change in (piece.focus, piece.blur):
            change()
            looks.append(picture(piece, 9))
    assert all_differ(looks, by=100)


@pytest.mark.thorough
@each_scheme
@pytest.mark.parametrize(
    ("name", "mark"),
    [
        (BOARDS[0], ".ud-row .ud-card i"),
        (BOARDS[0], ".ud-heap .ud-back:not(.is-empty)"),
        (BOARDS[1], ".aa-sign svg"),
        ("laboratory/the-match", ".bg-figure text"),
        ("laboratory/the-match", ".bg-figure path[style*=series-1]"),
        ("glossary", ".bg progress"),
        ("glossary", "footer progress"),
    ],
)
def test_in_forced_colours_a_mark_is_seen_whichever_theme_was_chosen(looker, scheme, name, mark):
    page = looker(forced_colors="active", color_scheme=scheme).open(name, wait=False)
    page.evaluate(
        "(dark) => document.documentElement.dataset.theme = dark ? 'light' : 'dark'", scheme == "dark"
    )
    add(page, '<div class="bg"><progress value="0.5"></progress></div>')
    page.locator("#saving").evaluate("(bar) => Object.assign(bar, { hidden: false, value: 0.5 })")
    seen = picture(mark := page.locator(mark).first, 1)
    mark.evaluate("(mark) => mark.style.visibility = 'hidden'")
    assert changed(seen, picture(mark, 1)) >= 15


@pytest.mark.thorough
@pytest.mark.parametrize(
    "setting", [{"forced_colors": "active"}, {"contrast": "more"}, {"media": "print"}], ids=str
)
def test_tones_and_answers_differ_without_their_backgrounds(looker, setting):
    page = looker().open("glossary")
    add(page, STATES)
    page.emulate_media(**setting)
    if "media" in setting:
        page.add_style_tag(content="#states * { background: none !important; color: #000 !important; }")
    looks = [picture(state) for state in page.locator("#states > *").all()]
    assert all_differ(looks[:4], by=100)
    assert all_differ(looks[4:7], by=50)


def test_a_wrong_answer_has_the_colours_of_a_refusal_and_a_progress_bar_the_whole_width(looker):
    page = looker().open("glossary")
    add(page, STATES.replace("</div>\n</div>", "</div><progress></progress></div>"))
    bad = page.locator("[data-tone=bad]").evaluate("(one) => getComputedStyle(one).backgroundColor")
    expect(page.locator(".is-wrong")).to_have_css("background-color", bad)
    assert page.locator("#states progress").bounding_box()["width"] > 300


@each_scheme
@pytest.mark.parametrize("name", BOARDS)
def test_more_contrast_is_at_least_7_to_1(looker, scheme, name):
    page = looker(contrast="more", color_scheme=scheme).open(name, wait=False)
    add(page, STATES)
    page.add_script_tag(path=AXE)
    found = page.evaluate("axe.run({ runOnly: ['color-contrast', 'color-contrast-enhanced'] })")
    assert [node["html"] for fault in found["violations"] for node in fault["nodes"]] == []
    assert found["passes"]


@pytest.mark.thorough
@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
@pytest.mark.parametrize("name", ["up-and-down/perfect-hand", "auf-und-ab/switch", "button-up/extra-turn"])
def test_nothing_moves_if_the_reader_asks_for_less_motion(looker, name, motion):
    page = looker(reduced_motion=motion).open(name, wait=False)
    moving = page.evaluate(
        """async () => {
            let moving = 0;
            for (const action of ["solution", ...Array(6).fill("next")]) {
                for (const button of document.querySelectorAll(`[data-action="${action}"]`)) button.click();
                await new Promise(requestAnimationFrame);
                moving += document.getAnimations().length;
            }
            return moving;
        }"""
    )
    assert bool(moving) == (motion != "reduce")


@pytest.mark.thorough
@pytest.mark.parametrize("name", [*BOARDS, "button-up/height"])
def test_nothing_is_see_through_if_the_reader_asks_for_less_transparency(looker, name):
    page = looker().open(name, wait=False)
    session = page.context.new_cdp_session(page)
    features = [{"name": f"prefers-reduced-{what}", "value": "reduce"} for what in ("transparency", "motion")]
    session.send("Emulation.setEmulatedMedia", {"features": features})
    faint = page.evaluate(
        r"""[...document.querySelectorAll("body *:not(svg *)")].filter((one) => {
            const { opacity, backgroundColor } = getComputedStyle(one);
            return opacity < 1 || /(, |\/ )0\.\d+\)/.test(backgroundColor);
        }).map((one) => one.className || one.id)"""
    )
    session.detach()
    assert faint == []


def test_under_inverted_colours_a_black_button_stays_black(looker):
    """Chromium has no such setting, so the rule is switched on by hand and the picture inverted."""
    page = looker().open("button-up/height", wait=False)
    usual = picture(button := page.locator(".bu-button.is-black").first)
    page.evaluate(
        """for (const { media } of document.styleSheets[0].cssRules) {
            if (/inverted-colors: ?inverted/.test(media?.mediaText)) media.mediaText = "all";
        }"""
    )
    assert changed(usual, ImageChops.invert(picture(button))) < 20


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
@each_scheme
def test_the_page_and_its_tables_follow_the_systems_theme(looker, scheme, script):
    page = looker(not script and {"java_script_enabled": False}, color_scheme=scheme).open(
        BOARDS[0], wait=False
    )
    parts = [page.locator(part).first for part in ("h1", ".bg-rule", ".bg [data-part=bar]")]
    assert [brightness(picture(part)) < 128 for part in parts] == [scheme == "dark"] * 3
    if script:
        page.locator("#menu").click()
        page.locator("#theme").click()
        page.keyboard.press("Escape")
        assert [brightness(picture(part)) < 128 for part in parts] == [scheme == "light"] * 3


@pytest.mark.parametrize("light", ["true", "false", None])
def test_in_a_notebook_a_table_follows_jupyterlabs_theme_and_not_the_systems(looker, light):
    page = looker(color_scheme="light" if light == "false" else "dark").page
    page.goto("about:blank")
    theme = f'data-jp-theme-light="{light}"' if light else ""
    style = STYLE + stylesheets(map(catalogue.game, catalogue.GAME_IDS))
    page.set_content(f'<style>{style}</style><body style="background: gray" {theme}>{STATES}')
    seen = brightness(picture(page.locator("#states")))
    assert seen < 70 if light == "false" else seen > 200


@pytest.mark.parametrize("script", [True, False], ids=["script", "no script"])
def test_the_contents_open_and_close(looker, script):
    page = looker(not script and {"java_script_enabled": False}).open("glossary")
    contents, menu = (
        page.locator("#contents"),
        page.get_by_role("button" if script else "link", name="Contents"),
    )
    closers = [lambda: page.mouse.click(350, 400)]
    if script:
        closers += [
            lambda: page.keyboard.press("Escape"),
            menu.first.click,
            page.locator("footer a").first.focus,
        ]
    for close in closers:
        expect(contents).to_be_hidden()
        menu.first.click()
        expect(contents.locator("a.current" if script else ".top")).to_be_in_viewport()
        close()
    expect(contents).to_be_hidden()
    page.set_viewport_size({"width": 1280, "height": 800})
    expect(contents).to_be_in_viewport()


@contextmanager
def font_size(page, size):
    """With the browser's default font size changed."""
    session = page.context.new_cdp_session(page)

    def choose(size):
        session.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        expect(page.locator("html")).to_have_css("font-size", f"{size}px")

    choose(size)
    try:
        yield
    finally:
        choose(16)
        session.detach()


def half_solved(reader, name):
    page = reader.open(name, wait=False)
    page.evaluate(
        "document.querySelectorAll('[data-action=solution]').forEach((one, at) => at % 2 && one.click())"
    )
    return page


@pytest.mark.parametrize("name", sampled(PAGES, *BOARDS, "index"))
def test_large_text_zoom_and_wider_spacing_cut_nothing_off(looker, name):
    page = half_solved(looker(), name)
    assert page.evaluate(SPILLS) == []
    usual = sizes(page)
    with font_size(page, 32):
        assert page.evaluate(SPILLS) == []
        grown = zip(usual, sizes(page), strict=True)
        assert {kind for (kind, before), (_kind, now) in grown if now < 1.99 * before} == set()
    for zoom in (2, 4):
        page.set_viewport_size({"width": 1280 // zoom, "height": 720 // zoom})
        assert page.evaluate(SPILLS) == []
        expect(page.locator("header")).not_to_have_css("position", "sticky")
    page.add_style_tag(content=SPACED)
    assert page.evaluate(SPILLS) == []


@pytest.mark.thorough
def test_a_minimum_font_size_cuts_nothing_off(browser, site):
    arguments = [*chromium.FOR_TESTS, "--blink-settings=minimumFontSize=20"]
    with browser.browser_type.launch(executable_path=chromium.find(), args=arguments) as own:
        reader = Reader(own, site).without_python()
        for name in [*BOARDS, "button-up/height", "up-and-down/perfect-hand"]:
            assert half_solved(reader, name).evaluate(SPILLS) == [], name
            assert min(size for _kind, size in sizes(reader.page)) >= 20


def test_the_text_follows_the_size_that_an_iphone_reports(looker):
    """Only Apple's browsers have the font that carries it, so here a stylesheet stands in for that."""
    reader = looker({"has_touch": True})
    reader.context.add_init_script("CSS.supports = () => true")
    page = reader.open("glossary")
    expect(page.locator("body")).to_have_css("font-size", "17px")
    page.add_style_tag(content="head { font-size: 34px; }")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("body")).to_have_css("font-size", "34px")
    assert page.evaluate(SPILLS) == []
    page.locator("footer").scroll_into_view_if_needed()
    expect(page.locator("header")).not_to_be_in_viewport()


def test_nothing_forbids_a_pinch(looker):
    page = looker({"is_mobile": True, "has_touch": True}).open(BOARDS[0], wait=False)
    (card := page.locator(".bg-felt button").first).scroll_into_view_if_needed()
    box = card.bounding_box()
    pinch = {"x": box["x"] + 20, "y": box["y"] + 20, "scaleFactor": 2, "relativeSpeed": 4000}
    page.context.new_cdp_session(page).send("Input.synthesizePinchGesture", pinch)
    assert page.evaluate("visualViewport.scale") > 1.5


@pytest.mark.thorough
@pytest.mark.parametrize("name", BOARDS)
def test_a_dark_page_prints_light_and_its_pieces_keep_their_ink(looker, name):
    page = looker(color_scheme="dark").open(name, wait=False)
    page.emulate_media(media="print")
    assert min(brightness(picture(page.locator(part).first)) for part in ("h1", ".bg-rule", ".bg")) > 200
    inks = "(all) => all.map((one) => getComputedStyle(one).printColorAdjust)"
    assert set(page.locator(".ud-card, .aa-card, .bu-button").evaluate_all(inks)) == {"exact"}


def test_folded_answers_are_opened_for_the_printer_and_closed_again(looker):
    page = looker().open(BOARDS[0], wait=False)
    opened = page.locator("details[open]")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(opened.first).to_be_attached()
    page.evaluate("dispatchEvent(new Event('afterprint'))")
    expect(opened).to_have_count(0)

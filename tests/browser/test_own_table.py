"""People with the box open: everything is done by taps, on a phone."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from boardgames import catalogue
from boardgames.site.assets import npm_package
from boardgames.table.drawing.position_links import position_fragment
from boardgames.table.puzzles.task import winning_actions
from boardgames.table.sets.format import PuzzleSet, linked_set
from boardgames.table.sets.scanning import QR_LETTERS
from boardgames.table.web.html import offered
from tests.browser.sampling import sampled_games
from tests.browser.screens import MEASURE, PHONE, Proofs, moved
from tests.tables import FIXTURES, after, form
from tests.workshop import ASKED, SET, any_edit, on_its_page, taps_to

SAMPLES = json.loads((FIXTURES / "sets-1.json").read_bytes())
HANDS = {
    "up-and-down": ({"hand0": "+5 -3 -2", "hand1": "+4"}, ["50", "4"]),
    "auf-und-ab": ({"hand0": "3", "hand1": "0", "hand2": "12"}, ["0", "15", "0"]),
    "button-up": ({"tower": "WWWBBBRRR"}, ["9", "0"]),
}
DISPUTES = {
    "up-and-down": ({"hand": "-3", "row": "+3 -2"}, ["pass"], "House rule"),
    "auf-und-ab": ({"hand": "4-9", "trick": "4-6"}, ["card 4-9", "lay"], "Not legal"),
    "button-up": ({"towers": "WR B R"}, ["tower 1", "tower 1"], "Legal"),
}
LEFT_OF = """(words) => words.map((word) => {
    const texts = document.createTreeWalker(document.querySelector("[role=status]"), NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(word));
    const [range, at] = [new Range(), texts.currentNode.data.indexOf(word)];
    range.setStart(texts.currentNode, at);
    range.setEnd(texts.currentNode, at + word.length);
    return range.getBoundingClientRect().left;
})"""
RULINGS = {
    "up-and-down": {"hand": "-3 -1 +2", "row": "-4 +2", "move": "follow 1: -3 -1 +2"},
    "auf-und-ab": {"hand": "3-3 3-7", "others": "5 5", "first": "yes", "move": "3-3x2 3-7"},
    "button-up": {"towers": "WRBR BW WBR", "move": "1"},
}
READ_CODE = """async (place) => {
    const [image, size] = [new Image(), 3 * place.clientWidth];
    image.src = `data:image/svg+xml,${encodeURIComponent(place.innerHTML)}`;
    await image.decode();
    const canvas = new OffscreenCanvas(size, size).getContext("2d");
    canvas.drawImage(image, 0, 0, size, size);
    return jsQR(canvas.getImageData(0, 0, size, size).data, size, size)?.data;
}"""


def tapped(table, *actions):
    """The first tap and the last are a finger's, and the screen has to hold all of its table after them."""
    table.click(actions[0])
    table.tap(*actions[1:-1])
    table.click(*actions[1:][-1:])
    assert table.root.evaluate(MEASURE)["faults"] == []


def scanned(table):
    expect(table.root.locator(".bg-qr svg")).to_be_visible()
    table.root.page.evaluate((npm_package("jsqr") / "dist/jsQR.js").read_text("utf-8") + ";0")
    return table.root.locator(".bg-qr").evaluate(READ_CODE)


def pages_of(page, paper="A4"):
    margin = dict.fromkeys(("top", "right", "bottom", "left"), "10mm")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper, margin=margin)))


@sampled_games("auf-und-ab")
def test_a_round_is_scored_and_corrected_and_an_argument_is_settled(regular, game):
    page, (hands, totals) = regular.turn_to(f"{game}/referee"), HANDS[game]
    scorer, umpire = regular.table(f"{game}-referee-score"), regular.table(f"{game}-referee-move")
    tapped(scorer, *taps_to(on_its_page(game, "scorer"), **hands))
    assert (
        scorer.root.locator("[data-live] input").last.input_value().replace(" ", "") == [*hands.values()][-1]
    )
    tapped(scorer, "tally")
    scorer.says("starts")
    tapped(scorer, "correct 0", "tally")
    expect(scorer.root.locator("tfoot td")).to_have_text(totals)

    position, move, ruling = DISPUTES[game]
    page.get_by_role("link", name="Is it allowed?").click()
    tapped(umpire, *taps_to(on_its_page(game, "umpire"), **position), "try", *move)
    umpire.says(ruling)
    expect(page.locator(".either [aria-current]")).to_have_text("Is it allowed?")
    expect(page.locator(".either")).to_be_in_viewport(ratio=1)
    expect(umpire.root.locator(".bg-rule-link")).to_be_in_viewport()


@pytest.mark.thorough
def test_six_named_players_are_scored_on_a_screen_that_stays_awake(reader):
    reader.context.add_init_script(
        """window.locks = [];
        navigator.wakeLock.request = async () => {
            const lock = Object.assign(new EventTarget(), { release: () => (lock.released = true) });
            return (locks.push(lock), lock);
        };"""
    )
    page, scorer = reader.open("up-and-down/referee"), reader.table("up-and-down-referee-score")
    tapped(scorer, "players", "seats 6")
    scorer.submit("names", name0="<i>Annabel-Jo</i>", name5="Zoë")
    tapped(scorer, *(tap for seat in range(6) for tap in (f"slot hand{seat}", "put +1", "put -2")), "tally")
    assert page.evaluate("locks.length") == 1
    page.evaluate(
        "locks[0].dispatchEvent(new Event('release')), document.dispatchEvent(new Event('visibilitychange'))"
    )
    page.wait_for_function("locks.length === 2")
    reader.follow("auf-und-ab/analyse.html")
    expect(reader.table("auf-und-ab-analyse-board").root).to_contain_text("that <i>Anna… holds")
    page.wait_for_function("locks[1].released")


def test_typing_and_tapping_stay_in_step_and_the_keyboard_is_enough(regular):
    page, umpire = regular.turn_to("up-and-down/referee"), regular.table("up-and-down-referee-move")
    hand, row = (umpire.root.locator(f"[name={name}]") for name in ("hand", "row"))
    hand.fill("minus three, −2")
    hand.press("Tab")
    expect(umpire.button("slot hand0")).to_have_accessible_name("Hand −3 −2")
    expect(row).to_be_focused()
    expect(row).to_be_in_viewport()
    umpire.button("slot row").focus()
    page.keyboard.press("Enter")
    expect(umpire.button("put x")).to_be_visible()
    while page.evaluate("document.activeElement.dataset.action") != "put +5":
        page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(row).to_have_value("+5")
    expect(hand).to_have_value("-3 -2")
    expect(umpire.button("put +5")).to_be_focused()


@sampled_games("button-up")
def test_a_position_is_set_up_analysed_and_played_out(regular, game):
    page, twin = regular.turn_to(f"{game}/analyse"), on_its_page(game, "analysis")
    board, taps = regular.table(f"{game}-analyse-board"), [*taps_to(twin, text=ASKED[game]), "analyse"]
    tapped(board, *taps)
    moves = [str(advice.move) for advice in after(twin, *taps).advice]
    assert (
        board.root.locator("[data-advice]").evaluate_all("(rows) => rows.map((row) => row.dataset.advice)")
        == moves
    )
    board.click("moves")
    expect(board.root.locator("[data-advice]").first).to_be_in_viewport()
    tapped(board, f"pick {moves[1]}", "back")
    board.root.get_by_role("link", name="Play it out against a bot").click()
    page.wait_for_url("**/play.html*")
    regular.table(f"{game}-play-match").says("The link is open")
    regular.table(f"{game}-play-match").root.get_by_role("link", name="Analyse").click()
    expect(board.root.locator("[data-advice]")).to_have_count(len(moves))


@pytest.mark.thorough
def test_a_link_that_comes_before_python_is_opened_and_an_edit_outlasts_a_reload(reader):
    release, board = reader.hold_python(), reader.table("button-up-analyse-board")
    reader.page.goto(f"{reader.address}button-up/analyse.html#{position_fragment(ASKED['button-up'])}")
    board.says("waking up")
    release()
    board.says("Best")
    tapped(board, "edit", "slot place1", "take 0")
    reader.reload()
    expect(board.root.locator("[name=text]")).to_have_value(re.compile("^towers: RB R - BW"))


@sampled_games("up-and-down")
def test_a_puzzle_is_set_and_its_code_is_scanned_and_solved(regular, game):
    page, twin = regular.turn_to(f"{game}/puzzles"), on_its_page(game, "maker")
    maker = regular.table(f"{game}-puzzles-own")
    tapped(maker, *taps_to(twin, text=SET[game]), "set-goal")
    tapped(maker, "goal 0", "word", "keep")
    regular.context.grant_permissions(["clipboard-write"])
    maker.click("share")
    link = scanned(maker)
    assert link == maker.message.get_by_role("textbox").input_value()
    regular.turn_to("credits")
    regular.follow(link.removeprefix(regular.address))
    friend = on_its_page(game, "maker", fragment=link.partition("#")[2])
    maker.has("status", "open")
    tapped(maker, *winning_actions(friend.puzzle.task))
    maker.has("status", "solved")
    tapped(maker, "overview")
    maker.says("1 of 1 puzzle solved")
    assert "#" not in page.url


def test_the_fullest_code_can_be_scanned(regular):
    rng, first = Random(0), linked_set(catalogue.game("button-up"), SAMPLES["button-up"]["link"]).puzzles[0]
    owns = [first._replace(story=rng.randbytes(25).hex()) for _ in range(30)]
    sets = (PuzzleSet("button-up", "", tuple(owns[:size])) for size in range(30, 0, -1))
    fullest = next(one for one in sets if len(one.fragment) <= QR_LETTERS)
    assert len(fullest.fragment) > QR_LETTERS - 60
    regular.turn_to("credits")
    regular.follow(f"button-up/puzzles.html#{fullest.fragment}")
    (maker := regular.table("button-up-puzzles-own")).click("overview", "share")
    assert scanned(maker).endswith(fullest.fragment)


@sampled_games("up-and-down")
def test_the_teaching_sheet_prints_on_one_page_with_a_code_for_the_first_lesson(regular, game):
    page, sheet = regular.turn_to(f"{game}/teach"), regular.table(f"{game}-teach-sheet")
    players = catalogue.game(game).players
    sheet.click(*[f"players {players[-1]}"] * (len(players) > 1))
    assert scanned(sheet) == f"{regular.address}{game}/index.html"
    page.evaluate("() => { window.print = () => (window.printed = true); }")
    sheet.click("print")
    assert page.evaluate("[window.printed, delete window.printed]")[0]
    assert (pages_of(page), pages_of(page, "Letter")) == (1, 1)


@pytest.mark.thorough
def test_a_worksheet_is_chosen_by_taps_and_has_its_answers_on_their_own_page(regular):
    page, chooser = regular.turn_to("worksheet"), regular.table("worksheets")
    for game in catalogue.GAME_IDS:
        chooser.click(f"game {game}", "level 1", "length 4", "make")
        chooser.says("has 4 puzzles")
        assert pages_of(page) == 2
    page.evaluate(
        "(text) => localStorage.setItem('boardgames/shelf/1/button-up-puzzles-own/1700000000000-a', text)",
        SAMPLES["button-up"]["stored"],
    )
    chooser.click("level 2", "set 0", "make")
    expect(chooser.root.locator(".bg-worksheet")).to_contain_text("Five towers")


@pytest.fixture(scope="module")
def upright(browser):
    with (proofs := Proofs(browser, PHONE)).context:
        yield proofs


def faults(upright, steps):
    """Under the page's row of links. Putting a piece in moves neither the slots nor the box."""
    measures = upright.measure(
        [table.html() for _, table in steps], before='<nav class="either"><a></a></nav>'
    )
    for pieces in (measure["pieces"] for measure in measures):
        for tower in [action for action in pieces if action.startswith("slot place")]:
            left, top, width, height = pieces[tower]
            pieces[tower] = left, top + height, width  # A tower grows upwards, and its foot must stay.
    shifts = [
        shift
        for (action, _table), before, now in zip(steps[1:], measures, measures[1:], strict=False)
        for shift in moved(before, now, pieces_stay=action.startswith("put"))
        if not shift.startswith(("take", "set"))
    ]
    return [fault for measure in measures for fault in measure["faults"]] + shifts


@sampled_games("up-and-down")
@pytest.mark.parametrize("kind", ["scorer", "umpire", "analysis"])
def test_the_editor_fits_a_phone_however_full_it_gets(upright, game, kind):
    most, rng = catalogue.game(game).players[-1], Random(5)
    seating = ["slot players", f"set {most}"] * (most > 2 and kind == "analysis")
    names = {f"name{seat}": f"Wilhelmina-Maxime {seat}" for seat in range(most)}
    named = after(on_its_page(game, "scorer"), f"seats {most}", form("names", **names))
    steps = [("", after(on_its_page(game, kind, stored=named.stored.entries), *seating))]
    for _tap in range(120):
        taps = [tap for tap in offered(steps[-1][1].html()) if tap.startswith("put")]
        action = rng.choice(taps) if taps and rng.random() < 0.6 else any_edit(steps[-1][1], rng)
        steps.append((action, steps[-1][1].act(action)))
    assert faults(upright, steps) == []


@pytest.mark.thorough
@pytest.mark.parametrize("game", catalogue.GAME_IDS)
def test_every_position_of_a_round_fits_the_analysis_board(upright, game):
    game, rng, shown = catalogue.game(game), Random(1), []
    for players in game.players[::2] if len(game.players) > 2 else game.players:
        board = on_its_page(game.id, "analysis", str(game.state.deal(players, seed=2)))
        while not board.node.ended and len(shown) < 16 * players:
            board = board.act(f"play {rng.choice(board.node.state.legal_moves())}")
            shown += [board, board.act("edit")]
    assert [fault for table in shown for fault in faults(upright, [("", table)])] == []


@pytest.mark.parametrize("game", RULINGS)
def test_a_rulings_link_shows_the_name_of_its_rule_and_fits(upright, game):
    ruled = on_its_page(game, "umpire").act(form("rule", **RULINGS[game]))
    assert ruled.note.tone == "good" and faults(upright, [("", ruled)]) == []
    link = upright.page.locator(".bg-rule-link")
    assert link.inner_text() == f"Rule: {ruled.note.rule.title}" and link.bounding_box()["width"] > 150


def test_hebrew_and_arabic_names_stand_in_the_order_of_their_sentence(upright):
    scorer = after(on_its_page("auf-und-ab", "scorer"), form("names", name0="דנה", name1="ليلى", name2="רון"))
    upright.measure([scorer.act(form("score", hand0="0", hand1="0", hand2="0")).html()])
    first, second = upright.page.evaluate(LEFT_OF, ["דנה", "ليلى"])
    assert first < second


def test_long_names_with_their_colours_fit_the_header_and_the_board(upright):
    scorer = on_its_page("button-up", "scorer").act(
        form("names", name0="Wilhelmina-Maxime", name1="Maximiliane")
    )
    scored = scorer.act(form("score", tower="WWWBBBRRR"))
    board = on_its_page("button-up", "analysis", "W R B W R B R W B", scorer.stored.entries)
    assert [faults(upright, [("", table)]) for table in (scorer, scored, board)] == [[], [], []]

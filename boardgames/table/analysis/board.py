"""The analysis board: any position, its moves as `analyse` weighs them, and lines to try."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from boardgames.advice.analyst import Advice
from boardgames.core import Match, MatchView, NotationError
from boardgames.core.chance import derive
from boardgames.core.drafts import hand
from boardgames.core.json_text import read_json
from boardgames.core.messages import N_, _, sentences
from boardgames.core.state import M, S, Scores, V
from boardgames.core.turns import RoundOrMatch, choices_of, round_of
from boardgames.table.analysis import line, rows
from boardgames.table.analysis.line import Node
from boardgames.table.base import Note
from boardgames.table.drawing import narration, scenes, score_sheets
from boardgames.table.drawing.board import Picks, Scene
from boardgames.table.drawing.playable import analyst_of
from boardgames.table.drawing.position_links import position_fragment, position_link
from boardgames.table.editor.position import PositionEditor, linked_position
from boardgames.table.editor.wrapper import EditorWrapper, editor_keys
from boardgames.table.game import Game, Spec, match_type
from boardgames.table.names import Names
from boardgames.table.play.session import PERSON, MatchSession
from boardgames.table.puzzles.tapping import after_tap
from boardgames.table.storage.entries import StoredEntries
from boardgames.table.web import links
from boardgames.table.web.actions import join_action, unknown
from boardgames.table.web.host import Effect, Upcoming, Wake
from boardgames.table.web.html import Content, Html, button, caption, felt, link, progress, row, tag

OPPONENT = "strong"
MOST_OPEN_HANDS = 4  # More do not fit on a phone, so only the mover's is then shown.
_ON_THE_LINE = {"analyse", "edit", "name", "back", "forward", "best", "moves", "pick", "think", "line"}
_LINES, _LETTERS = 4, 45  # Of a message on a phone.


def _fit(*paragraphs: str) -> bool:
    return sum(-(-len(paragraph) // _LETTERS) for paragraph in paragraphs) <= _LINES


@dataclass(frozen=True, kw_only=True)
class AnalysisBoard(EditorWrapper[S, V, M]):
    """The position `at` in the line of `nodes` is on the board, unless the editor is.

    Its `advice` is None while the game is being `studied`, which only unusual options need.
    """

    nodes: tuple[Node[S, M], ...] = ()
    at: int = 0
    picks: Picks = ()
    in_editor: bool = True
    advice: tuple[Advice[M], ...] | None = ()
    studied: float = 1

    verbs: ClassVar[frozenset[str]] = PositionEditor.verbs | _ON_THE_LINE | {"share"}

    def reserved_verbs(self) -> frozenset[str]:
        return frozenset() if self.in_editor else super().reserved_verbs()

    @property
    def node(self) -> Node[S, M]:
        return self.nodes[self.at]

    @property
    def names(self) -> Names:
        return self.editor.draft.names[: self.node.state.players]

    @property
    def position(self) -> RoundOrMatch[S] | V | MatchView[V, M] | None:
        """What is on the board, as the editor gives it."""
        if self.in_editor:
            return self.editor.position
        hidden = replace(self.editor, draft=self.node.draft).position
        return hidden if self.description.hides(self.node.draft) else self.node.state

    def respond(self, verb: str, argument: str) -> Self:
        if verb in PositionEditor.verbs:
            table = replace(self, in_editor=True).edited(verb, argument)
            return table if table.editor.draft == self.editor.draft else table.doing(Effect("forget-link"))
        if verb == "analyse":
            return self._begin()
        if verb == "line":
            return self._retraced(argument)
        if self.in_editor:
            raise unknown(verb)
        match verb:
            case "edit" | "name":
                editor = replace(self.editor, revealing=verb == "name").showing(
                    self.editor.draft, self.node.blind
                )
                return replace(self, in_editor=True).editing(editor)
            case "back" | "forward" | "think":
                step = {"back": -1, "forward": 1, "think": 0}[verb]
                return self._go_to(self.nodes, min(max(self.at + step, 0), len(self.nodes) - 1))
            case "best" if self.advice:
                return self._play(str(self.advice[0].move))
            case "moves":
                return self.doing(Effect("scroll", "moves"))
            case "pick":
                return self._play(argument).doing(Effect("scroll"))
            case "share":
                sharing = Effect("share", f"{self.game_id}/analyse", position_fragment(self._text))
                return self.saying(_("This link opens the position."), "good").doing(sharing)
        if verb != "play" and (self.node.ended or self.node.blind):
            raise unknown(verb)
        return after_tap(self.game, self._scene(), join_action(verb, argument), self._picked, self._play)

    def _picked(self, picks: Picks) -> Self:
        return replace(self, picks=picks)

    @property
    def essentials(self) -> Sequence[str]:
        """The line, and what has been put into the editor since."""
        steps = [[node.entered, node.last is not None] for node in self.nodes]
        line = [f"line {json.dumps({'steps': steps, 'at': self.at})}"] if steps else []
        editing = ["name" if self.editor.revealing else "edit"] * bool(steps)
        return [*line, *editing, self.editor.typing] if self.in_editor and steps else line

    def _retraced(self, argument: str) -> Self:
        """With the line that `essentials` wrote."""
        saved, table = read_json(argument, N_("That is not a form, or it is cut off or damaged.")), self
        nodes: list[Node[S, M]] = []
        for entered, is_move in saved["steps"]:
            if not is_move:
                table = replace(table, editor=replace(table.editor.opened(entered), effects=()))
            nodes.append(line.after(self.game, nodes[-1], entered) if is_move else table._set_up(entered))
        return table._go_to(tuple(nodes), saved["at"])

    def _set_up(self, text: str = "") -> Node[S, M]:
        """From the editor's draft. A `text` with no unseen cards may have more, such as who played what."""
        draft = self.editor.draft
        with suppress(NotationError):
            if text:
                return Node(self.description, self.game.parse(text), draft, text)
        return Node(self.description, self.editor.state(), draft, self.description.text(draft))

    @property
    def _text(self) -> str:
        """Of the position on the board. Once a round of a match has ended, that is not the next deal."""
        node = self.node
        scored = node.draft.sheet and node.ended and not choices_of(node.state)
        return (
            self.description.text(node.draft)
            if scored or self.description.hides(node.draft)
            else str(node.state)
        )

    def _begin(self) -> Self:
        """From what the editor holds. Naming some cards keeps the line that led to them."""
        if self.editor.lacking:
            raise NotationError(self.editor.lacking)
        if self.nodes and self.editor.draft == self.node.draft:
            return self._go_to(self.nodes, self.at)
        earlier = self.nodes[: self.at] if self.editor.revealing else ()
        return self._go_to((*earlier, self._set_up()), len(earlier))

    def opened(self, text: str) -> Self:
        """On that position. One that is not complete goes into the editor, which says what it lacks."""
        editor = replace(self.editor, revealing=False).opened(text)
        # What the reader left in the editor stays stored until they change this.
        table = replace(self, editor=editor, in_editor=True, nodes=(), at=0).editing(editor)
        with suppress(NotationError):
            whole = linked_position(text) or text
            return table._go_to((Node(self.description, self.game.parse(whole), editor.draft, whole),), 0)
        with suppress(NotationError):  # The editor would ask for the cards of a player who has gone out.
            if editor.draft.sheet and editor.state().is_over:
                return table._go_to((table._set_up(),), 0)
        return table if editor.lacking else table._begin()

    def _play(self, move: str) -> Self:
        if self.node.ended:
            raise unknown(move)
        node, ahead = line.after(self.game, self.node, move), self.nodes[self.at + 1 :]
        ahead = ahead if [one.last for one in ahead[:1]] == [node.last] else (node,)
        return self._go_to((*self.nodes[: self.at + 1], *ahead), self.at + 1)

    def _go_to(self, nodes: tuple[Node[S, M], ...], at: int) -> Self:
        draft = replace(nodes[at].draft, names=self.editor.draft.names)
        editor = replace(self.editor, draft=draft, history=(), stack="", revealing=False)
        table = replace(
            self, editor=editor, nodes=nodes, at=at, picks=(), in_editor=False, advice=(), studied=1
        )
        node = table.node
        if not (node.ended or node.blind):
            if isinstance(node.state, Match) and self.game.coach:
                table = replace(table, studied=self.game.coach.study(node.state.options))
            known = editor.known(node.state)
            table = replace(table, advice=tuple(self.game.analyse(known)) if table.studied == 1 else None)
        return replace(table, note=table._news()).at_checkpoint()

    def _news(self) -> Note:
        node, names = self.node, self.names
        played = narration.narrate(self.game, node.last, names) if node.last else ""
        if self._undecided:
            return Note(_("The score depends on cards that are unseen."), cause=played)
        if node.ended:
            return Note(
                played, detail=narration.brief_outcome(self.game, node.last, names) if node.last else ""
            )
        if node.blind:
            told = N_("{name} has unseen cards, so there is no advice. Name them, or see All moves.")
            return Note(_(told, name=names[node.state.to_move]), "hint", cause=played)
        if not self.advice:
            return Note(_("Best play for these options has to be worked out first."))
        best, exact = self.advice[0], analyst_of(self.game).exact
        move = narration.suggest(self.game, node.state, best.move)[1]
        told = _("Best, with a value of {value}: {move}", value=rows.figure(best, exact), move=move)
        reason = best.reason if _fit(told, best.reason) else ""
        return Note(told, cause=played if _fit(told, reason, played) else "", detail=reason)

    @property
    def _undecided(self) -> bool:
        """Whether the round has ended with a score that only stand-ins could give."""
        unseen = any(self.node.draft.unseen(hand(seat)) for seat in range(len(self.names)))
        return self.node.ended and unseen and self.description.under(self.node.draft.options).scores_cards

    @property
    def _sheet(self) -> Sequence[Scores]:
        """Of a position in a match. It has no score that only stand-ins could give."""
        state = self.node.state
        if isinstance(state, Match):
            sheet = state.sheet
        else:
            sheet = (*self.editor.dealt_under(self.node.draft).sheet, state.scores)
        return sheet[:-1] if self._undecided else sheet

    def woken(self, wake: Wake, before: StoredEntries) -> Self:
        table = self.restored(before)
        try:
            text = linked_position(wake.fragment)
            return table if text is None else table.opened(text)
        except NotationError as error:
            return table.saying(sentences(_("This link cannot be opened."), str(error)), "bad")

    @property
    def upcoming(self) -> Upcoming | None:
        return Upcoming("think", 0, quiet=True) if self.advice is None and not self.in_editor else None

    def _scene(self) -> Scene[RoundOrMatch[S], M]:
        node, hides = self.node, self.description.hides(self.node.draft)
        seat = node.last.before.to_move if node.ended and node.last else node.state.to_move
        active = not (node.ended or node.blind)
        face_up = not hides and node.state.players <= MOST_OPEN_HANDS
        shown = None if node.draft.unseen(hand(seat)) else seat
        scene = scenes.showing(Scene(node.state, shown, self.names, active, face_up, self.picks, node.last))
        if not hides:
            return scene
        known = self.description.without_stand_ins(node.draft, round_of(scene.state).view(seat))
        return replace(scene, last=None, known=known)

    def _play_it_out(self) -> Html:
        """A match from here, in the seat from which the line began. Unseen cards are dealt at random."""
        state, seed = self.node.state, derive(0, self._text)
        if self.description.hides(self.node.draft):
            state = self.editor.state(seed)
        start = state if isinstance(state, Match) else match_type(self.game)(state)
        start = replace(start, seed=start.seed or seed)
        first = self.nodes[0]
        known = (seat for seat in range(start.players) if not first.draft.unseen(hand(seat)))
        own = next(known, first.state.to_move) if first.blind else first.state.to_move
        seats = tuple(PERSON if seat == own else OPPONENT for seat in range(start.players))
        fragment = links.record_fragment(str(MatchSession(self.game, seats, start).record()))
        return link(_("Play it out against a bot"), f"{self.game_id}/play", fragment, cls="bg-button")

    def _actions(self) -> Content:
        if self.advice is None:
            return row(progress(_("Working out best play"), self.studied), button(_("Stop"), "edit"))
        if self.node.blind or self._undecided:
            return row(button(_("Name the cards"), "name", main=True))
        return not self.node.ended and scenes.controls(self.game, self._scene())

    def _moves(self) -> Content:
        node = self.node
        if self.advice:
            return rows.advised(self.game, node.state, self.advice)
        blind = self.description.blind_moves(node.draft, round_of(node.state)) if node.blind else ()
        listed = [one for one in blind if one.listed]
        return bool(listed) and rows.unvalued(self.game, node.state, listed)

    def _ways_on(self) -> Content:
        draft, share = self.node.draft, button(_("Copy link"), "share")
        if self.node.ended:
            return row(share)
        puzzle = position_link(_("Make it a puzzle"), f"{self.game_id}/puzzles", self.description.text(draft))
        dealt = tag("p", _("A bot or a puzzle gets the unseen cards dealt at random."), cls="bg-picked")
        return [row(self._play_it_out(), puzzle, share), self.description.hides(draft) and dealt]

    def parts(self) -> dict[str, Content]:
        if self.in_editor:
            return self.editor.screen(
                button(_("Analyse"), "analyse", main=True, disabled=bool(self.editor.lacking))
            )
        node, moves = self.node, self._moves()
        prompt = _("The {round} is over.", round=_(self.game.round_name))
        return {
            "title": "",
            "tally": node.draft.sheet and score_sheets.tally(self._sheet, self.names),
            "prompt": prompt if node.ended else _("{name} is to move.", name=self.names[node.state.to_move]),
            "board": felt(caption(prompt)) if self._undecided else scenes.draw(self.game, self._scene()),
            "actions": self._actions(),
            "bar": row(
                button(_("Back"), "back", disabled=not self.at),
                button(_("Forward"), "forward", disabled=not self.nodes[self.at + 1 :]),
                button(_("Edit"), "edit"),
                button(_("All moves"), "moves", disabled=not moves),
            ),
            "onward": button(_("Play best"), "best", main=True, disabled=not self.advice, data_same="best"),
            "moves": moves,
            "more": self._ways_on(),
            "sheet": node.draft.sheet and score_sheets.score_sheet(self.game, self._sheet, self.names),
        }

    def text(self) -> str:
        if self.in_editor:
            return self.editor.text()
        board = [] if self._undecided else [scenes.describe(self.game, self._scene())]
        return "\n".join([*board, self.note.text])


def build(game: Game[S, V, M], spec: Spec) -> AnalysisBoard[S, V, M]:
    """With a position of its own, it stores nothing and follows no link."""
    editor = PositionEditor.of(game, N_("Tap Analyse when this matches your table."))
    table = AnalysisBoard(id=spec["id"], editor=replace(editor, keeps_sheet=True), note=editor.note)
    if spec["position"]:
        return replace(table.opened(spec["position"]), effects=())
    return replace(table, stored=StoredEntries(editor_keys(spec["id"])))

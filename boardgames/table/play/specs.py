"""Building a match, a guided game or a replay from its spec."""

from dataclasses import replace

from boardgames.core.state import M, S, V
from boardgames.table.base import Table
from boardgames.table.game import AnyGame, Game, Spec, match_type
from boardgames.table.play.guided import Guided
from boardgames.table.play.match_table import MatchTable
from boardgames.table.play.playing import Playing
from boardgames.table.play.session import MatchSession, read_record, replay_record
from boardgames.table.storage import shelves
from boardgames.table.storage.entries import StoredEntries


def _dealt(game: Game[S, V, M], spec: Spec) -> MatchSession[S, V, M]:
    """With no seed, the first deal is one on which a person starts, if there is a person."""
    seats, options = tuple(spec["seats"]), game.options.parse(spec["options"])
    if "start" in spec:
        return MatchSession(game, seats, match_type(game).parse(spec["start"]))
    seeds = range(1, 100) if spec["seed"] is None else [spec["seed"]]
    deals = (MatchSession.deal(game, seats, seed, options) for seed in seeds)
    return next(
        (deal for deal in deals if deal.person_to_move), MatchSession.deal(game, seats, seeds[0], options)
    )


def _stored(spec: Spec) -> StoredEntries:
    return shelves.entries_for(spec["id"]) if spec["resumes"] else StoredEntries()


def _match(game: AnyGame, spec: Spec) -> Table:
    dealt = _dealt(game, spec)
    table = MatchTable(inner=Playing(sitting=dealt), dealt=dealt, stored=_stored(spec))
    if "stand_in" not in spec:
        return table
    own_bots, stand_in, in_the_book = (spec[name] for name in ("own_bots", "stand_in", "in_the_book"))
    return replace(table, own_bots=tuple(own_bots), stand_in=stand_in, in_the_book=in_the_book)


def _guided(game: AnyGame, spec: Spec) -> Table:
    dealt = _dealt(game, spec)
    if "position" in spec:
        dealt = replace(dealt, start=replace(dealt.start, round=game.parse_round(spec["position"])))
    return Guided(inner=Playing(sitting=dealt), dealt=dealt, stored=_stored(spec))


def _replay(game: AnyGame, spec: Spec) -> Table:
    sitting = replay_record(game, read_record(spec["record"]))
    table = MatchTable(id=spec["id"], inner=Playing(sitting=sitting), dealt=sitting)
    return table.switch(sitting).act("replay")


def build(game: AnyGame, spec: Spec) -> Table:
    return {"match": _match, "guided": _guided, "replay": _replay}[spec["kind"]](game, spec)

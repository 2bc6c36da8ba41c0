"""The parts of a reason that every game shares: the match's score, and the figures from the playouts."""

from collections.abc import Iterable, Mapping, Sequence

from boardgames.advice.analyst import Reason
from boardgames.advice.causes import AIM, OWN, RIVAL_AIM, Cause, Comparison
from boardgames.advice.trial import APART
from boardgames.core.messages import N_, _, numeral, sentences
from boardgames.core.state import Scores

OWN_SCORE = (
    N_("Your average score rises from {worse} to {better}."),
    N_("Your average score falls from {better} to {worse}."),
)
IN_THE_ROUND = (
    N_("This is worth {high} in the round, against {low}."),
    N_("That is worth {low} in the round, against {high}."),
)
OF_THE_MATCH = (
    N_("Your chance of the match rises from {low} to {high}."),
    N_("Your chance of the match falls from {high} to {low}."),
)
# A game that gives only its rules has no other reasons, so these name the other move and the kind of play.
IN_BEST_PLAY = (
    N_("With best play this is worth {high}, against {low} for {worse}."),
    N_("With best play that is worth {low}, against {high} for {better}."),
)
IN_RANDOM_PLAY = (
    N_("In random play this averages {high}, against {low} for {worse}."),
    N_("In random play that averages {low}, against {high} for {better}."),
)
CHANCE_IN_RANDOM_PLAY = (
    N_("In random play your chance is {high}, against {low} for {worse}."),
    N_("In random play your chance is {low}, against {high} for {better}."),
)


def main_cause(causes: Sequence[Cause], decimals: int = 0) -> tuple[str, str, str] | None:
    """The kind of the biggest part of a loss that its figures show, and the two moves' figures."""
    for kind, part, *figures in causes:
        spec = ".0%" if kind in (AIM, RIVAL_AIM) else f".{decimals}f"
        better, worse = (numeral(figure, spec).replace("-", "−") for figure in figures)
        if part > 0 and better != worse and (figures[0] > figures[1]) == (kind in (AIM, OWN)):
            return kind, better, worse
    return None


def with_figures(
    reasons: Iterable[Reason],
    cause: tuple[str, str, str],
    told: Mapping[str, tuple[str, str]],
    **holes: object,
) -> list[Reason]:
    """Each reason, followed by what came of it in the playouts. The last has only that."""
    kind, better, worse = cause
    merit, fault = (_(sentence, better=better, worse=worse, **holes) for sentence in told[kind])
    return [
        reason._replace(merit=sentences(reason.merit, merit), fault=sentences(reason.fault, fault))
        for reason in (*reasons, Reason("figures", "", ""))
    ]


def percentages(better: float, worse: float) -> dict[str, str]:
    """With as many decimals as it takes to tell them apart, and neither rounded up to a certainty."""

    def differ(decimals: int) -> bool:
        high, low, certain = (f"{one:.{decimals}%}" for one in (better, worse, 1))
        return high != low and (better == 1 or high != certain)

    decimals = next(filter(differ, range(4)), 4)
    return {"high": numeral(better, f".{decimals}%"), "low": numeral(worse, f".{decimals}%")}


def by_chance(
    better: float, worse: float, told: tuple[str, str] = OF_THE_MATCH, /, **moves: object
) -> Reason:
    if better == 1:
        merit, fault = _("This wins the match for certain."), _("That passes up a certain win.")
        return Reason("certain", merit, fault, of_the_match=True)
    return Reason.told("chance", *told, **percentages(better, worse), **moves)._replace(of_the_match=True)


def by_value(better: float, worse: float, told: tuple[str, str] = IN_THE_ROUND, /, **moves: object) -> Reason:
    high, low = (numeral(value, "+.1f").replace("-", "−") for value in (better, worse))
    return Reason.told("points", *told, high=high, low=low, **moves)


def for_the_match(totals: Scores, found: Comparison, why: Reason) -> Reason | None:
    """Why the score wants one move, though the round does not. It is None if the score is not the reason."""
    ahead = totals[found.seat] - max((*totals[: found.seat], *totals[found.seat + 1 :]), default=0)
    place = (ahead >= 0) + (ahead > 0)  # Behind, level or in front.
    (loss, error), (spread, other_spread) = found.gaps.points, found.variances
    if found.end_round == (True, False):
        told = (
            N_("You trail by {n}, and ending the round now is your best way to catch up."),
            N_("The scores are level, so end the round now."),
            N_("You lead by {n}, so end the round now."),
        )[place]
    elif found.end_round == (False, True):
        told = (
            N_("You trail by {n}, so keep the round going."),
            N_("The scores are level, so keep the round going."),
            N_("You lead by {n}, but that is not enough to end the round on."),
        )[place]
    elif loss > 0:
        return None
    elif ahead > 0 and spread < other_spread:
        told = N_("You lead by {n}, so take the safer move, even for fewer points.")
    elif ahead < 0 and spread > other_spread:
        told = N_("You trail by {n}, so take a risk for a bigger gain.")
    elif -loss > APART * error:
        told = (
            N_("You trail by {n}, so play to catch up, and not for the best average."),
            N_("The scores are level, so play to finish ahead, and not for the best average."),
            N_("You lead by {n}, so play to stay ahead, and not for the best average."),
        )[place]
    else:
        return None
    standing = _(told, n=abs(ahead))
    merit, fault = sentences(standing, why.merit), sentences(why.fault, standing)
    return Reason("match", merit, fault, why.pieces, of_the_match=True)

"""The reports of Impact and Tune."""

from cards.document import Chart, Series
from cards.messages import nmsg, say, tr
from manager.balance.impact import Impact
from manager.balance.report import (
    Headline,
    Report,
    TitledTable,
    basis,
    card_name,
    caveat,
    grouped,
    in_percent,
    percent,
    rate_headline,
    series,
    set_name,
    signed,
)
from manager.balance.tuning import Tuning

_CHARTED = 12


def impact_report(run: Impact) -> Report:
    cards, ranking = run.experiment.cards, run.ranking()
    ids = tuple(card.id for card, _ in ranking)
    names = [card_name(cards, id) for id in ids]
    first = ranking[0][1]
    outlier = Headline(tr("Strongest effect"), tr("None is clear"), tr("Try more games"))
    if run.outlier:
        outlier = Headline(outlier.label, names[0], tr("{n} points", n=signed(100 * first.value)))
    clear = sum(found.clear_of_zero for _, found in ranking)
    headlines = (
        outlier,
        rate_headline(tr("Win rate"), run.tally.win_rate),
        Headline(tr("Cards weighed"), str(len(ranking)), tr("{n} with a clear effect", n=clear)),
        Headline(
            tr("Games a card"),
            grouped(run.tally.games),
            tr("of {n} planned", n=grouped(run.planned)),
        ),
    )
    top = series(tr("Impact"), [found for _, found in ranking[:_CHARTED]])
    chart = Chart(tr("Change in the win rate"), "rows", tuple(names[:_CHARTED]), (top,), True)
    table = TitledTable(
        (tr("Card"), tr("Kind"), tr("Impact (points)"), tr("At least"), tr("At most")),
        tuple(
            (name, say(cards.kind(card.kind).label), *map(in_percent, found))
            for name, (card, found) in zip(names, ranking, strict=True)
        ),
        tr("Every card, outliers first"),
        ids,
    )
    verdict = tr(
        "Each card is weighed against the others of its kind and floor or level, played in its"
        " place on the same seeds. Below zero, it makes the game harder than they do. A card with"
        " no such others, such as a floor's one boss, is weighed against the set without it."
    )
    notes = basis(run.experiment), caveat(run.experiment)
    return Report(tr("Impact"), set_name(cards), headlines, verdict, (chart, table), *notes)


def tuning_report(run: Tuning) -> Report:
    cards, goal = run.experiment.cards, run.goal
    margin = tr("give or take {n} points", n=format(100 * goal.tolerance, "g"))
    steps = sum(abs(value - knob.value) for knob, value in run.proposal.items())
    now, then = tr("Win rate now"), tr("After the edit")
    headlines = (
        Headline(tr("Target win rate"), percent(goal.target), margin),
        rate_headline(now, run.before) if run.before else Headline(now, "…"),
        rate_headline(then, run.after) if run.after else Headline(then, "…"),
        Headline(
            tr("Size of the edit"),
            say(nmsg("{n} step", "{n} steps", steps)) if run.after else "…",
            say(nmsg("{n} candidate tried", "{n} candidates tried", len(run.tried))),
        ),
    )
    parts: list[Chart | TitledTable] = []
    if run.proposal:
        rows = tuple(
            (say(knob.owner(cards)), say(knob.label), knob.value, value)
            for knob, value in run.proposal.items()
        )
        headings = (tr("Card"), tr("Field"), tr("Before"), tr("After"))
        ids = tuple(knob.card for knob in run.proposal)
        parts.append(TitledTable(headings, rows, tr("Proposed edit"), ids))
    if len(run.tried) > 1:
        lines = (
            Series(tr("Win rate"), tuple(share for _, share in run.tried)),
            Series(tr("Target win rate"), (goal.target,) * len(run.tried)),
        )
        labels = tuple(str(n) for n in range(1, len(run.tried) + 1))
        parts.append(Chart(tr("The search"), "lines", labels, lines, True, tr("Candidate")))
    notes = basis(run.experiment), caveat(run.experiment)
    return Report(tr("Tuning"), set_name(cards), headlines, _verdict(run), tuple(parts), *notes)


def _verdict(run: Tuning) -> str:
    if run.confirmation is None:
        return ""
    games = grouped(run.confirmation.tally.games)
    if not run.confirmed:
        return tr(
            "No edit that was tried reaches the target on fresh seeds. This is the nearest."
            " Let more numbers change, or play more games."
        )
    if not run.proposal:
        return tr("The set is already on target, as {n} games on fresh seeds confirm.", n=games)
    return tr("This edit reaches the target, as {n} games on fresh seeds confirm.", n=games)

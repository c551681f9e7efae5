"""The reports of Impact and Tune."""

from collections.abc import Iterator

from cards.abilities.wording import in_a_row
from cards.document import Chart, Series
from cards.messages import LocalText, msg, nmsg, say, tr
from cards.model import Card
from manager.balance.estimates import Estimate
from manager.balance.findings import imprecise, opening
from manager.balance.impact import Impact
from manager.balance.peers import peers
from manager.balance.report import (
    Finding,
    Headline,
    Report,
    TitledTable,
    basis,
    card_name,
    caveat,
    change_headline,
    grouped,
    in_percent,
    percent,
    points,
    series,
    set_name,
    signed,
    win_headline,
)
from manager.balance.tuning import Tuning

_CHARTED = 12
_NAMED = 3


def impact_report(run: Impact) -> Report:
    cards, ranking = run.experiment.cards, run.ranking()
    ids = tuple(card.id for card, _ in ranking)
    names = [card_name(cards, id) for id in ids]
    outlier = Headline(tr("Strongest effect"), tr("None is clear"))
    if card := run.outlier:
        effect = tr("{n} points", n=signed(100 * run.found[card.id].value))
        outlier = Headline(outlier.label, say(card.title), effect)
    clear = sum(map(run.is_clear, ids))
    headlines = (
        outlier,
        win_headline(tr("Win rate"), run.base.tally),
        Headline(tr("Cards weighed"), str(len(ranking)), tr("{n} with a clear effect", n=clear)),
        Headline(
            tr("Precision"),
            tr("±{n} points", n=points(run.reach)),
            tr("after {n} games", n=grouped(run.played)),
        ),
    )
    top = series(tr("Impact"), [found for _, found in ranking[:_CHARTED]])
    chart = Chart(tr("Change in the win rate"), "rows", tuple(names[:_CHARTED]), (top,), True)
    headings = tr("Card"), tr("Kind"), tr("Impact (points)"), tr("At least"), tr("At most")
    table = TitledTable(
        (*headings, tr("More than luck")),
        tuple(
            (
                name,
                say(cards.kind(card.kind).label),
                *map(in_percent, found),
                tr("Yes") if run.is_clear(card.id) else "",
            )
            for name, (card, found) in zip(names, ranking, strict=True)
        ),
        tr("Every card, outliers first"),
        ids,
    )
    meaning = msg(
        "A card's impact is how far the win rate moves when it stands where another of its kind"
        " and floor or level would. Below zero, it makes the game harder than they do. “More than"
        " luck” allows for the number of cards weighed."
    )
    notes = say(in_a_row([meaning, LocalText(basis(run.experiment))]))
    findings = opening([run.base], [*imprecise(run.effort, run.reach), *_outliers(run)])
    parts = (chart, table)
    return Report(
        tr("Impact"), set_name(cards), findings, headlines, parts, notes, caveat(run.experiment)
    )


def _outliers(run: Impact) -> Iterator[Finding]:
    clear: list[tuple[Card, Estimate]] = []
    for card, found in run.ranking():
        if len(clear) < _NAMED and run.is_clear(card.id):
            # Beside a tyrant, all its peers look gentle. That is no news.
            others = peers(run.experiment, card)
            owed = -sum(each.value / len(others) for other, each in clear if other in others)
            if run.is_clear(card.id, less=owed) and (found.value - owed) * found.value > 0:
                clear.append((card, found))
    if not clear:
        yield Finding("impact", msg("No card stands out from its peers by more than luck."))
    for card, found in clear:
        if not peers(run.experiment, card):
            harder = msg("{name} makes the game about {n} points harder than it is without it.")
            easier = msg("{name} makes the game about {n} points easier than it is without it.")
        else:
            harder = msg("{name} makes the game about {n} points harder than its peers do.")
            easier = msg("{name} makes the game about {n} points easier than its peers do.")
        words = harder if found.value < 0 else easier
        yield Finding("impact", words.fill(name=card.title, n=points(found.value)), card.id)


def tuning_report(run: Tuning) -> Report:
    cards, goal = run.experiment.cards, run.goal
    margin = tr("give or take {n} points", n=format(100 * goal.tolerance, "g"))
    then = Headline(tr("After the edit"), "…")
    tried = say(nmsg("{n} candidate tried", "{n} candidates tried", len(run.tried) - 1))
    change = Headline(tr("Difference"), "…", tried)
    if run.confirmation and run.change:
        then = win_headline(then.label, run.confirmation.tally)
        change = change_headline(change.label, run.change)
    elif run.confirmation:
        then = Headline(then.label, tr("No edit needed") if run.confirmed else tr("No edit found"))
        change = change._replace(value="–")
    headlines = (
        Headline(tr("Target win rate"), percent(goal.target), margin),
        win_headline(tr("Win rate now"), run.baseline.tally),
        then,
        change,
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
    runs = [run.confirmation or run.baseline, run.baseline]
    findings = opening(runs, [*_verdicts(run), *imprecise(run.effort, run.reach)])
    return Report(tr("Tuning"), set_name(cards), findings, headlines, tuple(parts), *notes)


def _verdicts(run: Tuning) -> Iterator[Finding]:
    if run.confirmation is None or run.after is None:
        return
    if run.needs_no_edit:
        verdict = msg("No edit is needed: the set is on target, as {n} games show.")
    elif run.confirmed:
        verdict = msg(
            "This edit reaches the target. The set played the same {n} fresh games with it and"
            " without it."
        )
    elif run.proposal:
        verdict = msg(
            "No edit that was tried reaches the target on fresh seeds. This is the nearest."
            " Let more numbers change, or play more games."
        )
    else:
        verdict = msg("No edit of these numbers came nearer to the target. Let others change.")
    sentences = [verdict.fill(n=grouped(run.confirmation.tally.games))]
    if run.change and not run.change.is_clear():
        sentences.append(msg("The change that it makes is no more than luck could make."))
    elif run.confirmed and not all(map(run.goal.is_met_by, run.after.interval)):
        sentences.append(msg("The true win rate may lie a little outside the tolerance."))
    yield Finding("tuning", in_a_row(sentences))
    for knob, value in list(run.proposal.items())[:_NAMED]:
        words = msg(
            "{name}: {field} goes from {before} to {after}.",
            name=knob.owner(run.experiment.cards),
            field=knob.label,
            before=knob.value,
            after=value,
        )
        yield Finding("edit", words, knob.card)

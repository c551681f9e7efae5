"""A result in words and charts. The window, the terminal, CSV and PDF all show this one form."""

from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.document import Block, Chart, Document, Heading, HeatMap, Paragraph, Series, Table
from cards.messages import Listing, Wording, current_language, msg, say, tr
from manager.balance.campaigns import CampaignTally
from manager.balance.estimates import Estimate
from manager.balance.experiment import BOTS, Experiment
from manager.balance.tally import Tally


class Headline(NamedTuple):
    label: str
    value: str
    note: str = ""


class Finding(NamedTuple):
    # For scripts, such as `never-bought`.
    topic: str
    words: Wording
    # The card that it leads to.
    card: str | None = None
    # It puts the other figures in doubt.
    warns: bool = False


@dataclass(frozen=True)
class TitledTable(Table):
    title: str = ""
    # The card that each row is about, if any.
    card_ids: tuple[str | None, ...] = ()


Part = Chart | HeatMap | TitledTable


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    findings: tuple[Finding, ...]
    headlines: tuple[Headline, ...]
    parts: tuple[Part, ...]
    # What they rest on.
    basis: str
    # What the games left out, if anything.
    caveat: str

    def document(self) -> Document:
        blocks: list[Block] = [Paragraph(say(finding.words)) for finding in self.findings]
        blocks += [Paragraph(self.caveat)] if self.caveat else []
        blocks.append(Table((tr("Figure"), tr("Value"), tr("Note")), self.headlines))
        blocks.append(Paragraph(self.basis, aside=True))
        for part in self.parts:
            if isinstance(part, TitledTable):
                blocks.append(Heading(part.title, 2))
            elif isinstance(part, HeatMap) and not isinstance(blocks[-1], HeatMap):
                blocks.append(Heading(tr("Where heroes die"), 2))
            blocks.append(part)
        return Document(self.title, current_language(), tuple(blocks), self.subtitle)


def grouped(count: int) -> str:
    return f"{count:,}"


def percent(share: float) -> str:
    return f"{share:.1%}"


def whole_percent(share: float) -> str:
    return f"{share:.0%}"


def points(share: float) -> str:
    return f"{100 * abs(share):.1f}"


def signed(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0:+.{digits}f}".replace("-", "−")


def in_percent(share: float) -> float:
    """For a table's cell, which stays a number."""
    return round(100 * share, 1) + 0


def rate_headline(label: str, found: Estimate) -> Headline:
    note = tr("95% interval: {low} to {high}", low=percent(found.low), high=percent(found.high))
    return Headline(label, percent(found.value), note)


def win_headline(label: str, tally: Tally | CampaignTally) -> Headline:
    if not tally.is_in_doubt:
        return rate_headline(label, tally.win_rate)
    note = tr(
        "{low} to {high}, as the unfinished games might end",
        low=whole_percent(tally.wins / tally.games),
        high=whole_percent((tally.wins + tally.unfinished) / tally.games),
    )
    return Headline(label, tr("Unknown"), note)


def change_headline(label: str, change: Estimate) -> Headline:
    span = tr(
        "95% interval: {low} to {high}",
        low=signed(100 * change.low),
        high=signed(100 * change.high),
    )
    return Headline(label, tr("{n} points", n=signed(100 * change.value)), span)


def games_headline(played: int, planned: int, note: str) -> Headline:
    if played < planned:
        note = tr("of about {n}", n=grouped(planned))
    return Headline(tr("Games"), grouped(played), note)


def series(name: str, estimates: list[Estimate]) -> Series:
    return Series(name, tuple(e.value for e in estimates), tuple(e.interval for e in estimates))


def card_name(cards: CardSet, card_id: str) -> str:
    return say(cards.by_id[card_id].title)


def set_name(cards: CardSet) -> str:
    return tr("{name}, version {version}", name=cards.name, version=cards.version)


def caveat(*experiments: Experiment) -> str:
    names = dict.fromkeys(say(each.label) for run in experiments for each in run.ignored)
    if not names:
        return ""
    return tr(
        "These games ignored the reminders, which have no rules to play by: {names}.",
        names=Listing(list(names)),
    )


def basis(experiment: Experiment) -> str:
    players = experiment.lab.describe(experiment.played_cards, experiment.chosen)
    if experiment.fit:
        players = msg(
            "{players} The thrower is fitted to {n} throws of the campaign “{name}”.",
            players=players,
            n=experiment.fit.samples,
            name=experiment.fitted_to,
        )
    return tr(
        "Bot: {bot}. Seed: {seed}. {players} A game is unfinished after {limit} decisions."
        " The figures compare versions, and do not predict people.",
        bot=BOTS[experiment.bot],
        seed=experiment.seed,
        players=players,
        limit=grouped(experiment.limit),
    )

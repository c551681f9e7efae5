"""Everything that is wrong with a set: its values, its playability and its look on paper."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from cards.games import PLAYABLE
from cards.layout import Layout, Typesetter, layouts
from cards.messages import LANGUAGES, Listing, Wording, msg, nmsg
from cards.model import Assets, Card, CardError, CardSet, Finding, Severity, clean_fields
from cards.progress import Progress, no_progress
from cards.sets import alike_but_for_cards
from manager.games import ruleset

BATCH = 50


@dataclass(frozen=True)
class Problem:
    """A finding, and the printing that shows it. One about the rules shows in none."""

    finding: Finding
    layout: Layout | None = None
    language: str | None = None


def check_set(card_set: CardSet, assets: Assets, progress: Progress = no_progress) -> list[Finding]:
    """Errors come first."""
    return [problem.finding for problem in Checker(assets).problems(card_set, progress)]


def tally(findings: Sequence[Finding]) -> Wording:
    errors = sum(finding.severity is Severity.ERROR for finding in findings)
    counts = (
        nmsg("{n} error", "{n} errors", errors),
        nmsg("{n} warning", "{n} warnings", len(findings) - errors),
    )
    return Listing([c for c in counts if c.args["n"]]) if findings else msg("No problems")


class Checker:
    """Remembers each card's findings, so that after an edit it lays out only what changed.

    A check that was cancelled keeps what it has done.
    """

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._card_set = CardSet("")
        self._values: dict[str, tuple[Card, list[Problem]]] = {}
        # None for one that is not printed as a card of its own.
        self._looks: dict[str, tuple[Card, list[Problem] | None]] = {}

    def playability(self, card_set: CardSet, progress: Progress = no_progress) -> list[Problem]:
        """The rules are asked only about a set whose values are all valid."""
        self._follow(card_set)
        invalid = list(_bad_settings(card_set))
        for done, card in enumerate(card_set.cards):
            if self._values.get(card.id, (None,))[0] != card:
                progress(done, len(card_set.cards))
                self._values[card.id] = card, list(_bad_values(card_set, card))
            invalid += self._values[card.id][1]
        if invalid or card_set.game not in PLAYABLE:
            return invalid
        return [Problem(finding) for finding in ruleset(card_set.game).check(card_set)]

    def problems(self, card_set: CardSet, progress: Progress = no_progress) -> list[Problem]:
        found = self.playability(card_set, progress)
        if not any(problem.finding.code == "bad-value" for problem in found):
            found += self._on_paper(card_set, progress)
        return sorted(found, key=lambda problem: problem.finding.severity is not Severity.ERROR)

    def _follow(self, card_set: CardSet) -> None:
        if not alike_but_for_cards(self._card_set, card_set):
            self._values, self._looks = {}, {}
        self._card_set = card_set

    def _on_paper(self, card_set: CardSet, progress: Progress) -> list[Problem]:
        total = len(card_set.cards)
        stale = [c for c in card_set.cards if self._looks.get(c.id, (None,))[0] != c]
        for start in range(0, len(stale), BATCH):
            batch = {card.id: card for card in stale[start : start + BATCH]}
            own: dict[str, list[Problem]] = {}
            for key, problems in self._printings(Layout.CARDS, batch):
                progress(total - len(stale) + start, total)
                own.setdefault(key, []).extend(problems)
            self._looks |= {id: (card, own.get(id)) for id, card in batch.items()}
        found = [each for card in card_set.cards for each in self._looks[card.id][1] or ()]
        # Rows on shared cards push each other about, so those are laid out every time.
        rows = [card.id for card in card_set.cards if self._looks[card.id][1] is None]
        for layout in layouts(card_set):
            for _, problems in self._printings(layout, rows if layout is Layout.CARDS else None):
                progress(total, total)
                found += problems
        return _once_each(found, card_set.language)

    def _printings(
        self, layout: Layout, only: Collection[str] | None
    ) -> Iterator[tuple[str, list[Problem]]]:
        for language in self._card_set.languages:
            for printed in Typesetter(self._card_set, self._assets, language).each(layout, only):
                yield printed.key, [Problem(each, layout, language) for each in printed.findings]


def _once_each(problems: list[Problem], main: str) -> list[Problem]:
    """A fault that shows in every language is told once; one of a translation names it."""
    seen: dict[object, Problem] = {}
    for problem in problems:
        finding, language = problem.finding, problem.language or main
        key = finding.code, finding.card_id, finding.field, finding.message.text("en")
        if language != main:
            name = LANGUAGES.get(language, language)
            words = msg("In {language}: {cause}", language=name, cause=finding.message)
            problem = replace(problem, finding=replace(finding, message=words))
        seen.setdefault(key, problem)
    return list(seen.values())


def _bad_settings(card_set: CardSet) -> Iterator[Problem]:
    try:
        clean_fields(card_set.spec.settings, card_set.settings)
    except CardError as error:
        for fault in error.faults:
            yield Problem(Finding(Severity.ERROR, "bad-value", fault, field=fault.field))


def _bad_values(card_set: CardSet, card: Card) -> Iterator[Problem]:
    """Only a file from elsewhere holds these: the app stores no invalid card."""
    try:
        card_set.edited(card, {})
    except CardError as error:
        for field, cause in error.faults:
            words = msg("{card}, {field}: {cause}", card=card.title, field=field, cause=cause)
            yield Problem(Finding(Severity.ERROR, "bad-value", words, card.id, field))

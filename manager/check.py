"""Everything that is wrong with a set: its values, its playability and its look on paper."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from cards.abilities.checks import check_abilities
from cards.card_set import CardSet
from cards.chapters import chapter_cards, script_definitions
from cards.games.spec import Offer
from cards.layout import Layout, Typesetter, layouts
from cards.layout.problems import as_one, by_cause
from cards.messages import LANGUAGES, InputError, Listing, Wording, msg, nmsg
from cards.model import Assets, Card, CardError, Finding, Severity, clean_fields
from cards.progress import Progress, giving_way, no_progress
from cards.sets import alike_but_for_cards
from cards.sets.holdings import holdings
from cards.story import Story, reachable
from cards.story_check import check_story, finding_in
from manager.games import ruleset

# Keeping the drawn parts of a whole large set would give the garbage collector much to do.
_CARDS_KEPT = 50


@dataclass(frozen=True)
class Problem:
    """A finding, and the printing that shows it. One about the rules shows in none."""

    finding: Finding
    layout: Layout | None = None
    language: str | None = None


def check_set(card_set: CardSet, assets: Assets, progress: Progress = no_progress) -> list[Finding]:
    """Errors come first."""
    return [problem.finding for problem in Checker(assets).problems(card_set, progress)]


def story_faults(card_set: CardSet, story: Story, known: Sequence[Finding] = ()) -> list[Finding]:
    """With what keeps each chapter from being played, unless that is `known` of the whole set."""
    found, carrying = check_story(card_set, story), ruleset(card_set.game).carrying
    broken = {finding.field for finding in found if finding.severity is Severity.ERROR}
    told = {finding.message.text("en") for finding in known}
    for chapter in giving_way(story.chapters):
        if carrying is None or f"story:{story.id}:{chapter.id}" in broken:
            continue
        # At best, a party has unlocked all that the chapters which lead here can unlock.
        earlier = tuple(
            c for c in story.chapters if chapter.id in reachable(story, [k.to for k in c.links])
        )
        unlocked = replace(story, chapters=earlier).lockable
        try:
            faults = carrying.check(chapter_cards(card_set, story, chapter, unlocked))
        except InputError as error:
            faults = [Finding(Severity.ERROR, "bad-house-rule", error)]
        faults = [each for each in faults if each.message.text("en") not in told]
        found += (finding_in(story, chapter, f.code, f.message, f.severity) for f in faults)
    return found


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
        # For each printed card, in each layout and language: what it shows, and its findings.
        self._looks: dict[tuple[Layout, str, str], tuple[tuple[Card, ...], Sequence[Finding]]] = {}

    def playability(self, card_set: CardSet, progress: Progress = no_progress) -> list[Problem]:
        """The rules are asked only about a set whose values are all valid."""
        self._follow(card_set)
        invalid = list(_bad_settings(card_set))
        for done, card in enumerate(giving_way(card_set.cards)):
            if self._values.get(card.id, (None,))[0] != card:
                progress(done, len(card_set.cards))
                self._values[card.id] = card, list(_bad_values(card_set, card))
            invalid += self._values[card.id][1]
        if invalid or not card_set.offers(Offer.PLAY):
            return invalid
        chapters = [chapter for story in card_set.stories for chapter in story.chapters]
        scripts = [each for chapter in chapters for each in script_definitions(chapter)]
        found = []
        if card_set.definitions:
            found = check_abilities(card_set.lexicon, holdings(card_set), scripts)
        # A game cannot read a set that holds a wrong rule.
        if not any(finding.severity is Severity.ERROR for finding in found):
            try:
                found = [*ruleset(card_set.game).check(card_set), *found]
                for story in card_set.stories:
                    found += story_faults(card_set, story, found)
            except InputError as error:
                found = [Finding(Severity.ERROR, "bad-value", error), *found]
        return [Problem(each) for each in giving_way(found)]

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
        # A fault that shows in both layouts is told of the card's own.
        ways = list(product(reversed(layouts(card_set)), card_set.languages))
        found: list[Problem] = []
        count = len(card_set.cards)
        for stage, (layout, language) in enumerate(ways):
            typesetter = Typesetter(card_set, self._assets, language)
            for done, planned in enumerate(typesetter.plan(layout)):
                key = layout, language, planned.key
                if self._looks.get(key, (None,))[0] != planned.sources:
                    progress(stage * count + min(done, count), len(ways) * count)
                    if done % _CARDS_KEPT == 0:
                        typesetter.forget()
                    self._looks[key] = planned.sources, planned.lay_out().findings
                found += (Problem(each, layout, language) for each in self._looks[key][1])
        places = {id: place for place, id in enumerate(card_set.by_id)}
        found.sort(key=lambda problem: places.get(problem.finding.card_id or "", len(places)))
        return _once_each(found, card_set.language)


def _once_each(problems: list[Problem], main: str) -> list[Problem]:
    """A fault that shows in every language is told once; one of a translation names it."""
    told = []
    for group in giving_way(by_cause(problems, lambda problem: problem.finding)):
        first = next((problem for problem in group if problem.language == main), group[0])
        finding = as_one(
            [first.finding, *(p.finding for p in group if p.language == first.language)]
        )
        if first.language and first.language != main:
            name = LANGUAGES.get(first.language, first.language)
            words = msg("In {language}: {cause}", language=name, cause=finding.message)
            finding = replace(finding, message=words)
        told.append(replace(first, finding=finding))
    return told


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

"""Which cards of a set are to be printed, typeset."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from cards.card_set import CardSet
from cards.layout import ICON_CREDIT, Ink, Layout, PrintedCard, Typesetter, layouts
from cards.layout.problems import missing_glyphs, once_each
from cards.messages import LANGUAGES, InputError, Listing, Wording, msg
from cards.messages.language import base_language
from cards.model import Assets, Card, Finding
from cards.progress import Progress, no_progress

MAX_COPIES = 50_000


@dataclass(frozen=True)
class Deck:
    """A set in one language. `only` holds the ids of chosen cards."""

    card_set: CardSet
    assets: Assets | None = None
    chosen_language: str | None = None
    chosen_layout: Layout | None = None
    only: Collection[str] | None = None

    @cached_property
    def language(self) -> str:
        known, typed = self.card_set.languages, self.chosen_language or self.card_set.language
        for language in (typed, base_language(typed)):
            if language in known:
                return language
        # Cards with no translation keep their own words, among the app's in that language.
        if base_language(typed) in LANGUAGES:
            return base_language(typed)
        raise InputError(
            msg(
                "The set “{name}” has no language “{language}”. It has: {options}.",
                name=self.card_set.name,
                language=typed,
                options=Listing(known),
            )
        )

    @cached_property
    def layout(self) -> Layout:
        offered = layouts(self.card_set)
        return self.chosen_layout if self.chosen_layout in offered else offered[0]

    @property
    def title(self) -> str:
        """The set's name and version."""
        words = msg("{name}, version {version}", name=self.card_set.name)
        return words.fill(version=self.card_set.version).text(self.language)

    @property
    def whole(self) -> "Deck":
        return replace(self, only=None)

    @property
    def chosen_cards(self) -> list[Card]:
        return [card for card in self.card_set.cards if self.only is None or card.id in self.only]

    @property
    def is_empty(self) -> bool:
        return not any(card.quantity for card in self.chosen_cards)

    def typesetter(self, ink: Ink = Ink.FULL, bleed: float = 0) -> Typesetter:
        return Typesetter(self.card_set, self.assets, self.language, ink, bleed)

    def typeset(
        self, ink: Ink = Ink.FULL, bleed: float = 0, progress: Progress = no_progress
    ) -> list[PrintedCard]:
        """One of each design. Raises `InputError` if there is none."""
        typesetter, cards = self.typesetter(ink, bleed), list[PrintedCard]()
        plan = list(typesetter.plan(self.layout, self.only))
        for planned in plan:
            progress(len(cards), len(plan))
            cards.append(planned.lay_out())
        if not cards:
            if self.only is not None:
                raise InputError(msg("No card is chosen, or every chosen card has quantity 0."))
            raise InputError(
                msg("The set “{name}” has no cards to print.", name=self.card_set.name)
            )
        return cards

    def credit(self, cards: Iterable[PrintedCard]) -> str:
        used = any(card.uses_game_icons for card in cards)
        return ICON_CREDIT.text(self.language) if used else ""


def findings_of(cards: Iterable[PrintedCard]) -> list[Finding]:
    return once_each(finding for card in cards for finding in card.findings)


def unprintable(where: Wording | str, characters: str) -> list[Finding]:
    """For words outside the cards, which are set in the bundled fonts."""
    return [missing_glyphs(characters).on(where, None)] if characters else []


def require_few_enough(cards: Iterable[Card | PrintedCard]) -> int:
    """How many copies there are."""
    count = sum(card.quantity for card in cards)
    if count > MAX_COPIES:
        raise InputError(
            msg(
                "That would be {n} cards, and the limit is {limit}. Check the quantities.",
                n=count,
                limit=MAX_COPIES,
            )
        )
    return count

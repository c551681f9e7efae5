"""How the log and the buttons name cards, dice and sums."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.games.brawl import COLOUR, SOUL, SPECIAL, zone_label
from cards.messages import LocalText, Message, Wording, msg, pmsg, say

STAT_LABELS = {
    "hp": msg("HP"),
    "max_hp": msg("Max HP"),
    "aim": msg("Skill level"),
    "damage": msg("Damage"),
    "level": msg("Level"),
    "gold": msg("Gold"),
    "mark": msg("Mark"),
    "poison": msg("Poison"),
}
_CAUSES = {
    "prevented": pmsg("cause", "Prevented"),
    "multiplied": pmsg("cause", "Multiplied"),
    "miss": pmsg("cause", "Miss"),
    "damage": msg("Damage"),
    "rally": msg("Rally"),
    "sacrifice": msg("Sacrifice"),
    "disturb": msg("Disturbed die"),
    "spoils": msg("Spoils"),
    "spare": msg("Spare dice"),
    "treasure": msg("Treasure"),
    "fountain": msg("Fountain"),
    "rest": msg("Rest"),
    "death": msg("A comrade's death"),
}


def title(cards: CardSet, card_id: str) -> Wording:
    """A condition without a card, and a card that has since been deleted, go by their word."""
    card = cards.by_id.get(card_id)
    return card.title if card else LocalText(card_id)


def cause_label(cards: CardSet, cause: str) -> Wording:
    """An ability's word, or one of the rules' own causes."""
    return _CAUSES.get(cause) or cards.lexicon.label(cause)


def die_label(die: str) -> Wording | str:
    own = {SOUL: pmsg("die", "soul"), SPECIAL: pmsg("die", "special")}
    return own.get(die) or COLOUR.label(die)


def side_label(side: str) -> Message:
    return msg("Front") if side == "front" else msg("Back")


def chest_label(what: str) -> Message:
    return {"gold": msg("Gold"), "souls": msg("Souls"), "xp": msg("XP")}[what]


def skill_title(cards: CardSet, hero: str, colour: str) -> Wording:
    card = cards.by_id.get(hero)
    if card and card.text(f"{colour}_name"):
        return card.local(f"{colour}_name")
    return cards.kind("hero").by_name[colour].label


class Term(NamedTuple):
    """One part of a sum. `kind` says whether `name` is a `zone`, a `card` or a `cause`."""

    kind: str
    name: str
    n: int


@dataclass(frozen=True)
class Sum:
    """Such as `ring 3 + Axe 2 - tough 1 = 4`. It never comes to less than 0."""

    cards: CardSet
    terms: Sequence[Term]

    def text(self, language: str | None = None) -> str:
        parts = [f"{'-' if t.n < 0 else '+'} {self._term(t, language)}" for t in self.terms]
        total = max(0, sum(term.n for term in self.terms))
        return f"{' '.join(parts).removeprefix('+ ')} = {total}"

    def _term(self, term: Term, language: str | None) -> str:
        if term.kind == "card":
            return f"{say(title(self.cards, term.name), language)} {abs(term.n)}"
        if term.kind == "cause":
            name = say(cause_label(self.cards, term.name), language)
            return f"{name if term.name in self.cards.lexicon.own else name.lower()} {abs(term.n)}"
        zone = zone_label(term.name).text(language)
        if term.name == str(term.n):
            return zone
        return f"{zone} ({term.n})" if term.name.isdecimal() else f"{zone} {term.n}"

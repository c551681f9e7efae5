"""What abilities do in any game. `ability` is a definition's id, and `card` a card's."""

from dataclasses import dataclass

from cards.abilities import status_id
from cards.card_set import CardSet
from cards.messages import Listing, Wording, labelled, msg
from cards.model import local_text
from manager.engine import Event


def by_ability(cards: CardSet, ability: str, words: Wording) -> Wording:
    """A line of the log, under the name of the ability behind it."""
    return labelled(cards.lexicon.label(ability), words) if ability else words


def _bearer(cards: CardSet, card: str) -> Wording:
    return cards.by_id[card].title if card in cards.by_id else msg("The ground")


@dataclass(slots=True)
class Rolled(Event):
    tag = "ability.rolled"
    ability: str
    roll: int

    def sentence(self, cards: CardSet) -> Wording:
        return by_ability(cards, self.ability, msg("The die shows {n}.", n=self.roll))


@dataclass(slots=True)
class Decided(Event):
    tag = "ability.decided"
    ability: str
    wanted: bool

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("The player takes the offer.") if self.wanted else msg("The player declines.")
        return by_ability(cards, self.ability, words)


@dataclass(slots=True)
class Used(Event):
    """A player has chosen an ability of `card`."""

    tag = "ability.used"
    ability: str
    card: str
    # The card of the piece that it is used on.
    target: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("{hero} uses {ability}.")
        if self.target:
            words = msg("{hero} uses {ability} on {target}.", target=_bearer(cards, self.target))
        return words.fill(hero=_bearer(cards, self.card), ability=cards.lexicon.label(self.ability))


@dataclass(slots=True)
class TokensChanged(Event):
    """With no ability, a token has faded."""

    tag = "ability.tokens"
    ability: str
    piece: int
    card: str
    status: str
    change: int
    tokens: int

    def sentence(self, cards: CardSet) -> Wording | None:
        if self.card not in cards.by_id and not self.ability:
            return None
        if self.change == self.tokens:
            words = msg("{name} gains {n} {status}.")
        elif self.change > 0:
            words = msg("{name} gains {n} {status}, for {total} in all.")
        elif not self.tokens:
            words = msg("{name} has no more {status}.")
        elif self.ability:
            words = msg("{name} loses {n} {status}, and has {total} left.")
        else:
            return None
        status = cards.lexicon.label(status_id(self.status))
        words = words.fill(name=_bearer(cards, self.card), status=status, n=abs(self.change))
        return by_ability(cards, self.ability, words.fill(total=self.tokens))


@dataclass(slots=True)
class Prevented(Event):
    tag = "ability.prevented"
    ability: str
    piece: int
    card: str
    hp: int
    # The ability that would have done the harm, if one would.
    harm: str = ""

    def sentence(self, cards: CardSet) -> Wording:
        words = msg("{name} loses {n} HP less.")
        if self.harm:
            words = msg("{name} loses {n} HP less to {harm}.", harm=cards.lexicon.label(self.harm))
        words = words.fill(name=_bearer(cards, self.card), n=self.hp)
        return by_ability(cards, self.ability, words)


@dataclass(slots=True)
class CutShort(Event):
    """A8: the rules of these cards were dropped."""

    tag = "ability.cut_short"
    cards: tuple[str, ...]

    def sentence(self, cards: CardSet) -> Wording:
        names = Listing([_bearer(cards, card) for card in self.cards])
        return msg(
            "The chain of abilities is too long, and stops here. Left out: {cards}.", cards=names
        )


@dataclass(slots=True)
class Dropped(Event):
    """Newer cards came while these abilities were acting, or waiting to."""

    tag = "ability.dropped"
    # By their names, since the newer cards may lack them.
    names: tuple[dict[str, str], ...]

    def sentence(self, cards: CardSet) -> Wording:
        names = Listing([local_text(each, "name") for each in self.names])
        return msg("The abilities have changed, so these stop unfinished: {names}.", names=names)

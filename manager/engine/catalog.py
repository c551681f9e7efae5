"""What every game's catalog has: a set's cards, read once into the forms that its rules use."""

from collections import deque
from collections.abc import Collection, Iterable
from typing import Self

from cards.card_set import CardSet
from cards.messages import InputError, Listing, msg


class BaseCatalog:
    def __init__(self, cards: CardSet) -> None:
        self.cards = cards

    @classmethod
    def of(cls, cards: CardSet) -> Self:
        """A simulation starts thousands of games from one set, and reads it once."""
        recent = _chapters if cards.chapter_id else _recent
        for catalog in tuple(recent):
            if catalog.cards is cards and isinstance(catalog, cls):
                return catalog
        catalog = cls(cards)
        recent.appendleft(catalog)
        return catalog

    def require(self, in_play: Iterable[tuple[str, Collection[str]]]) -> None:
        """Each is a card's id, with the kinds that it may be."""
        by_id = self.cards.by_id
        lost = [id for id, kinds in in_play if id not in by_id or by_id[id].kind not in kinds]
        if lost:
            words = msg("These cards are in play, but not in the set: {cards}.")
            raise InputError(words.fill(cards=Listing([*dict.fromkeys(lost)])))


_recent: deque[BaseCatalog] = deque(maxlen=8)
# A simulated story goes round the cards of all its chapters.
_chapters: deque[BaseCatalog] = deque(maxlen=64)

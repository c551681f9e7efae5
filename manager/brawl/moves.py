"""How an action is declared. Its legality is written once, for `apply` and for `legal`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from cards.messages import Wording, msg, not_one_of
from manager.brawl.catalog import handle
from manager.brawl.play import Play
from manager.brawl.state import Topic
from manager.brawl.words import title
from manager.engine import IllegalAction, MalformedAction


class Verb(ABC):
    """`parse` gives the arguments that the other methods take after the game."""

    word: str
    topics: Collection[Topic]

    @abstractmethod
    def parse(self, play: Play, words: Sequence[str]) -> Sequence[Any]:
        """Raises `MalformedAction` or `IllegalAction` for words that cannot be played now."""

    @abstractmethod
    def answers(self, play: Play) -> Iterator[str]:
        """Every legal line."""

    @abstractmethod
    def do(self, play: Play, *arguments: Any) -> None: ...

    @abstractmethod
    def label(self, play: Play, *arguments: Any) -> Wording: ...


@dataclass(frozen=True)
class Slot:
    """One argument of an action: its name in a usage line, and the words that may fill it."""

    name: str
    words: Callable[[Play], Iterable[str]]

    def read(self, play: Play, word: str) -> Any:
        if word not in self.words(play):
            raise not_on_offer(word, self.words(play))
        return word

    def choices(self, play: Play) -> list[tuple[str, Any]]:
        return [(word, word) for word in dict.fromkeys(self.words(play))]


class CardSlot(Slot):
    """Its `words` are ids."""

    def read(self, play: Play, word: str) -> str:
        card = play.catalog.ids.get(word, word)
        if card not in self.words(play):
            raise not_on_offer(word, map(handle, self.words(play)))
        return card

    def choices(self, play: Play) -> list[tuple[str, Any]]:
        return [(handle(card), card) for card in dict.fromkeys(self.words(play))]


class SeatSlot(Slot):
    """A seat's number from 1, or its player's name."""

    def read(self, play: Play, word: str) -> int:
        numbers = self.words(play)
        if word in numbers:
            return int(word) - 1
        for seat, hero in enumerate(play.state.heroes):
            if hero.player and handle(hero.player) == word:
                return seat
        raise not_on_offer(word, numbers)

    def choices(self, play: Play) -> list[tuple[str, Any]]:
        return [(word, int(word) - 1) for word in self.words(play)]


_NUMBERS = tuple("123456789")
SEAT = SeatSlot("SEAT", lambda play: _NUMBERS[: len(play.state.heroes)])


def not_on_offer(word: str, options: Iterable[str]) -> IllegalAction:
    known = list(dict.fromkeys(options))
    if not known:
        return IllegalAction(msg("There is no “{value}” here.", value=word[:40]))
    return IllegalAction(not_one_of(word, known))


def usage(form: str) -> MalformedAction:
    return MalformedAction(msg("Write it like this: {form}", form=form))


def hero_title(play: Play, seat: int) -> Wording:
    return title(play.cards, play.state.heroes[seat].card)


def unless_conscious(play: Play, seat: int) -> Wording | None:
    if play.state.heroes[seat].hp:
        return None
    if play.state.heroes[seat].dead:
        return msg("{hero} is dead.", hero=hero_title(play, seat))
    return msg("{hero} has fainted.", hero=hero_title(play, seat))


@dataclass(frozen=True)
class Move(Verb):
    """An action with a fixed row of arguments. `refusal` says why not, or gives None."""

    word: str
    topics: Collection[Topic]
    slots: tuple[Slot, ...]
    effect: Callable[..., None]
    caption: Callable[..., Wording]
    refusal: Callable[..., Wording | None] | None = None

    def parse(self, play: Play, words: Sequence[str]) -> Sequence[Any]:
        if len(words) != len(self.slots):
            raise usage(" ".join([self.word, *(slot.name for slot in self.slots)]))
        arguments: list[Any] = []
        for slot in self.slots:
            arguments.append(slot.read(play, words[len(arguments)]))
        if self.refusal and (why := self.refusal(play, *arguments)):
            raise IllegalAction(why)
        return arguments

    def answers(self, play: Play) -> Iterator[str]:
        for row in product(*(slot.choices(play) for slot in self.slots)):
            if not (self.refusal and self.refusal(play, *(value for _, value in row))):
                yield " ".join([self.word, *(word for word, _ in row)])

    def do(self, play: Play, *arguments: Any) -> None:
        self.effect(play, *arguments)

    def label(self, play: Play, *arguments: Any) -> Wording:
        return self.caption(play, *arguments)

"""How answers and corrections are declared. One declaration reads, lists and labels each."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from cards.messages import Wording, msg, not_one_of
from manager.engine.errors import IllegalAction, MalformedAction

P = TypeVar("P")
_MOST_KEPT = 4096


class Slot(Generic[P]):
    """One argument of a verb."""

    def __init__(
        self,
        name: str,
        words: Callable[[P], Iterable[str]] = lambda play: (),
        read: Callable[[P, str], Any] | None = None,
        pattern: str = r"\S+",
        parse: Callable[[str], Any] | None = None,
    ) -> None:
        # How a usage line shows it.
        self.name = name
        # The words that may fill it now.
        self.words = words
        # What a word stands for. It may raise `IllegalAction`. Without it, it must be on offer.
        self.read = read
        self.pattern = pattern
        # In place of `read`, for a word that means the same in any position, and is read only once.
        self.parse = parse

    def value(self, play: P, word: str) -> Any:
        if self.parse:
            return self.parse(word)
        if self.read:
            return self.read(play, word)
        if word not in self.words(play):
            raise not_on_offer(word, self.words(play))
        return word


def word_slot(name: str, pattern: str = r"\S+") -> Slot[Any]:
    """Takes any words that fit, as they were typed."""
    return Slot(name, pattern=pattern, parse=str)


def choice_slot(*options: str) -> Slot[Any]:
    """One of a few fixed words."""
    either = "|".join(options)
    return Slot(either, lambda play: options, pattern=either, parse=str.lower)


def not_on_offer(word: str, options: Iterable[str]) -> IllegalAction:
    known = list(dict.fromkeys(options))
    if not known:
        return IllegalAction(msg("There is no “{value}” here.", value=word[:40]))
    return IllegalAction(not_one_of(word, known))


class Verb(Generic[P]):
    """`do`, `label` and `refusal` are given the play, and then each slot's value."""

    def __init__(
        self,
        word: str,
        topics: Collection[str],
        parts: Sequence[Slot[P] | str],
        do: Callable[..., Any],
        label: Callable[..., Wording] | None = None,
        refusal: Callable[..., Wording | None] | None = None,
    ) -> None:
        self.word, self.do, self.label = word, do, label
        # The questions that it answers.
        self.topics = topics
        # What follows the word: slots, and fixed words.
        self.parts = parts
        self.slots = [part for part in parts if isinstance(part, Slot)]
        # Says why not, or gives None. It is the only statement of what is legal.
        self.refusal = refusal

    @property
    def form(self) -> str:
        return " ".join([self.word, *(p if isinstance(p, str) else p.name for p in self.parts)])

    @property
    def shape(self) -> re.Pattern[str]:
        pattern = ""
        for part in self.parts:
            if isinstance(part, str):
                pattern += f" {part}"
            else:
                pattern += f"(?: ({part.pattern})){'?' * bool(re.fullmatch(part.pattern, ''))}"
        return re.compile(pattern, re.IGNORECASE | re.ASCII)

    def values(self, play: P, words: Sequence[str]) -> list[Any]:
        values: list[Any] = []
        for slot in self.slots:
            values.append(slot.value(play, words[len(values)]))
        return values

    def answers(self, play: P) -> Iterator[str]:
        """Every legal line."""
        for words in product(*(dict.fromkeys(slot.words(play)) for slot in self.slots)):
            if not (self.refusal and self.refusal(play, *self.values(play, words))):
                yield " ".join([self.word, *words]).rstrip()


def correction(word: str, *parts: Slot[P] | str, do: Callable[..., Any]) -> Verb[P]:
    """`do` gives the event that tells of it, or raises before it changes anything."""
    return Verb(word, (), parts, do)


class Complaints(NamedTuple):
    """A game's sentences for words that it cannot take."""

    # Given the first word, and all the verbs.
    unknown: Callable[[str, Sequence[Verb[Any]]], Wording]
    # Given the verbs with that word, and all of them.
    usage: Callable[[Sequence[Verb[Any]], Sequence[Verb[Any]]], Wording]


class Parsed(Generic[P]):
    """An answer to one question, read as far as it can be without the position."""

    def __init__(self, verb: Verb[P], words: tuple[str, ...], topic: str) -> None:
        self.verb, self.words, self.in_turn = verb, words, topic in verb.topics
        values = [s.parse(word) for s, word in zip(verb.slots, words, strict=False) if s.parse]
        # None if the position has a say in them.
        self.values = values if len(values) == len(verb.slots) else None


class Grammar(Generic[P]):
    """A game's answers, or its corrections. Answers are listed in the order of their verbs."""

    def __init__(self, verbs: Iterable[Verb[P]], complaints: Complaints) -> None:
        self._verbs, self._complaints = tuple(verbs), complaints
        # By topic and line. Bots give the same few answers again and again.
        self._parsed: dict[str, dict[str, Parsed[P]]] = {}

    def parsed(self, line: str, topic: str) -> Parsed[P]:
        known = self._parsed.get(topic)
        if known is None or len(known) > _MOST_KEPT:
            known = self._parsed[str(topic)] = {}
        found = known.get(line)
        if found is None:
            verb, words = self.match(line, topic)
            found = known[line] = Parsed(verb, words, topic)
        return found

    def match(self, line: str, topic: str) -> tuple[Verb[P], tuple[str, ...]]:
        """The verb, and the words in its slots. Of two that fit, one that answers `topic`."""
        first, *rest = line.split() or [""]
        word = unicodedata.normalize("NFKC", first).lower()
        verbs = [verb for verb in self._verbs if verb.word == word]
        if not verbs:
            raise MalformedAction(self._complaints.unknown(first, self._verbs))
        for verb in sorted(verbs, key=lambda verb: topic not in verb.topics):
            if match := verb.shape.fullmatch(" ".join(["", *rest])):
                return verb, match.groups("")
        raise MalformedAction(self._complaints.usage(verbs, self._verbs))

    def answers(self, play: P, topic: str, words: Sequence[str] = ()) -> list[str]:
        """The legal lines, or only those that begin with `words`, in their order."""
        verbs = [verb for verb in self._verbs if topic in verb.topics]
        if words:
            verbs = [verb for word in words for verb in verbs if verb.word == word]
        return [line for verb in verbs for line in verb.answers(play)]

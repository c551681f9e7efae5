"""Abilities: words with arguments, such as `flee(2), flying`. They are data, never code."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from cards.messages import (
    InputError,
    LocalText,
    Wording,
    msg,
    not_one_of,
    too_long,
    within,
)
from cards.model.values import (
    Choice,
    FieldType,
    Text,
    Whole,
    as_text,
    fold,
    spellings,
    suggestion,
)

_NONE = {"", "none", "n/a", "无", "没有", "—", "–", "/", "aucun", "keine", "ninguno"}
_JOINERS = {"+", "and", "und", "et", "y", "和"}
_ITEM = re.compile(r"([^()]*)\(([^()]*)\)|([^()]+)")
_SEPARATOR = re.compile(r"[,;、|/&\n](?![^()]*\))")
_TRAILING_NUMBER = re.compile(r"(.*?[^\d\s:+-])[\s:]*([+-]?\d+)")


class Ability(NamedTuple):
    word: str
    argument: int | str | None = None

    @property
    def n(self) -> int:
        """The argument as a number: 0 for a word that takes none."""
        return self.argument if isinstance(self.argument, int) else 0

    def __str__(self) -> str:
        return self.word if self.argument is None else f"{self.word}({self.argument})"


def spell(abilities: Iterable[Ability]) -> str:
    return ", ".join(map(str, abilities))


@lru_cache(maxsize=4096)
def plain_abilities(spelling: str) -> tuple[Ability, ...]:
    """Reads the canonical spelling that cards store. `Abilities.parse` reads what people type."""
    found = []
    for item in filter(None, spelling.split(", ")):
        word, _, argument = item.removesuffix(")").partition("(")
        number = re.fullmatch(r"-?\d{1,9}", argument)
        found.append(Ability(word, int(argument) if number else argument or None))
    return tuple(found)


@dataclass(frozen=True)
class Word:
    """An ability as one list of a card knows it."""

    name: str
    label: Wording
    icon: str = ""
    argument: Whole | Choice | Text | None = None
    aliases: tuple[str, ...] = ()
    repeats: bool = False
    # False if none of its rules could ever act on such a card.
    suits: bool = True
    # Whether its sentence is the designer's own, and so may have markup in it.
    markup: bool = False
    # What it was made from, so that a changed rule gives a changed word.
    source: object = None
    sentence: Callable[[Wording | str | int | None], Wording] = field(
        default=lambda argument: LocalText(""), compare=False, repr=False
    )

    @property
    def signed(self) -> bool:
        return isinstance(self.argument, Whole) and self.argument.low < 0

    def explain(self, ability: Ability, argument: Wording | str | None = None) -> Wording:
        """The printed sentence. `argument` stands in for one that names a card, or for any."""
        return self.sentence(ability.argument if argument is None else argument)


@dataclass(frozen=True)
class Abilities(FieldType):
    """A list of abilities. A set fills in `words` with those that such a holder may have."""

    holder: str = ""
    words: tuple[Word, ...] = ()

    def word(self, typed: str) -> Word | None:
        for word in self.words:
            if word.name == typed:
                return word
        folded = fold(typed)
        return next(
            (w for w in reversed(self.words) if folded in spellings(w.name, w.label, w.aliases)),
            None,
        )

    def clean(self, raw: object) -> str:
        return spell(self.parse(Text().clean(raw)))

    def parse(self, typed: str) -> tuple[Ability, ...]:
        text = unicodedata.normalize("NFKC", as_text(typed)).replace("−", "-").strip(" .。")
        if fold(text) in _NONE:
            return ()
        if len(text) > 1000:
            raise InputError(too_long(1000))
        found: list[Ability] = []
        for word, argument in self._items(text):
            ability = _ability(word, argument)
            if not word.repeats and any(word.name == other.word for other in found):
                raise InputError(msg("“{word}” is given twice.", word=word.name))
            found.append(ability)
        return tuple(found)

    def _items(self, text: str) -> Iterator[tuple[Word, str]]:
        for part in _SEPARATOR.split(text):
            if _ITEM.sub("", part):
                raise InputError(msg("The brackets in “{value}” do not match.", value=part.strip()))
            for head, argument, bare in _ITEM.findall(part):
                if head or argument or bare.strip():
                    yield from self._phrase((head or bare).strip(), argument.strip())

    def _phrase(self, phrase: str, argument: str) -> Iterator[tuple[Word, str]]:
        """Reads words that have only spaces between them: `heal all 2`, `swift flee 1`."""
        tokens = phrase.split() or [""]
        while tokens:
            if len(tokens) > 1 and fold(tokens[0]) in _JOINERS and not self._begins(tokens):
                tokens = tokens[1:]
            word, given, tokens = self._longest_word(tokens)
            if word.argument and not given and tokens:
                count = 1 if isinstance(word.argument, Whole) else len(tokens)
                given, tokens = " ".join(tokens[:count]), tokens[count:]
            if argument and not tokens:
                if given:
                    raise self._unknown(phrase)
                given = argument
            yield word, given

    def _begins(self, tokens: list[str]) -> bool:
        return any(self.word(" ".join(tokens[:count])) for count in range(1, 7))

    def _longest_word(self, tokens: list[str]) -> tuple[Word, str, list[str]]:
        for count in range(min(len(tokens), 6), 0, -1):
            typed = " ".join(tokens[:count]).rstrip(":")
            if word := self.word(typed):
                return word, "", tokens[count:]
            if (match := _TRAILING_NUMBER.fullmatch(typed)) and (word := self.word(match[1])):
                return word, match[2], tokens[count:]
        raise self._unknown(" ".join(tokens))

    def _unknown(self, typed: str) -> InputError:
        names = [word.name for word in self.words]
        if close := suggestion(typed.rstrip("0123456789 "), names):
            return InputError(
                msg("“{value}” is unknown. Did you mean “{close}”?", value=typed, close=close)
            )
        return InputError(not_one_of(typed, names))


def _ability(word: Word, argument: str) -> Ability:
    if word.argument is None:
        if argument:
            raise InputError(msg("“{word}” takes nothing in brackets.", word=word.name))
        return Ability(word.name)
    if not argument:
        example = 1 if isinstance(word.argument, Whole) else word.argument.blank or "…"
        raise InputError(
            msg("“{word}” needs a value, as in {word}({example}).", word=word.name, example=example)
        )
    if isinstance(word.argument, Text):
        # A name in brackets must survive the plain spelling.
        return plain_abilities(f"{word.name}({' '.join(argument.replace(',', ' ').split())})")[0]
    with within(word.name):
        return Ability(word.name, word.argument.clean(argument))

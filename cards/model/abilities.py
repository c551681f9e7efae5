"""Abilities: words with arguments, such as `flee(2), flying`. They are data, never code."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from cards.messages import (
    InputError,
    LocalText,
    Message,
    Wording,
    labelled,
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
    """One word of a game's vocabulary. Its sentence names the argument as `{n}`."""

    name: str
    label: Wording
    icon: str
    sentence: Message | LocalText
    argument: Whole | Choice | Text | None = None
    aliases: tuple[str, ...] = ()
    repeats: bool = False
    # For a number below 0, which it is given without its sign.
    negative_sentence: Message | None = None

    def explain(self, ability: Ability, argument: Wording | str | None = None) -> Wording:
        """The printed sentence. `argument` stands in for one that names a card."""
        if isinstance(self.sentence, LocalText):
            return self.sentence
        if self.negative_sentence and ability.n < 0:
            return self.negative_sentence.fill(n=-ability.n)
        if argument is not None:
            return self.sentence.fill(n=argument)
        if isinstance(self.argument, Choice):
            return self.sentence.fill(n=self.argument.label(str(ability.argument)))
        return self.sentence.fill(n="" if ability.argument is None else ability.argument)


@dataclass(frozen=True)
class Keyword:
    """A designer's own word. It prints like any other, and the engines leave it to the table."""

    name: str
    label: LocalText
    icon: str
    sentence: LocalText

    @property
    def reminder(self) -> Wording:
        return labelled(self.label, self.sentence) if self.sentence.main else self.label

    def as_word(self) -> Word:
        aliases = (self.label.main, *self.label.translations.values())
        return Word(self.name, self.label, self.icon, self.sentence, aliases=aliases)


@dataclass(frozen=True)
class Abilities(FieldType):
    """A list of abilities from one vocabulary."""

    words: tuple[Word, ...]

    def with_keywords(self, keywords: Iterable[Keyword]) -> "Abilities":
        """A set's own word wins over a built-in one, which a later release may have added."""
        own = {keyword.name: keyword.as_word() for keyword in keywords}
        return replace(self, words=(*(w for w in self.words if w.name not in own), *own.values()))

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

"""Field types. Each turns what a person typed into one plain, canonical value."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

from cards.messages import (
    LANGUAGES,
    InputError,
    Wording,
    msg,
    not_one_of,
    too_long,
)

Plain = bool | int | float | str
Json = dict[str, Any]

MAX_TEXT = 20_000

_NUMBER = re.compile(r"[+-]?(\d{1,15}([.,]\d{0,20})?|[.,]\d{1,20})([eE][+-]\d{1,2})?")
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f\ud800-\udfff\ufeff\ufffe\uffff]")
_YES = {"true", "yes", "y", "on", "1", "x", "是", "开", "oui", "vrai", "ja", "wahr", "si", "✓"}
_NO = {"false", "no", "n", "off", "0", "否", "关", "non", "faux", "nein", "falsch", "falso", ""}


def fold(text: str) -> str:
    """Text without case, accents, width or separators, for matching what people type."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return "".join(c for c in letters if not (unicodedata.combining(c) or c in " _-\t\n"))


def suggestion(typed: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(typed.casefold(), list(known), n=1, cutoff=0.7)), None)


def as_text(raw: object) -> str:
    """A cell or a form's value as text: 2.0 is `2`, and every line end is `\\n`."""
    if type(raw) is str and raw.isascii() and raw.isprintable():
        return raw
    if isinstance(raw, float) and raw.is_integer():
        raw = int(raw)
    text = re.sub(r"\r\n?|[\x0b\x0c]", "\n", "" if raw is None else str(raw))
    return unicodedata.normalize("NFC", _CONTROL.sub("", text))


class FieldType(ABC):
    @abstractmethod
    def clean(self, raw: object) -> Plain:
        """The canonical value, or an `InputError` that says how to mend `raw`."""

    @property
    def blank(self) -> Plain:
        """A new card's value, where the field names no other."""
        return ""


@dataclass(frozen=True)
class Text(FieldType):
    multiline: bool = False
    translatable: bool = True

    def clean(self, raw: object) -> str:
        text = as_text(raw).strip()
        if len(text) > MAX_TEXT:
            raise InputError(too_long(MAX_TEXT))
        return text


@dataclass(frozen=True)
class Icon(Text):
    """An icon's name. One that nobody knows is kept, and reported when the card is laid out."""

    translatable: bool = False


def _number(raw: object) -> float:
    text = unicodedata.normalize("NFKC", as_text(raw)).replace("−", "-").strip()
    if isinstance(raw, int | float) and not isinstance(raw, bool) and abs(raw) < 1e15:
        return raw
    if not _NUMBER.fullmatch(text):
        raise InputError(msg("“{value}” is not a number.", value=text[:40]))
    return float(text.replace(",", "."))


def _within(number: float, low: float, high: float) -> None:
    if not low <= number <= high:
        raise InputError(
            msg(
                "{value} is not between {low} and {high}.",
                value=as_text(number),
                low=low,
                high=high,
            )
        )


@dataclass(frozen=True)
class Whole(FieldType):
    low: int = 0
    high: int = 99

    def clean(self, raw: object) -> int:
        if isinstance(raw, str) and _THOUSANDS.fullmatch(raw.strip()):
            raise InputError(
                msg("“{value}” could mean two numbers. Write it with digits alone.", value=raw)
            )
        number = _number(raw)
        if number != int(number):
            raise InputError(msg("“{value}” is not a whole number.", value=as_text(raw)))
        _within(number, self.low, self.high)
        return int(number)

    @property
    def blank(self) -> int:
        return max(self.low, min(0, self.high))


@dataclass(frozen=True)
class Decimal(FieldType):
    low: float = 0
    high: float = 100
    step: float = 0.1

    def clean(self, raw: object) -> float:
        number = _number(raw)
        _within(number, self.low, self.high)
        return float(number)

    @property
    def blank(self) -> float:
        return float(max(self.low, min(0, self.high)))


@dataclass(frozen=True)
class Flag(FieldType):
    def clean(self, raw: object) -> bool:
        word = fold(as_text(raw))
        if word not in _YES | _NO:
            raise InputError(msg("“{value}” is neither yes nor no.", value=as_text(raw)[:40]))
        return word in _YES

    @property
    def blank(self) -> bool:
        return False


def spellings(name: str, label: Wording, aliases: Iterable[str]) -> set[str]:
    """Every folded way to type a thing: its name, its label in any language, its aliases."""
    return {fold(way) for way in (name, *aliases, *map(label.text, LANGUAGES))}


@dataclass(frozen=True)
class Option:
    name: str
    label: Wording
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Choice(FieldType):
    options: tuple[Option, ...]

    def clean(self, raw: object) -> str:
        text = as_text(raw).strip()
        names = [option.name for option in self.options]
        if text in names:
            return text
        for option in self.options:
            if fold(text) in spellings(option.name, option.label, option.aliases):
                return option.name
        raise InputError(not_one_of(text, names))

    @property
    def blank(self) -> str:
        return self.options[0].name

    def label(self, name: str) -> Wording | str:
        return next((option.label for option in self.options if option.name == name), name)

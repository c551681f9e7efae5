"""Sums and formats in a field: `[=Attack * 2 + 1:00]`. They are read as data, and never run."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from cards.messages import Message, msg

SUM = "="
MAX_REPEATS = 50
_LONGEST = 200
_LARGEST = 10**15
_SIGNS = str.maketrans("×÷−（），", "*/-(),")
_MARKS = "-+*/(),×÷−（），"
_TOKEN = re.compile(rf"\[[^\[\]]*\]|[{_MARKS}]|[^{_MARKS}\[\]]+|.")
_NUMBER = re.compile(r"[-+]?\d{1,15}(\.\d{1,15})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_FORMAT = re.compile(r"(\+)?(#,##)?(0{1,9})(?:\.(0{1,6}))?(%)?|roman|\{[^{}]+\}")
_ROMAN = dict(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        ("M", "CM", "D", "CD", "C", "XC", "L", "XL", "X", "IX", "V", "IV", "I"),
        strict=True,
    )
)


def _rounded(number: Fraction) -> int:
    """A half goes away from 0, as in a spreadsheet."""
    return math.floor(abs(number) + Fraction(1, 2)) * (-1 if number < 0 else 1)


_OF_ONE: dict[str, Callable[..., Fraction | int]] = {
    "round": _rounded,
    "down": math.floor,
    "up": math.ceil,
    "abs": abs,
}
_STEPS: dict[str, Callable[..., Fraction | int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "min": lambda *numbers: min(numbers),
    "max": lambda *numbers: max(numbers),
    **_OF_ONE,
}


class Step(NamedTuple):
    name: str
    parts: tuple["Term", ...]


# A number, a field's name, or a step.
Term = Fraction | str | Step


class Slip(NamedTuple):
    """Why a sum has no answer. Without a `value` or `endless`, it cannot be read."""

    sum: str
    value: str = ""
    endless: bool = False

    @property
    def cause(self) -> Message:
        shown = f"[{self.sum[:60]}]"
        if self.value:
            return msg(
                "{sum} needs a number, and “{value}” is none.", sum=shown, value=self.value[:30]
            )
        if self.endless:
            return msg("{sum} divides by 0, or comes to too much.", sum=shown)
        return msg("{sum} cannot be read. Write a sum like [=Attack * 2 + 1].", sum=shown)


class NoAnswer(Exception):
    def __init__(self, slip: Slip) -> None:
        self.slip = slip


class Sum(NamedTuple):
    text: str
    # None if it cannot be read.
    term: Term | None
    format: str

    @property
    def fields(self) -> frozenset[str]:
        return frozenset(_fields(self.term))

    @property
    def icon(self) -> str:
        """The one that it repeats."""
        return self.format[1:-1] if self.format.startswith("{") else ""

    def answer(self, value_of: Callable[[str], str]) -> str:
        """Empty if all of its fields are, and otherwise those count as 0. Raises `NoAnswer`."""
        if self.term is None:
            raise NoAnswer(Slip(self.text))
        values = {name: value_of(name).strip() for name in self.fields}
        if values and not any(values.values()):
            return ""
        # A cost of X is no slip.
        if isinstance(self.term, str) and _number(values[self.term]) is None:
            return values[self.term]
        try:
            return _spelled(self._value(self.term, values), "" if self.icon else self.format)
        except (ZeroDivisionError, OverflowError):
            raise NoAnswer(Slip(self.text, endless=True)) from None

    def _value(self, term: Term, values: dict[str, str]) -> Fraction:
        if isinstance(term, Step):
            found = Fraction(_STEPS[term.name](*(self._value(p, values) for p in term.parts)))
            if abs(found) > _LARGEST:
                raise OverflowError
            return found
        number = _number(values[term] or "0") if isinstance(term, str) else term
        if number is None:
            raise NoAnswer(Slip(self.text, values[str(term)]))
        return number


@lru_cache(maxsize=1024)
def read_sum(binding: str) -> Sum:
    body, format = _split(binding)
    tokens = [token.strip() for token in _TOKEN.findall(body) if token.strip()]
    try:
        return Sum(binding, _Reader(tokens).whole() if len(body) <= _LONGEST else None, format)
    except ValueError:
        return Sum(binding, None, format)


def with_name_changed(binding: str, old: str, new: str) -> str:
    def changed(match: re.Match[str]) -> str:
        token = match[0].strip()
        return (
            match[0].replace(token, spelled_name(new)) if token in (old, f"[{old}]") else match[0]
        )

    body, format = _split(binding)
    return SUM + _TOKEN.sub(changed, body) + (format and f":{format}")


def spelled_name(name: str) -> str:
    """A field's name as a sum must have it."""
    is_plain = not _NUMBER.fullmatch(name) and not set(name) & set(_MARKS + ":")
    return name if is_plain else f"[{name}]"


def _split(binding: str) -> tuple[str, str]:
    body, colon, format = binding[1:].rpartition(":")
    return (
        (body, format.strip()) if colon and _FORMAT.fullmatch(format.strip()) else (binding[1:], "")
    )


class _Reader:
    """Raises `ValueError`."""

    def __init__(self, tokens: list[str]) -> None:
        self._left = [t.translate(_SIGNS) if len(t) == 1 else t for t in reversed(tokens)]

    def whole(self) -> Term:
        term = self._sum()
        if self._left:
            raise ValueError
        return term

    def _take(self, *marks: str) -> str:
        return self._left.pop() if self._left and self._left[-1] in marks else ""

    def _sum(self) -> Term:
        term = self._product()
        while mark := self._take("+", "-"):
            term = Step(mark, (term, self._product()))
        return term

    def _product(self) -> Term:
        term = self._single()
        while mark := self._take("*", "/"):
            term = Step(mark, (term, self._single()))
        return term

    def _single(self) -> Term:
        if sign := self._take("+", "-"):
            return Step(sign, (Fraction(0), self._single()))
        if self._take("("):
            return self._bracketed(alone=True)[0]
        if not self._left or (token := self._left.pop()) in (*_MARKS, "[", "]"):
            raise ValueError
        if token.lower() in _STEPS and self._take("("):
            return Step(token.lower(), self._bracketed(alone=token.lower() in _OF_ONE))
        if token.startswith("["):
            return token[1:-1]
        return Fraction(token) if _NUMBER.fullmatch(token) else token

    def _bracketed(self, alone: bool) -> tuple[Term, ...]:
        parts = [self._sum()]
        while not alone and self._take(","):
            parts.append(self._sum())
        if not self._take(")"):
            raise ValueError
        return tuple(parts)


def _fields(term: Term | None) -> Iterator[str]:
    if isinstance(term, Step):
        for part in term.parts:
            yield from _fields(part)
    elif isinstance(term, str):
        yield term


def _number(text: str) -> Fraction | None:
    text = text.replace("−", "-")
    text = text.replace(",", "" if _GROUPED.fullmatch(text) else ".")
    return Fraction(text) if _NUMBER.fullmatch(text) else None


def _spelled(number: Fraction, format: str) -> str:
    if format == "roman" and number.denominator == 1 and 0 < number < 4000:
        letters, left = "", int(number)
        for worth, letter in _ROMAN.items():
            count, left = divmod(left, worth)
            letters += letter * count
        return letters
    found = _FORMAT.fullmatch(format)
    if not found or not found[3]:
        return _spelled(number, "0.00").rstrip("0").rstrip(".")
    plus, grouped, digits, decimals, per_cent = found.groups("")
    scaled = _rounded(number * 10 ** len(decimals) * (100 if per_cent else 1))
    whole, part = divmod(abs(scaled), 10 ** len(decimals))
    text = f"{whole:,}" if grouped else str(whole).zfill(len(digits))
    text += f".{part:0{len(decimals)}}" if decimals else ""
    return ("−" if scaled < 0 else plus) + text + per_cent

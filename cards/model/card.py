"""One card."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from cards.messages import InputError, LocalText, Wording, labelled, msg
from cards.model.abilities import Ability, plain_abilities
from cards.model.pictures import Picture
from cards.model.values import Plain

_LONGEST_TITLE = 120
_TRANSLATION = re.compile(r"(.+)@([a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*)", re.S)


def new_id() -> str:
    """An id that no spreadsheet mistakes for a number or a date."""
    return f"dd-{os.urandom(6).hex()}"


def split_language(field: str) -> tuple[str, str | None]:
    """`name@zh` as `("name", "zh")`, and `name` as `("name", None)`."""
    match = _TRANSLATION.fullmatch(field)
    return (match[1], match[2]) if match else (field, None)


def in_language(field: str, language: str | None) -> str:
    """The reverse of `split_language`."""
    return f"{field}@{language}" if language else field


def local_values(field: str, text: LocalText) -> dict[str, str]:
    """The reverse of `local_text`."""
    translations = {in_language(field, code): each for code, each in text.translations.items()}
    return {field: text.main, **translations}


def local_text(values: Mapping[str, object], field: str) -> LocalText:
    """The value `field`, with its translations such as `field@zh`."""
    prefix = field + "@"
    translations = {
        key.removeprefix(prefix): str(value)
        for key, value in values.items()
        if key.startswith(prefix)
    }
    return LocalText(str(values.get(field, "")), translations)


@dataclass(frozen=True, slots=True)
class Card:
    """`fields` holds plain values: the kind's own, translations, and the designer's columns.

    The id is stable, and unique within the card's set.
    """

    id: str
    kind: str
    fields: Mapping[str, Plain]

    @property
    def name(self) -> str:
        return self.text("name")

    @property
    def quantity(self) -> int:
        return max(0, self.number("quantity"))

    @property
    def title(self) -> Wording:
        """What to call the card in a sentence or a list, even if it has no name."""
        if len(self.name) > _LONGEST_TITLE:
            return LocalText(self.name[:_LONGEST_TITLE] + "…")
        if self.name:
            return self.local("name")
        opening = " ".join(self.text("text").split())
        if opening:
            return LocalText(opening if len(opening) <= 24 else opening[:24] + "…")
        return msg("Unnamed card")

    def text(self, field: str, language: str | None = None) -> str:
        """The text in `language`, or in the set's main language if there is no translation."""
        return self.local(field).text(language) if language else str(self.fields.get(field, ""))

    def local(self, field: str) -> LocalText:
        return local_text(self.fields, field)

    def number(self, field: str) -> int:
        value = self.fields.get(field, 0)
        if not isinstance(value, int):
            cause = msg("“{value}” is not a whole number.", value=str(value))
            raise InputError(labelled(self.title, cause))
        return value

    def abilities(self, field: str) -> tuple[Ability, ...]:
        return plain_abilities(self.text(field))

    def picture(self, field: str) -> Picture | None:
        spelling = self.text(field)
        return Picture.parse(spelling) if spelling else None


class Cards(Protocol):
    """As much of a set as a game's declarations need."""

    def of_kind(self, kind: str) -> list[Card]: ...

"""The types that a designer may give a field of their own.

Its values stay text, as a spreadsheet has them, and any of them may be empty.
"""

from dataclasses import dataclass
from enum import StrEnum

from cards.messages import InputError, Message, msg, not_one_of, pmsg
from cards.model.parts import NOTHING, yes_or_no
from cards.model.pictures import Art
from cards.model.values import Decimal, FieldType, Flag, Text, fold

MAX_CHOICES = 100
YES = "yes"
ANY_NUMBER = Decimal(-1e15, 1e15, 1)


@dataclass(frozen=True)
class OwnNumber(Text):
    """Spelled as it was typed, so `+2` keeps its sign."""

    translatable: bool = False

    def clean(self, raw: object) -> str:
        ANY_NUMBER.clean(text := super().clean(raw))
        return text


@dataclass(frozen=True)
class OwnChoice(Text):
    options: tuple[str, ...] = ()
    # Whether another value may be typed.
    is_open: bool = False

    def clean(self, raw: object) -> str:
        text = super().clean(raw)
        if self.is_open or text in self.options:
            return text
        if known := next((each for each in self.options if fold(each) == fold(text)), None):
            return known
        raise InputError(not_one_of(text[:40], self.options))


@dataclass(frozen=True)
class Switch(FieldType):
    """Off is empty, so that a template can ask whether it is filled."""

    def clean(self, raw: object) -> str:
        text = Text().clean(raw)
        return YES if text not in NOTHING and (yes_or_no(text) or Flag().clean(text)) else ""


class ColumnType(StrEnum):
    TEXT = "text"
    NUMBER = "number"
    CHOICE = "choice"
    SWITCH = "switch"
    PICTURE = "picture"

    @property
    def label(self) -> Message:
        return {
            ColumnType.TEXT: msg("Text"),
            ColumnType.NUMBER: pmsg("a field's type", "Number"),
            ColumnType.CHOICE: pmsg("a field's type", "Choice"),
            ColumnType.SWITCH: pmsg("a field's type", "Switch"),
            ColumnType.PICTURE: msg("Picture"),
        }[self]


def own_type(name: str | None, choices: tuple[str, ...] = ()) -> FieldType:
    match name:
        case ColumnType.NUMBER:
            return OwnNumber()
        case ColumnType.CHOICE:
            return OwnChoice(options=choices)
        case ColumnType.SWITCH:
            return Switch()
        case ColumnType.PICTURE:
            return Art()
    return Text(multiline=True)

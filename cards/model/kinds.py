"""What a game declares: its kinds of card and its settings."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import cached_property
from pathlib import Path

from cards.messages import LANGUAGES, InputError, Listing, Message, msg
from cards.model.abilities import Abilities, Keyword
from cards.model.fields import Field, clean_fields
from cards.model.pictures import Art
from cards.model.values import Icon, Plain, Text, Whole, fold, spellings

MAX_QUANTITY = 9_999
DIE_FACES = range(1, 7)

NAME = Field("name", msg("Name"), Text())
QUANTITY = Field(
    "quantity", msg("Quantity"), Whole(0, MAX_QUANTITY), 1, msg("How many copies are printed.")
)
COMMON = (
    Field("text", msg("Text"), Text(multiline=True)),
    Field("icon", msg("Icon"), Icon(), help=msg("Stands in for the art when there is none.")),
    Field("art", msg("Art"), Art()),
    Field("back_art", msg("Back art"), Art(), help=msg("A picture that fills the back.")),
    Field("template", msg("Template"), Text(translatable=False)),
)
_EXTRA = Text(multiline=True)


@dataclass(frozen=True)
class Kind:
    name: str
    label: Message
    plural: Message
    icon: str
    own_fields: tuple[Field, ...] = ()

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return (NAME, QUANTITY, *self.own_fields, *COMMON)

    @cached_property
    def by_name(self) -> Mapping[str, Field]:
        return {field.name: field for field in self.fields}

    def with_keywords(self, keywords: Iterable[Keyword]) -> "Kind":
        """This kind, with a designer's own words allowed wherever abilities are."""
        words = tuple(keywords)
        if not words:
            return self
        fields = (
            replace(field, type=field.type.with_keywords(words))
            if isinstance(field.type, Abilities)
            else field
            for field in self.own_fields
        )
        return replace(self, own_fields=tuple(fields))

    def clean(self, values: Mapping[str, object]) -> dict[str, Plain]:
        """A card's fields. Translations and other columns are text, and dropped when empty."""
        extras = [Field(name, NAME.label, _EXTRA) for name in values if name not in self.by_name]
        cleaned = clean_fields((*self.fields, *extras), values)
        return {name: v for name, v in cleaned.items() if v != "" or name in self.by_name}


class Offer(Flag):
    """What a game has beside its cards. A test holds this to each package's registry."""

    NOTHING = 0
    PLAY = auto()
    BOT = auto()
    SIMULATION = auto()
    STARTER = auto()
    KIT = auto()


@dataclass(frozen=True)
class GameSpec:
    name: str
    label: Message
    # One line, for choosing among the games.
    about: Message
    kinds: tuple[Kind, ...]
    settings: tuple[Field, ...] = ()
    offers: Offer = Offer.NOTHING
    # Where `starter.toml` and `campaign.toml` are, if it offers a starter.
    folder: Path | None = None

    @property
    def free_form(self) -> bool:
        """Whether its cards have only the fields that the designer gives them."""
        return not any(kind.own_fields for kind in self.kinds)

    def kind(self, typed: str) -> Kind:
        """The kind with this name, or with this label in any language."""
        for kind in self.kinds:
            if kind.name == typed:
                return kind
        for kind in self.kinds:
            if fold(typed) in spellings(kind.name, kind.label, map(kind.plural.text, LANGUAGES)):
                return kind
        names = Listing([kind.name for kind in self.kinds])
        raise InputError(
            msg(
                "“{value}” is not a kind of card here. Use one of: {options}.",
                value=typed,
                options=names,
            )
        )

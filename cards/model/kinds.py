"""A kind of card, and the fields that every kind has."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from cards.messages import Wording, msg
from cards.model.fields import Field, clean_fields
from cards.model.pictures import Art
from cards.model.values import Icon, Plain, Text, Whole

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
    label: Wording
    plural: Wording
    icon: str
    own_fields: tuple[Field, ...] = ()

    @cached_property
    def fields(self) -> tuple[Field, ...]:
        return (NAME, QUANTITY, *self.own_fields, *COMMON)

    @cached_property
    def by_name(self) -> Mapping[str, Field]:
        return {field.name: field for field in self.fields}

    def clean(
        self, values: Mapping[str, object], own: Mapping[str, Field] = MappingProxyType({})
    ) -> dict[str, Plain]:
        """A card's fields. Translations and the designer's `own` are dropped when empty."""
        others = (name for name in values if name not in self.by_name)
        extras = [own.get(name) or Field(name, NAME.label, _EXTRA) for name in others]
        cleaned = clean_fields((*self.fields, *extras), values)
        return {name: v for name, v in cleaned.items() if v != "" or name in self.by_name}

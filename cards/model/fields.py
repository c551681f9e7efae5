"""A field's declaration, and the validation of a group of fields."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cards.messages import InputError, Wording, labelled, msg
from cards.model.values import FieldType, Plain, Text


@dataclass(frozen=True)
class Field:
    """Forms, table columns, import, checks and template bindings all derive from this."""

    name: str
    label: Wording
    type: FieldType
    default: Plain | None = None
    help: Wording | None = None
    icon: str = ""
    # Other headings that a spreadsheet may use for it.
    aliases: tuple[str, ...] = ()
    # An empty cell is an error, where otherwise it means the default.
    required: bool = False
    # The heading that it stands under in a form.
    group: Wording | None = None
    # A setting that its game writes itself, so that no form or report spells it out.
    hidden: bool = False

    @property
    def initial(self) -> Plain:
        return self.type.blank if self.default is None else self.default

    @property
    def translatable(self) -> bool:
        return isinstance(self.type, Text) and self.type.translatable

    def clean(self, raw: object) -> Plain:
        if raw is None or (isinstance(raw, str) and not raw.strip()):
            if self.required:
                raise InputError(msg("This needs a value."))
            return "" if self.type.blank == "" else self.initial
        return self.type.clean(raw)


class Fault(NamedTuple):
    field: str
    cause: Wording

    def text(self, language: str | None = None) -> str:
        return labelled(self.field, self.cause).text(language)


class CardError(InputError):
    """Values that were refused, each with its field, so that a form can show them in place."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def clean_fields(fields: Iterable[Field], values: Mapping[str, object]) -> dict[str, Plain]:
    """A canonical value for each of `fields`: its initial one, where `values` has none."""
    cleaned: dict[str, Plain] = {}
    faults = []
    for field in fields:
        try:
            given = field.name in values
            cleaned[field.name] = field.clean(values[field.name]) if given else field.initial
        except InputError as error:
            faults.append(Fault(field.name, error))
    if faults:
        raise CardError(*faults)
    return cleaned

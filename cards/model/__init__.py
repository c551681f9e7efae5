"""Cards as frozen values, and the declarations that say what is valid."""

from cards.model.abilities import Abilities, Ability, Word, plain_abilities, spell
from cards.model.card import (
    Card,
    Cards,
    in_language,
    local_text,
    local_values,
    new_id,
    split_language,
)
from cards.model.fields import CardError, Fault, Field, clean_fields
from cards.model.finding import Finding, Severity
from cards.model.kinds import DIE_FACES, Kind
from cards.model.pictures import Art, Assets, MemoryAssets, Picture, Shown, digest_of
from cards.model.values import (
    Choice,
    Decimal,
    FieldType,
    Flag,
    Icon,
    Json,
    Option,
    Plain,
    Text,
    Whole,
    fold,
)

__all__ = [
    "DIE_FACES",
    "Abilities",
    "Ability",
    "Art",
    "Assets",
    "Card",
    "CardError",
    "Cards",
    "Choice",
    "Decimal",
    "Fault",
    "Field",
    "FieldType",
    "Finding",
    "Flag",
    "Icon",
    "Json",
    "Kind",
    "MemoryAssets",
    "Option",
    "Picture",
    "Plain",
    "Severity",
    "Shown",
    "Text",
    "Whole",
    "Word",
    "clean_fields",
    "digest_of",
    "fold",
    "in_language",
    "local_text",
    "local_values",
    "new_id",
    "plain_abilities",
    "spell",
    "split_language",
]

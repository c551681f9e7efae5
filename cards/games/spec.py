"""What a game declares: its kinds of card, its settings and its vocabulary."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Flag, auto
from pathlib import Path

from cards.abilities import Lexicon, Vocabulary
from cards.messages import LANGUAGES, InputError, Listing, Message, msg
from cards.model import Abilities, Card, Field, FieldType, Kind, fold
from cards.model.values import spellings
from cards.story import StorySpec


class Offer(Flag):
    """What a game has beside its cards. A test holds this to each package's registry."""

    NOTHING = 0
    PLAY = auto()
    BOT = auto()
    SIMULATION = auto()
    STARTER = auto()
    KIT = auto()
    # Rules that decide: heroes go down floors, and win or lose. A table may overrule them.
    REFEREE = auto()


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
    vocabulary: Vocabulary | None = None
    # Fits a field's type to a set's cards, as a map is to the set's own squares.
    fit: Callable[[FieldType, Sequence[Card]], FieldType] = lambda type, cards: type
    story: StorySpec | None = None

    def for_set(self, lexicon: Lexicon, cards: Sequence[Card]) -> "GameSpec":
        """With the set's words in its lists of abilities."""
        types: dict[FieldType, FieldType] = {}

        def fitted(field: Field) -> Field:
            if (declared := field.type) not in types:
                types[declared] = (
                    replace(declared, words=lexicon.words(declared.holder))
                    if isinstance(declared, Abilities)
                    else self.fit(declared, cards)
                )
            return field if types[declared] == declared else replace(field, type=types[declared])

        kinds = (replace(k, own_fields=tuple(map(fitted, k.own_fields))) for k in self.kinds)
        return replace(self, kinds=tuple(kinds), settings=tuple(map(fitted, self.settings)))

    @property
    def house_rules(self) -> tuple[Field, ...]:
        """The settings that a person reads and types."""
        return tuple(setting for setting in self.settings if not setting.hidden)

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

"""The numbers of a set that Tune may change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cards.card_set import CardSet
from cards.messages import InputError, Wording, msg, not_one_of
from cards.model import Abilities, Ability, Card, Field, Whole, fold, spell
from manager.balance.experiment import Experiment


@dataclass(frozen=True)
class Knob:
    """A whole number: a card's field, an ability's argument, or (with no card) a setting."""

    card: str | None
    field: str
    # The ability's place in its field's list.
    ability: int | None
    # How the command line spells it: the field, or the ability's word.
    name: str
    value: int
    low: int
    high: int
    label: Wording

    @property
    def place(self) -> tuple[str | None, str, int | None, str]:
        """Which number it is, whatever its value."""
        return self.card, self.field, self.ability, self.name

    def owner(self, cards: CardSet) -> Wording:
        return cards.by_id[self.card].title if self.card else msg("House rules")


def knobs(experiment: Experiment) -> list[Knob]:
    cards = experiment.cards
    found = [
        knob
        for card in cards.cards
        for declared in cards.kind(card.kind).own_fields
        if declared.name not in experiment.lab.placing
        for knob in _card_knobs(card, declared)
    ]
    for setting in cards.spec.settings:
        found += _number_knob(None, setting, cards.rules[setting.name])
    return found


def _number_knob(card: str | None, declared: Field, value: object) -> Iterator[Knob]:
    if isinstance(declared.type, Whole) and isinstance(value, int):
        name, bounds = declared.name, declared.type
        yield Knob(card, name, None, name, value, bounds.low, bounds.high, declared.label)


def _card_knobs(card: Card, declared: Field) -> Iterator[Knob]:
    yield from _number_knob(card.id, declared, card.fields.get(declared.name))
    if isinstance(declared.type, Abilities):
        for place, ability in enumerate(card.abilities(declared.name)):
            word = declared.type.word(ability.word)
            if word and isinstance(word.argument, Whole):
                low, high = word.argument.low, word.argument.high
                yield Knob(
                    card.id, declared.name, place, word.name, ability.n, low, high, word.label
                )


def named_knobs(experiment: Experiment, spelling: str) -> list[Knob]:
    """Reads `CARD.FIELD` or `CARD`, where CARD is a name, an id, a kind or `rules`."""

    def owned_by(typed: str) -> list[Knob]:
        return [knob for knob in every if fold(typed) in _owner_names(experiment.cards, knob)]

    every = knobs(experiment)
    if whole := owned_by(spelling):
        return whole
    owner, dot, name = spelling.rpartition(".")
    owned = owned_by(owner) if dot else []
    if not owned:
        raise InputError(
            msg("The set has no card “{name}” with a number to change.", name=owner or spelling)
        )
    if found := [knob for knob in owned if fold(knob.name) == fold(name)]:
        return found
    raise InputError(not_one_of(name, [*dict.fromkeys(knob.name for knob in owned)]))


def _owner_names(cards: CardSet, knob: Knob) -> set[str]:
    if knob.card is None:
        return {"rules"}
    card = cards.by_id[knob.card]
    names = (card.id, card.kind, card.name, *card.local("name").translations.values())
    return {fold(name) for name in names if name}


def turned(cards: CardSet, values: Mapping[Knob, int]) -> CardSet:
    """The set with each knob at its new value."""
    for knob, value in values.items():
        if knob.card is None:
            cards = cards.with_settings({knob.field: value})
        elif knob.ability is None:
            cards = cards.with_edit(knob.card, {knob.field: value})
        else:
            abilities = list(cards.by_id[knob.card].abilities(knob.field))
            abilities[knob.ability] = Ability(knob.name, value)
            cards = cards.with_edit(knob.card, {knob.field: spell(abilities)})
    return cards

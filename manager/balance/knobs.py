"""The numbers of a set that Tune may change."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.messages import InputError, Wording, msg, not_one_of
from cards.model import Abilities, Ability, Field, Plain, Whole, fold, plain_abilities, spell
from cards.model.values import spellings
from cards.sets.definitions import in_play, with_definitions
from manager.balance.experiment import Experiment
from manager.balance.rule_numbers import numbers_in, with_number


@dataclass(frozen=True)
class Knob:
    """A whole number of a card, of an ability or a status, or with neither, of the house rules."""

    card: str | None
    field: str
    # An argument's place in its field's list, or a number's place in its definition.
    ability: int | None
    # How the command line spells it: the field, or the word that it belongs to.
    name: str
    value: int
    low: int
    high: int
    label: Wording
    definition: Definition | None = None

    @property
    def place(self) -> tuple[str | None, str, int | None, str]:
        """Which number it is, whatever its value."""
        return self.card, self.field, self.ability, self.name

    def owner(self, cards: CardSet) -> Wording:
        if self.definition:
            return self.definition.label
        return cards.by_id[self.card].title if self.card else msg("House rules")


def knobs(experiment: Experiment) -> list[Knob]:
    cards = experiment.cards
    found = [
        knob
        for card in cards.cards
        for declared in cards.kind(card.kind).own_fields
        if declared.name not in experiment.lab.placing
        for knob in _field_knobs(card.id, declared, card.fields.get(declared.name, ""))
    ]
    for definition in in_play(cards) if cards.definitions else ():
        if definition.id in cards.lexicon.own:
            found += _rule_knobs(cards, definition)
    for setting in cards.spec.settings:
        found += _field_knobs(None, setting, cards.rules[setting.name])
    return found


def _field_knobs(card: str | None, declared: Field, value: Plain) -> Iterator[Knob]:
    name, type = declared.name, declared.type
    if isinstance(type, Whole) and isinstance(value, int):
        yield Knob(card, name, None, name, value, type.low, type.high, declared.label)
    if isinstance(type, Abilities):
        for place, ability in enumerate(plain_abilities(str(value))):
            word = type.word(ability.word)
            if word and isinstance(word.argument, Whole):
                low, high = word.argument.low, word.argument.high
                yield Knob(card, name, place, word.name, ability.n, low, high, word.label)


def _rule_knobs(cards: CardSet, definition: Definition) -> Iterator[Knob]:
    field = f"definition:{definition.id}"
    for place, (name, value, low, label) in enumerate(numbers_in(cards.lexicon, definition)):
        yield Knob(None, field, place, name, value, low, max(value, Whole.high), label, definition)


def named_knobs(experiment: Experiment, spelling: str) -> list[Knob]:
    """Reads `OWNER.FIELD` or `OWNER`: a card's name or id, a kind, `rules`, or a definition."""

    def owned_by(typed: str) -> list[Knob]:
        owned = [knob for knob in every if fold(typed) in _owner_names(experiment.cards, knob)]
        # A card comes before an ability of the same name, which is then `ability.KEY`.
        return [knob for knob in owned if not knob.definition] or owned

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
    if own := knob.definition:
        return spellings(own.name, own.label, [f"{own.kind}.{own.name}"])
    if knob.card is None:
        return {"rules"}
    card = cards.by_id[knob.card]
    names = (card.id, card.kind, card.name, *card.local("name").translations.values())
    return {fold(name) for name in names if name}


def turned(cards: CardSet, values: Mapping[Knob, int]) -> CardSet:
    """The set with each knob at its new value."""
    for knob, value in values.items():
        if knob.definition:
            lexicon = cards.lexicon
            changed = with_number(
                lexicon, lexicon.own[knob.definition.id], knob.ability or 0, value
            )
            cards = with_definitions(cards, [changed])
            continue
        new: Plain = value
        if knob.ability is not None:
            old = cards.by_id[knob.card].fields if knob.card else cards.rules
            abilities = list(plain_abilities(str(old[knob.field])))
            abilities[knob.ability] = Ability(knob.name, value)
            new = spell(abilities)
        change = {knob.field: new}
        cards = cards.with_edit(knob.card, change) if knob.card else cards.with_settings(change)
    return cards

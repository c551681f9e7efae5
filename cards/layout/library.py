"""A set's templates: the built-in ones, and its own, which take their place name for name."""

import re
from dataclasses import replace
from typing import Any

from cards.card_set import CardSet
from cards.layout.games import game_layout
from cards.layout.printed import Layout
from cards.layout.templates import general
from cards.layout.templates.bindings import BINDING, split_binding
from cards.layout.templates.parts import BuiltIn
from cards.layout.templates.properties import dump_template, read_template
from cards.layout.templates.source import Source
from cards.layout.templates.template import Template
from cards.messages import InputError, LocalText, Wording, msg
from cards.model import Card


def built_in(card_set: CardSet) -> dict[str, BuiltIn]:
    """The game's own templates, then those that suit any card."""
    return {**game_layout(card_set).templates, **general.TEMPLATES}


def default_template(card_set: CardSet, kind: str) -> str:
    return game_layout(card_set).usual_template.format(kind=kind)


def layouts(card_set: CardSet) -> tuple[Layout, ...]:
    """The ways that the set can be printed, the usual one first."""
    return game_layout(card_set).layouts


def is_shared(card_set: CardSet, name: str) -> bool:
    """Whether other cards are rows on it, so that no card can choose it."""
    return name in game_layout(card_set).shared


def template_names(card_set: CardSet, shared: bool = False) -> list[str]:
    """Those that a card may choose, and with `shared` those of the shared cards too."""
    names = dict.fromkeys((*built_in(card_set), *card_set.templates))
    return [name for name in names if shared or not is_shared(card_set, name)]


def template_label(card_set: CardSet, name: str) -> Wording:
    known = built_in(card_set).get(name)
    return known.label if known else LocalText(name)


def is_built_in(card_set: CardSet, name: str) -> bool:
    return name in built_in(card_set)


def kind_template(card_set: CardSet, kind: str) -> str:
    return card_set.kind_templates.get(kind) or default_template(card_set, kind)


def template_of(card_set: CardSet, card: Card) -> str:
    return card.text("template") or kind_template(card_set, card.kind)


def find_template(card_set: CardSet, name: str, own: bool = True) -> Template:
    """Raises `InputError` if there is none of that name, or it is damaged."""
    if own and name in card_set.templates:
        return read_template(card_set.templates[name])
    if known := built_in(card_set).get(name):
        return known.make(card_set)
    raise InputError(msg("This set has no template of that name."))


def with_template(card_set: CardSet, name: str, template: Template) -> CardSet:
    """Raises `InputError` for a template that could not be read back."""
    data = dump_template(template, card_set.language)
    read_template(data)
    return replace(card_set, templates={**card_set.templates, name: data})


def with_kind_template(card_set: CardSet, kind: str, name: str) -> CardSet:
    return replace(card_set, kind_templates={**card_set.kind_templates, kind: name})


def without_template(card_set: CardSet, name: str, heir: str = "") -> CardSet:
    """A built-in one goes back to how it came. Otherwise its kinds and cards pass to `heir`."""
    kept = {key: data for key, data in card_set.templates.items() if key != name}
    if is_built_in(card_set, name):
        return replace(card_set, templates=kept)
    kinds = {kind: heir if used == name else used for kind, used in card_set.kind_templates.items()}
    cards = (
        replace(card, fields={**card.fields, "template": heir})
        for card in card_set.cards
        if card.text("template") == name
    )
    return replace(
        card_set.with_cards(cards),
        templates=kept,
        kind_templates={kind: used for kind, used in kinds.items() if used},
    )


def with_template_renamed(card_set: CardSet, old: str, new: str) -> CardSet:
    copied = replace(card_set, templates={**card_set.templates, new: card_set.templates[old]})
    return without_template(copied, old, heir=new)


def with_field_renamed(card_set: CardSet, old: str, new: str) -> CardSet:
    """The set's own templates, following a column to its new name."""

    def binding(match: re.Match[str]) -> str:
        name, form = split_binding(match[1])
        return f"[{new}{form and ':'}{form}]" if name == old else match[0]

    def follow(key: str, data: Any) -> Any:
        if isinstance(data, dict) and key != "colours":
            return {name: follow(name, value) for name, value in data.items()}
        if isinstance(data, list):
            return [follow("", entry) for entry in data]
        if key in ("when", "match", "order"):
            return new if data == old else data
        return BINDING.sub(binding, data) if isinstance(data, str) else data

    return replace(card_set, templates={n: follow("", t) for n, t in card_set.templates.items()})


def sample_cards(card_set: CardSet, name: str, language: str) -> list[Card]:
    """Cards to try a template on: those that use it, or else those that might. Never none."""
    kind = next(
        (k.name for k in card_set.spec.kinds if name.startswith(f"{card_set.game}-{k.name}")), ""
    )
    if shared := game_layout(card_set).shared.get(name):
        cards = shared.subjects(Source(card_set, language))
    else:
        cards = [card for card in card_set.cards if template_of(card_set, card) == name]
        cards = cards or (card_set.of_kind(kind) if kind else list(card_set.cards))
    if cards:
        return cards
    declared = card_set.kind(kind) if kind else card_set.spec.kinds[0]
    return [card_set.new_card(declared.name, {"name": declared.label.text(language)}, "sample")]

"""A set's templates: the built-in ones, and its own, which take their place name for name."""

from dataclasses import replace

from cards.layout.builtin import built_in, default_template
from cards.layout.properties import dump_template, read_template
from cards.layout.tables import SHARED
from cards.layout.template import Template
from cards.messages import InputError, LocalText, Wording, msg
from cards.model import CardSet


def template_names(card_set: CardSet, shared: bool = False) -> list[str]:
    """Those that a card may choose, and with `shared` those of the crawl's shared cards too."""
    names = dict.fromkeys((*built_in(card_set.game), *card_set.templates))
    return [name for name in names if shared or name not in SHARED]


def template_label(card_set: CardSet, name: str) -> Wording:
    known = built_in(card_set.game).get(name)
    return known.label if known else LocalText(name)


def is_built_in(card_set: CardSet, name: str) -> bool:
    return name in built_in(card_set.game)


def kind_template(card_set: CardSet, kind: str) -> str:
    return card_set.kind_templates.get(kind) or default_template(card_set, kind)


def find_template(card_set: CardSet, name: str, own: bool = True) -> Template:
    """Raises `InputError` if there is none of that name, or it is damaged."""
    if own and name in card_set.templates:
        return read_template(card_set.templates[name])
    if known := built_in(card_set.game).get(name):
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

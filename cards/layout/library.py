"""A set's templates: the built-in ones, and its own, which take their place name for name."""

import re
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cards.card_set import CardSet
from cards.layout.games import game_layout
from cards.layout.printed import Layout
from cards.layout.templates import general, inheriting
from cards.layout.templates.bindings import BINDING, split_binding
from cards.layout.templates.parts import BuiltIn
from cards.layout.templates.properties import dump_template, read_template
from cards.layout.templates.source import Source
from cards.layout.templates.sums import SUM, with_name_changed
from cards.layout.templates.template import Template
from cards.messages import InputError, LocalText, Wording, msg
from cards.model import Card
from cards.model.own_kinds import PLAIN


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
    """The designer's kinds start with the template that their cards had before there were any."""
    chosen = card_set.kind_templates
    return chosen.get(kind) or chosen.get(PLAIN.name) or default_template(card_set, kind)


def template_of(card_set: CardSet, card: Card) -> str:
    return card.text("template") or kind_template(card_set, card.kind)


def find_template(card_set: CardSet, name: str, own: bool = True) -> Template:
    """Raises `InputError` if there is none of that name, or it is damaged."""
    if own and name in card_set.templates:
        return read_template(inheriting.whole(card_set.templates, name))
    if known := built_in(card_set).get(name):
        return known.make(card_set)
    raise InputError(msg("This set has no template of that name."))


def with_template(card_set: CardSet, name: str, template: Template) -> CardSet:
    """Raises `InputError` for a template that could not be read back."""
    if template.base or heirs(card_set, name):
        template = inheriting.keyed(template)
    data = dump_template(template, card_set.language)
    if template.base:
        base = dump_template(find_template(card_set, template.base), card_set.language)
        data = inheriting.difference(base, data)
    new = replace(card_set, templates={**card_set.templates, name: data})
    find_template(new, name)
    return new


def heirs(card_set: CardSet, name: str) -> list[str]:
    """The templates that build on this one."""
    stored = card_set.templates.items()
    return [own for own, data in stored if isinstance(data, dict) and data.get("base") == name]


def with_heir(card_set: CardSet, name: str, base: str) -> CardSet:
    """A new template that builds on `base`. A built-in base is stored, so that it stays put."""
    template = inheriting.keyed(find_template(card_set, base))
    return with_template(
        with_template(card_set, base, template), name, replace(template, base=base)
    )


def with_kind_template(card_set: CardSet, kind: str, name: str) -> CardSet:
    return replace(card_set, kind_templates={**card_set.kind_templates, kind: name})


def without_template(card_set: CardSet, name: str, heir: str = "") -> CardSet:
    """A built-in one goes back to how it came. Otherwise its kinds and cards pass to `heir`."""
    for each in heirs(card_set, name):
        # Those that built on it keep their look. One that is damaged has none to keep.
        with suppress(InputError):
            card_set = with_template(
                card_set, each, replace(find_template(card_set, each), base="")
            )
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
    moved = {name: {**card_set.templates[name], "base": new} for name in heirs(card_set, old)}
    moved[new] = card_set.templates[old]
    copied = replace(card_set, templates={**card_set.templates, **moved})
    return without_template(copied, old, heir=new)


def with_field_renamed(card_set: CardSet, old: str, new: str) -> CardSet:
    """The set's own templates, following a column to its new name."""

    def binding(match: re.Match[str]) -> str:
        if match[1].startswith(SUM) and match[1] != old:
            return f"[{with_name_changed(match[1], old, new)}]"
        name, form = split_binding(match[1])
        return f"[{new}{form and ':'}{form}]" if name == old else match[0]

    def follow(key: str, data: Any) -> Any:
        if key in ("base", "style"):
            return data
        if isinstance(data, dict) and key not in ("colours", "pictures"):
            return {name: follow(name, value) for name, value in data.items()}
        if isinstance(data, list):
            return [follow("", entry) for entry in data]
        if key in ("when", "match", "order") and isinstance(data, str):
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
        if not cards and name in card_set.templates:
            with suppress(InputError):
                if bases := inheriting.lineage(card_set.templates, name)[1:]:
                    return sample_cards(card_set, bases[0], language)
        cards = cards or (card_set.of_kind(kind) if kind else list(card_set.cards))
    if cards:
        return cards
    declared = card_set.kind(kind) if kind else card_set.spec.kinds[0]
    return [card_set.new_card(declared.name, {"name": declared.label.text(language)}, "sample")]

"""The fields that an element can be bound to, under the names that people know them by."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from cards.layout.games import game_layout
from cards.layout.templates.bindings import SPECIAL, split_binding
from cards.messages import msg, say, tr
from cards.model import Abilities, Art, Field, Icon
from ui.design.templates.draft import Draft
from ui.shell import no_mnemonic

_FORMS = {
    "label": msg("{field}: its heading"),
    "icon": msg("{field}: its icon"),
    "short": msg("{field}: icons only"),
    "names": msg("{field}: icons and names"),
    "sentences": msg("{field}: sentences only"),
    "passive": msg("{field}: whether it is passive"),
    "text": msg("{field}: its text"),
}


def fields_of(draft: Draft, kind: str = "") -> list[Field]:
    """Of this kind, or else of the card that the elements show."""
    known = [each.name for each in draft.card_set.spec.kinds]
    return list(draft.card_set.fields(kind if kind in known else draft.subject.kind))


def binding_label(draft: Draft, binding: str) -> str:
    name, form = split_binding(binding)
    labels = {
        **SPECIAL,
        **game_layout(draft.card_set).computed,
        **{field.name: field.label for field in fields_of(draft)},
    }
    label = labels.get(name, name)
    return say(_FORMS[form].fill(field=label) if form else label)


def plain_fields(draft: Draft) -> list[str]:
    """Those whose values can be printed, tested and turned into colours."""
    declared = [
        f.name
        for f in fields_of(draft)
        if f.name != "template" and not isinstance(f.type, Art | Icon)
    ]
    computed = [
        name for name in draft.subject.fields if name in game_layout(draft.card_set).computed
    ]
    return list(dict.fromkeys([*declared, *computed]))


def offer_bindings(
    menu: QMenu, draft: Draft, bindings: list[str], choose: Callable[[str], None]
) -> None:
    for binding in bindings:
        entry = menu.addAction(no_mnemonic(binding_label(draft, binding)))
        entry.triggered.connect(partial(_chosen, choose, f"[{binding}]"))


def offer_words(menu: QMenu, draft: Draft, choose: Callable[[str], None]) -> None:
    """Everything that a text can print."""
    fields, names = fields_of(draft), plain_fields(draft)
    offer_bindings(menu, draft, names, choose)
    menu.addSeparator()
    offer_bindings(
        menu, draft, ["#number", "#count", "#set", "#version", "#kind", "#others"], choose
    )
    forms = [
        *(
            f"{f.name}:{form}"
            for f in fields
            if isinstance(f.type, Abilities)
            for form in ("short", "names", "sentences")
        ),
        *(f"{field.name}:icon" for field in fields if field.icon),
        *(f"{name}:label" for name in names),
        *(["#stats", "#stats:short"] if any(field.icon for field in fields) else []),
    ]
    offer_bindings(menu.addMenu(tr("More")), draft, forms, choose)


def _chosen(choose: Callable[[str], None], binding: str, checked: bool = False) -> None:
    choose(binding)

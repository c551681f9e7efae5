"""The cards that a card is weighed against, and sets in which one stands in for another."""

from collections.abc import Iterable
from dataclasses import replace

from cards.messages import InputError
from cards.model import Card
from manager.balance.experiment import Experiment


def peers(experiment: Experiment, card: Card) -> list[Card]:
    shared = experiment.lab.peers[card.kind]
    return [
        other
        for other in experiment.cards.of_kind(card.kind)
        if other.id != card.id
        and other.quantity
        and all(other.fields.get(name) == card.fields.get(name) for name in shared)
    ]


def can_be_weighed(experiment: Experiment, card: Card) -> bool:
    """Against its peers, or if it has none, as a floor's one boss, against its absence."""
    if card.kind not in experiment.lab.peers or not card.quantity:
        return False
    try:
        if not peers(experiment, card):
            without(experiment, card.id, 0).require_playable()
    except InputError:
        return False
    return True


def without(experiment: Experiment, card_id: str, round: int) -> Experiment:
    """The experiment in which the card does what one of its peers does. The peers take turns."""
    card = experiment.cards.by_id[card_id]
    others = peers(experiment, card)
    if not others:
        return experiment.with_cards(experiment.cards.with_edit(card_id, {"quantity": 0}))
    peer = others[(round + experiment.cards.cards.index(card)) % len(others)]
    return standing_in(experiment, [(peer.id, card_id)])


def standing_in(experiment: Experiment, pairs: Iterable[tuple[str, str]]) -> Experiment:
    """The second card of each pair takes the numbers and the abilities of the first."""
    cards, changed = experiment.cards, []
    for model, id in pairs:
        card = cards.by_id[id]
        # A card from an earlier release lacks the fields that its kind has gained since.
        doing = {
            field.name: cards.by_id[model].fields.get(field.name, field.initial)
            for field in cards.kind(card.kind).own_fields
            if field.name not in experiment.lab.placing
        }
        changed.append(replace(card, fields={**card.fields, **doing}))
    return experiment.with_cards(cards.with_cards(changed))

"""What keeps a brawl set from being played, or played as its designer meant."""

from collections.abc import Iterator
from dataclasses import replace

from cards.card_set import CardSet
from cards.games.brawl import DIFFICULTIES
from cards.messages import InputError, Wording, labelled, msg
from cards.model import Abilities, Card, Finding, Severity, fold
from cards.model.names import CardName
from cards.progress import giving_way
from manager.games.brawl.ability_check import check_abilities
from manager.games.brawl.catalog import SIDES, Catalog
from manager.games.brawl.rules.setup import MAX_PLAYERS, difficulty_lacks, map_lacks, party_lacks


def check(cards: CardSet) -> list[Finding]:
    """Errors keep any game from starting. What only some parties or difficulties lack warns."""
    catalog = Catalog.of(cards)
    findings = [*party_lacks(catalog, 1)] or _softened([*party_lacks(catalog, MAX_PLAYERS)])
    lacks = [[*difficulty_lacks(catalog, option.name)] for option in DIFFICULTIES.options]
    findings += lacks[0] if all(lacks) else _softened([lack for some in lacks for lack in some])
    findings += [*map_lacks(catalog), *_shop_lacks(catalog)]
    for card in giving_way(cards.cards):
        findings += _card_warnings(catalog, card)
    return findings + check_abilities(cards)


def _softened(findings: list[Finding]) -> list[Finding]:
    return [replace(finding, severity=Severity.WARNING) for finding in findings]


def _shop_lacks(catalog: Catalog) -> Iterator[Finding]:
    if catalog.rules["fight_merchant"] and not catalog.piles["merchant"]:
        sentence = msg("There is no merchant card, so he cannot be fought.")
        yield Finding(Severity.WARNING, "no-merchant", sentence, kind="merchant")
    shown = catalog.rules["stock_per_hero"] * min(MAX_PLAYERS, len(catalog.piles["hero"]) or 1)
    if (found := len(catalog.piles["item"])) < shown:
        sentence = msg(
            "Weapons, armor and potions: the merchant shows up to {n}, and the set has {found}.",
            n=shown,
            found=found,
        )
        yield Finding(Severity.WARNING, "too-few-item", sentence, kind="weapon")


def _references(catalog: Catalog, card: Card) -> Iterator[tuple[str, str, str]]:
    """The field, the kind and the name of each card that this one names."""
    for field in catalog.cards.kind(card.kind).own_fields:
        if isinstance(field.type, Abilities):
            for ability in card.abilities(field.name):
                word = field.type.word(ability.word)
                if word and isinstance(word.argument, CardName):
                    yield field.name, word.argument.kind, str(ability.argument)
    if card.kind == "weapon":
        yield "throw", "condition", card.text("throw")
    elif card.kind == "map":
        for side in SIDES:
            try:
                rooms = catalog.rooms(card.id, side)
            except InputError:
                continue  # `map_lacks` reports it
            yield from ((side, "condition", room.condition) for room in rooms)
            yield from ((side, "die", room.die) for room in rooms)


def _card_warnings(catalog: Catalog, card: Card) -> Iterator[Finding]:
    def warning(code: str, field: str, cause: Wording) -> Finding:
        sentence = labelled(card.title, cause)
        return Finding(Severity.WARNING, code, sentence, card.id, field)

    cards = catalog.cards
    for field, kind, name in dict.fromkeys(_references(catalog, card)):
        named = cards.by_id.get(catalog.named(kind, name))
        if name and not (named and named.kind == kind):
            cause = msg("No card of the kind {kind} is called “{name}”.", name=name)
            yield warning(f"unknown-{kind}", field, cause.fill(kind=cards.kind(kind).label))
    key = card.text("key") if card.kind in ("condition", "die") else ""
    if fold(key) and catalog.named(card.kind, key) != card.id:
        yield warning("same-key", "key", msg("An earlier card is also called “{name}”.", name=key))

"""What keeps a brawl set from being played, or played as its designer meant."""

from collections.abc import Iterator
from dataclasses import replace

from cards.card_set import CardSet
from cards.games.brawl import COLOURS, DIFFICULTIES
from cards.messages import InputError, Wording, labelled, msg
from cards.model import Card, Finding, Severity, fold
from cards.progress import giving_way
from manager.games.brawl.catalog import SIDES, Catalog
from manager.games.brawl.rules.effects import ON_MONSTER, ON_THROW
from manager.games.brawl.rules.setup import MAX_PLAYERS, difficulty_lacks, map_lacks, party_lacks


def check(cards: CardSet) -> list[Finding]:
    """Errors keep any game from starting. What only some parties or difficulties lack warns."""
    try:
        catalog = Catalog.of(cards)
    except InputError as error:
        return [Finding(Severity.ERROR, "bad-value", error)]
    findings = [*party_lacks(catalog, 1)] or _softened([*party_lacks(catalog, MAX_PLAYERS)])
    lacks = [[*difficulty_lacks(catalog, option.name)] for option in DIFFICULTIES.options]
    findings += lacks[0] if all(lacks) else _softened([lack for some in lacks for lack in some])
    findings += [*map_lacks(catalog), *_shop_lacks(catalog)]
    for card in giving_way(cards.cards):
        findings += _card_warnings(catalog, card)
    return findings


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
    if card.id in catalog.monsters:
        for ability in card.abilities("abilities"):
            if ability.word == "throw":
                yield "abilities", "condition", str(ability.argument)
    elif card.kind == "weapon":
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
        known = catalog.die_effects if kind == "die" else catalog.difficulties
        if name and catalog.named(kind, name) not in known:
            cause = msg("No card of the kind {kind} is called “{name}”.", name=name)
            yield warning(f"unknown-{kind}", field, cause.fill(kind=cards.kind(kind).label))
    key = card.text("key") if card.kind in ("condition", "die") else ""
    if fold(key) and catalog.named(card.kind, key) != card.id:
        yield warning("same-key", "key", msg("An earlier card is also called “{name}”.", name=key))
    monster = catalog.monsters.get(card.id)
    if monster and monster.banned >= set(COLOURS):
        yield warning("no-dice", "abilities", msg("It bans every coloured die."))
    spell = catalog.spells.get(card.id)
    for effect in spell.effects if spell and spell.after_fight else ():
        if effect.word in ON_MONSTER | ON_THROW:
            cause = msg("“{word}” does nothing after a fight.", word=effect.word)
            yield warning("idle-effect", "effects", cause)

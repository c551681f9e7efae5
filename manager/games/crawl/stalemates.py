"""Monsters that can neither hurt the hero nor be slain, and so may block a corridor for ever."""

from collections.abc import Iterator, Sequence

from cards.abilities import Call, Lexicon, Rule
from cards.abilities.checks import STALEMATE, Holding, acting_rules, is_sure, stops_all_harm
from cards.card_set import CardSet
from cards.games.crawl import MONSTER_KINDS
from cards.messages import Wording, labelled, msg
from cards.model import Ability, Card, Finding, Severity
from cards.progress import giving_way

HARMS = ("hurt", "strike", "attack")
# What else may bring a fight to its end.
_THREATS = (*HARMS, "reflect", "give", "cover", "summon", "call", "transform", "banish", "change")
_SELF = Call("self")
_OFTEN = ("hurt", "attacked", "turn_start", "turn_end", "round_end")


def stalemates(cards: CardSet, held: Sequence[Holding]) -> Iterator[Finding]:
    lexicon, last = cards.lexicon, int(cards.rules["floors"])
    on_offer = {
        (card.number("floor") if card.kind == "item" else 1, card.number("armor"))
        for card in cards.cards
        if card.kind in ("hero", "item") and card.quantity
    }
    armor = {
        floor: max((value for first, value in on_offer if first <= floor), default=0)
        for floor in range(1, last + 1)
    }
    habits: dict[str, list[Ability]] = {}
    for card, _, _, ability in held:
        if card and card.kind in MONSTER_KINDS:
            habits.setdefault(card.id, []).append(ability)
    for id, abilities in giving_way(habits.items()):
        card = cards.by_id[id]
        # A minion may be summoned on any floor, so only the first floor's armor is sure.
        floor = 1 if card.kind == "minion" else card.number("floor")
        if floor in armor and (cause := _stalemate(lexicon, card, abilities, armor[floor])):
            yield Finding(Severity.WARNING, "stalemate", labelled(card.title, cause), id, "damage")


def _stalemate(
    lexicon: Lexicon, card: Card, abilities: Sequence[Ability], armor: int
) -> Wording | None:
    rules = acting_rules(lexicon, abilities, "monster")
    if not any(map(_keeps_alive, rules)):
        return None
    effects = [effect for rule in rules for effect in rule.effects]
    if any(e.word in _THREATS or _on_self(e, "add", "damage", "skill") for e in effects):
        return None
    sure = (effect for rule in rules if is_sure(rule) for effect in rule.effects)
    forbidden = any(_on_self(effect, "forbid", "attack") for effect in sure)
    if forbidden or not (card.number("damage") and card.number("skill")):
        return STALEMATE
    if card.number("damage") > armor or any(_on_self(e, "allow", "pierce") for e in effects):
        return None
    return msg(
        "It heals, flees or shrugs off harm, and cannot hurt a hero with armor {armor}, which can "
        "be had by its floor. It may block the way for ever. Raise its damage.",
        armor=armor,
    )


def _keeps_alive(rule: Rule) -> bool:
    heals_often = rule.head.word in _OFTEN and not rule.limit
    return stops_all_harm(rule) or any(
        _on_self(effect, "add", "regeneration")
        or _on_self(effect, "allow", "flee")
        or (heals_often and effect.word == "heal" and effect.args[0] == _SELF)
        for effect in rule.effects
    )


def _on_self(effect: Call, word: str, *options: str) -> bool:
    return effect.word == word and effect.args[0] == _SELF and effect.args[1] in options

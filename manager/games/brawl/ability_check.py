"""What a brawl's abilities would spoil: endless actions and throws, and stalemates."""

from collections.abc import Iterator, Sequence

from cards.abilities import Amount, Call, Lexicon, Role, Rule, Shape
from cards.abilities.checks import (
    ENDLESS_ACTION,
    STALEMATE,
    acting_rules,
    is_free,
    is_sure,
    lacking_stats,
    own_rules,
    stops_all_harm,
)
from cards.card_set import CardSet
from cards.games.brawl import COLOURS
from cards.messages import Wording, labelled, msg
from cards.model import Ability, Card, Finding, Severity
from cards.progress import giving_way
from cards.sets.holdings import holdings

_GEAR = {"items", "repair", "bonus", "block", "skills", "weapons", "armor", "potions", "soul_kill"}
_BODY = {"hp", "max_hp", "wounds", "hurt", "sap", "heal", "change", "add", "forbid"}
_LACKS = {"monster": _GEAR, "room": _GEAR | _BODY}
_THREATS = ("hurt", "reflect", "give", "change", "surrender")
_MONSTER = Call("monster")


def check_abilities(cards: CardSet) -> list[Finding]:
    lexicon, held = cards.lexicon, holdings(cards)
    found = [*lacking_stats(lexicon, held, _LACKS), *_endless(lexicon)]
    lists: dict[tuple[str, str, str], list[Ability]] = {}
    for card, field, holder, ability in held:
        if card:
            lists.setdefault((card.id, field, holder), []).append(ability)
    for (id, field, holder), abilities in giving_way(lists.items()):
        card = cards.by_id[id]
        if holder == "monster":
            causes = _of_monster(lexicon, card, abilities)
        elif card.kind == "spell" and card.text("timing") == "after":
            causes = _after_a_fight(lexicon, abilities)
        else:
            continue
        found += (
            Finding(Severity.WARNING, code, labelled(card.title, cause), id, field)
            for code, cause in causes
        )
    return found


def _endless(lexicon: Lexicon) -> Iterator[Finding]:
    """A chosen rule takes no turn here."""
    for own in own_rules(lexicon):
        rule = own.rule
        if lexicon.vocabulary.head(rule).shapes is Shape.CHOSEN and is_free(lexicon, rule):
            yield own.warning("endless-action", ENDLESS_ACTION)
        elif rule.head.word in ("throws", "lands") and is_sure(rule):
            words = {effect.word for effect in rule.effects}
            if "reroll" in words and "discard" not in words:
                cause = msg("Every throw would be made again, without end. Give the rule a limit.")
                yield own.warning("endless-chain", cause)


def _of_monster(
    lexicon: Lexicon, card: Card, abilities: Sequence[Ability]
) -> Iterator[tuple[str, Wording]]:
    rules = acting_rules(lexicon, abilities, "monster")
    sure = [effect for rule in rules if is_sure(rule) for effect in rule.effects]
    if {effect.args[0] for effect in sure if effect.word == "ban"} >= set(COLOURS):
        yield "no-dice", msg("It bans every coloured die.")
    unarmed = not card.number("damage") or Call("forbid", (Call("self"), "attack")) in sure
    effects = (effect for rule in rules for effect in rule.effects)
    harmless = unarmed and not any(e.word in _THREATS or "damage" in e.args for e in effects)
    if harmless and any(_keeps_alive(rule, card.number("max_hp")) for rule in rules):
        yield "stalemate", STALEMATE


def _keeps_alive(rule: Rule, max_hp: int) -> bool:
    """Healing counts only if it undoes every blow, or every round."""
    for effect in rule.effects if is_sure(rule) else ():
        amount = effect.args[-1] if effect.args else None
        number = amount.fixed() if isinstance(amount, Amount) else None
        if effect.word == "cap" and number == 0:
            return True
        if effect.word == "heal" and effect.args[0] in (Call("self"), _MONSTER):
            undone = amount == Amount.of(Call("lost")) or (number or 0) >= max_hp
            if undone and rule.head.word in ("hurt", "hit", "round_end"):
                return True
    return stops_all_harm(rule)


def _after_a_fight(lexicon: Lexicon, abilities: Sequence[Ability]) -> Iterator[tuple[str, Wording]]:
    for ability in abilities:
        effects = [e for rule in acting_rules(lexicon, [ability], "card") for e in rule.effects]
        if effects and all(_needs_a_fight(lexicon, effect) for effect in effects):
            yield "idle-effect", msg("“{word}” does nothing after a fight.", word=ability.word)


def _needs_a_fight(lexicon: Lexicon, effect: Call) -> bool:
    return (
        "throw" in lexicon.vocabulary.block(effect, Role.EFFECT).context
        or effect.args[:1] == (_MONSTER,)
        or effect.word in ("unbind", "regain", "snatch", "surrender")
    )

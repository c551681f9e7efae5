"""What a story offers and asks, in words for the screen and for its book."""

from collections.abc import Iterable

from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.chapters import card_title, story_spec
from cards.chronicle import ability_name
from cards.messages import Listing, LocalText, Wording, labelled, msg
from cards.model import Abilities, Choice, Field, Plain, Whole, plain_abilities
from cards.model.names import explain
from cards.model.values import as_text
from cards.story import Lesson, Placed, Reward

# They say where a card is sold, not what it does.
_SHELF = ("floor", "price")


def reward_words(cards: CardSet, reward: Reward) -> Wording:
    parts: list[Wording] = [card_title(cards, reward.card)] if reward.card else []
    parts += [ability_name(cards, reward.ability)] if reward.ability else []
    return Listing([*parts, msg("{n} gold", n=reward.gold)] if reward.gold or not parts else parts)


def lesson_words(cards: CardSet, lesson: Lesson) -> Wording:
    parts = [ability_name(cards, lesson.ability) if lesson.ability else LocalText("…")]
    parts += [msg("{n} gold", n=lesson.price)] * bool(lesson.price)
    parts += [msg("for {hero} only", hero=card_title(cards, lesson.hero))] * bool(lesson.hero)
    return Listing(parts)


def _sentences(cards: CardSet, words: Abilities, spelling: str) -> list[Wording]:
    known = ((words.word(each.word), each) for each in plain_abilities(spelling))
    return [explain(cards, word, each) for word, each in known if word]


def ability_sentence(cards: CardSet, spelling: str) -> Wording:
    """Of a scar or a learned ability."""
    holder = story_spec(cards).hero_holder
    return in_a_row(_sentences(cards, Abilities(holder, cards.lexicon.words(holder)), spelling))


def ability_icon(cards: CardSet, spelling: str) -> str:
    known = (cards.lexicon.by_id.get(each.word) for each in plain_abilities(spelling))
    return next((each.icon for each in known if each), "")


def card_icon_name(cards: CardSet, id: str) -> str:
    card = cards.by_id.get(id)
    return card.text("icon") or cards.kind(card.kind).icon if card else ""


def gear_summary(cards: CardSet, id: str) -> Wording:
    """An item's numbers and abilities, where its card is not shown."""
    numbers: list[Wording] = []
    sentences: list[Wording] = []
    card = cards.by_id.get(id)
    for field in cards.kind(card.kind).own_fields if card else ():
        assert card
        if isinstance(field.type, Abilities):
            sentences += _sentences(cards, field.type, card.text(field.name))
        elif isinstance(field.type, Whole) and field.name not in _SHELF and card.number(field.name):
            numbers.append(msg("{stat} {n}", stat=field.label, n=card.number(field.name)))
    return in_a_row([*[msg("{stats}.", stats=Listing(numbers))] * bool(numbers), *sentences])


def rule_value(cards: CardSet, field: Field, value: Plain) -> Wording | str:
    if isinstance(value, bool):
        return msg("On") if value else msg("Off")
    if isinstance(field.type, Abilities):
        names = [ability_name(cards, str(each)) for each in plain_abilities(str(value))]
        return Listing(names) if names else msg("None")
    return field.type.label(str(value)) if isinstance(field.type, Choice) else as_text(value)


def house_rule_words(cards: CardSet, names: Iterable[str]) -> list[Wording]:
    """These settings, as `cards` has them."""
    wanted = set(names)
    return [
        labelled(
            Listing([field.group, field.label])
            if _is_ambiguous(cards, field) and field.group
            else field.label,
            rule_value(cards, field, cards.rules[field.name]),
        )
        for field in cards.spec.house_rules
        if field.name in wanted
    ]


def _is_ambiguous(cards: CardSet, field: Field) -> bool:
    return sum(each.label == field.label for each in cards.spec.house_rules) > 1


def laid_words(cards: CardSet, maps: Iterable[Placed]) -> Wording:
    def one(laid: Placed) -> Wording:
        how = [msg("its front") if laid.side == "front" else msg("its back")]
        how += [msg("turned round")] * laid.turned
        return msg("{name} ({n})", name=card_title(cards, laid.card), n=Listing(how))

    return Listing([one(laid) for laid in maps])

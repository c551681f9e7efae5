"""Cards in a few words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.abilities.wording import in_a_row
from cards.card_set import CardSet
from cards.layout.templates.abilities import passive_mark
from cards.layout.text.markup import parse_markup, plain_text
from cards.messages import LocalText, labelled, say, tr
from cards.model import Abilities, Card
from cards.model.names import explain, named_title
from manager.games.brawl import Hero, Item, skill_title, title


class Line(NamedTuple):
    word: str
    icon: str
    name: str
    sentence: str


def ability_lines(cards: CardSet, card: Card, field: str) -> Iterator[Line]:
    vocabulary = cards.kind(card.kind).by_name[field].type
    assert isinstance(vocabulary, Abilities)
    for ability in card.abilities(field):
        if word := vocabulary.word(ability.word):
            words = say(explain(cards, word, ability))
            plain = plain_text(parse_markup(words)) if word.markup else words
            yield Line(word.name, word.icon, say(word.label), plain)


def joined(sentences: Iterable[str]) -> str:
    return say(in_a_row([LocalText(sentence) for sentence in sentences if sentence]))


def sentences(cards: CardSet, card: Card, field: str) -> str:
    return joined(line.sentence for line in ability_lines(cards, card, field))


def skill_name(cards: CardSet, hero: str, colour: str) -> str:
    name, mark = skill_title(cards, hero, colour), passive_mark(cards, cards.by_id[hero], colour)
    return tr("{skill} ({mark})", skill=name, mark=mark) if mark else say(name)


def foe_numbers(cards: CardSet, card: Card) -> str:
    numbers = tr(
        "It has {hp} HP, and a miss costs {n} HP.",
        hp=card.number("max_hp"),
        n=card.number("damage"),
    )
    return joined([numbers, sentences(cards, card, "abilities")])


def item_text(cards: CardSet, item: Item) -> str:
    card = cards.by_id[item.card]
    if card.kind == "armor":
        plain = tr("Blocks {n}. Durability {left}.", n=card.number("block"), left=item.durability)
        return joined([plain, sentences(cards, card, "abilities")])
    if card.kind != "weapon":
        return sentences(cards, card, "effects")
    lines = list(ability_lines(cards, card, "effects"))
    effects = joined(line.sentence for line in lines if _acts_on_a_hit(cards, line.word))
    parts = [tr("Damage +{n}.", n=card.number("bonus"))]
    if card.text("throw"):
        parts.append(tr("Every throw: {n}.", n=named_title(cards, "condition", card.text("throw"))))
    if effects:
        parts.append(labelled(tr("On a hit"), effects).text())
    parts += (line.sentence for line in lines if not _acts_on_a_hit(cards, line.word))
    return joined(parts)


def _acts_on_a_hit(cards: CardSet, word: str) -> bool:
    """A weapon's other abilities say for themselves when they act."""
    lexicon = cards.lexicon
    return all(rule.head.word == "used" for rule in lexicon.rules(lexicon.by_id[word]))


def item_figure(cards: CardSet, item: Item) -> str:
    """A weapon's bonus, or an armor's block and durability."""
    card = cards.by_id[item.card]
    if card.kind == "armor":
        return f"{card.number('block')}×{item.durability}"
    return f"+{card.number('bonus')}" if card.kind == "weapon" else ""


def seat_name(cards: CardSet, hero: Hero, seat: int) -> str:
    player = hero.player or tr("Player {n}", n=seat + 1)
    return (
        tr("{player} ({hero})", player=player, hero=title(cards, hero.card))
        if hero.card
        else player
    )


def captioned(pairs: Iterable[tuple[str, str]]) -> str:
    return "\n".join(labelled(name, text).text() for name, text in pairs)

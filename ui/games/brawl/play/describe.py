"""Cards in a few words."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cards.card_set import CardSet
from cards.layout.text.markup import parse_markup, plain_text
from cards.messages import labelled, say, tr
from cards.model import Abilities, Card
from cards.model.names import explain, named_title
from manager.games.brawl import Hero, Item, title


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


def sentences(cards: CardSet, card: Card, field: str) -> str:
    return " ".join(line.sentence for line in ability_lines(cards, card, field))


def item_text(cards: CardSet, item: Item) -> str:
    card = cards.by_id[item.card]
    if card.kind == "armor":
        plain = tr("Blocks {n}. Durability {left}.", n=card.number("block"), left=item.durability)
        return f"{plain} {sentences(cards, card, 'abilities')}".strip()
    if card.kind != "weapon":
        return sentences(cards, card, "effects")
    lines = list(ability_lines(cards, card, "effects"))
    effects = " ".join(line.sentence for line in lines if _acts_on_a_hit(cards, line.word))
    parts = [tr("Damage +{n}.", n=card.number("bonus"))]
    if card.text("throw"):
        parts.append(tr("Every throw: {n}.", n=named_title(cards, "condition", card.text("throw"))))
    if effects:
        parts.append(labelled(tr("On a hit"), effects).text())
    parts += (line.sentence for line in lines if not _acts_on_a_hit(cards, line.word))
    return " ".join(parts)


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

"""The shop (C15)."""

from cards.games.crawl import MAX_POTIONS
from cards.messages import Message, msg
from manager.crawl.actions import Action
from manager.crawl.deck import Item
from manager.crawl.effects import equip
from manager.crawl.events import Bought
from manager.crawl.state import Hero, State
from manager.engine import IllegalAction

_TOO_MANY_POTIONS = msg("The hero holds at most {limit} potions a colour.", limit=MAX_POTIONS)
_SOLD = msg("Equipment sells once, and the hero has this already.")
_TOO_DEAR = msg("The hero has too little gold.")


def potions_fit(hero: Hero, item: Item) -> bool:
    return hero.red + item.red <= MAX_POTIONS and hero.blue + item.blue <= MAX_POTIONS


def require_room(hero: Hero, item: Item) -> None:
    if not potions_fit(hero, item):
        raise IllegalAction(_TOO_MANY_POTIONS)


def why_not_sold(hero: Hero, item: Item) -> Message | None:
    if item.id in hero.items:
        return _SOLD
    if not potions_fit(hero, item):
        return _TOO_MANY_POTIONS
    return _TOO_DEAR if item.price > hero.gold else None


def find_item(state: State, typed: str) -> Item:
    """Of several with one name, the first that the hero can buy."""
    named = {card.id for card in state.deck.named("item", typed)}
    found = [item for item in state.shop if item.id in named]
    if not found:
        raise IllegalAction(msg("This floor's shop has no “{name}”.", name=typed[:40]))
    return next((item for item in found if not why_not_sold(state.hero, item)), found[0])


def buy(state: State, action: Action) -> None:
    item = find_item(state, action.word)
    if refusal := why_not_sold(state.hero, item):
        raise IllegalAction(refusal)
    state.hero.gold -= item.price
    equip(state.hero, item)
    state.events.append(Bought(item.id, item.price))


def leave_shop(state: State, action: Action) -> None:
    state.agenda.pop()

"""The shop (C15)."""

from cards.games.crawl import MAX_POTIONS
from cards.messages import Message, msg
from manager.engine import IllegalAction
from manager.engine.verbs import Verb
from manager.games.crawl.catalog import ItemCard, title
from manager.games.crawl.rules.effects import obtain, then_run_queue
from manager.games.crawl.rules.events import Bought
from manager.games.crawl.rules.slots import card_slot
from manager.games.crawl.rules.state import Hero, State

_TOO_MANY_POTIONS = msg("The hero holds at most {limit} potions a colour.", limit=MAX_POTIONS)
_SOLD = msg("Equipment sells once, and the hero has this already.")
_TOO_DEAR = msg("The hero has too little gold.")


def potions_fit(hero: Hero, item: ItemCard) -> bool:
    return hero.red + item.red <= MAX_POTIONS and hero.blue + item.blue <= MAX_POTIONS


def why_no_room(hero: Hero, item: ItemCard) -> Message | None:
    return None if potions_fit(hero, item) else _TOO_MANY_POTIONS


def why_not_sold(hero: Hero, item: ItemCard) -> Message | None:
    if item.id in hero.items:
        return _SOLD
    if not potions_fit(hero, item):
        return _TOO_MANY_POTIONS
    return _TOO_DEAR if item.price > hero.gold else None


def find_item(state: State, typed: str) -> ItemCard:
    """Of several with one name, the first that the hero can buy."""
    named = {card.id for card in state.catalog.named("item", typed)}
    found = [item for item in state.shop if item.id in named]
    if not found:
        raise IllegalAction(msg("This floor's shop has no “{name}”.", name=typed[:40]))
    return next((item for item in found if not why_not_sold(state.hero, item)), found[0])


def _buy(state: State, item: ItemCard) -> None:
    state.hero.gold -= item.price
    state.events.append(Bought(item.id, item.price))
    then_run_queue(state)
    obtain(state, item)


ITEM = card_slot("ITEM", lambda state: (item.id for item in state.shop), find_item)
VERBS: tuple[Verb[State], ...] = (
    Verb(
        "buy",
        ("shop",),
        (ITEM,),
        _buy,
        lambda state, item: msg(
            "Buy {item} for {price} gold",
            item=title(state.catalog.cards, item.id),
            price=item.price,
        ),
        lambda state, item: why_not_sold(state.hero, item),
    ),
    Verb(
        "done", ("shop",), (), lambda state: state.agenda.pop(), lambda state: msg("Leave the shop")
    ),
)

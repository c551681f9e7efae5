"""The bot at the merchant's: it spends each coin where it buys the most."""

from collections.abc import Iterator
from typing import NamedTuple

from manager.brawl import bot_worth as worth
from manager.brawl.catalog import handle
from manager.brawl.game import Brawl
from manager.brawl.gear import old_cards
from manager.brawl.merchant import price, swap_price
from manager.brawl.state import Item

# A free item must be better than the one that it replaces by more than a rounding error.
_WORTHWHILE = 0.05
# With less, new stock is not worth a look.
_SWAP_GOLD = 3


class Offer(NamedTuple):
    # What it is worth for each coin.
    rate: float
    answer: str
    cost: int = 0


class Shopper:
    """Looks the stock over again only when it, or the party's gear, has changed."""

    def __init__(self) -> None:
        self._seen: object = None
        self._offers: list[Offer] = []

    def choose(self, game: Brawl) -> str:
        shop, heroes = game.shop, game.state.heroes
        cards = [item.card for items in (shop.stock, *(h.gear for h in heroes)) for item in items]
        seen = (cards, len(shop.stock), game.state.floor, shop.beaten, game.conscious())
        if seen != self._seen:
            self._seen, self._offers = seen, sorted(_purchases(game), reverse=True)
        gold = game.state.chest.gold
        return _spend(game, next((o for o in self._offers if o.cost <= gold), Offer(0, "leave")))


def _spend(game: Brawl, best: Offer) -> str:
    gold, rules = game.state.chest.gold, game.rules
    soul = worth.SOUL / rules["soul_price"]
    rate, answer, _ = best
    if game.shop.beaten:
        return answer
    healed = worth.missing_hp(game, rules["rest_heal"])
    if gold >= rules["rest_price"] and healed / max(rules["rest_price"], 0.1) > max(rate, soul):
        return "rest"
    if rate > soul:
        return answer
    if not (game.shop.swaps or swap_price(game)) and gold >= _SWAP_GOLD and _unarmed(game):
        return "swap"
    if gold >= rules["soul_price"]:
        return "soul"
    return "rest" if healed and gold >= rules["rest_price"] and not rate else answer


def _unarmed(game: Brawl) -> bool:
    heroes = (hero for hero in game.state.heroes if hero.hp)
    return any(not game.held(hero, "weapon") and game.free_slots(hero, "weapon") for hero in heroes)


def _purchases(game: Brawl) -> Iterator[Offer]:
    """Each item that the chest can pay for."""
    catalog, throws, gold = game.catalog, worth.throws_left(game), game.state.chest.gold
    needs: dict[str, tuple[float, int] | None] = {}
    for item in game.shop.stock:
        if (cost := price(game, item.card)) <= gold:
            kind = catalog.items[item.card].kind
            if kind not in needs:
                needs[kind] = min(_slots(game, kind, throws), default=None)
            if need := needs[kind]:
                lost, seat = need
                gain = _worth(game, seat, item, throws) - lost
                if gain > _WORTHWHILE:
                    yield Offer(gain / max(cost, 0.1), f"buy {handle(item.card)} {seat + 1}", cost)


def _worth(game: Brawl, seat: int, item: Item, throws: float) -> float:
    aim = game.state.heroes[seat].aim
    return worth.item_worth(game.catalog, item.card, aim, throws, item.durability)


def _slots(game: Brawl, kind: str, throws: float) -> Iterator[tuple[float, int]]:
    """What each seat that could take an item of this kind would give up for it."""
    for seat in game.conscious():
        hero = game.state.heroes[seat]
        held = [_worth(game, seat, item, throws) for item in game.held(hero, kind)]
        if len(held) < game.catalog.heroes[hero.card].slots[kind]:
            # Two weapons' conditions spoil each other.
            yield (sum(held) / 2 if kind == "weapon" else 0), seat
            if not held:
                return
        elif held:
            yield min(held), seat


def make_room(game: Brawl) -> str:
    """Parts with the least of a crowded hero's old cards, for gold if the merchant will pay."""
    seat = game.state.crowded or 0
    hero, throws = game.state.heroes[seat], worth.throws_left(game)
    old = [item for item in hero.gear if item.card in old_cards(game, seat)]
    least = min(old, key=lambda item: _worth(game, seat, item, throws))
    words = f"{seat + 1} {handle(least.card)}"
    kind, heroes = game.catalog.items[least.card].kind, game.state.heroes
    takers = (other for other in game.conscious() if game.free_slots(heroes[other], kind) > 0)
    gifts = (f"give {words} {other + 1}" for other in takers)
    ways = (*gifts, f"sell {words}")
    return next((way for way in ways if game.refusal(way) is None), f"discard {words}")

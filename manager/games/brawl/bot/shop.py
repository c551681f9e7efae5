"""The bot at the merchant's: it spends each coin where it buys the most."""

import math

from manager.games.brawl.abilities import prices
from manager.games.brawl.bot import worth
from manager.games.brawl.catalog import handle
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.gear import old_cards
from manager.games.brawl.rules.merchant import merchant_card, price, swap_price
from manager.games.brawl.rules.state import Item

# A free item must be better than the one that it replaces by more than a rounding error.
_WORTHWHILE = 0.05
# With less, new stock is not worth a look.
_SWAP_GOLD = 3
_ANY_PRICE = 10_000

# What an item is worth for each coin, the item, the seat that it is for, and its price.
Offer = tuple[float, str, int, int]


class Shopper:
    """Looks the stock over again only when it, or the party's gear, has changed."""

    def __init__(self) -> None:
        self._seen: object = None
        self._offers: list[Offer] = []

    def choose(self, game: Brawl) -> str:
        shop, state = game.shop, game.state
        party = [(hero.hp > 0, *hero.gear) for hero in state.heroes]
        seen = (shop.stock[:], party, state.floor, shop.beaten)
        if seen != self._seen:
            self._seen, self._offers = seen, _purchases(game, state.chest.gold)
        for rate, card, seat, cost in self._offers:
            if cost <= state.chest.gold:
                return _spend(game, rate, f"buy {handle(card)} {seat + 1}")
        return _spend(game, 0, "") or _before_leaving(game) or "leave"


def _spend(game: Brawl, rate: float, answer: str) -> str:
    """`answer` is the best use of gold among the items, and `rate` its worth for each coin."""
    gold, rules, shop = game.state.chest.gold, game.rules, game.shop
    if shop.beaten:
        return answer
    soul = prices.SOUL / rules["soul_price"]
    healed = worth.missing_hp(game, rules["rest_heal"]) if gold >= rules["rest_price"] else 0
    if healed and healed / max(rules["rest_price"], 0.1) > max(rate, soul):
        return "rest"
    if rate > soul:
        return answer
    if not (shop.swaps or swap_price(game)) and gold >= _SWAP_GOLD and _unarmed(game):
        return "swap"
    if gold >= rules["soul_price"]:
        return "soul"
    return "rest" if healed and not rate else answer


def _unarmed(game: Brawl) -> bool:
    heroes = (hero for hero in game.state.heroes if hero.hp)
    return any(not game.held(hero, "weapon") and game.free_slots(hero, "weapon") for hero in heroes)


def _before_leaving(game: Brawl) -> str | None:
    """The gold is spent. What is left may be taken by force, or kept for the next merchant."""
    if game.shop.beaten:
        return None
    later, cost = game.state.floor < game.rules["floors"], _cost_of_attacking(game)
    if cost is None and not later:
        return None
    if cost is None and any(item.frozen for item in game.shop.stock):
        return None
    wanted = _purchases(game, _ANY_PRICE)
    if cost is not None:
        best: dict[tuple[str, int], float] = {}
        for rate, card, seat, gold in wanted:
            slot = game.catalog.items[card].kind, seat
            best[slot] = max(best.get(slot, 0.0), rate * (gold or 0.1))
        purse = game.catalog.monsters[merchant_card(game) or ""].gold
        if sum(best.values()) + prices.GOLD * purse * later > cost:
            return "fight"
    if later and wanted and not any(item.frozen for item in game.shop.stock):
        rate, card, _, _ = wanted[0]
        answer = f"freeze {handle(card)}"
        if rate > prices.SOUL / game.rules["soul_price"] and not game.refusal(answer):
            return answer
    return None


def _cost_of_attacking(game: Brawl) -> float | None:
    """In HP. None if he cannot be fought, or the party might well not come through."""
    id = merchant_card(game) if game.rules["fight_merchant"] else None
    if id is None:
        return None
    heroes = game.conscious()
    cost = worth.fight_cost(game.catalog, id, len(heroes))
    return cost if 2 * cost < sum([game.state.heroes[seat].hp for seat in heroes]) else None


def _purchases(game: Brawl, gold: int) -> list[Offer]:
    """Each item that this much gold pays for, the best first."""
    catalog, throws = game.catalog, worth.throws_left(game)
    takers: dict[str, tuple[float, int] | None] = {}
    offers = []
    for item in game.shop.stock:
        if (cost := price(game, item.card)) <= gold:
            kind = catalog.items[item.card].kind
            if kind not in takers:
                takers[kind] = _taker(game, kind, throws)
            if taker := takers[kind]:
                lost, seat = taker
                gain = _worth(game, seat, item, throws) - lost
                if gain > _WORTHWHILE:
                    offers.append((gain / (float(cost) if cost else 0.1), item.card, seat, cost))
    offers.sort(reverse=True)
    return offers


def _worth(game: Brawl, seat: int, item: Item, throws: float) -> float:
    aim = game.state.heroes[seat].aim
    return worth.item_worth(game.catalog, item.card, aim, throws, item.durability)


def _taker(game: Brawl, kind: str, throws: float) -> tuple[float, int] | None:
    """What an item of this kind would displace for the seat that would lose least, and the seat."""
    catalog, least, taker = game.catalog, math.inf, -1
    for seat, hero in enumerate(game.state.heroes):
        if hero.hp <= 0:
            continue
        held = game.held(hero, kind)
        has_room = len(held) < catalog.heroes[hero.card].slots[kind]
        lost = 0.0 if has_room else math.inf
        for item in held if kind == "weapon" or not has_room else []:
            own = _worth(game, seat, item, throws)
            # Two weapons' conditions spoil each other.
            lost = lost + own / 2 if has_room else min(lost, own)
        if lost < least:
            least, taker = lost, seat
        if has_room and not held:
            break
    return (least, taker) if taker >= 0 else None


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

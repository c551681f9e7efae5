"""The goblin merchant (B21 to B27)."""

from cards.messages import Wording, msg
from manager.abilities.statuses import end_period
from manager.engine.verbs import Slot, Verb
from manager.games.brawl.events.journey import Bought, Parted, Served, Shown
from manager.games.brawl.events.labels import title
from manager.games.brawl.rules.fight import new_fight, open_fight
from manager.games.brawl.rules.gear import HELD, note_crowding, unless_fits, unless_held
from manager.games.brawl.rules.harm import heal_all
from manager.games.brawl.rules.piles import unseen_items
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.slots import SEAT, card_slot, hero_title, unless_conscious
from manager.games.brawl.rules.state import BOSS, Item, Shop, Topic


def open_shop(play: Play) -> None:
    """B21 and B26."""
    state = play.state
    state.shop, state.frozen = Shop([play.new_item(card) for card in state.frozen]), []
    play.events.append(Served("arrive"))
    _restock(play)


def _restock(play: Play) -> None:
    play.shop.owed = play.rules["stock_per_hero"] * len(play.living())
    ask_stock(play)


def ask_stock(play: Play) -> None:
    """An empty item deck is made again from the discards. With none, he shows what he has."""
    state, shop = play.state, play.shop
    if shop.owed and not unseen_items(play):
        in_play = [*shop.stock, *(item for hero in state.heroes for item in hero.gear)]
        state.dealt = [item.card for item in in_play]
        if not unseen_items(play):
            shop.owed = 0
    play.ask(Topic.ITEM if shop.owed else Topic.SHOP)


def show_item(play: Play, card: str) -> None:
    shop = play.shop
    play.state.dealt.append(card)
    shop.stock.append(play.new_item(card))
    shop.owed -= 1
    play.events.append(Shown(card))
    ask_stock(play)


def price(play: Play, card: str) -> int:
    return 0 if play.shop.beaten else play.catalog.items[card].price


def swap_price(play: Play) -> int:
    """B25."""
    return play.shop.swaps * play.rules["swap_step"]


def affordable(play: Play, cost: int) -> bool:
    return cost <= play.state.chest.gold


def _unless_affordable(play: Play, cost: int) -> Wording | None:
    if affordable(play, cost):
        return None
    gold = play.state.chest.gold
    return msg("That costs {n} gold, and the chest has {gold}.", n=cost, gold=gold)


def _unless_served(play: Play, cost: int = 0) -> Wording | None:
    shop = play.state.shop
    if not shop or shop.beaten or play.state.fight:
        return msg("The merchant is not here to serve you.")
    return _unless_affordable(play, cost)


def _on_show(play: Play, card: str, frozen: bool) -> Item | None:
    for item in play.shop.stock:
        if item.card == card and item.frozen == frozen:
            return item
    return None


def _buy(play: Play, card: str, seat: int) -> None:
    hero, cost = play.state.heroes[seat], price(play, card)
    item = _on_show(play, card, frozen=False) or _on_show(play, card, frozen=True)
    assert item
    play.shop.stock.remove(item)
    item.frozen = False
    hero.gear.append(item)
    play.state.chest.gold -= cost
    play.events.append(Bought(seat, hero.card, card, cost))
    note_crowding(play)


def _buy_refusal(play: Play, card: str, seat: int) -> Wording | None:
    return (
        _unless_affordable(play, price(play, card))
        or unless_conscious(play, seat)
        or unless_fits(play, seat, card)
    )


def _paid_for(play: Play, seat: int, card: str) -> Item | None:
    return next((i for i in play.state.heroes[seat].gear if i.card == card and not i.free), None)


def _sell(play: Play, seat: int, card: str) -> None:
    hero, item = play.state.heroes[seat], _paid_for(play, seat, card)
    assert item
    hero.gear.remove(item)
    play.state.chest.gold += play.rules["resale_price"]
    play.events.append(Parted(seat, hero.card, card, price=play.rules["resale_price"]))
    note_crowding(play)


def _sell_refusal(play: Play, seat: int, card: str) -> Wording | None:
    if why := _unless_served(play) or unless_conscious(play, seat) or unless_held(play, seat, card):
        return why
    return None if _paid_for(play, seat, card) else msg("He does not buy back what was free.")


def _pay(play: Play, service: str, cost: int) -> None:
    play.state.chest.gold -= cost
    play.events.append(Served(service, cost))


def _rest(play: Play) -> None:
    _pay(play, "rest", play.rules["rest_price"])
    heal_all(play, play.rules["rest_heal"], "rest")


def _buy_soul(play: Play) -> None:
    _pay(play, "soul", play.rules["soul_price"])
    play.state.chest.souls += 1


def _swap(play: Play) -> None:
    shop = play.shop
    _pay(play, "swap", swap_price(play))
    shop.swaps += 1
    shop.stock = [item for item in shop.stock if item.frozen]
    _restock(play)


def _set_frozen(play: Play, card: str, frozen: bool) -> None:
    item = _on_show(play, card, not frozen)
    assert item
    item.frozen = frozen
    play.events.append(Served("freeze" if frozen else "thaw", item=card))


def _freeze_refusal(play: Play, card: str) -> Wording | None:
    limit = play.rules["freeze_limit"]
    if sum(item.frozen for item in play.shop.stock) >= limit:
        return msg("No more than {n} may be frozen.", n=limit)
    return _unless_served(play)


def _fight_refusal(play: Play) -> Wording | None:
    if not (play.rules["fight_merchant"] and play.catalog.piles["merchant"]):
        return msg("In this game the merchant cannot be fought.")
    return _unless_served(play)


def merchant_card(play: Play) -> str | None:
    """A set's merchants take the floors in turn."""
    merchants = play.catalog.piles["merchant"]
    return merchants[(play.state.floor - 1) % len(merchants)] if merchants else None


def _leave(play: Play) -> None:
    state = play.state
    state.frozen = [item.card for item in play.shop.stock if item.frozen]
    state.shop, state.beaten, state.path = None, "", []
    play.ask(Topic.DOOR)
    state.floor, state.met_here = state.floor + 1, []
    end_period(play.abilities, "floor")
    state.exits = [play.rooms[0].name if play.rooms else BOSS]
    play.events.append(Served("leave"))


def _stock(name: str, *frozen: bool) -> Slot[Play]:
    return card_slot(name, lambda play: [i.card for i in play.shop.stock if i.frozen in frozen])


_HERE = (Topic.SHOP,)

VERBS: tuple[Verb[Play], ...] = (
    Verb("leave", _HERE, (), _leave, lambda play: msg("Move on")),
    Verb(
        "buy",
        _HERE,
        (_stock("ITEM", False, True), SEAT),
        _buy,
        lambda play, card, seat: msg(
            "Get {item} for {hero}", item=title(play.cards, card), hero=hero_title(play, seat)
        ),
        _buy_refusal,
    ),
    Verb(
        "sell",
        (Topic.SHOP, Topic.SLOT),
        (SEAT, HELD),
        _sell,
        lambda play, seat, card: msg(
            "Sell {item} ({n} gold)", item=title(play.cards, card), n=play.rules["resale_price"]
        ),
        _sell_refusal,
    ),
    Verb(
        "rest",
        _HERE,
        (),
        _rest,
        lambda play: msg("Rest ({n} gold)", n=play.rules["rest_price"]),
        lambda play: _unless_served(play, play.rules["rest_price"]),
    ),
    Verb(
        "soul",
        _HERE,
        (),
        _buy_soul,
        lambda play: msg("Buy a soul ({n} gold)", n=play.rules["soul_price"]),
        lambda play: _unless_served(play, play.rules["soul_price"]),
    ),
    Verb(
        "swap",
        _HERE,
        (),
        _swap,
        lambda play: msg("Swap the stock ({n} gold)", n=swap_price(play)),
        lambda play: _unless_served(play, swap_price(play)),
    ),
    Verb(
        "freeze",
        _HERE,
        (_stock("ITEM", False),),
        lambda play, card: _set_frozen(play, card, True),
        lambda play, card: msg("Freeze {item}", item=title(play.cards, card)),
        _freeze_refusal,
    ),
    Verb(
        "thaw",
        _HERE,
        (_stock("ITEM", True),),
        lambda play, card: _set_frozen(play, card, False),
        lambda play, card: msg("Thaw {item}", item=title(play.cards, card)),
    ),
    Verb(
        "fight",
        _HERE,
        (),
        lambda play: open_fight(play, new_fight(play, merchant_card(play) or "")),
        lambda play: msg("Fight the merchant"),
        _fight_refusal,
    ),
)

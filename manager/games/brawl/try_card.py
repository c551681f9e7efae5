"""“Try this card”: a throw-away game with one card in play."""

from dataclasses import replace

from cards.card_set import CardSet
from cards.games.brawl import GEAR, MERCHANT
from cards.model import Card
from cards.starter import starter_set
from manager.engine import Dice, settle
from manager.games.brawl.catalog import Catalog, handle
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.fight import new_fight, open_fight
from manager.games.brawl.rules.journey import deal_hero, in_this_room
from manager.games.brawl.rules.merchant import open_shop
from manager.games.brawl.rules.piles import drawable
from manager.games.brawl.rules.setup import difficulty_lacks, map_lacks, party_lacks
from manager.games.brawl.rules.state import BOSS, Topic

_PLAYERS = 3
_SOULS_FOR_A_BOSS = 6


def try_card(cards: CardSet, card_id: str, dice: Dice) -> Brawl:
    """The starter set lends whatever the set lacks, so that a first card can be tried."""
    cards = _filled_out(cards, card_id)
    card = cards.by_id[card_id]
    game = Brawl.start(cards, {"players": _PLAYERS, "difficulty": "novice"})
    state = game.state
    if card.kind == "hero":
        deal_hero(game, card_id)
    elif card.kind in GEAR:
        fitting = [h for h in drawable(game) if game.catalog.heroes[h].slots[card.kind]]
        deal_hero(game, dice.choice(fitting or drawable(game)))
        state.heroes[0].gear.append(game.new_item(card_id))
        state.dealt.append(card_id)
    settle(game, dice)
    game.apply("elect 1")
    if card.kind == "map":
        game.apply(f"draw {handle(card_id)}")
    settle(game, dice)
    if card.kind == "map":
        return game
    while state.asked == Topic.ROUTE:
        game.apply(game.answers("lay")[0])
    game.apply("first 1")
    _stage(game, card, dice)
    game.flow.advance(game)
    settle(game, dice)
    return game.with_cards(cards)


def _stage(game: Brawl, card: Card, dice: Dice) -> None:
    """The party stands in the first room, before its monster is turned over."""
    state = game.state
    if card.kind == "merchant":
        state.path, state.exits, state.chest.gold = [MERCHANT], [], 10
        open_shop(game)
        return
    if card.kind == "boss":
        state.floor, state.path, state.exits = len(state.route) + 1, [BOSS], [BOSS]
        state.chest.souls = _SOULS_FOR_A_BOSS
    elif card.kind == "spell":
        state.chest.xp = 2 * card.number("cost")
    monster = card.id if card.id in game.catalog.monsters else dice.choice(drawable(game))
    state.met.append(monster)
    fight = in_this_room(game, new_fight(game, monster, boss=card.kind == "boss"))
    if card.kind == "condition":
        fight.condition = card.id
    elif card.kind == "die":
        fight.special = card.id
    open_fight(game, fight)


def _filled_out(cards: CardSet, card_id: str) -> CardSet:
    card = cards.by_id[card_id]
    if not card.quantity:
        cards = cards.with_edit(card_id, {"quantity": 1})
    rivals = {other.id for other in cards.of_kind("merchant") if card.kind == "merchant"}
    broken = {lack.card_id for lack in map_lacks(Catalog.of(cards)) if lack.card_id}
    cards = cards.without_cards((rivals | broken) - {card_id})
    catalog = Catalog.of(cards)
    lacks = [
        *party_lacks(catalog, _PLAYERS),
        *difficulty_lacks(catalog, "novice"),
        *map_lacks(catalog),
    ]
    kinds = {lack.kind for lack in lacks if lack.kind}
    if kinds:
        kinds |= {"condition", "die"}
    lent = [replace(c, id=f"lent-{c.id}") for c in starter_set("brawl").cards if c.kind in kinds]
    return cards.with_cards(lent)

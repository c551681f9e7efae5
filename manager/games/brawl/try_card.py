"""“Try this card”: a throw-away game with one card in play."""

from dataclasses import replace

from cards.card_set import CardSet
from cards.games.brawl import GEAR, MERCHANT
from cards.model import Card
from cards.starter import starter_set
from manager.abilities.trying import Needs
from manager.engine import Dice, settle
from manager.games.brawl.catalog import Catalog, handle
from manager.games.brawl.game import Brawl
from manager.games.brawl.rules.fight import new_fight, open_fight
from manager.games.brawl.rules.journey import deal_hero, in_this_room
from manager.games.brawl.rules.merchant import open_shop
from manager.games.brawl.rules.piles import drawable
from manager.games.brawl.rules.setup import game_lacks, map_lacks
from manager.games.brawl.rules.state import BOSS, Topic

_PLAYERS = 3
_SOULS_FOR_A_BOSS = 6
_TO_SPEND = 6


def try_card(cards: CardSet, card_id: str, dice: Dice) -> Brawl:
    """The starter set lends whatever the set lacks, so that a first card can be tried."""
    needs = Needs(cards, cards.by_id[card_id])
    cards = _filled_out(cards, card_id)
    card = cards.by_id[card_id]
    game = Brawl.start(cards, {"players": _PLAYERS, "difficulty": "novice"})
    state = game.state
    _seat_heroes(game, card, needs.cards_named("called"), dice)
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
    _wear_down(game, card, needs)
    _stage(game, card, needs, dice)
    game.flow.advance(game)
    settle(game, dice)
    return game.with_cards(cards)


def _seat_heroes(game: Brawl, card: Card, named: list[str], dice: Dice) -> None:
    """First the card's hero or holder, then those whom its rules name. Chance deals the rest."""
    state = game.state
    if card.kind == "hero":
        deal_hero(game, card.id)
    elif card.kind in GEAR:
        fitting = [h for h in drawable(game) if game.catalog.heroes[h].slots[card.kind]]
        deal_hero(game, dice.choice(fitting or drawable(game)))
        state.heroes[0].gear.append(game.new_item(card.id))
        state.dealt.append(card.id)
    for hero in named:
        if state.asked == Topic.HERO and all(hero != seated.card for seated in state.heroes):
            deal_hero(game, hero)


def _wear_down(game: Brawl, card: Card, needs: Needs) -> None:
    """Healing shows only on the wounded, and nothing can be taken from an empty chest."""
    heroes, chest = game.state.heroes, game.state.chest
    if needs.wounded_hero(card.id in game.catalog.monsters):
        for hero in heroes:
            hero.hp = (hero.max_hp + 1) // 2
    if needs.calls("revive"):
        heroes[-1].hp = 0
    for what in ("gold", "souls", "xp"):
        if needs.some(what):
            setattr(chest, what, max(getattr(chest, what), _TO_SPEND))


def _stage(game: Brawl, card: Card, needs: Needs, dice: Dice) -> None:
    """The party stands in the first room, before its monster is turned over."""
    state = game.state
    if card.kind == "merchant":
        state.path, state.exits, state.chest.gold = [MERCHANT], [], 10
        open_shop(game)
        return
    foes = [id for id in (card.id, *needs.cards_named("facing")) if id in game.catalog.monsters]
    monster = foes[0] if foes else dice.choice(drawable(game))
    boss = game.cards.by_id[monster].kind == "boss"
    if boss:
        state.floor, state.path, state.exits = len(state.route) + 1, [BOSS], [BOSS]
        state.chest.souls = _SOULS_FOR_A_BOSS
    if card.kind == "spell":
        state.chest.xp += 2 * card.number("cost")
    state.met.append(monster)
    fight = in_this_room(game, new_fight(game, monster, boss=boss))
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
    lacks = game_lacks(catalog, _PLAYERS, "novice")
    kinds = {lack.kind for lack in lacks if lack.kind}
    if kinds:
        kinds |= {"condition", "die"}
    lent = [replace(c, id=f"lent-{c.id}") for c in starter_set("brawl").cards if c.kind in kinds]
    return cards.with_cards(lent)

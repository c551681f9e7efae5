"""A throw-away table with one card in the hand."""

from cards.card_set import CardSet
from manager.engine import Dice, settle
from manager.games.free import moves
from manager.games.free.game import Tabletop


def try_card(cards: CardSet, card_id: str, dice: Dice) -> Tabletop:
    if not cards.by_id[card_id].quantity:
        cards = cards.with_edit(card_id, {"quantity": 1})
    game = Tabletop.start(cards, {"players": 1})
    settle(game, dice)
    if all(copy.card != card_id for copy in game.hand):
        piles = sorted(game.state.piles, key=lambda pile: pile.up)
        found = ((p, n) for p in piles for n, copy in enumerate(p.cards) if copy.card == card_id)
        pile, place = next(found)
        moves.give(game, moves.Held(pile, place, place + 1), 0)
    return game

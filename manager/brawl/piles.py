"""What a draw may turn up: every copy that could be on top of the pile."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import filterfalse

from cards.games.brawl import LEVELS
from manager.brawl.catalog import Catalog
from manager.brawl.play import Play
from manager.brawl.state import Topic


def without(pile: Sequence[str], gone: Iterable[str]) -> list[str]:
    """Takes one copy from the pile for each that is gone."""
    if len(set(pile)) == len(pile):
        # Most piles have no doubles, and a simulation draws from them all the time.
        return list(filterfalse(set(gone).__contains__, pile))
    left = list(pile)
    for card in gone:
        if card in left:
            left.remove(card)
    return left


def spare_heroes(play: Play) -> list[str]:
    return without(play.catalog.piles["hero"], (hero.card for hero in play.state.heroes))


def unused_monsters(play: Play) -> list[str]:
    """B4: the deck's top level, and under the deck the unused level 4 cards."""
    state, piles = play.state, play.catalog.piles
    on_top = without(piles[state.deck[0]], state.met) if state.deck else []
    return on_top or without(piles[LEVELS[-1]], state.met)


def discarded_monsters(play: Play) -> list[str]:
    """B4: the discards, which are shuffled again each time that they run out."""
    monsters = [card for level in LEVELS for card in play.catalog.piles[level]]
    discards = [card for card in play.state.met if card in monsters] or monsters
    return without(discards, play.state.met_again) or discards


def unseen_items(play: Play) -> list[str]:
    return list(_unseen_items(play.catalog, tuple(play.state.dealt)))


@lru_cache(maxsize=1)
def _unseen_items(catalog: Catalog, dealt: tuple[str, ...]) -> list[str]:
    """Asked for three times a draw: to offer it, to make it and to check it."""
    return without(catalog.piles["item"], dealt)


def drawable(play: Play) -> list[str]:
    state, piles = play.state, play.catalog.piles
    match state.asked:
        case Topic.HERO:
            return spare_heroes(play)
        case Topic.MAP:
            return without(piles["map"], state.maps)
        case Topic.MONSTER:
            return unused_monsters(play) or discarded_monsters(play)
        case Topic.BOSS:
            return without(piles["boss"], state.met) or piles["boss"]
        case _:
            return unseen_items(play)

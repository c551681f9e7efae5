"""What a draw may turn up: every copy that could be on top of the pile."""

from collections.abc import Callable, Iterable, Sequence
from itertools import filterfalse

from cards.games.brawl import LEVELS
from manager.games.brawl.rules.chapter import kept_heroes
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Topic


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
    seated = [hero.card for hero in play.state.heroes]
    return without(play.catalog.piles["hero"], seated + kept_heroes(play))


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
    """The game's own list, to be read at once. It follows the cards as they are dealt."""
    dealt, taken = play.state.dealt, play.items_taken
    if taken and dealt == taken:
        return play.items_left
    if not taken or dealt[: len(taken)] != taken:
        play.items_left, taken[:] = list(play.catalog.piles["item"]), []
    left = play.items_left
    for card in dealt[len(taken) :]:
        taken.append(card)
        # One search, where asking first would make two.
        try:  # noqa: SIM105
            left.remove(card)
        except ValueError:
            pass
    return left


_PILES: dict[str, Callable[[Play], list[str]]] = {
    Topic.HERO: spare_heroes,
    Topic.MAP: lambda play: without(play.catalog.piles["map"], play.state.maps),
    Topic.MONSTER: lambda play: unused_monsters(play) or discarded_monsters(play),
    Topic.BOSS: lambda play: (
        without(play.catalog.piles["boss"], play.state.met) or play.catalog.piles["boss"]
    ),
}


def drawable(play: Play) -> list[str]:
    return _PILES.get(play.state.asked, unseen_items)(play)

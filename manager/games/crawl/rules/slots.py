"""The parts that the crawl's answers are made of, such as the square in `attack 3 1`."""

from collections.abc import Callable, Iterable

from manager.engine.verbs import Slot
from manager.games.crawl.board.layouts import Laid
from manager.games.crawl.board.squares import At
from manager.games.crawl.catalog import Catalog
from manager.games.crawl.rules.state import State


def _square(words: str) -> At:
    x, y = words.split()
    return int(x), int(y)


def square_slot(offered: Callable[[State], Iterable[At]] = lambda state: ()) -> Slot[State]:
    return Slot(
        "X Y",
        lambda state: (f"{x} {y}" for x, y in offered(state)),
        pattern=r"-?(?u:\d){1,6} -?(?u:\d){1,6}",
        parse=_square,
    )


def card_slot(
    name: str, offered: Callable[[State], Iterable[str]], read: Callable[[State, str], object]
) -> Slot[State]:
    """A card by its name or its id. `offered` gives ids."""
    return Slot(name, lambda state: map(state.catalog.spelling, offered(state)), read, ".+")


def at_square(verb: str, at: At) -> str:
    return f"{verb} {at[0]} {at[1]}"


def move_towards(start: At, neighbour: At) -> str:
    if neighbour[0] == start[0]:
        return "move n" if neighbour[1] < start[1] else "move s"
    return "move w" if neighbour[0] < start[0] else "move e"


def spell_laid(catalog: Catalog, laid: Laid) -> str:
    return f"{catalog.spelling(laid.card)} {laid.side}{' turned' if laid.turned else ''}"


def laying(catalog: Catalog, laid: Laid) -> str:
    return f"lay {spell_laid(catalog, laid)}"

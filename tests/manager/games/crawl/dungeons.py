"""Positions and sets for the crawl's tests, which do not lean on the starter's numbers."""

from hypothesis import strategies as st

from cards.starter import starter_set
from manager.engine import Dice, settle
from manager.games.crawl import Crawl
from manager.games.crawl.scenarios.reader import position_of


def position(squares, hero=None, monsters=(), **more):
    """`squares` has a slash between rows. The hero stands at the top left unless told."""
    hero = {"at": [0, 0], **(hero or {})}
    return position_of({"map": squares, "hero": hero, "monsters": list(monsters), **more})


def monster(x, y, **stats):
    return {"at": [x, y], "max_hp": 2, **stats}


def play(game, *answers):
    """The events of the answers, of which a number is a roll."""
    return [e for a in answers for e in game.apply(f"roll {a}" if isinstance(a, int) else a)]


def log(game, events, language="en"):
    return [words.text(language) for e in events if (words := e.sentence(game.cards))]


def on_first_floor(cards=None, seed=1):
    game = Crawl.start(cards or starter_set("crawl"), {"hero": "hero-delver"})
    game.apply(game.legal()[0])
    settle(game, Dice(seed))
    return game


def grids(symbols="...#", most=7):
    def rows(size):
        row = st.text(st.sampled_from(symbols), min_size=size[0], max_size=size[0])
        return st.lists(row, min_size=size[1], max_size=size[1])

    return st.tuples(st.integers(1, most), st.integers(1, most)).flatmap(rows)

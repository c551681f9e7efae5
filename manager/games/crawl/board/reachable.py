"""Whether the key and the exit can be reached on foot, in every layout of the maps.

Four cards have 6,144 layouts, so a board here is one integer with a bit for each square.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from cards.progress import giving_way
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, Dealer, Laid
from manager.games.crawl.board.squares import CLOSED_TO_WALKERS, ENTRANCE, EXIT, KEY

# Layouts times squares. It allows 100,000 layouts of ordinary cards, which take about a second.
_MOST_WORK = 14_000_000


class Unreachable(NamedTuple):
    mark: str
    failures: int
    # The card and side whose layouts fail most often, and one of them.
    blamed: tuple[str, str]
    layout: tuple[Laid, ...]


class Survey(NamedTuple):
    checked: int
    complete: bool
    faults: list[Unreachable]


class _Bits(NamedTuple):
    open: int
    entrance: int
    key: int
    exit: int


def _bits(rows: tuple[str, ...], stride: int) -> _Bits:
    def where(symbols: str) -> int:
        squares = ((x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in symbols)
        return sum(1 << (y * stride + x) for x, y in squares)

    walkable = "".join({*"".join(rows)} - {*CLOSED_TO_WALKERS})
    return _Bits(where(walkable), where(ENTRANCE), where(KEY), where(EXIT))


def _layouts(dealer: Dealer, laid: tuple[Laid, ...] = ()) -> Iterator[tuple[Laid, ...]]:
    for one in dealer.options(laid):
        if len(laid) == CARDS_A_FLOOR - 1:
            yield (*laid, one)
        else:
            yield from _layouts(dealer, (*laid, one))


@lru_cache(maxsize=8)
def survey(dealer: Dealer) -> Survey:
    """The maps must be of one size, and have a layout."""
    sample = next(iter(dealer.sides.values()))
    width, height = len(sample[0]), len(sample)
    stride = 2 * width + 1  # a closed column keeps a row's end from touching the next row
    below = height * stride
    bits = {laid: _bits(dealer.rows(laid), stride) for laid in dealer.options([])}
    layouts = _layouts(dealer)
    checked = 0
    seen: Counter[tuple[str, str]] = Counter()
    failed: dict[str, list[tuple[Laid, ...]]] = {KEY: [], EXIT: []}
    for layout in giving_way(islice(layouts, _MOST_WORK // (CARDS_A_FLOOR * width * height))):
        open_, reached, key, exit_ = (
            a | b << width | (c | d << width) << below
            for a, b, c, d in zip(*map(bits.__getitem__, layout), strict=True)
        )
        reached = _flood(reached, open_, stride, key | exit_)
        for mark, square in ((KEY, key), (EXIT, exit_)):
            if not reached & square:
                failed[mark].append(layout)
        checked += 1
        seen.update(laid[:2] for laid in layout)
    faults = [_blame(dealer, mark, found, seen) for mark, found in failed.items() if found]
    return Survey(checked, next(layouts, None) is None, faults)


def _flood(reached: int, open_: int, stride: int, wanted: int) -> int:
    before = 0
    while reached != before and reached & wanted != wanted:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & open_
    return reached


def _blame(
    dealer: Dealer, mark: str, failed: list[tuple[Laid, ...]], seen: Counter[tuple[str, str]]
) -> Unreachable:
    failures = Counter(laid[:2] for layout in failed for laid in layout)
    blamed = max(failures, key=lambda s: (failures[s] / seen[s], mark in "".join(dealer.sides[s])))
    layout = next(layout for layout in failed if any(laid[:2] == blamed for laid in layout))
    return Unreachable(mark, len(failed), blamed, layout)

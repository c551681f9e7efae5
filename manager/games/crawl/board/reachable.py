"""Whether the key and then the exit can be reached on foot, in every layout of the maps."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from cards.progress import giving_way
from manager.games.crawl.board.layouts import CARDS_A_FLOOR, Dealer, Laid
from manager.games.crawl.board.passages import NO_PASSAGES, Passages
from manager.games.crawl.board.squares import EXIT, KEY, Board
from manager.games.crawl.board.walking import Walker, flood

# Layouts times squares. It allows 100,000 layouts of ordinary cards, which take about a second.
_MOST_WORK = 14_000_000
_DOUBTED = ""

Layout = tuple[Laid, ...]


class Unreachable(NamedTuple):
    mark: str
    failures: int
    # The card and side whose layouts fail most often, and one of them.
    blamed: tuple[str, str]
    layout: Layout
    # With no `mark`: the floor can be finished only if these squares let the hero through.
    depends_on: tuple[str, ...] = ()


class Survey(NamedTuple):
    checked: int
    complete: bool
    faults: list[Unreachable]


def _layouts(dealer: Dealer, laid: Layout = ()) -> Iterator[Layout]:
    for one in dealer.options(laid):
        if len(laid) == CARDS_A_FLOOR - 1:
            yield (*laid, one)
        else:
            yield from _layouts(dealer, (*laid, one))


@lru_cache(maxsize=8)
def survey(dealer: Dealer, passages: Passages = NO_PASSAGES) -> Survey:
    """The maps must be of one size, and have a layout."""
    sample = next(iter(dealer.sides.values()))
    width, height = len(sample[0]), len(sample)
    stride = 2 * width + 1  # a closed column keeps a row's end from touching the next row
    below = height * stride
    walker = Walker(dealer.terrain, passages, stride)
    rows = {laid: dealer.rows(laid) for laid in dealer.options([])}
    plain = {laid: walker.plain_bits(each) for laid, each in rows.items()}
    special = {laid: walker.special_bits(each) for laid, each in rows.items()}

    def joined(layout: Layout, bits: Mapping[Laid, tuple[int, ...]]) -> list[int]:
        return [
            a | b << width | (c | d << width) << below
            for a, b, c, d in zip(*map(bits.__getitem__, layout), strict=True)
        ]

    most = _MOST_WORK // (CARDS_A_FLOOR * width * height)
    checked, complete = 0, True
    seen: Counter[tuple[str, str]] = Counter()
    failed: dict[str, list[Layout]] = {KEY: [], EXIT: [], _DOUBTED: []}
    for layout in giving_way(_layouts(dealer)):
        if checked + walker.floods >= most:
            complete = False
            break
        open_, entrance, key, exit_ = bits = joined(layout, plain)
        # Most layouts need none of the set's own squares.
        if flood(entrance, open_, stride, key | exit_) & (key | exit_) != key | exit_:
            missed, doubted = walker.judge(bits, joined(layout, special))
            for mark in (_DOUBTED,) if doubted else missed:
                failed[mark].append(layout)
        checked += 1
        seen.update(laid[:2] for laid in layout)
    faults = [_blame(dealer, mark, found, seen) for mark, found in failed.items() if found]
    if failed[_DOUBTED]:
        layout = faults[-1].layout
        doubts = walker.doubts(joined(layout, plain), joined(layout, special))
        faults[-1] = faults[-1]._replace(depends_on=doubts)
    return Survey(checked, complete, faults)


def reach(board: Board, passages: Passages) -> tuple[list[str], tuple[str, ...]]:
    """The marks that the hero cannot reach on one board, and else the squares in doubt."""
    walker = Walker(board.terrain, passages, board.width + 1)
    bits = walker.plain_bits(board.rows), walker.special_bits(board.rows)
    missed, doubted = walker.judge(*bits)
    return missed, walker.doubts(*bits) if doubted else ()


def _blame(
    dealer: Dealer, mark: str, failed: list[Layout], seen: Counter[tuple[str, str]]
) -> Unreachable:
    failures = Counter(laid[:2] for layout in failed for laid in layout)
    blamed = max(failures, key=lambda s: (failures[s] / seen[s], mark in "".join(dealer.sides[s])))
    layout = next(layout for layout in failed if any(laid[:2] == blamed for laid in layout))
    return Unreachable(mark, len(failed), blamed, layout)

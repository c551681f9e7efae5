"""Where the hero can get to on one board, through doors and teleporters.

Four cards have 6,144 layouts, so a set of squares here is one integer, with a bit for each square
in reading order and a closed one after each row.
"""

from collections.abc import Iterator, Mapping, Sequence

from manager.games.crawl.board.passages import ANYWHERE, NOTHING, Carried, Passage, Passages
from manager.games.crawl.board.squares import CLOSED_TO_WALKERS, ENTRANCE, EXIT, KEY, Terrain

# Each thing to carry may double the search. Past this many floods, a board is left in doubt.
_MOST_FLOODS = 500


def flood(reached: int, open_: int, stride: int, wanted: int = -1) -> int:
    """It stops early once it has all of `wanted`."""
    before = 0
    while reached != before and reached & wanted != wanted:
        before = reached
        reached |= (reached << 1 | reached >> 1 | reached << stride | reached >> stride) & open_
    return reached


class Walker:
    def __init__(self, terrain: Mapping[str, Terrain], passages: Passages, stride: int) -> None:
        self._stride = stride
        self._sure, self._possible = dict(passages.sure), dict(passages.possible)
        self._closed = {*CLOSED_TO_WALKERS, *(s for s in terrain if terrain[s].barrier != "none")}
        self._halting = self._closed | {s for s, each in self._sure.items() if not each.stays}
        both = (*passages.sure, *passages.possible)
        targets = {target for _, each in both for _, target in each.warps} - {ANYWHERE}
        self._special = sorted({symbol for symbol, _ in both} | targets)
        # The work that own squares have cost so far.
        self.floods = 0

    def plain_bits(self, rows: Sequence[str]) -> tuple[int, ...]:
        """The squares that can always be walked over, the entrance, the key and the exit."""
        walkable = "".join({*"".join(rows)} - self._halting)
        return tuple(self._where(rows, each) for each in (walkable, ENTRANCE, KEY, EXIT))

    def special_bits(self, rows: Sequence[str]) -> tuple[int, ...]:
        return tuple(self._where(rows, symbol) for symbol in self._special)

    def judge(self, plain: Sequence[int], special: Sequence[int]) -> tuple[list[str], bool]:
        """The marks that are out of reach, and else whether the way to them is in doubt."""
        if not any(special):
            open_, entrance, key, exit_ = plain
            reached = flood(entrance, open_, self._stride)
            return [mark for mark, at in ((KEY, key), (EXIT, exit_)) if not reached & at], False
        missed = self._missed(plain, special, self._sure)
        if missed == []:
            return [], False
        if self._possible != self._sure:
            missed = self._missed(plain, special, self._possible)
        return missed or [], not missed

    def doubts(self, plain: Sequence[int], special: Sequence[int]) -> tuple[str, ...]:
        """The kinds of square on which a way that is in doubt depends."""
        present = [symbol for symbol, at in zip(self._special, special, strict=True) if at]
        unsure = [s for s in present if self._sure.get(s) != self._possible.get(s)]

        def needed(symbol: str) -> bool:
            table = {s: each for s, each in self._possible.items() if s != symbol}
            table |= {s: each for s, each in self._sure.items() if s == symbol}
            return bool(self._missed(plain, special, table))

        return tuple([*filter(needed, unsure)] or unsure or [s for s in present if s in self._sure])

    def _where(self, rows: Sequence[str], symbols: str) -> int:
        squares = ((x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in symbols)
        return sum(1 << (y * self._stride + x) for x, y in squares)

    def _beside(self, bits: int) -> int:
        return bits << 1 | bits >> 1 | bits << self._stride | bits >> self._stride

    def _missed(
        self, plain: Sequence[int], special: Sequence[int], table: Mapping[str, Passage]
    ) -> list[str] | None:
        """None if the search was given up.

        A teleporter may lead one way, so a place is searched again for each load that the hero
        can bring to it, unless a greater load has been there.
        """
        walkable, entrance, key, exit_ = plain
        where = dict(zip(self._special, special, strict=True))
        kinds = [
            (symbol, at, table.get(symbol) or Passage(symbol not in self._closed))
            for symbol, at in where.items()
            if at
        ]
        seen: dict[Carried, int] = {}
        waiting = [(NOTHING, entrance)]
        limit = self.floods + _MOST_FLOODS
        while waiting:
            carried, start = waiting.pop()
            for load, squares in seen.items():
                if carried <= load:
                    start &= ~squares
            if not start:
                continue
            if self.floods == limit:
                return None
            self.floods += 1
            open_ = walkable
            for _, at, passage in kinds:
                if passage.stays or any(needs <= carried for needs in passage.opens):
                    open_ |= at
            reached = flood(start, open_, self._stride)
            if KEY in carried and reached & exit_:
                return []
            seen[carried] = seen.get(carried, 0) | reached
            for symbol, at, passage in kinds:
                if touched := self._beside(reached) & at:
                    load = carried.union(s for needs, s in passage.gives if needs <= carried)
                    for target in (to for needs, to in passage.warps if needs <= carried):
                        ends = 0 if target in self._closed else where.get(target, 0)
                        waiting.append(
                            (load, open_ if target == ANYWHERE else _next(touched, ends))
                        )
                    if symbol in self._closed:
                        waiting.append((load, self._beside(touched) & reached))
                    elif passage.stays:
                        waiting.append((load, touched))
            waiting.append((carried | {KEY}, reached & key))
        has_key = any(KEY in load for load in seen)
        by_exit = any(squares & exit_ for squares in seen.values())
        return [EXIT] if has_key else [KEY] if by_exit else [KEY, EXIT]


def _each(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def _next(starts: int, ends: int) -> int:
    """For each start, the first end after it, going round. With no end, the hero stays."""
    found = 0
    for start in _each(starts):
        later = ends & -(start << 1) or ends or start
        found |= later & -later
    return found

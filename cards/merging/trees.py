"""A three-way merge of any JSON. It knows nothing of sets, so whatever a set gains is merged."""

import json
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import count, takewhile
from typing import Any

from cards.merging.fingerprints import Fingerprints, Path, members


class Mark(Enum):
    # The value of what one side does not have.
    ABSENT = "absent"
    # Ends the path of a list's order.
    ORDER = "\0order"


ABSENT, ORDER = Mark.ABSENT, Mark.ORDER.value
Members = Mapping[str | int, Any]


class Who(Enum):
    """Who changed a value. With no base to tell by, it may have been both."""

    MINE = "mine"
    THEIRS = "theirs"
    BOTH = "both"


@dataclass(frozen=True)
class Difference:
    path: Path
    who: Who
    mine: Any
    theirs: Any
    # The value at each step of the path but the last, from which it can be named.
    within: tuple[Any, ...] = field(default=(), compare=False, repr=False)


class Trees:
    """Two values and their bases: none, one, or more where copies crossed in the post."""

    def __init__(
        self, mine: Any, theirs: Any, bases: Sequence[Fingerprints], unsure: Collection[Path] = ()
    ) -> None:
        """A side's lack of what is `unsure` is not taken for a removal."""
        self._mine, self._theirs, self._bases, self._unsure = mine, theirs, bases, unsure
        # The two sides of each value that is merged piece by piece.
        self._opened: dict[Path, tuple[Members, Members]] = {}
        self.differences = tuple(self._compare((), mine, theirs, ()))

    def merged(self, taken: Collection[Path]) -> Any:
        """Mine, with their side of these differences."""
        return self._build((), self._mine, self._theirs, taken)

    def _compare(
        self, path: Path, mine: Any, theirs: Any, within: tuple[Any, ...]
    ) -> Iterator[Difference]:
        if mine == theirs:
            return
        if not (sides := self._open(path, mine, theirs)):
            yield Difference(path, self._who(path, mine, theirs), mine, theirs, within)
            return
        ours, others = self._opened[path] = sides
        within = (*within, mine)
        for key in {**ours, **others}:
            pair = ours.get(key, ABSENT), others.get(key, ABSENT)
            yield from self._compare((*path, key), *pair, within)
        orders = [key for key in ours if key in others], [key for key in others if key in ours]
        if isinstance(mine, list) and orders[0] != orders[1]:
            who = _who(*(self._was_in_order(path, order) for order in orders))
            yield Difference((*path, ORDER), who, *orders, within)

    def _who(self, path: Path, mine: Any, theirs: Any) -> Who:
        if (not self._bases or path in self._unsure) and ABSENT in (mine, theirs):
            return Who.THEIRS if mine is ABSENT else Who.MINE
        return _who(self._was(path, mine), self._was(path, theirs))

    def _was(self, path: Path, value: Any) -> bool:
        if value is ABSENT:
            return any(base.at(path) is None for base in self._bases)
        return any(base.held(path, value) for base in self._bases)

    def _was_in_order(self, path: Path, keys: Sequence[str | int]) -> bool:
        for base in self._bases:
            ranks = [rank for key in keys if (rank := base.rank((*path, key))) is not None]
            if ranks == sorted(ranks):
                return True
        return False

    def _open(self, path: Path, mine: Any, theirs: Any) -> tuple[Members, Members] | None:
        ours, others = members(path, mine), members(path, theirs)
        if ours is None or others is None or type(mine) is not type(theirs):
            return None
        if isinstance(mine, dict):
            return ours, others
        if not (0 in ours or 0 in others or any(base.at((*path, 0)) for base in self._bases)):
            return ours, others
        # Records with no names are known by their likeness to those of one base.
        if len({base.at(path) for base in self._bases}) != 1:
            return None
        base = self._bases[0]
        records = all(isinstance(each, dict) for each in (*mine, *theirs))
        if not (records and (base.at((*path, 0)) or base.held(path, []))):
            return None
        return _aligned(base, path, mine), _aligned(base, path, theirs)

    def _build(self, path: Path, mine: Any, theirs: Any, taken: Collection[Path]) -> Any:
        if path not in self._opened:
            return theirs if path in taken else mine
        ours, others = self._opened[path]
        first, second = (others, ours) if (*path, ORDER) in taken else (ours, others)
        built = {
            key: self._build((*path, key), ours.get(key, ABSENT), others.get(key, ABSENT), taken)
            for key in _interleaved(first, second)
        }
        kept = {key: value for key, value in built.items() if value is not ABSENT}
        return kept if isinstance(mine, dict) else [*kept.values()]


def _who(mine_is_old: bool, theirs_is_old: bool) -> Who:
    if mine_is_old == theirs_is_old:
        return Who.BOTH
    return Who.THEIRS if mine_is_old else Who.MINE


def _interleaved(first: Members, second: Members) -> Iterator[str | int]:
    """The keys of `first`, and each other key before the one that it precedes in `second`."""
    before: dict[str | int, list[str | int]] = {}
    waiting: list[str | int] = []
    for key in second:
        if key in first:
            before[key], waiting = waiting, []
        else:
            waiting.append(key)
    for key in first:
        yield from before.get(key, ())
        yield key
    yield from waiting


def _aligned(base: Fingerprints, path: Path, records: Sequence[dict[str, Any]]) -> Members:
    """Each under its place in the base, or if it is new under its text."""
    places = [*takewhile(lambda place: base.at((*path, place)), count())]
    found: dict[int, int] = {}

    def whole(index: int, place: int) -> float:
        return base.held((*path, place), records[index])

    def likeness(index: int, place: int) -> float:
        record = records[index]
        same = sum(base.held((*path, place, name), value) for name, value in record.items())
        return same / max(len(record), base.length((*path, place)), 1)

    for score in (whole, likeness):
        free = [place for place in places if place not in found.values()]
        pairs = [(i, place) for i in range(len(records)) if i not in found for place in free]
        scored = sorted((-score(i, place), abs(i - place), i, place) for i, place in pairs)
        for _, _, index, place in takewhile(lambda each: each[0] <= -0.5, scored):
            if index not in found and place not in found.values():
                found[index] = place
    # One that is less than half the same is still known by the record before it.
    for index in range(len(records)):
        place = found.get(index - 1, -2) + 1 if index else 0
        is_free = place in places and place not in found.values()
        if index not in found and is_free and likeness(index, place):
            found[index] = place
    aligned: dict[str | int, Any] = {}
    seen = Counter[str]()
    for index, record in enumerate(records):
        seen[text := json.dumps(record, sort_keys=True)] += index not in found
        aligned[found.get(index, f"{text}{seen[text]}")] = record
    return aligned

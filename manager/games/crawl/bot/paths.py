"""The bot's cheapest way across a floor, counting steps, events and fights."""

from heapq import heappop, heappush

from manager.games.crawl.board.squares import At, Board
from manager.games.crawl.bot.ground import Ground

# Of a fight's cost: passing beside a monster may well start one.
PASSING = 0.2
# Costs are whole hundredths of an HP.
_SCALE, _DEAREST = 100, 10_000.0
_STEP = 9
_CLOSED = -1
# What a search knows of a square.
_ERRAND, _EXIT, _REACHED = 1, 2, 4


def _whole(cost: float) -> int:
    return int(_SCALE * min(cost, _DEAREST))


class Ways:
    """As in `routes`, a square is one number: its place in `Neighbours.cells`."""

    def __init__(self, board: Board, crossing: float) -> None:
        """`crossing` is the cost of stepping onto another map card."""
        self._crossing = _whole(crossing)
        self._stride = stride = board.walking.stride
        self._steps = [-stride, 1, stride, -1]
        self._free = [0 if cell else _CLOSED for cell in board.walking.cells]
        # Each search writes over the last one's.
        self._came_from = self._free.copy()
        width, height = board.card_size
        self._cards = [
            n // stride // height * stride + n % stride // width for n in range(len(self._free))
        ]

    def cheapest(
        self,
        start: At,
        fights: list[tuple[At, float]],
        budgets: list[tuple[At, float]],
        exits: list[At],
        ground: Ground | None = None,
    ) -> list[At] | None:
        """To the nearest square that is within its budget, or else to an exit. Last step first.

        Of two budgets for one square, the later counts.
        """
        stride, tolls = self._stride, self._free.copy()
        links: dict[int, int] = {}
        if ground:
            for x, y in ground.doors:
                tolls[y * stride + x] = 0
            for (x, y), toll in ground.tolls.items():
                _charge(tolls, y * stride + x, _whole(toll))
            links = {y * stride + x: to[1] * stride + to[0] for (x, y), to in ground.links.items()}
        for (x, y), cost in fights:
            square, passing = y * stride + x, _whole(PASSING * cost)
            _charge(tolls, square, _whole(cost))
            for step in self._steps:
                _charge(tolls, square + step, passing)
        within: dict[int, int] = {}
        marks, dearest = bytearray(len(tolls)), 0
        for (x, y), budget in budgets:
            square, most = y * stride + x, _whole(budget) if budget < _DEAREST else 1 << 28
            within[square], marks[square], dearest = most, _ERRAND, max(dearest, most)
        for x, y in exits:
            marks[y * stride + x] |= _EXIT
        here, came_from = start[1] * stride + start[0], self._came_from
        goal = self._search(here, tolls, marks, within, dearest, links)
        if goal == _CLOSED:
            return None
        route = []
        while goal != here:
            route.append((goal % stride, goal // stride))
            goal = came_from[goal]
        return route

    def _search(
        self,
        start: int,
        tolls: list[int],
        marks: bytearray,
        budgets: dict[int, int],
        dearest: int,
        links: dict[int, int],
    ) -> int:
        """Dijkstra's search, which meets the cheapest errand first.

        An entry is one number: a cost, a square and the square before. Most steps cost the same,
        so those come in order by themselves, and only the others need the heap.
        """
        cards, came_from, linked = self._cards, self._came_from, bool(links)
        plain, taken, way_out = [start << 16 | start], 0, _CLOSED
        tolled: list[int] = []
        while taken < len(plain) or tolled:
            if taken == len(plain) or (tolled and tolled[0] < plain[taken]):
                entry = heappop(tolled)
            else:
                entry, taken = plain[taken], taken + 1
            cost, here = entry >> 32, entry >> 16 & 0xFFFF
            mark = marks[here]
            if mark == _REACHED:
                continue
            came_from[here], tolls[here], marks[here] = entry & 0xFFFF, _CLOSED, _REACHED
            if mark & _ERRAND and cost <= budgets[here]:
                return here
            if mark & _EXIT and way_out == _CLOSED:
                way_out = here
            if way_out != _CLOSED and cost > dearest:
                break
            # A teleporter is left from wherever it leads.
            origin = links.get(here, here) if linked and here != start else here
            for step in self._steps:
                square = origin + step
                toll = tolls[square]
                if toll == _CLOSED:
                    continue
                if cards[square] != cards[origin]:
                    toll += self._crossing
                else:
                    tolls[square] = _CLOSED  # No later way in can be cheaper.
                entry = (cost + _STEP + toll) << 32 | square << 16 | here
                if toll:
                    heappush(tolled, entry)
                else:
                    plain.append(entry)
        return way_out


def _charge(tolls: list[int], square: int, toll: int) -> None:
    if tolls[square] != _CLOSED:
        tolls[square] += toll

"""The bot's cheapest way across a floor, counting steps, events and fights."""

from collections.abc import Iterable, Mapping
from heapq import heappop, heappush

from manager.games.crawl.board.squares import At, Board
from manager.games.crawl.bot.ground import Ground

_STEP = 0.12
# Of a fight's cost: passing beside a monster may well start one.
PASSING = 0.2


class Ways:
    """As in `routes`, a square is one number. Here they run down each column in turn."""

    def __init__(self, board: Board, crossing: float) -> None:
        """`crossing` is the cost of stepping onto another map card."""
        self._crossing = crossing
        self._stride = stride = board.height + 1
        cells, across = board.walking.cells, board.walking.stride
        self._open = b"".join([cells[x::across] for x in range(across)])
        width, height = board.card_size
        down = [y // height for y in range(stride)]
        self._cards: list[int] = []
        for x in range(0, across, width):
            self._cards += [x * stride + row for row in down] * width

    def cheapest(
        self,
        start: At,
        fights: Mapping[At, float],
        budgets: Mapping[At, float],
        exits: Iterable[At],
        ground: Ground | None = None,
    ) -> list[At] | None:
        """To the nearest square that is within its budget, or else to an exit. Last step first."""
        stride = self._stride
        tolls = [0.0] * len(self._open)
        for (x, y), cost in fights.items():
            tolls[x * stride + y] = cost
        for (x, y), cost in fights.items():
            for step in (-1, stride, 1, -stride):
                tolls[x * stride + y + step] += PASSING * cost
        here = start[0] * stride + start[1]
        within = {x * stride + y: budget for (x, y), budget in budgets.items()}
        unseen, links = bytearray(self._open), {}
        if ground:
            for (x, y), toll in ground.tolls.items():
                tolls[x * stride + y] += toll
            for x, y in ground.doors:
                unseen[x * stride + y] = 1
            links = {x * stride + y: to[0] * stride + to[1] for (x, y), to in ground.links.items()}
        ways_out = [x * stride + y for x, y in exits]
        goal, came_from = self._search(here, unseen, tolls, within, ways_out, links)
        if goal is None:
            return None
        route = []
        while goal != here:
            route.append(divmod(goal, stride))
            goal = came_from[goal]
        return route

    def _search(
        self,
        start: int,
        unseen: bytearray,
        tolls: list[float],
        budgets: Mapping[int, float],
        exits: list[int],
        links: Mapping[int, int],
    ) -> tuple[int | None, dict[int, int]]:
        """Dijkstra's search, which meets the cheapest errand first."""
        cards = self._cards
        steps = (-1, self._stride, 1, -self._stride)
        dearest = max(budgets.values(), default=0)
        came_from: dict[int, int] = {}
        frontier = [(0.0, start, start)]
        unseen[start], way_out = 1, None
        while frontier:
            cost, here, before = heappop(frontier)
            if not unseen[here]:
                continue
            unseen[here], came_from[here] = 0, before
            if here in budgets and cost <= budgets[here]:
                return here, came_from
            if way_out is None and here in exits:
                way_out = here
            if way_out is not None and cost > dearest:
                break
            cost += _STEP
            # A teleporter is left from wherever it leads.
            origin = links[here] if here in links and here != start else here
            for step in steps:
                if unseen[square := origin + step] == 1:
                    further = cost + tolls[square]
                    if cards[square] != cards[origin]:
                        further += self._crossing
                    else:
                        unseen[square] = 2  # No later way in can be cheaper.
                    heappush(frontier, (further, square, here))
        return way_out, came_from

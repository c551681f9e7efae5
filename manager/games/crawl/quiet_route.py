"""Of the hero's equally short ways, the one that the monsters see least of."""

from functools import cache
from heapq import heappop, heappush

from manager.games.crawl.board.routes import route_cost
from manager.games.crawl.board.sight import walled_off
from manager.games.crawl.board.squares import At, distance
from manager.games.crawl.forecast import walking_route
from manager.games.crawl.rules.state import State
from manager.games.crawl.rules.stats import stats_of


def quiet_route(state: State, goal: At) -> list[At] | None:
    route, board, start = walking_route(state, goal), state.board, state.hero.at

    @cache
    def seen(at: At) -> int:
        return sum(not walled_off(board, monster.at, at) for monster in state.monsters)

    if not route or not any(map(seen, route[:-1])):
        return route
    walking = board.neighbours(stats_of(state, state.hero).flying)
    blocked, longest = state.occupied().difference(route), route_cost(walking, route)
    # By cost, then by the eyes on it, and then by how far it strays from the usual way.
    frontier: list[tuple[int, int, int, tuple[At, ...]]] = [(0, 0, 0, (start,))]
    reached: set[At] = set()
    while frontier:
        cost, eyes, strayed, way = heappop(frontier)
        here = way[-1]
        if here == goal:
            return list(way[1:])
        if here in reached:
            continue
        reached.add(here)
        for square in walking[here]:
            further = cost + 1 + walking.tolls.get(square, 0)
            if square not in blocked and further + distance(square, goal) <= longest:
                astray = strayed + (square not in route)
                heappush(frontier, (further, eyes + seen(square), astray, (*way, square)))
    return route

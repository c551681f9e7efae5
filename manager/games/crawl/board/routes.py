"""A*, with the rules' way of settling ties (C23).

A step towards the goal leaves A*'s estimate of the whole route as it was, and any other step adds
2. So the open squares need no heap: each pass takes every square of the present estimate, and
leaves the detours to the next. Passes keep their squares in the order of the first step that led
to them, so of the shortest routes the one found sets off in the first direction.

Within a search a square is one number, its place in `Neighbours.cells`. On a large map that is
twice as fast as pairs in a dictionary.
"""

from collections.abc import Collection
from heapq import heappop, heappush

from manager.games.crawl.board.squares import At, Neighbours, distance


def shortest_route(
    neighbours: Neighbours, start: At, goal: At, blocked: Collection[At] = ()
) -> list[At] | None:
    """The squares stepped on, `goal` included. Only `goal` may be among the `blocked`."""
    if start == goal:
        return []
    if not neighbours.is_open(goal):
        return None
    if neighbours.tolls:
        return _cheapest_route(neighbours, start, goal, blocked)
    stride, unseen = neighbours.stride, bytearray(neighbours.cells)
    for x, y in blocked:
        unseen[y * stride + x] = 0
    origin, target = start[1] * stride + start[0], goal[1] * stride + goal[0]
    unseen[origin], unseen[target] = 0, 1
    came_from = _search(unseen, stride, origin, target)
    if came_from is None:
        return None
    route = []
    while target != origin:
        route.append((target % stride, target // stride))
        target = came_from[target]
    route.reverse()
    return route


def _search(unseen: bytearray, stride: int, start: int, goal: int) -> dict[int, int] | None:
    steps = [-stride, 1, stride, -1]
    goal_x, goal_y = goal % stride, goal // stride
    came_from: dict[int, int] = {}
    entries = [(start + step, start) for step in steps]
    first = True
    while entries:
        detours = []
        for entry, before in entries:
            if not unseen[entry]:
                continue
            # First steps that lead away sit the first pass out, without losing their places.
            if first and not _leads_towards(start, entry - start, stride, goal_x, goal_y):
                detours.append((entry, before))
                continue
            unseen[entry], came_from[entry] = 0, before
            stack = [entry]
            while stack:
                here = stack.pop()
                if here == goal:
                    return came_from
                x, y = here % stride, here // stride
                along = -stride if y > goal_y else stride if y < goal_y else 0
                across = -1 if x > goal_x else 1 if x < goal_x else 0
                for step in steps:
                    if unseen[square := here + step]:
                        if step == along or step == across:  # noqa: SIM109
                            unseen[square], came_from[square] = 0, here
                            stack.append(square)
                        else:
                            detours.append((square, here))
        entries, first = detours, False
    return None


def _leads_towards(start: int, step: int, stride: int, goal_x: int, goal_y: int) -> bool:
    return step * (goal_x - start % stride if abs(step) == 1 else goal_y - start // stride) > 0


def _cheapest_route(
    neighbours: Neighbours, start: At, goal: At, blocked: Collection[At]
) -> list[At] | None:
    """A* with a heap, for a board on which some squares cost more. Ties go to the first step."""
    came_from: dict[At, At] = {}
    frontier = [(0, -1, 0, start, start)]
    while frontier:
        _, first, cost, here, before = heappop(frontier)
        if here in came_from:
            continue
        came_from[here] = before
        if here == goal:
            route = []
            while here != start:
                route.append(here)
                here = came_from[here]
            return route[::-1]
        for place, square in enumerate(neighbours[here]):
            if square not in came_from and (square == goal or square not in blocked):
                further = cost + 1 + neighbours.tolls.get(square, 0)
                way = place if first < 0 else first
                heappush(frontier, (further + distance(square, goal), way, further, square, here))
    return None


def route_cost(neighbours: Neighbours, route: Collection[At]) -> int:
    return len(route) + sum(neighbours.tolls.get(square, 0) for square in route)


def first_steps(
    neighbours: Neighbours, start: At, goal: At, length: int, blocked: Collection[At]
) -> tuple[At, ...]:
    """Each square beside `start` that begins a shortest route, which costs `length`."""
    return tuple(
        square
        for square in neighbours[start]
        if square not in blocked
        and (rest := shortest_route(neighbours, square, goal, blocked)) is not None
        and route_cost(neighbours, [square, *rest]) == length
    )

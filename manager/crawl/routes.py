"""A*, with the rules' way of settling ties (C23)."""

from collections.abc import Container
from heapq import heappop, heappush

from manager.crawl.board import At, Neighbours

# A step costs 4, and the first costs 0 to 3 more by its direction. That is too little to outweigh
# a longer route, so the cheapest route is the shortest one that sets off in the first direction.
_STEP = 4


def shortest_route(
    neighbours: Neighbours, start: At, goal: At, blocked: Container[At] = ()
) -> list[At] | None:
    """The squares stepped on, `goal` included. Only `goal` may be among the `blocked`."""
    if start == goal:
        return []
    goal_x, goal_y = goal
    best = {start: 0}
    came_from: dict[At, At] = {}
    # Costs are negated in the heap: among equal estimates, the square furthest along comes first.
    frontier = [(0, 0, start)]
    while frontier:
        _, negated, here = heappop(frontier)
        if here == goal:
            return _retrace(came_from, start, goal)
        if -negated > best[here]:
            continue
        cost = _STEP - negated
        for square in neighbours[here]:
            if cost < best.get(square, cost + 1) and (square not in blocked or square == goal):
                best[square] = cost
                came_from[square] = here
                left = abs(square[0] - goal_x) + abs(square[1] - goal_y)
                heappush(frontier, (cost + _STEP * left, -cost, square))
            if not negated:
                cost += 1
    return None


def _retrace(came_from: dict[At, At], start: At, goal: At) -> list[At]:
    route = []
    while goal != start:
        route.append(goal)
        goal = came_from[goal]
    route.reverse()
    return route


def first_steps(
    neighbours: Neighbours, start: At, goal: At, length: int, blocked: Container[At]
) -> tuple[At, ...]:
    """Each square beside `start` that begins a shortest route, which is `length` steps long."""
    return tuple(
        square
        for square in neighbours[start]
        if square not in blocked
        and (rest := shortest_route(neighbours, square, goal, blocked)) is not None
        and len(rest) == length - 1
    )

"""A*, with the rules' way of settling ties (C23).

A step towards the goal leaves A*'s estimate of the whole route as it was, and any other step adds
2. So the open squares need no heap: each pass takes every square of the present estimate, and
leaves the detours to the next. Passes keep their squares in the order of the first step that led
to them, so of the shortest routes the one found sets off in the first direction.
"""

from collections.abc import Container

from manager.crawl.board import At, Neighbours, distance


def shortest_route(
    neighbours: Neighbours, start: At, goal: At, blocked: Container[At] = ()
) -> list[At] | None:
    """The squares stepped on, `goal` included. Only `goal` may be among the `blocked`."""
    if start == goal:
        return []
    goal_x, goal_y = goal
    came_from = {start: start}
    entries = [(square, start) for square in neighbours[start]]
    # First steps that lead away sit the first pass out, without losing their places.
    held_back = [square for square, _ in entries if distance(square, goal) > distance(start, goal)]
    while entries:
        detours = []
        for entry, before in entries:
            if entry in came_from:
                continue
            if entry in held_back:
                detours.append((entry, before))
                continue
            came_from[entry] = before
            stack = [entry]
            while stack:
                here = stack.pop()
                x, y = here
                east, south = goal_x - x, goal_y - y
                if not (east or south):
                    return _retrace(came_from, start, goal)
                if here in blocked:
                    continue
                for square in neighbours[here]:
                    if square not in came_from:
                        if (square[0] - x) * east > 0 or (square[1] - y) * south > 0:
                            came_from[square] = here
                            stack.append(square)
                        else:
                            detours.append((square, here))
        entries, held_back = detours, []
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

"""Our A* beside networkx's and `pathfinding`'s, on the same problems.

    python -m tests.benchmarks.routes

Each library's graph is built before the clock starts. The larger grids are read from the folder
that DECKDELVE_OUTSIDE names. A time is the best of five passes, in CPU time.
"""

import os
import time
from importlib.util import find_spec
from pathlib import Path

import networkx as nx

from cards.starter import starter_set
from manager.engine import Dice
from manager.games.crawl.board.routes import shortest_route
from manager.games.crawl.board.squares import Board, distance
from manager.games.crawl.catalog import Catalog
from tests.manager.games.crawl.movingai import read_problems, read_rows

PASSES = 5


def ours(board):
    return lambda start, goal: len(shortest_route(board.walking, start, goal))


def with_networkx(board):
    graph = nx.Graph((a, b) for a in board.walking.open for b in board.walking[a])
    return lambda start, goal: len(nx.astar_path(graph, start, goal, distance)) - 1


def with_pathfinding(board):
    from pathfinding.core.grid import Grid
    from pathfinding.finder.a_star import AStarFinder

    walkable = board.walking.open
    matrix = [[(x, y) in walkable for x in range(board.width)] for y in range(board.height)]
    grid, finder = Grid(matrix=matrix), AStarFinder()
    # It resets the grid's nodes at the start of each search, which is part of its cost.
    return lambda a, b: len(finder.find_path(grid.node(*a), grid.node(*b), grid)[0]) - 1


def workloads():
    dealer, dice, layout = Catalog.of(starter_set("crawl")).dealer, Dice(1), []
    while len(layout) < 4:
        layout.append(dice.choice(dealer.options(layout)))
    board = dealer.board(layout)
    squares = sorted(board.walking.open)
    yield (
        "a floor, 14 x 10",
        board,
        [(dice.choice(squares), dice.choice(squares)) for _ in range(2000)],
    )
    if folder := os.environ.get("DECKDELVE_OUTSIDE"):
        for name, count in (("den312d", 100), ("64room_005", 10)):
            board = Board(read_rows(Path(folder, "grids", f"{name}.map")))
            problems = read_problems(Path(folder, "grids", f"{name}.map.scen"), count)
            yield f"{name}, {board.width} x {board.height}", board, problems


def timed(solvers, problems):
    """Seconds a route, for each. They take turns, since a shared machine's speed drifts."""
    passes, lengths = {name: [] for name in solvers}, {}
    for _ in range(PASSES):
        for name, solve in solvers.items():
            began = time.process_time()
            lengths[name] = [solve(*problem) for problem in problems]
            passes[name].append(time.process_time() - began)
    assert all(found == lengths["ours"] for found in lengths.values())
    return {name: min(times) / len(problems) for name, times in passes.items()}


def main():
    peers = {"networkx": (with_networkx, 2)}
    if find_spec("pathfinding"):
        peers["pathfinding"] = (with_pathfinding, 5)
    else:
        print("`pathfinding` is not installed, so it is left out.")
    for name, board, problems in workloads():
        solvers = {peer: solver(board) for peer, (solver, _) in peers.items()}
        times = timed({"ours": ours(board), **solvers}, problems)
        print(f"{name}: {times['ours'] * 1000:.3f} ms a route")
        for peer, (_, target) in peers.items():
            ratio = times[peer] / times["ours"]
            print(
                f"  {peer}: {times[peer] * 1000:.3f} ms, {ratio:.1f} times ours (target {target})"
            )


if __name__ == "__main__":
    main()

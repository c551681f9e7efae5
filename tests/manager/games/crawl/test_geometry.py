from fractions import Fraction
from itertools import combinations, pairwise, product
from types import SimpleNamespace

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from manager.games.crawl.board.routes import first_steps, shortest_route
from manager.games.crawl.board.sight import is_crossed, sees, wall_between, walled_off
from manager.games.crawl.board.squares import Board, distance
from manager.games.crawl.rules.rounds import in_turn
from tests.manager.games.crawl.dungeons import grids
from tests.manager.games.crawl.movingai import read_problems, read_rows


def graph_of(squares):
    graph = nx.Graph()
    graph.add_nodes_from(squares)
    graph.add_edges_from(
        ((x, y), other)
        for x, y in squares
        for other in ((x + 1, y), (x, y + 1))
        if other in squares
    )
    return graph


@given(grids("....#~"), st.booleans(), st.randoms(use_true_random=False))
def test_c23_routes_agree_with_networkx_and_ties_go_north_first(rows, flying, random):
    neighbours = Board(rows).neighbours(flying)
    allowed = ".~" if flying else "."
    squares = [(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in allowed]
    blocked = set(random.sample(squares, len(squares) // 8))
    graph = graph_of({*squares} - blocked)
    for goal in list(graph)[:6]:
        lengths = nx.shortest_path_length(graph, goal)
        for start in graph.nodes - {goal}:
            route = shortest_route(neighbours, start, goal, blocked)
            if start not in lengths:
                assert route is None
                continue
            x, y = start
            around = ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
            ties = tuple(a for a in around if lengths.get(a) == lengths[start] - 1)
            assert nx.is_path(graph, [start, *route])
            assert (len(route), route[0], route[-1]) == (lengths[start], ties[0], goal)
            assert first_steps(neighbours, start, goal, len(route), blocked) == ties


# The benchmark compares the long routes of the large grid, whose graph takes seconds to build.
@pytest.mark.parametrize(("name", "spread", "count"), [("den312d", 60, 60), ("64room_005", 40, 7)])
def test_routes_agree_with_networkx_on_benchmark_grids(outside, name, spread, count):
    walking = Board(read_rows(outside / "grids" / f"{name}.map")).walking
    for start, goal in read_problems(outside / "grids" / f"{name}.map.scen", spread)[:count]:
        route = shortest_route(walking, start, goal)
        # No shorter route could stray further than this.
        near = {a for a in walking.open if distance(start, a) + distance(a, goal) <= len(route)}
        graph = graph_of(near)
        assert all(graph.has_edge(a, b) for a, b in pairwise([start, *route]))
        assert (len(route), [start, *route][-1]) == (
            nx.shortest_path_length(graph, start, goal),
            goal,
        )


@given(grids(most=6), st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5)), max_size=5))
def test_c3_sight_is_mutual(rows, pieces):
    board = Board(rows)
    for a, b in combinations(board.walking.open, 2):
        assert sees(board, pieces, a, b) == sees(board, pieces, b, a)


@given(grids(most=6))
def test_a_wall_can_be_pointed_at_exactly_when_one_is_in_the_way(rows):
    board = Board(rows)
    for a, b in product(board.walking.open, repeat=2):
        wall = wall_between(board, a, b)
        assert walled_off(board, a, b) == (wall is not None and board[wall] == "#")


def passes_through(a, b, square):
    """By clipping the line to the square's inside, in exact fractions."""
    enters, leaves = Fraction(0), Fraction(1)
    for start, end, centre in zip(a, b, square, strict=True):
        if start == end:
            if start != centre:
                return False
            continue
        low, high = sorted(Fraction(2 * (centre - start) + s, 2 * (end - start)) for s in (-1, 1))
        enters, leaves = max(enters, low), min(leaves, high)
    return enters < leaves


def test_c3_one_blocker_blocks_exactly_when_the_line_is_inside_its_square():
    squares = list(product(range(8), range(6)))
    floor = Board(["." * 8] * 6)
    for blocker in squares:
        rows = ["".join(".#"[(x, y) == blocker] for x in range(8)) for y in range(6)]
        walled = Board(rows)
        for a, b in product([(0, 0), (7, 0), (3, 5)], squares):
            if len({a, b, blocker}) == 3:
                clear = not passes_through(a, b, blocker)
                assert sees(walled, (), a, b) == sees(floor, {blocker}, a, b) == clear
                assert is_crossed(blocker, a, b) != clear
            else:
                assert not is_crossed(blocker, a, b)


def test_c3_a_shallow_line_slips_between_two_walls_too():
    assert not sees(Board(["..#.", ".#.."]), (), (0, 0), (3, 1))
    assert sees(Board(["..#.", "...."]), {(1, 1)}, (0, 0), (3, 1))


anywhere = st.tuples(st.integers(0, 300), st.integers(0, 300))


@given(st.lists(anywhere, max_size=12), anywhere)
def test_monsters_go_nearest_first_and_then_in_reading_order(squares, hero):
    monsters = [SimpleNamespace(at=at, number=number) for number, at in enumerate(squares)]
    expected = sorted(monsters, key=lambda m: (distance(m.at, hero), m.at[1], m.at[0]))
    assert in_turn(monsters, hero) == expected

"""Routes, sight and the proof of a floor, among a set's own squares."""

from collections import Counter
from itertools import product
from math import inf

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.abilities import Definition
from cards.card_set import CardSet
from cards.messages import LocalText
from cards.sets import with_definitions
from cards.starter import starter_set
from manager.games.crawl import RULESET
from manager.games.crawl.board.passages import passages_of
from manager.games.crawl.board.reachable import reach, survey
from manager.games.crawl.board.routes import first_steps, route_cost, shortest_route
from manager.games.crawl.board.sight import sees, wall_between
from manager.games.crawl.board.squares import Board, Terrain
from manager.games.crawl.catalog import Catalog
from tests.manager.games.crawl.dungeons import grids

TERRAIN = {
    "1": Terrain("mud", cost=1),
    "2": Terrain("trap", cost=2),
    "9": Terrain("fire", cost=9),
    "G": Terrain("pit", "gap", 3),
    "D": Terrain("door", "solid"),
}


def around(at):
    x, y = at
    return (x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)


@given(grids("....1229GD#"), st.booleans(), st.randoms(use_true_random=False))
def test_routes_with_costs_agree_with_networkx_and_ties_go_north_first(rows, flying, random):
    board = Board(rows, None, TERRAIN)
    neighbours, allowed = board.neighbours(flying), ".129G" if flying else ".129"
    squares = [(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s in allowed]
    pieces = set(random.sample(squares, len(squares) // 6))
    cost = {at: 1 if flying or board[at] == "." else 1 + int(board[at]) for at in squares}
    for goal in random.sample(squares, min(4, len(squares))):
        # A piece may stand on the goal, as the hero does.
        graph = nx.DiGraph()
        graph.add_nodes_from(squares)
        graph.add_weighted_edges_from(
            (a, b, cost[b])
            for a in squares
            for b in around(a)
            if b in cost and (b == goal or b not in pieces)
        )
        lengths = nx.shortest_path_length(graph, target=goal, weight="weight")
        for start in {*squares} - {goal}:
            route = shortest_route(neighbours, start, goal, pieces)
            if start not in lengths:
                assert route is None
                continue
            ties = [
                at
                for at in around(start)
                if graph.has_edge(start, at) and cost[at] + lengths.get(at, inf) == lengths[start]
            ]
            assert nx.path_weight(graph, [start, *route], "weight") == lengths[start]
            assert route_cost(neighbours, route) == lengths[start]
            assert (route[0], route[-1]) == (ties[0], goal)
            steps = first_steps(neighbours, start, goal, lengths[start], pieces)
            assert list(steps) == [at for at in ties if at not in pieces]


@given(grids("...2GD#", most=6))
def test_solid_terrain_blocks_sight_as_a_wall_does_and_no_other_does(rows):
    board = Board(rows, None, TERRAIN)
    walled = Board([row.translate(str.maketrans("2GD", "..#")) for row in rows])
    for a, b in product(walled.walking.open, repeat=2):
        assert sees(board, (), a, b) == sees(walled, (), a, b)
        assert wall_between(board, a, b) == wall_between(walled, a, b)


OPEN = "reshape(self, floor)"
SQUARES = {
    "D": ("solid", f"when opened: {OPEN}"),
    "Y": ("solid", f"when opened if has_key: {OPEN}"),
    "R": ("gap", f"when opened if tokens(hero, ruby) >= 1: {OPEN}"),
    "B": ("solid", f"when opened if 0 < tokens(other, bone) and has_key: {OPEN}"),
    "1": ("none", "when entered: give(other, ruby, 1)"),
    "2": ("solid", "when opened if tokens(hero, ruby) != 0: give(hero, bone, 1)"),
    "P": ("none", "when entered: warp(other, Square P)"),
    "W": ("none", "when entered if is_hero(other): give(other, bone, 1), warp(other, Square 1)"),
    "T": ("none", "when entered: hurt(other, 1)"),
    "X": ("solid", "when opened: hurt(hero, 1)"),
}


def with_rules(cards, key, *rules):
    return with_definitions(cards, [Definition(key, LocalText(key), rules=rules)])


def with_squares(cards, squares):
    for symbol, (barrier, *rules) in squares.items():
        key = f"does{ord(symbol)}"
        cards = with_rules(cards, key, *rules)
        values = {"name": f"Square {symbol}", "symbol": symbol, "barrier": barrier}
        cards = cards.with_cards([cards.new_card("terrain", values | {"abilities": key})])
    return cards


CARDS = with_squares(CardSet("Mine", "crawl"), SQUARES)


def reach_in(rows, cards=CARDS):
    return reach(Board(rows, None, Catalog.of(cards).terrain), passages_of(cards))


def by_trying_every_move(rows):
    """`SQUARES` played by hand, with each opened door remembered."""
    squares = {(x, y): s for y, row in enumerate(rows) for x, s in enumerate(row)}
    needs = {"D": set(), "Y": {"key"}, "R": {"ruby"}, "B": {"bone", "key"}}
    start = next(at for at in squares if squares[at] == "<"), frozenset(), frozenset()
    states, seen = [start], {start}
    for at, has, opened in states:
        for to in around(at):
            symbol = "." if to in opened else squares.get(to, "#")
            if symbol in needs:
                state = at, has, opened | {to} if needs[symbol] <= has else opened
            elif symbol in "#X2":
                state = at, has | {"bone"} if symbol == "2" and "ruby" in has else has, opened
            else:
                got = {"K": {"key"}, "1": {"ruby"}, "W": {"bone"}}.get(symbol, set())
                ends = [a for a in squares if squares[a] == {"P": "P", "W": "1"}.get(symbol)]
                later = [end for end in ends if end[::-1] > to[::-1]]
                state = [*later, *ends, to][0], has | got, opened
            if state not in seen:
                seen.add(state)
                states.append(state)
    at_exit = [has for at, has, _ in states if squares[at] == ">"]
    if any("key" in has for _, has, _ in states):
        return [] if any("key" in has for has in at_exit) else [">"]
    return ["K"] if at_exit else ["K", ">"]


@st.composite
def floors(draw):
    width, height = draw(st.sampled_from([(8, 1), (1, 6), (4, 2), (4, 4), (6, 2)]))
    others = st.sampled_from([*"..###PPP11", *SQUARES])
    count = width * height - 3
    squares = [*"<K>", *draw(st.lists(others, min_size=count, max_size=count))]
    text = "".join(draw(st.permutations(squares)))
    return [text[at : at + width] for at in range(0, len(text), width)]


@settings(max_examples=400)
@given(floors())
def test_the_proof_agrees_with_trying_every_move(rows):
    assert reach_in(rows) == (by_trying_every_move(rows), ())


@pytest.mark.parametrize(
    ("row", "missed"),
    [
        ("<DK>", ""),
        ("K<Y>", ""),
        ("><YK", "K"),
        ("1<RK>", ""),
        ("<R1K>", "K>"),
        ("<P#PK>", ""),
        # A teleporter is in the way, unless the hero can step off its far end and on again.
        ("<KP>#P", ">"),
        ("<KP>#P.", ""),
        # The exit can be reached, but not after the key.
        ("><W#1K", ">"),
    ],
)
def test_doors_and_teleporters(row, missed):
    assert reach_in([row]) == (list(missed), ())


def test_every_layout_of_the_survey_agrees_with_trying_every_move():
    sides = ("<P/1#", "KY/.P", "R>/W#", "#2/B.")
    cards = CARDS.with_settings({"turn_cards": True})
    cards = cards.with_cards(cards.new_card("map", {"front": s, "back": s}) for s in sides)
    dealer, counts = Catalog.of(cards).dealer, Counter()
    layouts = [()]
    for _ in sides:
        layouts = [(*laid, one) for laid in layouts for one in dealer.options(laid)]
        layouts = [laid for laid in layouts if laid[-1].side == "front"]
    for layout in layouts:
        for mark in by_trying_every_move(dealer.board(layout).rows):
            counts[mark] += 2**4
    result = survey(dealer, passages_of(cards))
    assert 0 < counts[">"] < result.checked
    assert (result.checked, result.complete) == (len(layouts) * 2**4, True)
    assert {fault.mark: fault.failures for fault in result.faults} == counts


@pytest.mark.parametrize(
    "square",
    [
        ("solid", f"when opened if roll >= 4: {OPEN}"),
        ("solid", f"when opened if gold(hero) >= 5: {OPEN}"),
        ("solid", f"when opened if not has_key: {OPEN}"),
        ("solid", f"when round_end if count(monsters) = 0: {OPEN}"),
        ("none", "when entered: reshape(self, lava)"),
        ("none", "when entered: scatter(other)"),
        ("none", "when entered: fall(1)"),
        ("none", "when entered if roll < 3: warp(other, Square P)"),
    ],
)
def test_a_way_that_hangs_on_the_game_is_in_doubt_only_if_there_is_no_other(square):
    cards = with_squares(CARDS, {"Q": square, "Z": square})
    assert reach_in(["P#Z#<QK>"], cards) == ([], ("Q",))
    assert reach_in(["<QK>", "...."], cards) == ([], ())


@pytest.mark.parametrize(
    ("kind", "field", "rule", "missed"),
    [
        ("monster", "habits", "when dies: give(hero, ruby, 1)", []),
        ("item", "abilities", "when bought: give(self, ruby, 1)", []),
        ("treasure", "effects", "when used: give(hero, ruby, 1)", []),
        ("monster", "habits", "when hits: give(self, ruby, 1)", ["K", ">"]),
    ],
)
def test_a_doors_token_may_come_from_another_card(kind, field, rule, missed):
    cards = with_rules(CARDS, "giver", rule)
    assert reach_in(["<RK>"], cards) == (["K", ">"], ())
    cards = cards.with_cards([cards.new_card(kind, {field: "giver"})])
    assert reach_in(["<RK>"], cards) == (missed, ())


def locked_in(square):
    """The starter, with its key ringed by the square."""
    cards = with_squares(starter_set("crawl"), {"Q": square})
    ringed = "......./...Q.../..QKQ../...Q.../......."
    return cards.with_edit("map-vault", {"front": ringed, "back": ringed})


@pytest.mark.parametrize(
    ("tests", "found"),
    [
        ("", []),
        ("if has_key", [("error", "unreachable")]),
        ("if roll > 3", [("warning", "doubtful-way")]),
    ],
)
def test_the_check_follows_a_doors_rules(tests, found):
    findings = RULESET.check(locked_in(("solid", f"when opened {tests}: {OPEN}")))
    assert [(each.severity.value, each.code) for each in findings] == found
    assert all("Q" in "".join(each.board) for each in findings)
    assert all("Square Q" in f.message.text() for f in findings if f.code == "doubtful-way")


def test_two_cards_with_one_symbol_are_named():
    cards = starter_set("crawl")
    twins = [cards.new_card("terrain", {"name": name, "symbol": "t"}) for name in ("Trap", "Tar")]
    (finding,) = RULESET.check(cards.with_cards(twins))
    assert (finding.code, finding.card_id) == ("duplicate-symbol", twins[0].id)
    assert "Trap and Tar both have the symbol “T”" in finding.message.text()


@pytest.mark.parametrize(
    ("square", "advice"),
    [
        (("none", f"when opened: {OPEN}"), "Give it a barrier."),
        (("gap", "when entered: hurt(other, 1)"), "Make it open."),
    ],
)
def test_a_rule_that_its_barrier_keeps_from_acting_is_named(square, advice):
    (finding,) = RULESET.check(
        with_squares(starter_set("crawl").with_settings({"lasting_wounds": True}), {"Q": square})
    )
    assert (finding.code, finding.field) == ("wrong-barrier", "barrier")
    assert finding.message.text().endswith(advice)

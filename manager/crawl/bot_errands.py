"""Where the bot goes next: the nearest errand that is worth its risk, and at last the exit."""

from collections.abc import Iterator, Mapping
from heapq import heappop, heappush

from manager.crawl import bot_worth as worth
from manager.crawl.board import CHEST, EXIT, KEY, SHOP, At
from manager.crawl.state import State

_STEP = 0.12
# Of a fight's cost: passing beside a monster may well start one.
_PASSING = 0.2
# The share of its HP that the bot will not spend on anything but the key and the exit.
_RESERVE = 0.4


class Errands:
    """One floor's. A route is the squares still to step on, the next one last."""

    def __init__(self, state: State) -> None:
        self.board = board = state.board
        self._chests, self._shops = board.find(CHEST), board.find(SHOP)
        self._keys, self._exits = board.find(KEY), board.find(EXIT)
        self._crossing = max(0.0, -worth.table_worth(state.deck.events, state.floor)) + 0.1
        self._treasure = worth.table_worth(state.deck.treasure, state.floor)
        self._began = state.rounds

    def overdue(self, state: State) -> float:
        """Above 1, the floor has taken so long that the bot only looks for the way out."""
        return (state.rounds - self._began) / (40 + 2 * len(self.board.walking.open))

    def next_route(self, state: State) -> list[At] | None:
        """Empty if the errand is on the hero's own square, and None if there is no way."""
        hero = state.hero
        fights = {m.at: worth.fight_cost(hero, m.breed, m.hp) for m in state.monsters}
        budgets = dict(self._budgets(state, fights)) if self.overdue(state) < 1 else {}
        if not hero.key:
            budgets |= dict.fromkeys(self._keys, float("inf"))
        tolls = dict(fights)
        for at, cost in fights.items():
            for square in self.board.walking[at]:
                tolls[square] = tolls.get(square, 0) + _PASSING * cost
        return self._search(hero.at, tolls, budgets, self._exits if hero.key else [])

    def _budgets(self, state: State, fights: Mapping[At, float]) -> Iterator[tuple[At, float]]:
        """For each errand, the most that the way there may cost."""
        hero = state.hero
        spare = hero.hp + 0.3 * worth.RED * hero.red - _RESERVE * hero.max_hp
        if self._shops and (gain := worth.best_buy(state)[0]) > 0.5:
            yield from ((at, min(gain, hero.hp * 0.7)) for at in self._shops)
        # On the last floor, there is little left to spend gold on.
        greed = 1.0 if state.floor < state.deck.rules.floors else 0.3
        for at in self._chests:
            if at not in state.opened:
                yield at, max(0.4, min(spare, 2.5 * greed * self._treasure))
        for monster in state.monsters:
            breed = monster.breed
            hopeless = worth.rounds_to_kill(hero, breed, monster.hp) >= worth.ENDLESS
            if monster.hp > breed.flee and not hopeless:
                budget = min(spare, 1.5 * greed * worth.GOLD * breed.gold)
                if budget > fights[monster.at]:
                    yield monster.at, budget + _PASSING * fights[monster.at]

    def _search(
        self, start: At, tolls: Mapping[At, float], budgets: Mapping[At, float], exits: list[At]
    ) -> list[At] | None:
        """Dijkstra's search, which meets the cheapest errand first."""
        neighbours, (width, height) = self.board.walking, self.board.card_size
        dearest = max(budgets.values(), default=0)
        came_from = {start: start}
        frontier = [(0.0, start, start)]
        done: set[At] = set()
        goal = None
        while frontier:
            cost, here, before = heappop(frontier)
            if here in done:
                continue
            done.add(here)
            came_from[here] = before
            if here in budgets and cost <= budgets[here]:
                goal = here
                break
            if goal is None and here in exits:
                goal = here
            if goal and cost > dearest:
                break
            column, row = here[0] // width, here[1] // height
            for square in neighbours[here]:
                if square not in done:
                    further = cost + _STEP + tolls.get(square, 0)
                    if square[0] // width != column or square[1] // height != row:
                        further += self._crossing
                    heappush(frontier, (further, square, here))
        if goal is None:
            return None
        route = []
        while goal != start:
            route.append(goal)
            goal = came_from[goal]
        return route

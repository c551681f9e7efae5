"""Where the bot goes next: the nearest errand that is worth its risk, and at last the exit."""

import math

from manager.games.crawl.board.squares import CHEST, EXIT, KEY, SHOP, At, distance
from manager.games.crawl.bot import worth
from manager.games.crawl.bot.ground import ground_of
from manager.games.crawl.bot.paths import PASSING, Ways
from manager.games.crawl.rules.state import Monster, State
from manager.games.crawl.rules.stats import hero_stats

# The share of its HP that the bot will not spend on anything but the key and the exit.
_RESERVE = 0.25
# In HP: what a purchase must gain, to be made before any other errand.
_GREAT_BUY = 4
# Rounds for each square as the crow flies, with the walls and the fights on the way.
_PACE = 3


class Errands:
    """One floor's. A route is the squares still to step on, the next one last."""

    def __init__(self, state: State, before: "Errands | None", arms_first: bool) -> None:
        """`before` is kept up if the floor is the same, and only a square of it has changed."""
        self.board = board = state.board
        self._chests, self._shops = board.find(CHEST), board.find(SHOP)
        self._keys, self._exits = board.find(KEY), board.find(EXIT)
        crossing = max(0.0, -worth.table_worth(state.catalog, "events", state.floor)) + 0.1
        self._ways = Ways(board, crossing)
        self._treasure = worth.table_worth(state.catalog, "treasure", state.floor)
        self._began: int = before._began if before else state.rounds
        self._patience = 40 + 2 * board.walking.cells.count(1)
        self.floor, self._arms_first = state.floor, arms_first

    def overdue(self, state: State) -> float:
        """Above 1, the floor has taken so long that the bot only looks for the way out."""
        return (state.rounds - self._began) / self._patience

    def _is_hurried(self, state: State) -> bool:
        """Whether a chapter's clock leaves no time for anything but the key and the exit."""
        chapter, hero = state.catalog.chapter, state.hero
        if not (chapter and chapter.rounds) or chapter.goal == "survive":
            return False
        stops = [hero.at, *([] if hero.key else self._keys[:1]), *self._exits[:1]]
        squares = sum([distance(stops[n - 1], stops[n]) for n in range(1, len(stops))])
        later = (state.catalog.rules.floors - state.floor) * self._patience / 2
        return chapter.rounds - state.rounds < _PACE * (squares + 4) + later

    def next_route(self, state: State, visited: set[At]) -> list[At] | None:
        """Empty if the errand is on the hero's own square, and None if there is no way."""
        hero = state.hero
        stats = hero_stats(state)
        foes = [(monster, worth.sized_up(state, monster, stats)) for monster in state.monsters]
        hurried = self._is_hurried(state)
        budgets = self._budgets(state, foes) if self.overdue(state) < 1 and not hurried else []
        fights = [(monster.at, foe.cost) for monster, foe in foes]
        if (
            budgets
            and self._arms_first
            and (route := self._to_great_buy(state, fights)) is not None
        ):
            return route
        barred = "exit" if hero.key else "key"
        # A guard must be slain first.
        goals = [monster.at for monster in state.monsters if monster.card.guards == barred]
        exits = self._exits if hero.key and not goals else []
        for at in goals if goals or hero.key else self._keys:
            budgets.append((at, math.inf))
        if not state.catalog.has_chains:
            return self._ways.cheapest(hero.at, fights, budgets, exits)
        ground = ground_of(state)
        if not hurried:
            budgets += [(at, gain) for at, gain in ground.gains.items() if at not in visited]
        route = self._ways.cheapest(hero.at, fights, budgets, exits, ground)
        if route is None:
            # Something on one of these may open the way.
            untried = [(at, math.inf) for at in ground.acting - visited - {hero.at}]
            route = self._ways.cheapest(hero.at, fights, untried, [], ground)
        return route

    def _to_great_buy(self, state: State, fights: list[tuple[At, float]]) -> list[At] | None:
        hero, gain = state.hero, worth.best_buy(state)[0]
        if gain <= _GREAT_BUY:
            return None
        budgets = [(at, min(gain, hero.hp + worth.RED * hero.red / 2)) for at in self._shops]
        ground = ground_of(state) if state.catalog.has_chains else None
        return self._ways.cheapest(hero.at, fights, budgets, [], ground)

    def _budgets(
        self, state: State, foes: list[tuple[Monster, worth.Foe]]
    ) -> list[tuple[At, float]]:
        """For each errand, the most that the way there may cost."""
        hero, budgets = state.hero, []
        spare = hero.hp + 0.3 * worth.RED * hero.red - _RESERVE * hero.max_hp
        if self._shops and (gain := worth.best_buy(state)[0]) > 0.5:
            budgets = [(at, min(gain, hero.hp * 0.7)) for at in self._shops]
        # On the last floor, there is little left to spend gold on.
        greed = 1.0 if state.floor < state.catalog.rules.floors else 0.3
        for at in self._chests:
            if at not in state.opened:
                budgets.append((at, max(0.4, min(spare, 2.5 * greed * self._treasure))))
        for monster, foe in foes:
            card = monster.card
            if not foe.flees and foe.rounds < worth.ENDLESS:
                budget = min(spare, 1.5 * greed * worth.GOLD * card.gold)
                if budget > foe.cost:
                    budgets.append((monster.at, budget + PASSING * foe.cost))
        return budgets

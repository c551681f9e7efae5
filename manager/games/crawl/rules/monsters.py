"""The monsters' half of a round (C19 to C26)."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import filterfalse

from manager.engine import Step
from manager.engine.agenda import piece_step
from manager.games.crawl.board.routes import first_steps, route_cost, shortest_route
from manager.games.crawl.board.sight import piece_between, walled_off
from manager.games.crawl.board.squares import At, distance
from manager.games.crawl.rules.events import Reminded, Went
from manager.games.crawl.rules.state import Monster, Reason, State

HIDDEN = (Reason.WALL, Reason.PIECE)
# Python 3.11 looks an enum's member up slowly, and these are needed for each monster each round.
_WALL, _REGENERATES = Reason.WALL, Reason.REGENERATES


@dataclass(slots=True)
class Intent:
    """One step of a go. With no squares the monster stays; with several, the player picks."""

    reason: Reason
    squares: tuple[At, ...] = ()
    # It is swift, and a second step follows.
    again: bool = False
    # The route that a chaser follows, up to the hero's square.
    route: tuple[At, ...] = ()


def in_turn(monsters: list[Monster], hero: At) -> list[Monster]:
    """C19: nearest to the hero first, and ties in reading order."""
    if len(monsters) < 2:
        return monsters
    x, y = hero
    return sorted(monsters, key=lambda m: (abs(m.at[0] - x) + abs(m.at[1] - y), m.at[1], m.at[0]))


def intent(state: State, monster: Monster, second: bool = False) -> Intent:
    """The first of C20 to C23 that applies. It changes nothing."""
    board, card, at, hero = state.board, monster.card, monster.at, state.hero.at
    apart = distance(at, hero)
    if second:
        reaches = state.in_reach(at, hero, card.range)
    elif card.regenerate and monster.hp < card.max_hp:
        return Intent(Reason.REGENERATES)
    elif apart > 1 and walled_off(board, at, hero):
        return Intent(Reason.WALL)
    elif apart > 1 and piece_between(state.occupied(), at, hero):
        return Intent(Reason.PIECE)
    else:
        reaches = apart <= card.range
    again = card.swift and not second and not reaches  # C24
    if monster.hp <= card.flee:
        return _flee(state, monster, state.occupied(), again, second)
    if reaches:
        return Intent(Reason.IN_REACH)
    return _chase(state, monster, state.occupied(), again)


def _flee(
    state: State, monster: Monster, pieces: Collection[At], again: bool, second: bool
) -> Intent:
    at, hero = monster.at, state.hero.at
    around = state.board.neighbours(monster.card.flying)[at]
    free = [square for square in around if square not in pieces and square != hero]
    for square in free:
        if distance(square, hero) > distance(at, hero):
            return Intent(Reason.FLEES, (square,), again)
    if free and not second:
        return Intent(Reason.CORNERED, (at, *free))
    return Intent(Reason.TRAPPED)


def _chase(state: State, monster: Monster, pieces: Collection[At], again: bool) -> Intent:
    at, hero = monster.at, state.hero.at
    neighbours = state.board.neighbours(monster.card.flying)
    for reason, obstacles in ((Reason.CHASES, pieces), (Reason.QUEUES, ())):
        if route := shortest_route(neighbours, at, hero, obstacles):
            ties: tuple[At, ...] = (route[0],)
            if state.catalog.rules.ask_on_ties:
                ties = first_steps(neighbours, at, hero, route_cost(neighbours, route), obstacles)
            if free := tuple(filterfalse(pieces.__contains__, ties)):
                return Intent(reason, free, again, tuple(route))
            return Intent(Reason.BLOCKED, route=tuple(route))
    return Intent(Reason.NO_ROUTE)


def start_moving(state: State, step: Step) -> None:
    """Fixes the order of the goes. Most monsters are still behind a wall, and need none."""
    board, hero = state.board, state.hero.at
    awake = []
    for monster in state.monsters:
        if (
            monster.reason is not _WALL
            or (monster.card.regenerate and monster.hp < monster.card.max_hp)
            or not walled_off(board, monster.at, hero)
        ):
            awake.append(monster)
    if awake:
        state.agenda.append(_STRIKES)
        for monster in reversed(in_turn(awake, hero)):
            state.agenda.append(piece_step("go", monster.number))


_STRIKES = Step("strikes")


def take_go(state: State, step: Step) -> None:
    monster = state.monster(step.piece)
    plan = intent(state, monster, step.done > 0)
    if len(plan.squares) > 1:
        state.agenda.append(step._replace(name="place"))
    else:
        go_to(state, step, plan, plan.squares[0] if plan.squares else monster.at)


def go_to(state: State, step: Step, plan: Intent, to: At) -> None:
    monster, second = state.monster(step.piece), step.done > 0
    card, start = monster.card, monster.at
    if monster.reason in HIDDEN and plan.reason not in HIDDEN:
        state.events += [Reminded(card.id, keyword) for keyword in card.keywords]
    if regenerates := plan.reason is _REGENERATES:
        monster.hp += 1
    if plan.squares or regenerates or (plan.reason is not monster.reason and not second):
        state.events.append(Went(monster.number, card.id, start, to, plan.reason, second))
    monster.at, monster.reason = to, plan.reason
    if plan.again:
        state.agenda.append(Step("go", monster.number, done=1))


def attackers(state: State) -> list[Monster]:
    """C26: those with the hero in reach, in the order that they attack."""
    x, y = hero = state.hero.at
    near = []
    for monster in state.monsters:
        mx, my = at = monster.at
        reach = monster.card.range
        # Asked of every monster in every round, and the distance alone rules most of them out.
        if abs(mx - x) + abs(my - y) <= reach and state.in_reach(at, hero, reach):
            near.append(monster)
    return in_turn(near, hero)


def start_attacking(state: State, step: Step) -> None:
    for monster in reversed(attackers(state)):
        state.agenda.append(piece_step("strike", monster.number))

"""The monsters' half of a round (C19 to C26)."""

from dataclasses import dataclass, replace

from manager.engine import Step
from manager.engine.agenda import piece_step
from manager.games.crawl.board.routes import first_steps, route_cost, shortest_route
from manager.games.crawl.board.sight import sees, walled_off
from manager.games.crawl.board.squares import At, distance
from manager.games.crawl.rules.events import Reminded, Went
from manager.games.crawl.rules.rounds import (
    after_step,
    for_each_monster,
    in_turn,
    start_monsters_turn,
)
from manager.games.crawl.rules.state import Monster, Reason, State
from manager.games.crawl.rules.stats import Stats, can_attack, in_line, in_position, monster_stats

HIDDEN = (Reason.WALL, Reason.PIECE, Reason.BLIND)
# Python 3.11 looks an enum's member up slowly, and these are needed for each monster each round.
_WALL, _REGENERATES = Reason.WALL, Reason.REGENERATES


@dataclass(slots=True)
class Intent:
    """One step of a go. With no squares the monster stays; with several, the player picks."""

    reason: Reason
    squares: tuple[At, ...] = ()
    # A further step follows.
    again: bool = False
    # The route that a chaser follows, up to the hero's square.
    route: tuple[At, ...] = ()


def intent(state: State, monster: Monster, done: int = 0) -> Intent:
    """The first of C20 to C23 that applies, after `done` steps. It changes nothing."""
    board, at, hero = state.board, monster.at, state.hero.at
    stats, apart = monster_stats(state, monster), distance(at, hero)
    if not done and stats.regeneration and monster.hp < monster.card.max_hp:
        return Intent(Reason.REGENERATES)
    hidden = None
    if done or apart == 1:
        pass
    elif walled_off(board, at, hero):
        hidden = _WALL
    elif state.screened(at, hero):
        hidden = Reason.PIECE
    elif "see" in stats.forbidden:
        hidden = Reason.BLIND
    if hidden and "hunt" not in stats.allowed:
        return Intent(hidden)
    if done or hidden or stats.forbidden:
        reaches = in_position(state, stats, at, hero)
    else:
        reaches = apart <= stats.range
    if done >= stats.steps:
        return Intent(Reason.IN_REACH if reaches else Reason.HELD)
    again = done + 1 < stats.steps and (done > 0 or not reaches)  # C24
    if stats.flees and not hidden:
        return _flee(state, monster, stats, again, done > 0)
    if reaches:
        return (
            _keep_off(state, monster, stats)
            if "keep_distance" in stats.allowed
            else Intent(Reason.IN_REACH)
        )
    plan = _chase(state, monster, stats, again)
    return replace(plan, reason=Reason.HUNTS) if hidden and plan.squares else plan


def _free_beside(state: State, monster: Monster, stats: Stats) -> list[At]:
    pieces, hero = state.occupied(), state.hero.at
    around = state.board.neighbours(stats.flying)[monster.at]
    return [square for square in around if square not in pieces and square != hero]


def _keep_off(state: State, monster: Monster, stats: Stats) -> Intent:
    hero, others = state.hero.at, state.occupied() - {monster.at}
    for square in _free_beside(state, monster, stats):
        further = distance(monster.at, hero) < distance(square, hero) <= stats.range
        if further and in_line(stats, square, hero) and sees(state.board, others, square, hero):
            return Intent(Reason.KEEPS_OFF, (square,))
    return Intent(Reason.IN_REACH)


def _flee(state: State, monster: Monster, stats: Stats, again: bool, second: bool) -> Intent:
    at, hero, free = monster.at, state.hero.at, _free_beside(state, monster, stats)
    for square in free:
        if distance(square, hero) > distance(at, hero):
            return Intent(Reason.FLEES, (square,), again)
    if free and not second:
        return Intent(Reason.CORNERED, (at, *free))
    return Intent(Reason.TRAPPED)


def _chase(state: State, monster: Monster, stats: Stats, again: bool) -> Intent:
    at, hero, pieces = monster.at, state.hero.at, [other.at for other in state.monsters]
    neighbours = state.board.neighbours(stats.flying)
    route = shortest_route(neighbours, at, hero, pieces)
    reason, obstacles = (Reason.CHASES, pieces) if route else (Reason.QUEUES, [])
    route = route or shortest_route(neighbours, at, hero)
    if not route:
        return Intent(Reason.NO_ROUTE)
    ties: tuple[At, ...] = (route[0],)
    if state.catalog.rules.ask_on_ties:
        ties = first_steps(neighbours, at, hero, route_cost(neighbours, route), obstacles)
    if free := [square for square in ties if not state.monster_at(square)]:
        return Intent(reason, tuple(free), again, tuple(route))
    return Intent(Reason.BLOCKED, route=tuple(route))


def start_moving(state: State, step: Step) -> None:
    """Fixes the order of the goes. With built-in words alone, one behind a wall needs none."""
    if state.catalog.has_chains:
        start_monsters_turn(state)
        return
    board, hero = state.board, state.hero.at
    awake = []
    for monster in state.monsters:
        if (
            monster.reason is not _WALL
            or (monster.hp < monster.card.max_hp and monster_stats(state, monster).regeneration)
            or not walled_off(board, monster.at, hero)
        ):
            awake.append(monster)
    if awake:
        state.agenda.append(_STRIKES)
        for monster in reversed(in_turn(awake, hero)):
            state.agenda.append(piece_step("go", monster.number))


_STRIKES = Step("strikes")


def take_go(state: State, step: Step) -> None:
    if (monster := state.standing(step.piece)) is None:
        return
    plan = intent(state, monster, step.done)
    if len(plan.squares) > 1:
        state.agenda.append(step._replace(name="place"))
    else:
        go_to(state, step, plan, plan.squares[0] if plan.squares else monster.at)


def go_to(state: State, step: Step, plan: Intent, to: At) -> None:
    monster, second = state.monster(step.piece), step.done > 0
    card, start, healed = monster.card, monster.at, 0
    if card.reminders and monster.reason in HIDDEN and plan.reason not in HIDDEN:
        state.events += [Reminded(card.id, keyword) for keyword in card.reminders]
    if plan.reason is _REGENERATES:
        healed = min(monster_stats(state, monster).regeneration, card.max_hp - monster.hp)
        monster.hp += healed
    if plan.squares or healed or (plan.reason is not monster.reason and not second):
        state.events.append(
            Went(monster.number, card.id, start, to, plan.reason, second, healed or 1)
        )
    monster.at, monster.reason = to, plan.reason
    if plan.again:
        state.agenda.append(Step("go", monster.number, done=step.done + 1))
    if to != start and state.catalog.has_chains:
        after_step(state, monster, start)


def attacks(state: State, monster: Monster) -> bool:
    return can_attack(state, monster_stats(state, monster), monster.at, state.hero.at)


def attackers(state: State) -> list[Monster]:
    """C26: those with the hero in reach, in the order that they attack."""
    x, y = hero = state.hero.at
    near, has_auras = [], state.catalog.has_auras
    for monster in state.monsters:
        if has_auras:
            strikes = attacks(state, monster)
        else:
            # Asked of every monster in every round, and no built-in word bears on it.
            mx, my = monster.at
            apart, card = abs(mx - x) + abs(my - y), monster.card
            strikes = apart <= card.range and (
                apart == 1 or state.in_reach(monster.at, hero, apart)
            )
        if strikes:
            near.append(monster)
    return in_turn(near, hero) if len(near) > 1 else near


def start_attacking(state: State, step: Step) -> None:
    if state.catalog.has_chains:
        for_each_monster(state, "may_strike")  # A9
        return
    for monster in reversed(attackers(state)):
        state.agenda.append(piece_step("strike", monster.number))


def may_strike(state: State, step: Step) -> None:
    if (monster := state.standing(step.piece)) and attacks(state, monster):
        state.agenda.append(piece_step("strike", step.piece))

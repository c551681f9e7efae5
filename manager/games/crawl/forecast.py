"""What would happen, for screens and bots. Nothing here changes the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.messages import Wording, msg
from cards.model import DIE_FACES
from manager.engine import Event
from manager.engine.cloning import cloned
from manager.games.crawl.board.routes import shortest_route
from manager.games.crawl.board.sight import piece_between, wall_between, walled_off
from manager.games.crawl.board.squares import DIRECTIONS, At, distance
from manager.games.crawl.catalog import ItemCard, title
from manager.games.crawl.rules import combat
from manager.games.crawl.rules.effects import equip
from manager.games.crawl.rules.events import Walked, Went
from manager.games.crawl.rules.monsters import HIDDEN, Intent, attackers, in_turn, intent
from manager.games.crawl.rules.reasons import WILL
from manager.games.crawl.rules.state import Hero, Monster, Reason, State

# The most steps that a walk adds to keep clear of monsters.
_DETOUR = 4
_MOVES = {offset: f"move {direction}" for direction, offset in DIRECTIONS.items()}


class Odds(NamedTuple):
    """On `faces` of a die's six, `amount` HP is lost or healed."""

    faces: int
    amount: int

    @property
    def chance(self) -> float:
        return self.faces / len(DIE_FACES)

    @property
    def percent(self) -> int:
        return round(100 * self.chance)


def attack_odds(hero: Hero, monster: Monster) -> Odds:
    return Odds(
        combat.hitting_faces(hero.skill), combat.damage_to_monster(hero.damage, monster.card)
    )


def fireball_odds(hero: Hero, monster: Monster) -> Odds:
    return Odds(combat.spell_needs(hero.magic), combat.damage_to_monster(hero.magic, monster.card))


def heal_odds(hero: Hero) -> Odds:
    return Odds(combat.spell_needs(hero.magic), min(hero.magic, hero.max_hp - hero.hp))


def strike_odds(monster: Monster, hero: Hero) -> Odds:
    return Odds(combat.hitting_faces(monster.card.skill), combat.damage_to_hero(monster.card, hero))


def with_item(hero: Hero, item: ItemCard) -> Hero:
    """The hero as they would be, given the item."""
    after = cloned(hero)
    equip(after, item)
    return after


@dataclass(slots=True)
class Plan:
    """A monster's next go."""

    monster: Monster
    reason: Reason
    # What hides the hero when its go comes: a wall, or another monster.
    blocker: At | None
    # The squares that it steps on, and then the rest of its route to the hero.
    steps: list[At]
    onward: tuple[At, ...] = ()
    # The squares that the player will choose among. The plan goes on with the first.
    choices: tuple[At, ...] = ()
    attack: Odds | None = None

    def sentences(self, cards: CardSet) -> list[Wording]:
        name = title(cards, self.monster.card.id)
        found: list[Wording] = [WILL[self.reason].fill(monster=name, hp=self.monster.hp)]
        if len(self.steps) > 1:
            found.append(msg("It is swift, so it takes two steps."))
        if self.choices and self.reason is not Reason.CORNERED:
            found.append(msg("Its routes are equally short: you will choose."))
        if self.attack:
            words = msg("Then it attacks: {percent}% to hit, for {n} damage.")
            found.append(words.fill(percent=self.attack.percent, n=self.attack.amount))
        return found


def plans(state: State, hero_at: At | None = None) -> list[Plan]:
    """Each monster's go, in order, if the hero's next action ends here or on `hero_at`."""
    rehearsal = cloned(state)
    hero = rehearsal.hero
    hero.at = hero_at or hero.at
    found = {
        double: _rehearse(rehearsal, double, state.monster(double.number))
        for double in in_turn(rehearsal.monsters, hero.at)
    }
    for double in attackers(rehearsal):
        found[double].attack = strike_odds(double, hero)
    return list(found.values())


def _rehearse(rehearsal: State, double: Monster, monster: Monster) -> Plan:
    first, hero = intent(rehearsal, double), rehearsal.hero.at
    plan = Plan(monster, first.reason, None, [], first.route)
    if first.reason in HIDDEN or first.reason is Reason.REGENERATES:
        plan.blocker = wall_between(rehearsal.board, double.at, hero) or piece_between(
            rehearsal.occupied(), double.at, hero
        )
    _follow(plan, double, first)
    if first.again:
        _follow(plan, double, intent(rehearsal, double, second=True))
    return plan


def _follow(plan: Plan, double: Monster, step: Intent) -> None:
    if len(step.squares) > 1:
        plan.choices = plan.choices or step.squares
    if step.squares and step.squares[0] != double.at:
        double.at = step.squares[0]
        plan.steps.append(double.at)
        plan.onward = step.route[1:] if double.at in step.route[:1] else ()


def reach_of(state: State, monster: Monster) -> list[At]:
    """The squares on which the hero would be in its reach, as it stands."""
    free = state.board.walking.open - state.occupied()
    return [square for square in free if state.in_reach(monster.at, square, monster.card.range)]


def threats(state: State) -> dict[At, list[Odds]]:
    """The attacks that would follow, for each square on which an action of the hero's draws any."""
    return {at: attacks for at in state.board.walking.open if (attacks := attacks_on(state, at))}


def attacks_on(state: State, at: At) -> list[Odds]:
    """The attacks that would follow if the hero's next action ended there."""
    board = state.board
    if at not in board.walking.open or state.monster_at(at):
        return []
    # Only a monster that sees the square moves, and then by two steps at most.
    near = (m for m in state.monsters if distance(at, m.at) <= m.card.range + 2)
    if all(walled_off(board, monster.at, at) for monster in near):
        return []
    return [plan.attack for plan in plans(state, at) if plan.attack]


def out_of_sight(state: State) -> list[At]:
    """The squares, other than walls, that a wall hides from the hero."""
    board, hero = state.board, state.hero.at
    return [at for at in board.neighbours(flying=True).open if walled_off(board, hero, at)]


def walking_route(state: State, goal: At) -> list[At] | None:
    """The hero's way there, round the monsters unless that is a long way round."""
    walking, start = state.board.walking, state.hero.at
    if goal not in walking.open:
        return None
    direct = shortest_route(walking, start, goal)
    around = shortest_route(walking, start, goal, state.occupied())
    return around if direct and around and len(around) <= len(direct) + _DETOUR else direct


def move_towards(start: At, neighbour: At) -> str:
    return _MOVES[neighbour[0] - start[0], neighbour[1] - start[1]]


def uneventful(events: Iterable[Event]) -> bool:
    """Whether a walk may go on: the hero stepped, and every monster is still out of sight."""
    return all(
        isinstance(event, Walked) or (isinstance(event, Went) and event.reason in HIDDEN)
        for event in events
    )

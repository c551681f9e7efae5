"""What would happen, for screens and bots. Nothing here changes the game."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from cards.card_set import CardSet
from cards.messages import Wording, msg
from cards.model import DIE_FACES
from manager.abilities.events import Prevented
from manager.abilities.running import past_tests
from manager.engine import Event, Step
from manager.engine.cloning import cloned
from manager.games.crawl.board.routes import shortest_route
from manager.games.crawl.board.sight import piece_between, wall_between, walled_off
from manager.games.crawl.board.squares import At, distance
from manager.games.crawl.catalog import ItemCard, title
from manager.games.crawl.rules import combat
from manager.games.crawl.rules.ability_events import Moved
from manager.games.crawl.rules.chosen import Power, aimed
from manager.games.crawl.rules.effects import equip
from manager.games.crawl.rules.events import Affected, Walked, Went, Wounded
from manager.games.crawl.rules.monsters import HIDDEN, attackers, go_to, intent
from manager.games.crawl.rules.reasons import WILL
from manager.games.crawl.rules.rounds import in_turn, number_of
from manager.games.crawl.rules.state import HERO, Hero, Monster, Reason, State, Turn
from manager.games.crawl.rules.stats import can_attack, stats_of
from manager.games.crawl.rules.steps import FLOW

# The most steps that a walk adds to keep clear of monsters.
_DETOUR = 4


class Odds(NamedTuple):
    """On `faces` of a die's six, `amount` HP is lost or healed. Of several dice, one is enough."""

    faces: int
    amount: int
    dice: int = 1

    @property
    def chance(self) -> float:
        hit = self.faces / len(DIE_FACES)
        return hit if self.dice == 1 else 1 - (1 - hit) ** self.dice

    @property
    def percent(self) -> int:
        return round(100 * self.chance)


def _rehearsed(state: State, step: Step) -> list[Event]:
    """What this step would do, up to the first question."""
    rehearsal = cloned(state)
    rehearsal.agenda, rehearsal.events = [step], []
    FLOW.advance(rehearsal)
    return rehearsal.events


def _blow_odds(state: State, attacker: Hero | Monster, target: Hero | Monster) -> Odds:
    stats, victim = stats_of(state, attacker), number_of(target)
    armor = combat.armor_against(stats, stats_of(state, target))
    damage = (combat.damage_to_hero if victim == HERO else combat.damage_to_monster)(
        stats.damage, armor
    )
    if state.catalog.has_chains:
        blow = combat.attack_blow(number_of(attacker), "", 1, stats.skill, armor)
        events = _rehearsed(state, Step("harm", victim, None, "", damage, blow))
        damage -= sum(e.hp for e in events if isinstance(e, Prevented) and e.piece == victim)
    return Odds(combat.hitting_faces(stats.skill), damage, stats.dice)


def attack_odds(state: State, monster: Monster) -> Odds:
    return _blow_odds(state, state.hero, monster)


def strike_odds(state: State, monster: Monster) -> Odds:
    return _blow_odds(state, monster, state.hero)


def power_odds(state: State, power: Power, at: At | None = None) -> Odds:
    """The damage to its target, or with none the hero's healing, as far as no roll decides it."""
    events = _rehearsed(state, past_tests(aimed(state, power, at), power.program))
    if at:
        amount = sum(e.damage for e in events if isinstance(e, Wounded) and e.at == at)
    else:
        amount = sum(e.change for e in events if isinstance(e, Affected) and e.effect == "heal")
    return Odds(combat.spell_needs(state.hero.magic) if power.is_spell else len(DIE_FACES), amount)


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
    # Where an ability puts it, apart from its steps.
    moved_to: At | None = None
    # If it regenerates.
    heals: int = 1
    # A roll or a choice that an ability asks for comes first, and may change all this.
    unsure: bool = False

    def sentences(self, cards: CardSet) -> list[Wording]:
        name = title(cards, self.monster.card.id)
        found: list[Wording] = [
            WILL[self.reason].fill(monster=name, hp=self.monster.hp, n=self.heals)
        ]
        if self.moved_to:
            found.insert(
                0,
                msg(
                    "An ability will move it to ({x}, {y}).", x=self.moved_to[0], y=self.moved_to[1]
                ),
            )
        if len(self.steps) == 2:
            found.append(msg("It is swift, so it takes two steps."))
        elif len(self.steps) > 2:
            found.append(msg("It takes {n} steps.", n=len(self.steps)))
        if self.choices and self.reason is not Reason.CORNERED:
            found.append(msg("Its routes are equally short: you will choose."))
        if self.attack:
            words = msg("Then it attacks: {percent}% to hit, for {n} damage.")
            found.append(words.fill(percent=self.attack.percent, n=self.attack.amount))
        if self.unsure:
            found.append(msg("An ability's roll may change this."))
        return found


def plans(state: State, hero_at: At | None = None) -> list[Plan]:
    """Each monster's go, in order, if the hero's next action ends here or on `hero_at`.

    The engine plays the round on a copy, up to the attacks.
    """
    rehearsal = cloned(state)
    hero, agenda = rehearsal.hero, rehearsal.agenda
    hero.at, rehearsal.events = hero_at or hero.at, []
    order = in_turn(state.monsters, hero.at)
    found = {monster.number: Plan(monster, Reason.GONE, None, []) for monster in order}
    if state.catalog.has_chains:
        rehearsal.rounds += not state.turn.going_on
        rehearsal.turn = Turn()
        agenda[:] = [Step("action_done")]
    else:
        agenda[:] = [Step("strikes"), *(Step("go", monster.number) for monster in reversed(order))]
    unsure = False
    while agenda and (step := agenda[-1]).name not in ("strikes", "lay"):
        if step.name == "go" and (double := rehearsal.standing(step.piece)):
            plan = found.setdefault(step.piece, Plan(double, double.reason, None, []))
            _rehearse_go(rehearsal, agenda.pop(), plan)
        elif step.name in FLOW.automatic:
            FLOW.automatic[step.name](rehearsal, agenda.pop())
        else:
            unsure = True
            FLOW.roll(rehearsal, 3) if step.name in FLOW.rolled else agenda.pop()
    for event in rehearsal.events:
        if isinstance(event, Moved) and event.piece in found:
            found[event.piece].moved_to = event.to
    for double in attackers(rehearsal) if agenda and agenda[-1].name == "strikes" else ():
        # One that has only just appeared has a plan too.
        plan = found.setdefault(double.number, Plan(double, double.reason, None, []))
        plan.attack = strike_odds(rehearsal, double)
    for plan in found.values():
        plan.unsure = unsure
    return list(found.values())


def _rehearse_go(rehearsal: State, step: Step, plan: Plan) -> None:
    double, hero = rehearsal.monster(step.piece), rehearsal.hero.at
    intended, hp = intent(rehearsal, double, step.done), double.hp
    if not step.done:
        plan.reason, plan.onward = intended.reason, intended.route
        if intended.reason in HIDDEN or intended.reason is Reason.REGENERATES:
            plan.blocker = wall_between(rehearsal.board, double.at, hero) or piece_between(
                rehearsal.occupied(), double.at, hero
            )
    if len(intended.squares) > 1:
        plan.choices = plan.choices or intended.squares
    to = intended.squares[0] if intended.squares else double.at
    if to != double.at:
        plan.steps.append(to)
        plan.onward = intended.route[1:] if to in intended.route[:1] else ()
    go_to(rehearsal, step, intended, to)
    plan.heals = double.hp - hp or 1


def reach_of(state: State, monster: Monster) -> list[At]:
    """The squares on which the hero would be in its reach, as it stands."""
    free, stats = state.board.walking.open - state.occupied(), stats_of(state, monster)
    return [square for square in free if can_attack(state, stats, monster.at, square)]


def threats(state: State) -> dict[At, list[Odds]]:
    """The attacks that would follow, for each square on which an action of the hero's draws any."""
    return {at: attacks for at in state.board.walking.open if (attacks := attacks_on(state, at))}


def attacks_on(state: State, at: At) -> list[Odds]:
    """The attacks that would follow if the hero's next action ended there."""
    board = state.board
    if at not in board.walking.open or state.monster_at(at):
        return []
    if not state.catalog.has_chains:
        # With built-in words alone, only a monster that sees the square moves.
        stats = ((monster.at, stats_of(state, monster)) for monster in state.monsters)
        near = (start for start, own in stats if distance(at, start) <= own.range + own.steps)
        if all(walled_off(board, start, at) for start in near):
            return []
    return [plan.attack for plan in plans(state, at) if plan.attack]


def out_of_sight(state: State) -> list[At]:
    """The squares, other than walls, that are hidden from the hero."""
    board, hero = state.board, state.hero.at
    blind = "see" in stats_of(state, state.hero).forbidden
    squares = board.neighbours(flying=True).open
    return [
        at for at in squares if walled_off(board, hero, at) or (blind and distance(hero, at) > 1)
    ]


def walking_route(state: State, goal: At) -> list[At] | None:
    """The hero's way there, round the monsters unless that is a long way round."""
    walking, start = state.board.neighbours(stats_of(state, state.hero).flying), state.hero.at
    if goal not in walking.open:
        return None
    direct = shortest_route(walking, start, goal)
    around = shortest_route(walking, start, goal, state.occupied())
    return around if direct and around and len(around) <= len(direct) + _DETOUR else direct


def uneventful(events: Iterable[Event]) -> bool:
    """Whether a walk may go on: the hero stepped, and every monster is still out of sight."""
    return all(
        isinstance(event, Walked) or (isinstance(event, Went) and event.reason in HIDDEN)
        for event in events
    )

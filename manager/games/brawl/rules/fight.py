"""A fight, from its opening (B7) to the next thrower (B14) and the sacrifice (B15)."""

from collections.abc import Sequence

from cards.games.brawl import SOUL, SPECIAL
from manager.abilities.rulebook import reminders_in
from manager.abilities.running import QUEUE, await_prevention, set_off
from manager.abilities.state import NOBODY
from manager.abilities.statuses import end_period, fade
from manager.engine import Step
from manager.games.brawl.events.fight import (
    Affected,
    CardUsed,
    DiceRegained,
    Hit,
    Met,
    Missed,
    Reminded,
    Smitten,
    Thrown,
)
from manager.games.brawl.events.labels import Term
from manager.games.brawl.rules.chapter import count_round
from manager.games.brawl.rules.damage import (
    coloured_dice,
    conditions,
    has_magic,
    kills_at_once,
    miss_damage,
    offered_skills,
    read,
)
from manager.games.brawl.rules.effects import fire, has_power_for_the_throw
from manager.games.brawl.rules.harm import (
    after_loss,
    harm,
    land_blow,
    lose_game,
    lose_hp,
    own_blow,
    set_off_all,
)
from manager.games.brawl.rules.modifiers import all_modifiers, modifiers
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, ROOM, Fight, Lying, Throw, Topic
from manager.games.brawl.rules.victory import win_fight

DISTURB = own_blow(NOBODY, "disturb")
_MISS, _POISON = own_blow(MONSTER, "miss", "attack"), own_blow(NOBODY, "poison", "poison")


def new_fight(play: Play, monster: str, *, boss: bool = False) -> Fight:
    card = play.catalog.monsters[monster]
    return Fight(monster, card.max_hp, card.max_hp, card.level, card.damage, card.gold, boss)


def open_fight(play: Play, fight: Fight) -> None:
    """B7. `fight` already holds what the room adds."""
    state = play.state
    state.fight, state.beaten, state.cast = fight, "", []
    fight.thrower, fight.rally, state.rally = state.opener, state.rally, False
    fight.dice = [SPECIAL] * bool(fight.special) + coloured_dice(play)
    play.events.append(Met(fight.monster, fight.hp, fight.rally))
    play.events += map(Reminded, play.monster.reminders)
    play.events += map(Reminded, reminders_in(play.catalog.room_rules.get(fight.condition, ())))
    if "ambushes" in play.monster.holding or (
        play.catalog.has_chains and "ambushes" in play.holding(ROOM)
    ):
        if scout := all_modifiers(play, fight.thrower).monster_may_not.get("ambush"):
            play.acted[scout] += 1
            play.events.append(Affected(scout, 0, "scout"))
        else:
            set_off(play, MONSTER, "ambushes")
            set_off(play, ROOM, "ambushes")
    set_off_all(play, "fight_start")
    ask_next(play)


def _waits(play: Play, step: str) -> bool:
    """The rules that were set off run first, and this step comes again after them."""
    if not play.abilities.set_off:
        return False
    play.then(step)
    play.agenda.append(QUEUE)
    return True


def decided(play: Play) -> bool:
    """Ends the fight, if the party or the monster has fallen."""
    fight = play.fight
    if not (play.state.heroes[fight.thrower].hp > 0 or play.conscious()):
        lose_game(play, "fainted")
    elif not fight.hp:
        win_fight(play)
    else:
        return False
    return True


def ask_next(play: Play) -> None:
    """Asks for a throw, or for more dice (B14), unless the fight is over."""
    if _waits(play, "next") or decided(play):
        return
    fight = play.fight
    fight.thrower = play.next_conscious(fight.thrower)
    if play.catalog.has_chains and (banned := modifiers(play).banned):
        fight.dice = [die for die in fight.dice if die not in banned]
        fight.again = "" if fight.again in banned else fight.again
    play.ask(Topic.THROW if fight.dice else Topic.DICE)
    if not fight.dice and fight.boss and not play.state.chest.souls:
        lose_game(play, "spent")


def land(play: Play, throw: Throw, lying: Lying, *, entered: bool, bumped: bool) -> None:
    """B10 and B11: the die has stopped."""
    fight = play.fight
    seat = fight.thrower
    hero = play.state.heroes[seat]
    fight.throw, fight.again = throw, ""
    fight.dice.remove(throw.die)
    fight.lying.append(lying)
    if seat in fight.threw:
        fight.threw.remove(seat)
    fight.threw.append(seat)
    asked = conditions(play, throw.weapons)
    shown = (throw.die, throw.zone, throw.rune, throw.bounced, throw.met)
    at = lying.x, lying.y
    play.events.append(Thrown(seat, hero.card, *shown, asked, throw.weapons, entered, at))
    if bumped:
        lose_hp(play, seat, play.rules["disturb_cost"], DISTURB)
    if play.catalog.has_chains:
        set_off(play, seat + 1, "throws", other=MONSTER)
        set_off_all(play, "lands", seat + 1)
    read_rune(play)


def read_rune(play: Play) -> None:
    if play.abilities.set_off and _waits(play, "rune"):
        return
    fight, throw = play.fight, play.throw
    seat, hero = fight.thrower, play.thrower
    play.then("window")
    if not fight.hp:
        return
    if kills_at_once(play, throw):
        fight.hp = 0
        play.events.append(Smitten(seat, hero.card, fight.monster))
    elif throw.rune and hero.hp and not (play.rules["rune_needs_hit"] and read(play, throw).miss):
        if throw.die != SPECIAL:
            throw.skills = offered_skills(play, throw.die)
        elif effects := play.catalog.die_effects.get(fight.special):
            play.events.append(CardUsed(seat, hero.card, fight.special))
            fire(play, effects, seat)


def ask_magic(play: Play) -> None:
    """B11: the throw waits while there is a skill, a potion or a spell to use on it."""
    if _waits(play, "window") or decided(play):
        return
    throw = play.throw
    if throw.reroll:
        fight = play.fight
        _take_back(fight, throw.die)
        fight.throw, fight.again = None, throw.die
        ask_next(play)
    elif throw.skills or has_magic(play) or has_power_for_the_throw(play):
        play.ask(Topic.MAGIC)
    else:
        resolve(play)


def resolve(play: Play) -> None:
    """B12 and B13."""
    fight, throw = play.fight, play.throw
    seat, reading = fight.thrower, read(play, throw)
    if throw.recover:
        _take_back(fight, throw.die)
    play.then("round_end")
    if not reading.miss:
        blow = own_blow(seat + 1, "throw", "throw") if play.catalog.has_chains else None
        if not (blow and await_prevention(play, MONSTER, reading.damage, blow, seat + 1)):
            _hit(play, reading.terms, reading.damage)
        return
    fight.throw, play.state.thrown = None, throw
    play.events.append(Missed(seat, play.thrower.card, reading.miss, reading.terms, throw.guard))
    if play.catalog.has_chains or "missed" in play.monster.holding:
        play.then("missed")
    if not throw.guard:
        harm(play, seat + 1, miss_damage(play), _MISS)


def run_landing(play: Play, step: Step) -> None:
    """A blow has waited for `before hurt` rules."""
    blow = step.frame
    assert blow
    if blow.ability or blow.slot != "throw":
        land_blow(play, step.piece, step.done, blow)
    elif play.state.fight and play.fight.throw:
        reading = read(play, play.throw)
        spared = max(0, reading.damage - step.done)
        terms = (*reading.terms, *[Term("cause", "prevented", -spared)] * bool(spared))
        _hit(play, terms, reading.damage - spared)


def _hit(play: Play, terms: tuple[Term, ...], damage: int) -> None:
    fight, throw = play.fight, play.throw
    seat, lost = fight.thrower, min(damage, fight.hp)
    fight.throw, play.state.thrown = None, throw
    fight.hp -= lost
    play.events.append(Hit(seat, play.thrower.card, fight.monster, terms, fight.hp))
    if play.catalog.has_chains:
        after_loss(play, MONSTER, lost, own_blow(seat + 1, "throw", "throw"))
    if play.catalog.has_chains or "hit" in play.monster.holding:
        play.agenda.append(Step("hit", done=lost))
    for weapon in reversed(throw.weapons):
        fire(play, play.catalog.items[weapon].effects, seat)


def after_throw(play: Play, step: Step) -> None:
    """The step is `hit`, with the HP that it took, or `missed`."""
    thrower = play.fight.thrower + 1
    set_off(play, MONSTER, step.name, None, thrower, step.done)
    if play.catalog.has_chains:
        set_off(play, ROOM, step.name, None, thrower, step.done)
        set_off(play, thrower, "hits" if step.name == "hit" else "misses", None, MONSTER, step.done)


def end_round(play: Play) -> None:
    """B14."""
    if _waits(play, "round_end") or decided(play):
        return
    fight = play.fight
    if not (fight.poison or play.catalog.has_chains or "round_end" in play.monster.holding):
        pass_dice(play)
        return
    play.then("round_rules")
    if fight.poison:
        harm(play, MONSTER, fight.poison, _POISON)


def run_round_rules(play: Play) -> None:
    set_off_all(play, "round_end", play.fight.thrower + 1)
    pass_dice(play)


def pass_dice(play: Play) -> None:
    if play.abilities.set_off and _waits(play, "pass_dice"):
        return
    fight, play.state.thrown = play.fight, None
    if play.catalog.has_chains:
        for piece in list(play.abilities.tokens):
            fade(play, piece)
        play.abilities.fresh = []
        end_period(play.abilities, "round")
    if fight.hp and (play.thrower.hp or play.conscious()):
        if play.catalog.chapter and count_round(play):
            return
        fight.round += 1
        fight.thrower = play.next_conscious(fight.thrower + 1)
    ask_next(play)


def _take_back(fight: Fight, die: str) -> None:
    fight.dice.append(die)
    del fight.lying[-1:]


def spend_soul(play: Play) -> None:
    play.state.chest.souls -= 1
    play.fight.dice.append(SOUL)
    play.events.append(DiceRegained((SOUL,), by_sacrifice=False))
    ask_next(play)


def sacrifice(play: Play, shares: Sequence[tuple[int, int]]) -> None:
    """B15. `shares` is what each seat pays."""
    fight = play.fight
    for seat, share in shares:
        lose_hp(play, seat, share, own_blow(NOBODY, "sacrifice"))
    if play.conscious():
        fight.sacrificed, fight.dice = True, coloured_dice(play)
        fight.lying = [lying for lying in fight.lying if lying.die not in fight.dice]
        play.events.append(DiceRegained(tuple(fight.dice), by_sacrifice=True))
        set_off_all(play, "sacrifice")
    ask_next(play)

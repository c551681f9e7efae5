"""A fight, from its opening (B7) to the next thrower (B14) and the sacrifice (B15)."""

from collections.abc import Sequence

from cards.games.brawl import SOUL, SPECIAL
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
from manager.games.brawl.rules.damage import (
    coloured_dice,
    conditions,
    has_magic,
    kills_at_once,
    offered_skills,
    read,
)
from manager.games.brawl.rules.effects import fire, fire_passives, passives
from manager.games.brawl.rules.harm import (
    change_chest,
    change_monster,
    lose_game,
    lose_hp,
    monster_hurts,
)
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import Fight, Lying, Throw, Topic
from manager.games.brawl.rules.victory import win_fight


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
    has = play.monster.has
    play.events += map(Reminded, play.monster.keywords)
    opening = passives(play, before_fight=True)
    if "ambush" in has and any(effect.word == "scout" for _, effect in opening):
        play.events.append(Affected("scout", 0))
    elif "ambush" in has:
        for seat in play.conscious():
            monster_hurts(play, seat, has["ambush"], "ambush")
    if "devour" in has:
        change_chest(play, "souls", -has["devour"], "devour")
    play.then("next")
    fire_passives(play, opening)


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
    if decided(play):
        return
    fight = play.fight
    fight.thrower = play.next_conscious(fight.thrower)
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
        lose_hp(play, seat, play.rules["disturb_cost"], "disturb")
    play.then("window")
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
    if decided(play):
        return
    throw = play.throw
    if throw.reroll:
        fight = play.fight
        _take_back(fight, throw.die)
        fight.throw, fight.again = None, throw.die
        ask_next(play)
    elif throw.skills or has_magic(play):
        play.ask(Topic.MAGIC)
    else:
        resolve(play)


def resolve(play: Play) -> None:
    """B12 to B14."""
    fight, throw = play.fight, play.throw
    seat = fight.thrower
    hero, reading = play.state.heroes[seat], read(play, throw)
    fight.throw = None
    if throw.recover:
        _take_back(fight, throw.die)
    play.then("round_end")
    if reading.miss:
        play.events.append(Missed(seat, hero.card, reading.miss, reading.terms, throw.guard))
        _after_miss(play, throw)
    else:
        fight.hp = max(0, fight.hp - reading.damage)
        play.events.append(Hit(seat, hero.card, fight.monster, reading.terms, fight.hp))
        play.then("thorns")
        for weapon in reversed(throw.weapons):
            fire(play, play.catalog.items[weapon].effects, seat)


def prick(play: Play, step: Step) -> None:
    if play.fight.hp and play.thrower.hp and (thorns := play.monster.has.get("thorns")):
        monster_hurts(play, play.fight.thrower, thorns, "thorns")


def end_round(play: Play, step: Step) -> None:
    fight, has = play.fight, play.monster.has
    if decided(play):
        return
    if fight.poison:
        change_monster(play, -fight.poison, "poison")
    if healed := has.get("regenerate"):
        change_monster(play, healed, "regenerate")
    if fight.hp:
        fight.round += 1
        fight.thrower = play.next_conscious(fight.thrower + 1)
    ask_next(play)


def _after_miss(play: Play, throw: Throw) -> None:
    fight, has = play.fight, play.monster.has
    if not throw.guard:
        if play.thrower.hp:
            monster_hurts(play, fight.thrower, fight.damage, "miss")
        for seat in play.conscious() if "splash" in has else ():
            if seat != fight.thrower:
                monster_hurts(play, seat, has["splash"], "splash")
    if has and play.conscious():
        if "steal" in has:
            change_chest(play, "gold", -has["steal"], "steal")
        if "drain" in has:
            change_monster(play, has["drain"], "drain")
        if "enrage" in has:
            fight.damage += has["enrage"]
            play.events.append(Affected("enrage", has["enrage"]))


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
        lose_hp(play, seat, share, "sacrifice")
    if play.conscious():
        fight.sacrificed, fight.dice = True, coloured_dice(play)
        fight.lying = [lying for lying in fight.lying if lying.die not in fight.dice]
        play.events.append(DiceRegained(tuple(fight.dice), by_sacrifice=True))
    ask_next(play)

"""After a win (B16 to B20)."""

from cards.games.brawl import COLOURS, difficulty
from manager.brawl.effects import fire, passives
from manager.brawl.fight_events import Beaten, Died, Scarred
from manager.brawl.harm import change_chest, heal_all, monster_hurts
from manager.brawl.journey_events import Elected, Ended
from manager.brawl.play import Play
from manager.brawl.state import Topic
from manager.engine import Status


def win_fight(play: Play) -> None:
    """B16."""
    fight, has = play.fight, play.monster.has
    fight.throw = None
    play.events.append(Beaten(fight.monster, fight.round))
    for seat in play.conscious() if "explode" in has else ():
        monster_hurts(play, seat, has["explode"], "explode", keep=1)
    change_chest(play, "gold", fight.gold, "spoils")
    if "bounty" in has:
        change_chest(play, "xp", has["bounty"], "bounty")
    if not fight.sacrificed:
        change_chest(play, "souls", sum([die in COLOURS for die in fight.dice]), "spare")
    ask_scar(play)


def ask_scar(play: Play) -> None:
    """B17, for each fainted hero in seat order."""
    for seat, hero in enumerate(play.state.heroes):
        if hero.hp or hero.dead:
            continue
        if hero.max_hp <= play.rules["scar_hp"]:
            hero.dead, hero.max_hp = True, 0
            play.fight.deaths += 1
            play.events.append(Died(seat, hero.card, play.fight.monster))
        elif hero.skills:
            play.state.asked, play.state.seat = Topic.SCAR, seat
            return
        else:
            wake(play, seat, None)
    _close_fight(play)


def wake(play: Play, seat: int, lost_skill: str | None) -> None:
    hero = play.state.heroes[seat]
    if lost_skill:
        hero.skills.remove(lost_skill)
    hero.hp = hero.max_hp = hero.max_hp - play.rules["scar_hp"]
    play.events.append(Scarred(seat, hero.card, lost_skill, hero.max_hp))


def _next_opener(play: Play) -> int:
    """The first who did not throw in this fight, or else the one after its last thrower."""
    state, threw = play.state, play.fight.threw
    for seat in play.seats_from(state.opener):
        if seat not in threw and state.heroes[seat].hp:
            return seat
    return play.next_conscious(threw[-1] + 1 if threw else state.opener)


def _close_fight(play: Play) -> None:
    """B18 to B20, and the room's reward."""
    state, fight = play.state, play.fight
    if fight.deaths:
        heal_all(play, fight.deaths * play.rules["death_heal"], "death")
    state.rally = bool(fight.deaths and play.rules["rally"])
    state.opener = _next_opener(play)
    if state.captain is not None and state.heroes[state.captain].dead:
        state.captain = play.next_conscious(state.captain)
        play.events.append(Elected(state.captain, state.heroes[state.captain].card))
    for seat, effect in passives(play, before_fight=False):
        fire(play, [effect], seat)
    change_chest(play, "gold", fight.treasure, "treasure")
    if fight.fountain:
        heal_all(play, max(hero.max_hp for hero in state.heroes), "fountain")
    state.fight, state.beaten, state.asked = None, fight.monster, Topic.DOOR
    if state.shop:
        state.asked, state.shop.beaten = Topic.SHOP, True
        for item in state.shop.stock:
            item.free, item.frozen = True, False
    state.bosses -= fight.boss
    if not state.bosses:
        state.status = Status.WON
        state.score = difficulty(play.cards.rules, state.difficulty).score
        play.events.append(Ended("won", state.score))

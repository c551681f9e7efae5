"""After a win (B16 to B20)."""

from cards.games.brawl import COLOURS, difficulty
from manager.abilities.running import QUEUE, set_off
from manager.abilities.statuses import end_period, end_statuses, forget_uses
from manager.engine import Status, Step
from manager.games.brawl.events.fight import Beaten, Died, Scarred
from manager.games.brawl.events.journey import Elected, Ended
from manager.games.brawl.rules.chapter import after_fight
from manager.games.brawl.rules.harm import change_chest, heal_all, set_off_all
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.state import MONSTER, Topic


def win_fight(play: Play) -> None:
    """B16."""
    fight = play.fight
    fight.throw = play.state.thrown = None
    play.events.append(Beaten(fight.monster, fight.round))
    play.then("spoils")
    _set_off_now(play, "dies", fight.thrower + 1)


def _set_off_now(play: Play, head: str, other: int = 0) -> None:
    set_off(play, MONSTER, head, other=other)
    if play.abilities.queue:
        play.agenda.append(QUEUE)


def take_spoils(play: Play, step: Step) -> None:
    change_chest(play, "gold", play.fight.gold, "spoils")
    play.then("spare")
    _set_off_now(play, "looted")


def take_souls(play: Play, step: Step) -> None:
    fight = play.fight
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
            play.ask(Topic.SCAR, seat)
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
    """B18 to B20."""
    state, fight = play.state, play.fight
    if fight.deaths:
        heal_all(play, fight.deaths * play.rules["death_heal"], "death")
    state.rally = bool(fight.deaths and play.rules["rally"])
    state.opener = _next_opener(play)
    if state.captain is not None and state.heroes[state.captain].dead:
        state.captain = play.next_conscious(state.captain)
        play.events.append(Elected(state.captain, state.heroes[state.captain].card))
    play.then("reward")
    set_off_all(play, "fight_won")
    if play.abilities.set_off:
        play.agenda.append(QUEUE)


def reward(play: Play, step: Step) -> None:
    state, fight = play.state, play.fight
    change_chest(play, "gold", fight.treasure, "treasure")
    if fight.fountain:
        heal_all(play, max(hero.max_hp for hero in state.heroes), "fountain")
    if play.catalog.has_chains:
        end_statuses(play, [MONSTER])
        end_statuses(play, play.abilities.tokens, lasting_too=False)
        play.abilities.fresh = []
        for period in ("round", "fight"):
            end_period(play.abilities, period)
        forget_uses(play.abilities, lambda key: key.startswith("-"))  # the monster's and the room's
        state.met_here.append(fight.monster)
    state.fight, state.beaten = None, fight.monster
    play.ask(Topic.SHOP if state.shop else Topic.DOOR)
    if state.shop:
        state.shop.beaten = True
        for item in state.shop.stock:
            item.free, item.frozen = True, False
    state.bosses -= fight.boss
    if not state.bosses:
        state.status = Status.WON
        state.score = difficulty(play.cards.rules, state.difficulty).score
        play.events.append(Ended("won", state.score))
    if play.catalog.chapter:
        after_fight(play, fight.monster, fight.boss, fight.thrower)

"""The state as versioned JSON, checked on the way in."""

from collections.abc import Iterator
from dataclasses import replace

from cards.games.brawl import COLOURS, DIFFICULTIES, GEAR, MERCHANT, map_faults
from cards.messages import InputError, labelled, msg
from cards.model import Json
from manager.abilities.running import has_its_frame
from manager.abilities.state import is_sound
from manager.abilities.story import VERDICT
from manager.engine import Status, Step
from manager.engine.saving import StateFormat
from manager.games.brawl.rules.piles import drawable
from manager.games.brawl.rules.play import Play
from manager.games.brawl.rules.setup import MAX_PLAYERS
from manager.games.brawl.rules.state import BOSS, DRAWS, State, Topic
from manager.games.brawl.rules.steps import FLOW, WITH_A_FRAME

_QUESTIONS = {*Topic} - {Topic.SLOT, Topic.ROLL, Topic.CHOICE}
_FIGHTING = {Topic.THROW, Topic.LANDING, Topic.MAGIC, Topic.DICE, Topic.SCAR}


def _with_agenda(data: Json) -> Json:
    """Version 1 had one question, and its seat went stale once it was answered."""
    seat = data["seat"] if data["asked"] in ("hero", "scar") else 0
    return {**data, "agenda": [[data["asked"], seat]]}


def _coherent_mid_chain(state: State) -> bool:
    """The question under a chain is stale, so it is the steps above it that need a fight."""
    names = {step.name for step in state.agenda[1:]}
    fight, plain = state.fight, replace(state, agenda=[Step(Topic.HERO)], fight=None)
    return (
        _coherent(plain)
        and all(has_its_frame(step, WITH_A_FRAME) for step in state.agenda)
        and names.isdisjoint(_QUESTIONS)
        and (bool(fight) or names <= WITH_A_FRAME | {"queue", "remind", VERDICT})
        and (bool(fight and fight.throw) or names.isdisjoint({"rune", "window"}))
        and all(
            0 <= seat < len(state.heroes)
            for seat in ([fight.thrower, *fight.threw] if fight else [])
        )
    )


def _coherent(state: State) -> bool:
    if not (state.agenda and FLOW.can_wait_at(state.agenda)) or state.asked not in _QUESTIONS:
        return False
    if len(state.agenda) > 1:
        return _coherent_mid_chain(state)
    fight, count = state.fight, len(state.heroes)
    seats = [state.seat, state.opener, state.captain or 0, state.crowded or 0]
    seats += [fight.thrower, *fight.threw] if fight else []
    over = state.status != Status.PLAYING
    return (
        1 <= count <= MAX_PLAYERS
        and all(0 <= seat < count for seat in seats)
        and state.floor >= 1
        and is_sound(state.abilities)
        and state.difficulty in (option.name for option in DIFFICULTIES.options)
        and all(level in (1, 2, 3, 4) for level in state.deck)
        and all(set(hero.skills) <= set(COLOURS) for hero in state.heroes)
        and (over or bool(fight) == (state.asked in _FIGHTING))
        and (over or state.asked == Topic.HERO or any(hero.hp > 0 for hero in state.heroes))
        and (over or state.asked not in (Topic.LANDING, Topic.MAGIC) or bool(fight and fight.throw))
        and (state.asked not in (Topic.ITEM, Topic.SHOP) or bool(state.shop))
    )


FORMAT = StateFormat(State, _coherent, [_with_agenda])


def _in_play(state: State) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each card that the state needs, with the kinds that it may be."""
    yield from ((hero.card, ("hero",)) for hero in state.heroes if hero.card)
    yield from ((item.card, GEAR) for hero in state.heroes for item in hero.gear)
    yield from ((item.card, GEAR) for item in (state.shop.stock if state.shop else ()))
    yield from ((card, GEAR) for card in state.frozen)
    yield from ((card, ("map",)) for card in [*state.maps, *(card for card, _ in state.route)])
    if fight := state.fight:
        yield fight.monster, ("monster", "boss", "merchant")
        yield from ((weapon, GEAR) for weapon in (fight.throw.weapons if fight.throw else ()))


def require_in_play(play: Play) -> None:
    play.catalog.require(_in_play(play.state))


def require_way_on(play: Play) -> None:
    """Raises `InputError` if the cards leave the game no way to go on."""
    state, by_id = play.state, play.cards.by_id
    if state.status != Status.PLAYING:
        return
    unlaid = [(card, side) for card in state.maps for side in ("front", "back")]
    for card, side in [*state.route[state.floor - 1 :], *unlaid]:
        for fault in map_faults(play.catalog.rooms(card, side)):
            raise InputError(labelled(by_id[card].title, fault))
    if not {*state.exits} <= {MERCHANT, BOSS, *(room.name for room in play.rooms)}:
        raise InputError(msg("This floor's map has lost a room that the party is heading for."))
    piles = play.catalog.piles
    exhausted = state.route and not (piles["boss"] and any(piles[n] for n in (1, 2, 3, 4)))
    if exhausted or (play.topic in DRAWS and not drawable(play)):
        raise InputError(msg("The set no longer has the cards that this game must draw."))

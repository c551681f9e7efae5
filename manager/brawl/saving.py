"""The state as versioned JSON, checked on the way in."""

from collections.abc import Iterator

from cards.games.brawl import COLOURS, DIFFICULTIES, GEAR, MERCHANT, map_faults
from cards.messages import InputError, Listing, damaged_record, labelled, msg
from cards.model import Json
from manager.brawl.gear import note_crowding
from manager.brawl.merchant import ask_stock
from manager.brawl.piles import drawable
from manager.brawl.play import Play
from manager.brawl.setup import MAX_PLAYERS
from manager.brawl.state import BOSS, DRAWS, State, Topic
from manager.engine import Status
from manager.engine.storing import dump_record, load_record

VERSION = 1
_FIGHTING = {Topic.THROW, Topic.LANDING, Topic.MAGIC, Topic.DICE, Topic.SCAR}


def dump_state(state: State) -> Json:
    return {"version": VERSION, **dump_record(state)}


def load_state(data: Json) -> State:
    state = load_record(State, data)
    if data.get("version") != VERSION or not _coherent(state):
        raise damaged_record()
    return state


def _coherent(state: State) -> bool:
    fight, count = state.fight, len(state.heroes)
    seats = [state.seat, state.opener, state.captain or 0, state.crowded or 0]
    seats += [fight.thrower, *fight.threw] if fight else []
    over = state.status != Status.PLAYING
    return (
        1 <= count <= MAX_PLAYERS
        and all(0 <= seat < count for seat in seats)
        and state.floor >= 1
        and state.difficulty in (option.name for option in DIFFICULTIES.options)
        and all(level in (1, 2, 3, 4) for level in state.deck)
        and all(set(hero.skills) <= set(COLOURS) for hero in state.heroes)
        and (over or bool(fight) == (state.asked in _FIGHTING))
        and (over or state.asked == Topic.HERO or any(hero.hp > 0 for hero in state.heroes))
        and (over or state.asked not in (Topic.LANDING, Topic.MAGIC) or bool(fight and fight.throw))
        and (state.asked not in (Topic.ITEM, Topic.SHOP) or bool(state.shop))
    )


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


def fit_to_cards(play: Play) -> None:
    """The cards may have been edited since. Raises `InputError` if the game cannot go on."""
    state, by_id = play.state, play.cards.by_id
    lost = [c for c, kinds in _in_play(state) if c not in by_id or by_id[c].kind not in kinds]
    if lost:
        names = Listing(list(dict.fromkeys(lost)))
        raise InputError(msg("These cards are in play, but not in the set: {cards}.", cards=names))
    if state.status != Status.PLAYING:
        return
    unlaid = [(card, side) for card in state.maps for side in ("front", "back")]
    for card, side in [*state.route[state.floor - 1 :], *unlaid]:
        for fault in map_faults(play.catalog.rooms(card, side)):
            raise InputError(labelled(by_id[card].title, fault))
    if not {*state.exits} <= {MERCHANT, BOSS, *(room.name for room in play.rooms)}:
        raise InputError(msg("This floor's map has lost a room that the party is heading for."))
    if state.asked == Topic.ITEM:
        ask_stock(play)
    piles = play.catalog.piles
    exhausted = state.route and not (piles["boss"] and any(piles[n] for n in (1, 2, 3, 4)))
    if exhausted or (state.asked in DRAWS and not drawable(play)):
        raise InputError(msg("The set no longer has the cards that this game must draw."))
    note_crowding(play)

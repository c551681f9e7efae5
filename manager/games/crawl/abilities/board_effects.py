"""The effects that move pieces, bring them on or take them off, and change squares."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from cards.model import DIE_FACES
from manager.abilities.running import set_off
from manager.abilities.statuses import change_tokens, end_statuses
from manager.abilities.worth import Case, Subject
from manager.engine import Step
from manager.engine.agenda import Frame
from manager.games.crawl.abilities.readings import symbol_of
from manager.games.crawl.board.squares import ENTRANCE, EXIT, KEY, At, distance, reading_order
from manager.games.crawl.catalog import BEHAVIOURS, MonsterCard
from manager.games.crawl.rules.ability_events import Fell, Moved, Reshaped, Transformed
from manager.games.crawl.rules.effects import has_room, lair_for_respawn, spawn
from manager.games.crawl.rules.events import Affected, Spawned
from manager.games.crawl.rules.floors import fall_to, walked_from
from manager.games.crawl.rules.harm import remove
from manager.games.crawl.rules.rounds import arrive, number_of
from manager.games.crawl.rules.state import Hero, Monster, State, square_piece
from manager.games.crawl.rules.stats import card_stats, stats_of

# What a monster is worth when nothing more is known of it.
_A_MONSTER = 2.0


def _pieces(state: State, who: Iterable[int]) -> list[Hero | Monster]:
    return [piece for piece in map(state.piece, filter(state.is_affected, who)) if piece]


def _free_for(state: State, piece: Hero | Monster, squares: Iterable[At]) -> list[At]:
    open_ = state.board.neighbours(stats_of(state, piece).flying).open
    return [at for at in squares if at in open_ and state.is_free(at)]


def _move(
    state: State, frame: Frame, piece: Hero | Monster, to: At | None, enters: bool = True
) -> None:
    if to and to != piece.at:
        number = number_of(piece)
        state.events.append(Moved(frame.ability, number, state.card_of(number), piece.at, to))
        piece.at = to
        if enters:
            arrive(state, piece, frame)


def _shove(state: State, frame: Frame, who: Sequence[int], n: int, away: int) -> None:
    origin = state.place_of(frame.holder)
    for piece in _pieces(state, who):
        if origin is None or origin == piece.at or "push" in stats_of(state, piece).forbidden:
            continue
        (x, y), dx, dy = piece.at, piece.at[0] - origin[0], piece.at[1] - origin[1]
        if away < 0:
            n = min(n, max(abs(dx), abs(dy)))
        dx, dy = (
            (away * (1 if dx > 0 else -1), 0)
            if abs(dx) >= abs(dy)
            else (0, away * (1 if dy > 0 else -1))
        )
        for _ in range(n):
            if not _free_for(state, piece, [(x + dx, y + dy)]):
                break
            x, y = x + dx, y + dy
        _move(state, frame, piece, (x, y))


# A piece that is pushed must come back before it can strike.
@BEHAVIOURS.effect("push", lambda case, who, n: -who.side * 0.3 * min(n, 3))
def _push(state: State, frame: Frame, who: Sequence[int], n: int) -> None:
    _shove(state, frame, who, n, 1)


@BEHAVIOURS.effect("pull", lambda case, who, n: -who.side * 0.1 * min(n, 3))
def _pull(state: State, frame: Frame, who: Sequence[int], n: int) -> None:
    for piece in who:
        _shove(state, frame, [piece], n, -1)


@BEHAVIOURS.effect("jump", lambda case, who, place: who.side * 0.3)
def _jump(state: State, frame: Frame, who: Sequence[int], place: int) -> None:
    """To that square itself or to one beside it, whichever is free and nearest."""
    if (at := state.place_of(place)) is None:
        return
    for piece in _pieces(state, who):
        there = _free_for(state, piece, [at])
        beside = _free_for(state, piece, state.board.neighbours(flying=True)[at])
        if there or distance(piece.at, at) > 1:
            _move(
                state,
                frame,
                piece,
                min(there or beside, key=lambda a: distance(a, piece.at), default=None),
            )


@BEHAVIOURS.effect("swap", lambda case, who: case.holder.side * 0.2)
def _swap(state: State, frame: Frame, who: int) -> None:
    pair = _pieces(state, dict.fromkeys((frame.holder, who)))
    places = [piece.at for piece in reversed(pair)]
    fits = (
        at in state.board.neighbours(stats_of(state, p).flying).open
        for p, at in zip(pair, places, strict=True)
    )
    if len(pair) == 2 and all(fits):
        for piece, at in zip(pair, places, strict=True):
            _move(state, frame, piece, at, enters=False)
        for piece in pair:
            arrive(state, piece, frame)


def warp_exits(state: State, terrain: str, start: At) -> list[At]:
    """The squares of that terrain, from the one after `start` round to the one before it."""
    symbol = symbol_of(state, terrain)
    squares = [at for at in state.board.find(symbol) if at != start] if symbol else []
    return sorted(squares, key=lambda at: reading_order(at) < reading_order(start))


@BEHAVIOURS.effect("warp", 0)
def _warp(state: State, frame: Frame, who: Sequence[int], terrain: str) -> None:
    for piece in _pieces(state, who):
        free = _free_for(state, piece, warp_exits(state, terrain, piece.at))
        _move(state, frame, piece, free[0] if free else None, enters=False)


@BEHAVIOURS.effect("scatter", lambda case, who: -who.side * 0.8)
def _scatter(state: State, frame: Frame, who: int, *rolls: int) -> None:
    """The dice are the digits of a number. Only squares with a way back are picked."""
    sides = len(DIE_FACES)
    part = sum((roll - 1) / sides**place for place, roll in enumerate(rolls, 1))
    for piece in _pieces(state, [who]):
        reached = walked_from(state.board.neighbours(stats_of(state, piece).flying), piece.at)
        if free := _free_for(state, piece, sorted(reached, key=reading_order)):
            _move(state, frame, piece, free[int(part * len(free))], enters=False)


def _bring(state: State, frame: Frame, card: MonsterCard | None, place: int) -> None:
    if card is None or (at := state.place_of(place)) is None or not has_room(state):
        return
    neighbours = state.board.neighbours(card_stats(state.catalog, card, card.max_hp).flying)
    if free := [a for a in (at, *neighbours[at]) if a in neighbours.open and state.is_free(a)]:
        monster = spawn(state, card, free[0])
        state.events.append(Spawned(monster.number, card.id, monster.at, 0, False, frame.ability))
        set_off(state, monster.number, "appears", frame)


def _worth_of_monster(case: Case, card: str) -> float:
    """By its HP and by how hard it hits."""
    found = next((each for each in case.lexicon.cards if each.id == card), None)
    if found is None:
        return 0
    return -min(
        8, 0.2 * found.number("max_hp") * (1 + found.number("skill") * found.number("damage") / 2)
    )


@BEHAVIOURS.effect("summon", lambda case, card, place: _worth_of_monster(case, card))
def _summon(state: State, frame: Frame, card: str, place: int) -> None:
    _bring(state, frame, state.catalog.monsters.get(card), place)


@BEHAVIOURS.effect("call", -_A_MONSTER)
def _call(state: State, frame: Frame, place: int, floor: int, face: int) -> None:
    """Past the last floor, the count goes round. A scenario has only its own floor's table."""
    lairs, floors = state.catalog.lairs, state.catalog.rules.floors
    card = lairs.get(((max(floor, 1) - 1) % floors + 1, face)) or lairs.get((state.floor, face))
    _bring(state, frame, card, place)


@BEHAVIOURS.effect("respawn", 0)
def _respawn(state: State, frame: Frame) -> None:
    """C18. It brings gold as well as a fight."""
    if lair := lair_for_respawn(state):
        state.agenda.append(Step("respawn", at=lair))
    else:
        state.events.append(Affected(frame.card, "respawn", 0, frame.ability))


@BEHAVIOURS.effect(
    "transform",
    lambda case, who, card: (who.side < 0) * (who.weight * who.hp + _worth_of_monster(case, card)),
)
def _transform(state: State, frame: Frame, who: Sequence[int], into: str) -> None:
    """It starts afresh, at full HP, and goes on guarding what it guarded."""
    card = state.catalog.monsters.get(into)
    for monster in _pieces(state, who):
        if card and isinstance(monster, Monster):
            number = monster.number
            state.events.append(
                Transformed(frame.ability, number, monster.card.id, monster.at, into)
            )
            guards = monster.card.guards
            monster.card = card if card.guards == guards else replace(card, guards=guards)
            monster.hp = card.max_hp
            end_statuses(state, [number])
            set_off(state, number, "appears", frame)


@BEHAVIOURS.effect("banish", lambda case, who: (who.side < 0) * 0.7 * who.weight * who.hp)
def _banish(state: State, frame: Frame, who: Sequence[int]) -> None:
    for monster in _pieces(state, who):
        if isinstance(monster, Monster):
            state.events.append(
                Transformed(frame.ability, monster.number, monster.card.id, monster.at)
            )
            remove(state, monster)


def _worth_of_cover(case: Case, place: Subject, reach: float, status: str, n: float) -> float:
    """A square's rules act on whoever is on it, so it takes the side against that piece."""
    side = -place.side or case.holder.side
    return (
        0.5 * case.status(Subject(side), status, n) * (bool(place.side) or not case.holder.tokens)
    )


@BEHAVIOURS.effect("cover", _worth_of_cover)
def _cover(state: State, frame: Frame, place: int, reach: int, status: str, n: int) -> None:
    if (centre := state.place_of(place)) is None:
        return
    squares = state.board.neighbours(flying=True).open
    for at in sorted((a for a in squares if distance(a, centre) <= reach), key=reading_order):
        change_tokens(state, square_piece(at), status, n, frame)


@BEHAVIOURS.effect("reshape", 0)
def _reshape(state: State, frame: Frame, place: int, terrain: str) -> None:
    """The stairs and the key stay, and nobody is walled in."""
    at, symbol, board = state.place_of(place), symbol_of(state, terrain), state.board
    if not (at and symbol) or board[at] in (ENTRANCE, EXIT, KEY, symbol):
        return
    if (
        0 <= at[0] < board.width
        and 0 <= at[1] < board.height
        and (state.is_free(at) or symbol not in board.solid)
    ):
        state.board = board.with_square(at, symbol)
        own = state.catalog.terrain.get(symbol)
        state.events.append(Reshaped(frame.ability, at, symbol, own.card if own else ""))


@BEHAVIOURS.effect("fall", -3)
def _fall(state: State, frame: Frame, floor: int) -> None:
    """Once between two actions at most, or a floor's start could send the hero on for ever."""
    if not state.turn.fell:
        state.turn.fell = True
        fall_to(state, max(state.catalog.first_floor, min(floor, state.catalog.rules.floors)))
        state.events.append(Fell(frame.ability, state.floor))

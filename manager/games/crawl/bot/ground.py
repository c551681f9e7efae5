"""What the bot makes of a set's own squares, and of tokens that lie on the ground."""

from typing import NamedTuple

from manager.abilities.rulebook import Held
from manager.abilities.running import frames, passes
from manager.games.crawl.abilities.board_effects import warp_exits
from manager.games.crawl.board.squares import At
from manager.games.crawl.bot import worth
from manager.games.crawl.rules.hero import can_open
from manager.games.crawl.rules.state import HERO, State, is_square, square_piece


class Ground(NamedTuple):
    # What stepping on a square costs, or gives, in HP.
    tolls: dict[At, float]
    gains: dict[At, float]
    # Closed squares that the hero could open, and where each teleporter leads.
    doors: set[At]
    links: dict[At, At]
    # Every square on which something would happen.
    acting: set[At]


def ground_of(state: State) -> Ground:
    ground, board = Ground({}, {}, set(), {}, set()), state.board
    squares = {at for symbol in state.catalog.terrain for at in board.find(symbol)}
    squares.update(filter(None, map(state.place_of, filter(is_square, state.abilities.tokens))))
    for at in sorted(squares):
        if at not in board.walking.open:
            ground.doors.update([at] if can_open(state, at) else [])
            continue
        value = _weigh(state, at, ground)
        if value:
            (ground.gains if value > 0 else ground.tolls)[at] = abs(value)
    return ground


def _weigh(state: State, at: At, ground: Ground) -> float:
    appraiser, value = worth.appraiser(state.catalog), 0.0
    for head in ("entered", "round_end"):
        for program, frame in frames(state, square_piece(at), head):
            frame = frame._replace(other=HERO)
            if passes(state, frame, program):
                ground.acting.add(at)
                value += appraiser.once([Held(program, frame)], -1)
                for call, values in appraiser.effects_now(state, frame, program):
                    if call.word == "warp" and HERO in values[0] and head == "entered":
                        ground.links.update((at, to) for to in warp_exits(state, values[1], at)[:1])
    return value

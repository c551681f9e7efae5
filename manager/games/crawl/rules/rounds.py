"""The ends of turns and of rounds, in a set with rules of its own (A9 to A11)."""

from manager.abilities.running import QUEUE, set_off
from manager.abilities.statuses import end_period, end_statuses, fade, forget_uses
from manager.engine import Step
from manager.engine.agenda import Frame, piece_step
from manager.games.crawl.board.squares import At
from manager.games.crawl.rules.chapter import judge
from manager.games.crawl.rules.state import (
    ENTRY,
    HERO,
    Hero,
    Monster,
    State,
    Turn,
    is_square,
    square_piece,
)
from manager.games.crawl.rules.stats import stats_of

MOST_EXTRA_ACTIONS = 3


def in_turn(monsters: list[Monster], hero: At) -> list[Monster]:
    """C19: nearest to the hero first, and ties in reading order."""
    if len(monsters) < 2:
        return monsters
    x, y = hero
    # One number for each, which sorts far quicker than a tuple does.
    places = []
    for place, monster in enumerate(monsters):
        mx, my = monster.at
        places.append((((abs(mx - x) + abs(my - y)) << 12 | my) << 12 | mx) << 16 | place)
    places.sort()
    return [monsters[place & 0xFFFF] for place in places]


def for_each_monster(state: State, name: str) -> None:
    state.agenda += [
        piece_step(name, m.number) for m in reversed(in_turn(state.monsters, state.hero.at))
    ]


def number_of(piece: Hero | Monster) -> int:
    return HERO if isinstance(piece, Hero) else piece.number


def arrive(state: State, piece: Hero | Monster, cause: Frame | None = None) -> None:
    """It has come from another square to stop on this one."""
    square = square_piece(piece.at)
    has_rules = "entered" in state.holding(square) or square in state.abilities.tokens
    if has_rules and not stats_of(state, piece).flying:
        set_off(state, square, "entered", cause, number_of(piece))


def after_step(state: State, piece: Hero | Monster, start: At) -> None:
    state.agenda.append(QUEUE)
    arrive(state, piece)
    set_off(state, number_of(piece), "steps", other=square_piece(start))


def end_action(state: State, step: Step) -> None:
    turn = state.turn
    if turn.steps_left or turn.actions_left:
        turn.going_on = True
    else:
        turn.going_on = False
        state.agenda += (piece_step("moves"), piece_step("turn_end", HERO))
    if state.catalog.chapter:
        judge(state, False)


def start_turn(state: State, step: Step) -> None:
    set_off(state, step.piece, "turn_start")
    if state.abilities.queue:
        state.agenda.append(QUEUE)


def end_turn(state: State, step: Step) -> None:
    piece = step.piece
    if state.is_affected(piece) and (
        piece in state.abilities.tokens or "turn_end" in state.holding(piece)
    ):
        state.agenda += (piece_step("fade", piece), QUEUE)
        set_off(state, piece, "turn_end", fresh_too=False)


def run_fading(state: State, step: Step) -> None:
    if state.is_affected(step.piece):
        fade(state, step.piece)


def start_monsters_turn(state: State) -> None:
    state.turn.side = "monsters"
    state.abilities.fresh = [pile for pile in state.abilities.fresh if pile[0] != HERO]
    state.agenda += (piece_step("round_end"), piece_step("turn_ends"), piece_step("strikes"))
    for monster in reversed(in_turn(state.monsters, state.hero.at)):
        state.agenda.append(piece_step("go", monster.number))
        if "turn_start" in state.book.own_heads:
            state.agenda.append(piece_step("turn_start", monster.number))


def _for_all(state: State, head: str) -> None:
    """The hero, the monsters in turn, and then the squares in reading order."""
    if head not in state.book.own_heads:
        return
    set_off(state, HERO, head)
    for monster in in_turn(state.monsters, state.hero.at):
        if head in monster.card.holding or monster.number in state.abilities.tokens:
            set_off(state, monster.number, head)
    symbols = [symbol for symbol, rules in state.catalog.terrain_holding.items() if head in rules]
    squares = {square_piece(at) for symbol in symbols for at in state.board.find(symbol)}
    for square in sorted(squares.union(filter(is_square, state.abilities.tokens)), reverse=True):
        set_off(state, square, head)


def end_round(state: State, step: Step) -> None:
    state.turn.side = ""
    state.abilities.fresh = [pile for pile in state.abilities.fresh if is_square(pile[0])]
    state.agenda += (piece_step("next_round"), QUEUE)
    _for_all(state, "round_end")


def next_round(state: State, step: Step) -> None:
    abilities = state.abilities
    for square in [*filter(is_square, abilities.tokens)]:
        fade(state, square)
    abilities.fresh = []
    end_period(abilities, "round")
    end_statuses(state, (monster.number for monster in state.fallen))
    state.fallen, state.turn = [], Turn()
    state.agenda.append(piece_step("turn_start", HERO))
    if state.catalog.chapter:
        judge(state, True)


def start_floor(state: State, step: Step) -> None:
    state.agenda += (piece_step("turn_start", HERO), QUEUE)
    _for_all(state, "floor_start")
    # The round that left the floor before has had no end.
    if state.catalog.chapter:
        judge(state, True)


def end_floor(state: State) -> None:
    """A10. What was still to come on this floor is dropped."""
    abilities = state.abilities
    end_statuses(state, [piece for piece in abilities.tokens if piece != HERO])
    end_statuses(state, [HERO], lasting_too=False)
    for period in ("round", "floor"):
        end_period(abilities, period)
    # The next floor's squares go by the same numbers.
    forget_uses(abilities, lambda key: not key.startswith((f"{HERO}|", f"{ENTRY}|")))
    abilities.fresh, abilities.queue, abilities.ran, abilities.set_off = [], [], 0, 0
    state.fallen, state.turn = [], Turn(fell=state.turn.fell)

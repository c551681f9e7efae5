"""Who answers each step, and what runs by itself between questions (C7)."""

from collections.abc import Callable

from cards.messages import LocalText, Wording, labelled, msg, not_one_of
from manager.abilities import asking, running
from manager.abilities.compiling import CHOICE, ROLL
from manager.abilities.story import VERDICT
from manager.engine import Question, Step
from manager.engine.agenda import Flow
from manager.engine.kernel import roll_verb
from manager.engine.verbs import Complaints, Grammar, Verb
from manager.games.crawl.board.squares import At
from manager.games.crawl.catalog import title
from manager.games.crawl.rules import (
    chapter,
    chosen,
    combat,
    effects,
    floors,
    harm,
    hero,
    monsters,
    rounds,
    shop,
)
from manager.games.crawl.rules.slots import square_slot
from manager.games.crawl.rules.state import State

HEROS_TURN = Step("action")
# The steps that cannot go on without their monster, and those that cannot without a frame.
NAMING_A_MONSTER = frozenset({"attack", "fireball", "spell", "place", "strike"})
WITH_A_FRAME = running.WITH_A_FRAME | {"harm", "may_swing", "swing", "cast"}

_AUTOMATIC: dict[str, Callable[[State, Step], None]] = {
    "effect": effects.next_effect,
    "moves": monsters.start_moving,
    "go": monsters.take_go,
    "strikes": monsters.start_attacking,
    "may_strike": monsters.may_strike,
    "may_swing": combat.start_swing,
    "harm": harm.run_harm,
    running.LAND: harm.run_landing,
    "cast": chosen.after_casting,
    "floor_start": rounds.start_floor,
    "turn_start": rounds.start_turn,
    "action_done": rounds.end_action,
    "turn_ends": lambda state, step: rounds.for_each_monster(state, "turn_end"),
    "turn_end": rounds.end_turn,
    "fade": rounds.run_fading,
    "round_end": rounds.end_round,
    "next_round": rounds.next_round,
    VERDICT: chapter.run_verdict,
    **running.AUTOMATIC,
}

_ROLLED: dict[str, Callable[[State, Step, int], None]] = {
    "lair": effects.roll_for_lair,
    "respawn": effects.roll_for_lair,
    "event": effects.roll_on_table,
    "treasure": effects.roll_on_table,
    "attack": combat.roll_attack,
    **dict.fromkeys(("spell", *chosen.SPELL_VERBS), chosen.roll_spell),
    "swing": combat.roll_swing,
    ROLL: running.answer,
    "red": combat.roll_potion,
    "blue": combat.roll_potion,
    "strike": combat.roll_strike,
}

# A crawl has one seat.
_QUESTIONS = {
    **{
        name: Question(name, seat=0) for name in ("hero", "free", "action", "shop", "place", CHOICE)
    },
    "lay": Question("lay", chance=True, seat=0),
    **dict.fromkeys(_ROLLED, Question("roll", chance=True, seat=0)),
    **dict.fromkeys(("lair", "respawn", "treasure"), Question("roll", True, True, seat=0)),
}
FLOW = Flow(_AUTOMATIC, _QUESTIONS, _ROLLED)


def _placing(state: State) -> monsters.Intent:
    step = state.agenda[-1]
    return monsters.intent(state, state.monster(step.piece), step.done)


def places(state: State) -> tuple[At, ...]:
    """The squares that the player may put the waiting monster on."""
    # A stored question stands, even if a corrected rule would no longer ask it.
    return _placing(state).squares or (state.monster(state.agenda[-1].piece).at,)


def _place(state: State, at: At) -> None:
    plan = _placing(state)
    monsters.go_to(state, state.agenda.pop(), plan, at)


def _roll_label(state: State, face: int) -> Wording:
    """A roll on a table names the card that it picks."""
    catalog, place = state.catalog, (state.floor, face)
    picked = {
        "lair": catalog.lairs.get(place),
        "respawn": catalog.lairs.get(place),
        "event": catalog.events.get(place),
        "treasure": catalog.treasure.get(place),
    }.get(state.agenda[-1].name if state.agenda else "")
    if picked is None:
        return LocalText(str(face))
    return labelled(face, title(catalog.cards, picked.id))


_CANNOT_PLACE = msg("The monster cannot be placed there.")
ACTIONS = Grammar(
    (
        *floors.VERBS,
        roll_verb(FLOW, _roll_label),
        *hero.VERBS,
        *shop.VERBS,
        *asking.VERBS,
        Verb(
            "place",
            ("place",),
            (square_slot(places),),
            _place,
            lambda state, at: msg("Place it at ({x}, {y})", x=at[0], y=at[1]),
            lambda state, at: None if at in places(state) else _CANNOT_PLACE,
        ),
    ),
    Complaints(
        lambda word, verbs: not_one_of(word, (verb.word for verb in verbs)),
        lambda meant, verbs: msg("Write this action as: {example}", example=meant[0].form),
    ),
)


def why_not(state: State, answer: str) -> Wording | None:
    """Why the hero could not take this action, were it the hero's turn."""
    parsed = ACTIONS.parsed(answer, "action")
    verb, words = parsed.verb, parsed.words
    return verb.refusal(state, *verb.values(state, words)) if verb.refusal else None


def repair(state: State) -> None:
    """Drops or rewinds the steps that a correction, or a newer set of cards, has made wrong."""
    standing = {monster.number for monster in state.monsters}
    striking = {monster.number for monster in monsters.attackers(state)}

    def still_applies(step: Step) -> bool:
        if step.name == "free":
            return bool(floors.free_items(state))
        if step.piece > 0 and step.name in NAMING_A_MONSTER:
            return step.piece in (striking if step.name == "strike" else standing)
        return step.at is None or state.is_free(step.at)

    state.agenda[:] = [
        step._replace(name="go") if step.name == "place" else step
        for step in state.agenda
        if still_applies(step)
    ]
    if not state.catalog.dealer.allows(state.dealt):
        state.dealt = []

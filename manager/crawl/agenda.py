"""Who answers each step, and what runs by itself between questions (C7)."""

from collections.abc import Callable

from cards.games.crawl import FACES
from cards.messages import msg
from manager.crawl import combat, effects, floors, hero, monsters, shop
from manager.crawl.actions import Action, at_square, laying
from manager.crawl.board import At
from manager.crawl.state import State, Step
from manager.engine import IllegalAction, Question

HEROS_TURN = Step("action")
ROLL_ANSWERS = tuple(f"roll {face}" for face in FACES)

AUTOMATIC: dict[str, Callable[[State, Step], None]] = {
    "effect": effects.next_effect,
    "moves": monsters.start_moving,
    "go": monsters.take_go,
    "strikes": monsters.start_attacking,
}

ROLLED: dict[str, Callable[[State, Step, int], None]] = {
    "lair": effects.roll_for_lair,
    "respawn": effects.roll_for_lair,
    "event": effects.roll_on_table,
    "treasure": effects.roll_on_table,
    "attack": combat.roll_attack,
    "fireball": combat.roll_spell,
    "heal": combat.roll_spell,
    "red": combat.roll_potion,
    "blue": combat.roll_potion,
    "strike": combat.roll_strike,
}

QUESTIONS = {
    **{name: Question(name) for name in ("hero", "free", "action", "shop", "place")},
    "lay": Question("lay", chance=True),
    **dict.fromkeys(ROLLED, Question("roll", chance=True)),
    **dict.fromkeys(("lair", "respawn", "treasure"), Question("roll", True, picks_card=True)),
}


def advance(state: State) -> None:
    """Plays on until something must be asked."""
    while state.agenda and (name := state.agenda[-1].name) in AUTOMATIC:
        AUTOMATIC[name](state, state.agenda.pop())


def roll(state: State, face: int) -> None:
    step = state.agenda.pop()
    ROLLED[step.name](state, step, face)


def _placing(state: State) -> monsters.Intent:
    step = state.agenda[-1]
    return monsters.intent(state, state.monster(step.monster), bool(step.done))


def places(state: State) -> tuple[At, ...]:
    """The squares that the player may put the waiting monster on."""
    return _placing(state).squares


def _place(state: State, action: Action) -> None:
    plan = _placing(state)
    if action.at not in plan.squares:
        raise IllegalAction(msg("The monster cannot be placed there."))
    monsters.go_to(state, state.agenda.pop(), plan, action.at)


# For each topic, the verbs that answer it. Each checks legality before it changes anything.
ANSWERS: dict[str, dict[str, Callable[[State, Action], None]]] = {
    "hero": {"hero": floors.choose_hero},
    "free": {"free": floors.take_free_item},
    "lay": {"lay": floors.lay_card},
    "roll": {"roll": lambda state, action: roll(state, int(action.word))},
    "action": dict.fromkeys(hero.VERBS, hero.act),
    "shop": {"buy": shop.buy, "done": shop.leave_shop},
    "place": {"place": _place},
}


def legal_answers(state: State, topic: str) -> list[str]:
    deck = state.deck
    match topic:
        case "action":
            return hero.legal_actions(state)
        case "hero":
            return [f"hero {deck.spelling(card.id)}" for card in deck.heroes]
        case "free":
            return [f"free {deck.spelling(item.id)}" for item in floors.free_items(state)]
        case "lay":
            return [laying(deck, laid) for laid in deck.dealer.options(state.dealt)]
        case "shop":
            sold = (item for item in state.shop if not shop.why_not_sold(state.hero, item))
            return [*(f"buy {deck.spelling(item.id)}" for item in sold), "done"]
        case "place":
            return [at_square("place", at) for at in places(state)]
    return list(ROLL_ANSWERS)


def repair(state: State) -> None:
    """Drops or rewinds the steps that a correction, or a newer set of cards, has made wrong."""
    standing = {monster.number for monster in state.monsters}
    striking = {monster.number for monster in monsters.attackers(state)}

    def still_applies(step: Step) -> bool:
        if step.name == "free":
            return bool(floors.free_items(state))
        if step.monster:
            return step.monster in (striking if step.name == "strike" else standing)
        return step.at is None or state.is_free(step.at)

    state.agenda = [
        step._replace(name="go") if step.name == "place" else step
        for step in state.agenda
        if still_applies(step)
    ]
    if not state.deck.dealer.allows(state.dealt):
        state.dealt = []
    advance(state)

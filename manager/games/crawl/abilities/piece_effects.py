"""The effects on a piece's numbers, and on what the hero carries."""

from collections.abc import Sequence
from dataclasses import replace

from cards.abilities.common import HARMFUL
from manager.abilities import common, running
from manager.abilities.worth import USUAL_ROUNDS, Case, Subject
from manager.engine import Step
from manager.engine.agenda import Frame
from manager.games.crawl.abilities.holding import POINTS, worth_of_points
from manager.games.crawl.catalog import BEHAVIOURS
from manager.games.crawl.rules.ability_events import Hastened, Mended, Parted, StatChanged
from manager.games.crawl.rules.combat import heal_hero, less_armor
from manager.games.crawl.rules.effects import change, unequip
from manager.games.crawl.rules.events import Affected, Cast
from manager.games.crawl.rules.harm import harm
from manager.games.crawl.rules.rounds import MOST_EXTRA_ACTIONS
from manager.games.crawl.rules.state import ENTRY, HERO, Hero, State
from manager.games.crawl.rules.stats import monster_stats, stats_of

# What one of each is worth, in HP.
RESOURCES = {"gold": 0.7, "magic": 1.0, "red": 3.5, "blue": 2.0}
# As on a card.
_MOST = {"max_hp": 999, "skill": 6}


def _worth_of_harm(case: Case, who: Subject, n: float) -> float:
    """Nothing is worth the hero's death."""
    return -who.worth(min(n, who.hp)) - 20 * (who.side > 0 and bool(who.tokens) and n >= who.hp)


def _harm_each(state: State, blows: list[tuple[int, int, Frame]]) -> None:
    """One after another, since each may stop for a roll."""
    if len(blows) == 1:
        harm(state, *blows[0])
    else:
        state.agenda += [
            Step("harm", piece, None, "", n, blow) for piece, n, blow in reversed(blows)
        ]


@BEHAVIOURS.effect("hurt", _worth_of_harm)
def _hurt(state: State, frame: Frame, who: Sequence[int], n: int) -> None:
    blow = running.as_blow(state, frame)
    _harm_each(state, [(piece, n, blow) for piece in who])


@BEHAVIOURS.effect(
    "strike", lambda case, who, n: _worth_of_harm(case, who, max(min(n, 1), n - 0.5))
)
def _strike(state: State, frame: Frame, who: Sequence[int], n: int) -> None:
    blow, blows = running.as_blow(state, frame), []
    for piece in filter(state.is_affected, who):
        damage, armor = less_armor(state, piece, n)
        blows.append((piece, damage, blow._replace(lost=armor)))
    _harm_each(state, blows)


@BEHAVIOURS.effect(
    "attack",
    lambda case, who, skill, n: min(skill, 6) / 6 * _worth_of_harm(case, who, max(0, n - 0.5)),
)
def _attack(state: State, frame: Frame, who: Sequence[int], skill: int, damage: int) -> None:
    blow = running.as_blow(state, frame, "attack")._replace(power=skill)
    state.agenda += [Step("may_swing", piece, None, "", damage, blow) for piece in reversed(who)]


@BEHAVIOURS.effect(
    "reflect", lambda case, n: case.holder.worth(min(n, 2)) - case.other.worth(min(n, 2))
)
def _reflect(state: State, frame: Frame, n: int) -> None:
    if turned := running.prevent(state, frame, n):
        harm(state, frame.other, turned, running.as_blow(state, frame, *frame.kinds))


@BEHAVIOURS.effect("heal", lambda case, who, n: 0.6 * who.worth(min(n, who.missing)))
def _heal(state: State, frame: Frame, who: Sequence[int], n: int) -> None:
    for piece in filter(state.is_affected, who):
        if piece == HERO:
            _tell_healing(state, frame, heal_hero(state, n))
            continue
        monster = state.monster(piece)
        healed = min(n, monster.card.max_hp - monster.hp)
        if healed and "heal" not in monster_stats(state, monster).forbidden:
            monster.hp += healed
            state.events.append(Mended(frame.ability, piece, monster.card.id, monster.at, healed))


def _tell_healing(state: State, frame: Frame, healed: int) -> None:
    """The healing spell's own line says how much it healed."""
    last = state.events[-1] if state.events else None
    if isinstance(last, Cast) and last.spell == "heal" and last.power and not last.healed:
        last.healed = healed
    elif healed or frame.holder == ENTRY:
        state.events.append(Affected(frame.card, "heal", healed, frame.ability))


@BEHAVIOURS.effect("give", common.worth_of_tokens)
def _give(state: State, frame: Frame, who: Sequence[int], status: str, n: int) -> None:
    harmful = HARMFUL in state.book.lexicon.status(status).tags
    for number in who:
        if piece := state.piece(number):
            resisted = stats_of(state, piece).resistance if harmful else 0
            common.give(state, frame, [number], status, max(0, n - resisted))


@BEHAVIOURS.effect("gain", lambda case, what, n: RESOURCES[what] * n)
def _gain(state: State, frame: Frame, what: str, n: int) -> None:
    if (changed := change(state.hero, what, n)) or frame.holder == ENTRY:
        state.events.append(Affected(frame.card, what, changed, frame.ability))


def _worth_of_change(case: Case, who: Subject, stat: str, n: float) -> float:
    fights = 5 if who.side > 0 else 0.5
    if stat in POINTS:
        return fights * USUAL_ROUNDS * worth_of_points(case, who, stat, n)
    return who.worth(n * (2 if who.side > 0 else 1))


@BEHAVIOURS.effect("change", _worth_of_change)
def _change(state: State, frame: Frame, who: Sequence[int], stat: str, n: int) -> None:
    """More max HP comes healed."""
    for number in filter(state.is_affected, who):
        piece = state.piece(number)
        assert piece
        before: int | None = getattr(piece if isinstance(piece, Hero) else piece.card, stat, None)
        if before is None:
            continue
        most = _MOST.get(stat, 99)
        value = max(int(stat in ("max_hp", "range")), min(before + n, max(most, before)))
        if isinstance(piece, Hero):
            setattr(piece, stat, value)
            piece.changes[stat] = piece.changes.get(stat, 0) + value - before
            piece.magic = min(piece.magic, piece.max_magic)
        else:
            piece.card = replace(piece.card, **{stat: value})  # type: ignore[arg-type]
        if stat == "max_hp":
            piece.hp = min(value, piece.hp + max(0, value - before))
        if value != before:
            state.events.append(StatChanged(frame.ability, state.card_of(number), stat, value))


@BEHAVIOURS.effect("steal", -2.5)
def _steal(state: State, frame: Frame) -> None:
    if (thief := state.standing(frame.holder)) and state.hero.items:
        item = state.hero.items[-1]
        unequip(state, item)
        thief.loot += (item,)
        state.events.append(Parted(frame.ability, item, "stolen", thief.card.id))


@BEHAVIOURS.effect("discard", -0.5)
def _discard(state: State, frame: Frame) -> None:
    if frame.card in state.hero.items and frame.holder == HERO:
        unequip(state, frame.card)
        state.events.append(Parted(frame.ability, frame.card, "spent"))


@BEHAVIOURS.effect("act_again", lambda case: 0.9 if case.rounds else 0.1)
def _act_again(state: State, frame: Frame) -> None:
    """Only while the hero's action is under way: at any other time there is none to add to."""
    turn = state.turn
    acting = any(step.name == "action_done" for step in state.agenda)
    if acting and turn.actions_given < MOST_EXTRA_ACTIONS:
        turn.actions_left, turn.actions_given = turn.actions_left + 1, turn.actions_given + 1
        state.events.append(Hastened(frame.ability))

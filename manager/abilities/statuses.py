"""Piles of tokens on pieces (A10, A11), and the counts of limited rules."""

from collections.abc import Callable, Iterable

from cards.abilities import status_id
from cards.messages import Wording, labelled
from cards.model import Ability, spell
from manager.abilities.events import TokensChanged
from manager.abilities.rulebook import Program
from manager.abilities.state import AbilityState, Host, mark
from manager.engine.agenda import Frame


def tokens_of(abilities: AbilityState, piece: int, status: str) -> int:
    piles = abilities.tokens.get(piece)
    return piles.get(status, 0) if piles else 0


def spell_statuses(abilities: AbilityState, piece: int) -> str:
    return spell(Ability(*pile) for pile in abilities.tokens.get(piece, {}).items())


def status_labels(play: Host, piece: int) -> list[Wording]:
    piles = play.abilities.tokens.get(piece, {})
    return [labelled(play.book.lexicon.status(key).label, count) for key, count in piles.items()]


def set_tokens(play: Host, piece: int, status: str, count: int) -> int:
    """Keeps it within the status's most, and gives the change."""
    abilities = play.abilities
    count = max(0, min(count, play.book.lexicon.status(status).most))
    change = count - tokens_of(abilities, piece, status)
    if count:
        abilities.tokens.setdefault(piece, {})[status] = count
    elif change:
        _end(abilities, piece, status)
    return change


def change_tokens(play: Host, piece: int, status: str, change: int, cause: Frame | None) -> None:
    abilities = play.abilities
    before = tokens_of(abilities, piece, status)
    if change := set_tokens(play, piece, status, before + change):
        if not before and play.in_own_turn(piece):
            abilities.fresh.append((piece, status))
        if cause and change > 0:
            abilities.givers[f"{piece}|{status}"] = cause.card
        ability, card = cause.ability if cause else "", play.card_of(piece)
        play.events.append(TokensChanged(ability, piece, card, status, change, before + change))


def _end(abilities: AbilityState, piece: int, status: str) -> None:
    del abilities.tokens[piece][status]
    if not abilities.tokens[piece]:
        del abilities.tokens[piece]
    abilities.givers.pop(f"{piece}|{status}", None)
    abilities.fresh = [pile for pile in abilities.fresh if pile != (piece, status)]
    forget_uses(abilities, lambda key: key.startswith(f"{piece}|{status_id(status)}|"))


def fade(play: Host, piece: int) -> None:
    abilities = play.abilities
    for status in list(abilities.tokens.get(piece, ())):
        if play.book.lexicon.status(status).fades and (piece, status) not in abilities.fresh:
            change_tokens(play, piece, status, -1, None)


def end_statuses(play: Host, pieces: Iterable[int], lasting_too: bool = True) -> None:
    for piece in list(pieces):
        for status in list(play.abilities.tokens.get(piece, ())):
            if lasting_too or not play.book.lexicon.status(status).lasts:
                _end(play.abilities, piece, status)


def use_key(frame: Frame, period: str) -> str:
    return f"{mark(frame)}|{period}"


def uses_left(abilities: AbilityState, frame: Frame, program: Program) -> int | None:
    """None if it has no limit."""
    limit = program.limit
    if limit is None:
        return None
    return max(0, limit.times - abilities.uses.get(use_key(frame, limit.period), 0))


def set_uses_left(abilities: AbilityState, frame: Frame, program: Program, left: int) -> None:
    assert program.limit
    times, period = program.limit
    abilities.uses[use_key(frame, period)] = times - left


def forget_uses(abilities: AbilityState, ends: Callable[[str], bool]) -> None:
    if abilities.uses:
        abilities.uses = {key: count for key, count in abilities.uses.items() if not ends(key)}


def end_period(abilities: AbilityState, period: str) -> None:
    forget_uses(abilities, lambda key: key.endswith(f"|{period}"))

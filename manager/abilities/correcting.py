"""The table sets a piece's tokens, or the uses that an ability has left."""

from cards.abilities import status_id
from cards.messages import InputError
from cards.model import Whole
from manager.abilities.rulebook import Program
from manager.abilities.running import frames
from manager.abilities.state import Host
from manager.abilities.statuses import set_tokens, set_uses_left, uses_left
from manager.engine import IllegalAction
from manager.engine.agenda import Frame
from manager.engine.verbs import not_on_offer


def _number(typed: str, most: int) -> int:
    try:
        return Whole(0, most).clean(typed)
    except InputError as error:
        raise IllegalAction(*error.sentences) from error


def correct_tokens(play: Host, piece: int, status: str, typed: str) -> tuple[str, int]:
    """Gives the status's id, and its tokens."""
    lexicon = play.book.lexicon
    known = [*(each.name for each in lexicon.statuses), *play.abilities.tokens.get(piece, ())]
    if status not in known:
        raise not_on_offer(status, known)
    count = _number(typed, lexicon.status(status).most)
    set_tokens(play, piece, status, count)
    return status_id(status), count


def limited(play: Host, piece: int) -> dict[str, list[tuple[Program, Frame]]]:
    """The piece's rules that have a limit, by their definitions' ids."""
    heads = [*play.holding(piece)]
    heads += (
        head for key in play.abilities.tokens.get(piece, ()) for head in play.book.of_status(key)
    )
    found: dict[str, list[tuple[Program, Frame]]] = {}
    for head in dict.fromkeys(heads):
        for program, frame in frames(play, piece, head):
            if program.limit:
                found.setdefault(frame.ability, []).append((program, frame))
    return found


def uses(play: Host, piece: int) -> dict[str, tuple[int, int]]:
    """For each limited ability: the uses left and the most, over all its copies and rules."""
    return {
        id: (
            sum(uses_left(play.abilities, frame, program) or 0 for program, frame in rules),
            sum(program.limit.times for program, _ in rules if program.limit),
        )
        for id, rules in limited(play, piece).items()
    }


def correct_uses(play: Host, piece: int, id: str, typed: str) -> int:
    known = uses(play, piece)
    if id not in known:
        raise not_on_offer(id, known)
    left = total = _number(typed, known[id][1])
    for program, frame in limited(play, piece)[id]:
        share = min(left, program.limit.times if program.limit else 0)
        set_uses_left(play.abilities, frame, program, share)
        left -= share
    return total

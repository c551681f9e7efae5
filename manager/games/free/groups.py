"""One move for several things on the table, so that it is one step to undo."""

from cards.messages import Wording, msg
from manager.games.free import moves
from manager.games.free.room import Spot
from manager.games.free.state import FURTHEST, NEAREST, Piece, Pile, Play

DEEDS = ("flip", "sideways", "upright", "take", "discard", "stack")


def _piles(things: list[Pile | Piece], deed: str) -> list[Pile]:
    """Those that the deed would change."""
    piles = [thing for thing in things if isinstance(thing, Pile)]
    turns = {"sideways": 1, "upright": 0}.get(deed)
    return [pile for pile in piles if pile.turns != turns]


def pointless(play: Play, things: list[Pile | Piece], deed: str) -> Wording | None:
    enough = len(_piles(things, deed)) > (deed == "stack")
    return None if enough else msg("That would change nothing.")


def each(play: Play, things: list[Pile | Piece], deed: str) -> None:
    piles = _piles(things, deed)
    # A pile that is face down takes the others, so that stacking shows no card.
    base = min(piles, key=lambda pile: pile.up)
    for pile in piles:
        whole = moves.top(pile, len(pile.cards))
        if deed == "flip":
            moves.flip(play, pile)
        elif deed == "take":
            moves.give(play, whole, play.state.turn)
        elif deed == "discard":
            moves.discard(play, whole)
        elif deed != "stack":
            moves.turn(play, pile, int(deed == "sideways"))
        elif pile is not base:
            moves.stack(play, whole, base, False)


def move(play: Play, things: list[Pile | Piece], spot: Spot) -> None:
    """The first goes to `spot`, and the others keep their places beside it."""
    across, down = spot[0] - things[0].x, spot[1] - things[0].y
    for thing in things:
        thing.x = max(NEAREST, min(FURTHEST, thing.x + across))
        thing.y = max(NEAREST, min(FURTHEST, thing.y + down))
    # What was moved last lies on top.
    moved = {thing.word for thing in things}
    play.state.piles.sort(key=lambda pile: pile.word in moved)
    play.state.pieces.sort(key=lambda piece: piece.word in moved)
